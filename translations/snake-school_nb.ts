<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO" sourcelanguage="en_GB">
<context>
    <name>BracketBar</name>
    <message>
        <source>Type %1</source>
        <extracomment>%1 is a pair of brackets or other signs.</extracomment>
        <translation>Skriv %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gjør om</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Next</source>
        <extracomment>Goes to the next step.</extracomment>
        <translation>Neste</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>Starts the program, or lets it go on. A small button: about 10 letters fit.</extracomment>
        <translation>Kjør</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>Runs the program from its beginning. A small button: about 12 letters fit.</extracomment>
        <translation>Omstart</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <extracomment>A small button: about 14 letters fit.</extracomment>
        <translation>Sakte film</translation>
    </message>
    <message>
        <source>Reset code</source>
        <extracomment>Brings back the code as it was when the step began. Must differ from &quot;Restart&quot;.</extracomment>
        <translation>Tilbakestill kode</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>Lets the app test the pupil&apos;s program.</extracomment>
        <translation>Sjekk</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>Shows the lesson&apos;s own solution.</extracomment>
        <translation>Vis meg</translation>
    </message>
    <message>
        <source>Use this version</source>
        <extracomment>Replaces the pupil&apos;s program by the one that is shown.</extracomment>
        <translation>Bruk denne versjonen</translation>
    </message>
    <message>
        <source>Next line</source>
        <extracomment>Runs one line of the program.</extracomment>
        <translation>Neste linje</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Forrige linje</translation>
    </message>
    <message>
        <source>Next picture</source>
        <extracomment>Runs the program until the LEDs change.</extracomment>
        <translation>Neste bilde</translation>
    </message>
    <message>
        <source>Previous picture</source>
        <translation>Forrige bilde</translation>
    </message>
    <message>
        <source>Just before the crash</source>
        <extracomment>Goes back in time to the snake&apos;s last move before it crashed.</extracomment>
        <translation>Rett før krasjet</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variabler</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Passed.</source>
        <translation>Bestått.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the window, or saves a picture of it.</source>
        <translation>Åpner vinduet, eller lagrer et bilde av det.</translation>
    </message>
    <message>
        <source>Runs a program and prints its frames, tones and text.</source>
        <translation>Kjører et program og skriver ut bildene, tonene og teksten det lager.</translation>
    </message>
    <message>
        <source>Prints the program of a stage&apos;s last step.</source>
        <translation>Skriver ut programmet fra siste steg i en del.</translation>
    </message>
    <message>
        <source>Looks for mistakes in a course, or in the built-in courses.</source>
        <translation>Leter etter feil i et kurs, eller i de innebygde kursene.</translation>
    </message>
    <message>
        <source>Snake School teaches programming by building Snake in seven stages.</source>
        <translation>Snake School lærer deg å programmere ved å lage Snake i sju deler.</translation>
    </message>
    <message>
        <source>Stages: %1</source>
        <translation>Deler: %1</translation>
    </message>
    <message>
        <source>Every command takes %1, with one of: %2</source>
        <translation>Alle kommandoer godtar %1, med en av disse verdiene: %2</translation>
    </message>
    <message>
        <source>Exit status: 0 all is well; 1 the program or course has a fault; 2 wrong usage, unreadable input or a missing tool.</source>
        <translation>Returkode: 0 alt er i orden; 1 programmet eller kurset har en feil; 2 feil bruk, inndata som ikke kan leses, eller et verktøy som mangler.</translation>
    </message>
    <message>
        <source>There is no command “%1”. %2 lists the commands.</source>
        <translation>Det finnes ingen kommando som heter «%1». %2 viser kommandoene.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Bruk: %1</translation>
    </message>
    <message>
        <source>This command does not take “%1”.</source>
        <translation>Denne kommandoen godtar ikke «%1».</translation>
    </message>
    <message>
        <source>This command needs a file.</source>
        <translation>Denne kommandoen trenger en fil.</translation>
    </message>
    <message>
        <source>Lets the autopilot play a game, and prints how it went.</source>
        <translation>Lar autopiloten spille en runde og skriver ut hvordan det gikk.</translation>
    </message>
    <message>
        <source>Plays a program and says whether it does all that a stage asks.</source>
        <translation>Prøvespiller et program og forteller om det gjør alt som kreves i en del.</translation>
    </message>
</context>
<context>
    <name>CourseReader</name>
    <message>
        <source>This course needs a newer version of Snake School.</source>
        <translation>Dette kurset trenger en nyere versjon av Snake School.</translation>
    </message>
    <message>
        <source>The field “%1” is missing or has a wrong value.</source>
        <translation>Feltet «%1» mangler eller har feil verdi.</translation>
    </message>
    <message>
        <source>“%1” is outside this folder.</source>
        <translation>«%1» ligger utenfor denne mappen.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing or extra comma, quote or bracket.</source>
        <translation>Dette er ikke gyldig JSON. Se etter komma, anførselstegn eller parenteser som mangler eller er til overs.</translation>
    </message>
    <message>
        <source>There is no text in any language, such as en.md.</source>
        <translation>Det finnes ingen tekst på noe språk, for eksempel en.md.</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Web page</source>
        <translation>Nettside</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Canvas</source>
        <extracomment>The drawing area of a web page, the HTML element &lt;canvas&gt;.</extracomment>
        <translation>Lerret</translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>This “%1” is never closed. A “%2” is missing.</source>
        <extracomment>%1 is an opening bracket, %2 its closing bracket.</extracomment>
        <translation>Parentesen «%1» blir aldri lukket. Det mangler en «%2».</translation>
    </message>
    <message>
        <source>This “%1” has nothing to close. Is there one too many, or is a “%2” missing?</source>
        <translation>Parentesen «%1» har ingenting å lukke. Er det en for mye, eller mangler det en «%2»?</translation>
    </message>
    <message>
        <source>This text never ends. Put a %1 after it.</source>
        <extracomment>%1 is a quotation mark.</extracomment>
        <translation>Denne teksten slutter aldri. Sett %1 etter den.</translation>
    </message>
    <message>
        <source>This comment never ends. Put */ after it.</source>
        <translation>Denne kommentaren slutter aldri. Sett */ etter den.</translation>
    </message>
    <message>
        <source>The sign %1 only looks like %2. Delete it and type %2 instead.</source>
        <extracomment>%1 and %2 are single signs, such as a curly and a straight quotation mark.</extracomment>
        <translation>Tegnet %1 ligner på %2, men er et annet tegn. Slett det, og skriv %2 i stedet.</translation>
    </message>
    <message>
        <source>An invisible sign is hiding here. Delete it.</source>
        <translation>Her gjemmer det seg et usynlig tegn. Slett det.</translation>
    </message>
    <message>
        <source>A “%1” is missing here.</source>
        <translation>Det mangler «%1» her.</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Is something missing just before it?</source>
        <translation>«%1» passer ikke her. Mangler det noe rett foran?</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Det mangler noe etter «%1».</translation>
    </message>
    <message>
        <source>The name “%1” has been made once already. Use that one, or pick another name.</source>
        <translation>Navnet «%1» finnes allerede. Bruk det du har, eller velg et annet navn.</translation>
    </message>
    <message>
        <source>This program is too large. The limit is 1 MB.</source>
        <translation>Dette programmet er for stort. Grensen er 1 MB.</translation>
    </message>
    <message>
        <source>Too many things are inside each other here. Split them up.</source>
        <translation>Her er det for mange ting inni hverandre. Del dem opp.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Check the spelling.</source>
        <translation>Navnet «%1» er ukjent. Sjekk om det er riktig skrevet.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Did you mean “%2”?</source>
        <translation>Navnet «%1» er ukjent. Mente du «%2»?</translation>
    </message>
    <message>
        <source>“%1” does not work in Snake School.</source>
        <translation>«%1» virker ikke i Snake School.</translation>
    </message>
    <message>
        <source>Something made with “const” cannot be changed. Make it with “let” instead.</source>
        <translation>Det som er laget med «const», kan ikke endres. Lag det med «let» i stedet.</translation>
    </message>
    <message>
        <source>This line uses something that has no value. Did you read past the end of a list, or forget to give a variable a value?</source>
        <translation>Denne linjen bruker noe som ikke har noen verdi. Har du lest forbi slutten av en liste, eller glemt å gi en variabel en verdi?</translation>
    </message>
    <message>
        <source>“%1” is not a function, so it cannot be called. Check the spelling.</source>
        <translation>«%1» er ikke en funksjon og kan derfor ikke kalles. Sjekk om navnet er riktig skrevet.</translation>
    </message>
    <message>
        <source>This line uses a name before the line that makes it has run.</source>
        <translation>Denne linjen bruker et navn for tidlig. Linjen som lager navnet, er ikke kjørt ennå.</translation>
    </message>
    <message>
        <source>The program stopped itself and said: %1</source>
        <extracomment>%1 is the program&apos;s own text.</extracomment>
        <translation>Programmet stoppet seg selv og sa: %1</translation>
    </message>
    <message>
        <source>The program could not carry out this line.</source>
        <translation>Programmet klarte ikke å utføre denne linjen.</translation>
    </message>
    <message>
        <source>The program cannot wait here. Move the waiting into an ordinary function.</source>
        <translation>Programmet kan ikke vente her. Flytt koden som venter, inn i en vanlig funksjon.</translation>
    </message>
    <message>
        <source>This loop never ends and never takes a pause, so nothing else can happen.</source>
        <translation>Denne løkken slutter aldri og tar aldri pause, så ingenting annet kan skje.</translation>
    </message>
    <message>
        <source>A function keeps calling itself and never finishes.</source>
        <translation>En funksjon kaller seg selv om og om igjen og blir aldri ferdig.</translation>
    </message>
    <message>
        <source>The program has used up its memory. Does a list or a text keep growing?</source>
        <translation>Programmet har brukt opp minnet sitt. Er det en liste eller en tekst som bare vokser og vokser?</translation>
    </message>
    <message>
        <source>The program has started too many things at once. Is a loop starting them?</source>
        <translation>Programmet har startet for mange ting på en gang. Er det en løkke som starter dem?</translation>
    </message>
    <message>
        <source>The program sends out too much text or sound at once. Add a pause, or send less.</source>
        <translation>Programmet sender ut for mye tekst eller lyd på en gang. Legg inn en pause, eller send mindre.</translation>
    </message>
    <message>
        <source>The program took so long that it was stopped. It may still be right, so try again.</source>
        <translation>Programmet brukte så lang tid at det ble stoppet. Det kan likevel være riktig, så prøv igjen.</translation>
    </message>
    <message>
        <source>Snake School could not go on running the program. Try again.</source>
        <translation>Snake School klarte ikke å kjøre programmet videre. Prøv igjen.</translation>
    </message>
    <message>
        <source>Snake School needs the program %1, which could not be started. Ask your teacher to install it.</source>
        <extracomment>%1 is the name of a helper program.</extracomment>
        <translation>Snake School trenger programmet %1, men fikk ikke startet det. Be læreren din om å installere det.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a line number in the code, %2 says what is wrong there.</extracomment>
        <translation>Linje %1: %2</translation>
    </message>
    <message>
        <source>Only a variable can be given a value with “=”. To compare two things, write “==”.</source>
        <translation>Bare en variabel kan få en verdi med «=». Skriv «==» for å sammenligne to ting.</translation>
    </message>
    <message>
        <source>“%1” was made inside other brackets, and is known only there. Make it outside those brackets.</source>
        <translation>«%1» ble laget inne i andre parenteser og finnes bare der. Lag navnet utenfor disse parentesene.</translation>
    </message>
    <message>
        <source>One “=” changes a value. To compare two things, write “==”.</source>
        <translation>Ett enkelt «=» endrer en verdi. Skriv «==» for å sammenligne to ting.</translation>
    </message>
    <message>
        <source>“==” only compares, so this line changes nothing. To set a value, write one “=”.</source>
        <translation>«==» bare sammenligner, så denne linjen endrer ingenting. Skriv bare ett «=» for å gi en variabel en verdi.</translation>
    </message>
    <message>
        <source>This line does nothing. To call the function, write “%1()”.</source>
        <translation>Denne linjen gjør ingenting. Skriv «%1()» for å kalle funksjonen.</translation>
    </message>
    <message>
        <source>The function “%1” is never called, so it does nothing yet.</source>
        <translation>Funksjonen «%1» blir aldri kalt, så den gjør ingenting ennå.</translation>
    </message>
    <message>
        <source>The list has nothing at index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Listen har ingenting på indeks %1. Lengden er %2, og vi teller fra 0.</translation>
    </message>
    <message>
        <source>Write “%1” without () here.</source>
        <translation>Skriv «%1» uten () her.</translation>
    </message>
    <message>
        <source>This call has too few or too many values. It should look like this: %1</source>
        <extracomment>%1 is a call as it should be, such as led.plot(x, y).</extracomment>
        <translation>Dette kallet har for få eller for mange verdier. Det skal se slik ut: %1</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>These LEDs should be lit: %1. Your program lit these: %2.</source>
        <extracomment>%1 and %2 are lists of LEDs, such as (2, 2) (2, 3).</extracomment>
        <translation>Disse LED-lysene skal være tent: %1. Programmet ditt tente disse: %2.</translation>
    </message>
    <message>
        <source>These LEDs should be lit: %1. But the playfield was empty.</source>
        <translation>Disse LED-lysene skal være tent: %1. Men spillebrettet var tomt.</translation>
    </message>
    <message>
        <source>The snake moved, but its old tail stayed lit. It should go dark.</source>
        <translation>Slangen flyttet seg, men den gamle halen lyste fortsatt. Den skal slukkes.</translation>
    </message>
    <message>
        <source>The snake should have moved, but it stood still.</source>
        <translation>Slangen skulle ha flyttet seg, men den sto stille.</translation>
    </message>
    <message>
        <source>No button was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Ingen trykket på en knapp, så hodet skulle ha fortsatt til %1. Det gikk til %2.</translation>
    </message>
    <message>
        <source>The snake moves too fast to see: a move took only %1 ms. It needs to wait between moves.</source>
        <translation>Slangen går så fort at du ikke rekker å se den: Et trekk tok bare %1 ms. Den må vente mellom trekkene.</translation>
    </message>
    <message>
        <source>The program should show a start screen and wait, but the playfield was empty.</source>
        <translation>Programmet skal vise en startskjerm og vente, men spillebrettet var tomt.</translation>
    </message>
    <message>
        <source>The start screen should stay until a button is pressed, but the snake came by itself.</source>
        <translation>Startskjermen skal vises til noen trykker på en knapp, men slangen kom av seg selv.</translation>
    </message>
    <message>
        <source>Button %1 should start the game, but the snake did not appear.</source>
        <extracomment>%1 is A or B.</extracomment>
        <translation>Knapp %1 skal starte spillet, men slangen dukket ikke opp.</translation>
    </message>
    <message>
        <source>Button %1 was pressed, but the snake went straight on.</source>
        <translation>Knapp %1 ble trykket inn, men slangen fortsatte rett fram.</translation>
    </message>
    <message>
        <source>Button %1 turned the snake the wrong way. A turns left, and B turns right.</source>
        <translation>Knapp %1 fikk slangen til å svinge feil vei. A svinger til venstre, og B svinger til høyre.</translation>
    </message>
    <message>
        <source>Button %1 was pressed twice between two moves. The snake should turn only once.</source>
        <translation>Knapp %1 ble trykket inn to ganger mellom to trekk. Slangen skal bare svinge én gang.</translation>
    </message>
    <message>
        <source>Your snake went through the top wall. The game should end there.</source>
        <translation>Slangen din gikk gjennom den øverste veggen. Der skal spillet være slutt.</translation>
    </message>
    <message>
        <source>Your snake went through the right wall. The game should end there.</source>
        <translation>Slangen din gikk gjennom den høyre veggen. Der skal spillet være slutt.</translation>
    </message>
    <message>
        <source>Your snake went through the bottom wall. The game should end there.</source>
        <translation>Slangen din gikk gjennom den nederste veggen. Der skal spillet være slutt.</translation>
    </message>
    <message>
        <source>Your snake went through the left wall. The game should end there.</source>
        <translation>Slangen din gikk gjennom den venstre veggen. Der skal spillet være slutt.</translation>
    </message>
    <message>
        <source>Your snake went through itself. The game should end when it bites itself.</source>
        <translation>Slangen din gikk gjennom seg selv. Spillet skal være slutt når den biter seg selv.</translation>
    </message>
    <message>
        <source>The snake crashed, but no skull appeared.</source>
        <translation>Slangen krasjet, men det kom ingen hodeskalle.</translation>
    </message>
    <message>
        <source>The skull should stay for about two seconds, but it was gone after %1 ms.</source>
        <translation>Hodeskallen skal vises i omtrent to sekunder, men den var borte etter %1 ms.</translation>
    </message>
    <message>
        <source>The game ended, but the snake had hit nothing. Its head was moving to %1.</source>
        <translation>Spillet tok slutt, men slangen hadde ikke truffet noe. Hodet var på vei til %1.</translation>
    </message>
    <message>
        <source>After the skull, the start screen should come back. It did not.</source>
        <translation>Etter hodeskallen skal startskjermen komme tilbake. Det gjorde den ikke.</translation>
    </message>
    <message>
        <source>The second game should begin just like the first, but the snake had another place, length or direction.</source>
        <translation>Den andre runden skal begynne akkurat som den første, men slangen hadde en annen plassering, lengde eller retning.</translation>
    </message>
    <message>
        <source>Every move should make a sound, but the snake moved in silence.</source>
        <translation>Det skal komme en lyd for hvert trekk, men slangen flyttet seg helt lydløst.</translation>
    </message>
    <message>
        <source>There should be one short sound for each move, but sounds played all the time.</source>
        <translation>Det skal komme én kort lyd for hvert trekk, men det var lyd hele tiden.</translation>
    </message>
    <message>
        <source>The game should end with a tune of its own, but none played.</source>
        <translation>Spillet skal slutte med en egen melodi, men det kom ingen.</translation>
    </message>
    <message>
        <source>Eating should have a sound of its own, but none played.</source>
        <translation>Det skal komme en egen lyd når slangen spiser, men det kom ingen.</translation>
    </message>
    <message>
        <source>There should be food on the playfield, but none could be seen. Is it missing, or hidden under the snake?</source>
        <translation>Det skal være mat på spillebrettet, men den var ikke å se. Mangler den, eller er den gjemt under slangen?</translation>
    </message>
    <message>
        <source>The food was put on the snake, at %1. It must go on a free cell.</source>
        <translation>Maten havnet på slangen, i rute %1. Den må ligge i en ledig rute.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it jumped to %2.</source>
        <translation>Maten skal ligge i rute %1 til den blir spist, men den hoppet til %2.</translation>
    </message>
    <message>
        <source>The snake reached the food, but it did not grow.</source>
        <translation>Slangen kom fram til maten, men den vokste ikke.</translation>
    </message>
    <message>
        <source>Eating should make the snake faster. A move took %1 ms without food, and %2 ms after eating.</source>
        <translation>Slangen skal bli raskere av å spise. Et trekk tok %1 ms uten mat, og %2 ms etter at den hadde spist.</translation>
    </message>
    <message>
        <source>The snake should get a little faster with every move. A move took %1 ms at first, and %2 ms much later.</source>
        <translation>Slangen skal bli litt raskere for hvert trekk. Et trekk tok %1 ms i starten, og %2 ms mye senere.</translation>
    </message>
    <message>
        <source>The snake should get faster little by little, but a move went from %1 ms to %2 ms at once.</source>
        <translation>Slangen skal bli raskere litt etter litt, men tiden per trekk hoppet rett fra %1 ms til %2 ms.</translation>
    </message>
    <message>
        <source>The snake kept getting faster, until a move took only %1 ms. It needs a speed limit.</source>
        <translation>Slangen ble raskere og raskere, helt til et trekk tok bare %1 ms. Den trenger en fartsgrense.</translation>
    </message>
    <message>
        <source>A new game should start at the first speed. A move took %1 ms in the first game, but %2 ms in the second.</source>
        <translation>En ny runde skal begynne med samme fart som den første. Et trekk tok %1 ms i den første runden, men %2 ms i den andre.</translation>
    </message>
    <message>
        <source>The food should blink, but it was lit all the time.</source>
        <translation>Maten skal blinke, men den lyste hele tiden.</translation>
    </message>
    <message>
        <source>The snake went up, but its sound did not get higher.</source>
        <translation>Slangen gikk oppover, men tonen ble ikke lysere.</translation>
    </message>
    <message>
        <source>The food should be dimmer than the snake, but it was just as bright.</source>
        <translation>Maten skal lyse svakere enn slangen, men den lyste like sterkt.</translation>
    </message>
    <message>
        <source>At the start, a move should take about %1 ms. It took %2 ms.</source>
        <translation>I starten skal et trekk ta omtrent %1 ms. Det tok %2 ms.</translation>
    </message>
    <message>
        <source>After this game the score %1 should be shown, but it was not.</source>
        <translation>Etter denne runden skulle poengsummen %1 ha blitt vist, men den kom ikke.</translation>
    </message>
    <message>
        <source>A new high score should get a fanfare, and a lower score should not. Both games ended with the same sounds.</source>
        <translation>Det skal komme en fanfare ved ny rekord, men ikke ved lavere poengsum. Begge rundene sluttet med de samme lydene.</translation>
    </message>
    <message>
        <source>With no buttons pressed, the snake should eat three pieces of food. It did not.</source>
        <translation>Slangen skal spise tre matbiter uten at noen trykker på knappene. Det gjorde den ikke.</translation>
    </message>
    <message>
        <source>The check could not follow your snake. Give it a lower starting speed, and try again.</source>
        <translation>Sjekken klarte ikke å følge slangen din. La spillet starte saktere, og prøv igjen.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>Filen %1 finnes ikke.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 er en mappe, ikke en fil.</translation>
    </message>
    <message>
        <source>Could not read %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>Kunne ikke lese %1 (%2).</translation>
    </message>
    <message>
        <source>The file %1 is too large.</source>
        <translation>Filen %1 er for stor.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 er ikke en tekstfil.</translation>
    </message>
    <message>
        <source>Could not save %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>Kunne ikke lagre %1 (%2).</translation>
    </message>
</context>
<context>
    <name>HighScores</name>
    <message>
        <source>The high scores were damaged, so the list starts afresh. The old file is kept as %1.</source>
        <translation>Rekordlisten var ødelagt, så du får en ny og tom liste. Den gamle filen er tatt vare på som %1.</translation>
    </message>
    <message>
        <source>The high scores come from a newer Snake School. They are left alone, and new ones are not saved.</source>
        <translation>Rekordene kommer fra en nyere versjon av Snake School. De får stå som de er, og nye rekorder blir ikke lagret.</translation>
    </message>
    <message>
        <source>The high scores could not be saved in %1.</source>
        <translation>Rekordene kunne ikke lagres i %1.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>%1 is missing. Choose from: %2</source>
        <translation>%1 mangler. Velg blant: %2</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Choose from: %3</source>
        <translation>%1 kan ikke være «%2». Velg blant: %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>%1 må være et helt tall fra 0 til %2, ikke «%3».</translation>
    </message>
</context>
<context>
    <name>LanguageButton</name>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
</context>
<context>
    <name>MoreChanges</name>
    <message numerus="yes">
        <source>%n more new line(s)</source>
        <extracomment>On a button that scrolls to new lines of code that are out of sight.</extracomment>
        <translation>
            <numerusform>%n ny linje til</numerusform>
            <numerusform>%n nye linjer til</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnRules</name>
    <message>
        <source>There is no room to turn. The width and the height must be at least %1.</source>
        <translation>Det er ikke plass til å svinge. Bredden og høyden må være minst %1.</translation>
    </message>
    <message>
        <source>The cells would be too small to see. The width and the height can be at most %1.</source>
        <translation>Så små ruter blir umulige å se. Bredden og høyden kan ikke være mer enn %1.</translation>
    </message>
    <message numerus="yes">
        <source>The snake starts with %n cell(s) and needs room to move. Make the playfield larger.</source>
        <translation>
            <numerusform>Slangen er %n rute lang fra start og trenger plass til å flytte seg. Gjør spillebrettet større.</numerusform>
            <numerusform>Slangen er %n ruter lang fra start og trenger plass til å flytte seg. Gjør spillebrettet større.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody can steer that fast. A move must take at least %1 ms.</source>
        <translation>Ingen klarer å styre så fort. Et trekk må ta minst %1 ms.</translation>
    </message>
    <message>
        <source>The snake would seem to stand still. A move can take at most %1 ms.</source>
        <translation>Da ser det ut som om slangen står stille. Et trekk kan ikke ta mer enn %1 ms.</translation>
    </message>
</context>
<context>
    <name>PlayCommand</name>
    <message>
        <source>Score: %1. Length: %2. Moves: %3.</source>
        <translation>Poengsum: %1. Lengde: %2. Trekk: %3.</translation>
    </message>
    <message>
        <source>The autopilot won.</source>
        <translation>Autopiloten vant.</translation>
    </message>
    <message>
        <source>The autopilot crashed.</source>
        <translation>Autopiloten krasjet.</translation>
    </message>
    <message>
        <source>The autopilot was stopped.</source>
        <translation>Autopiloten ble stoppet.</translation>
    </message>
    <message>
        <source>Only the autopilot can play here, so add %1. To play yourself, use %2.</source>
        <translation>Her kan bare autopiloten spille, så legg til %1. Vil du spille selv, bruker du %2.</translation>
    </message>
</context>
<context>
    <name>ProgramFiles</name>
    <message>
        <source>Programs</source>
        <translation>Programmer</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Åpne et program</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Lagre programmet</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>Ukjent valg «%1».</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>Ukjente valg: %1.</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>Det mangler en verdi etter «%1».</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>Uventet verdi etter «%1».</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Se i:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Fil&amp;navn:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Filtype:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Åpne</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lagre</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Fram</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Opp én mappe</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Lag ny mappe</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Ny mappe</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Vis som liste</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Vis detaljer</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 finnes allerede.
Vil du erstatte filen?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Fant ikke filen.
Sjekk om filnavnet er riktig.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Datamaskin</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>Permission denied</source>
        <translation>Ingen tilgang</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Filen eller mappen finnes ikke</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Ikke mer plass på enheten</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Angre</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gjør om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Lim inn</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Merk alt</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nei</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>Rull hit</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Til toppen</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Til bunnen</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Helt til venstre</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Helt til høyre</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Én side opp</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Én side ned</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Én side til venstre</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Én side til høyre</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Rull opp</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Rull ned</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Rull til venstre</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Rull til høyre</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Angre</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gjør om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Lim inn</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Merk alt</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Switches all the LEDs off.</source>
        <translation>Slukker alle LED-lysene.</translation>
    </message>
    <message>
        <source>Calls a function again and again.</source>
        <translation>Kaller en funksjon om og om igjen.</translation>
    </message>
    <message>
        <source>Waits. 1000 milliseconds are one second.</source>
        <translation>Venter. 1000 millisekunder er ett sekund.</translation>
    </message>
    <message>
        <source>Shows a picture, and waits a moment.</source>
        <translation>Viser et bilde og venter litt.</translation>
    </message>
    <message>
        <source>Shows a number on the LEDs.</source>
        <translation>Viser et tall med LED-lysene.</translation>
    </message>
    <message>
        <source>Scrolls a text across the LEDs.</source>
        <translation>Ruller en tekst over LED-lysene.</translation>
    </message>
    <message>
        <source>Switches one LED on.</source>
        <translation>Tenner ett LED-lys.</translation>
    </message>
    <message>
        <source>Switches one LED off.</source>
        <translation>Slukker ett LED-lys.</translation>
    </message>
    <message>
        <source>Switches an LED on if it is off, and off if it is on.</source>
        <translation>Tenner et LED-lys hvis det er slukket, og slukker det hvis det er tent.</translation>
    </message>
    <message>
        <source>Tells whether an LED is on.</source>
        <translation>Forteller om et LED-lys er tent.</translation>
    </message>
    <message>
        <source>Lights one LED, from 0 (off) to 255 (brightest).</source>
        <translation>Tenner ett LED-lys, med styrke fra 0 (slukket) til 255 (sterkest).</translation>
    </message>
    <message>
        <source>Calls a function each time a button is pressed.</source>
        <translation>Kaller en funksjon hver gang noen trykker på en knapp.</translation>
    </message>
    <message>
        <source>Tells whether a button is down right now.</source>
        <translation>Forteller om en knapp holdes inne akkurat nå.</translation>
    </message>
    <message>
        <source>The milliseconds since the program started.</source>
        <translation>Antall millisekunder siden programmet startet.</translation>
    </message>
    <message>
        <source>Plays a tone or a tune.</source>
        <translation>Spiller en tone eller en melodi.</translation>
    </message>
    <message>
        <source>Makes a tone that can be played.</source>
        <translation>Lager en tone som kan spilles.</translation>
    </message>
    <message>
        <source>Picks a ready-made tune that can be played.</source>
        <translation>Velger en ferdig melodi som kan spilles.</translation>
    </message>
    <message>
        <source>Plays one tone, and waits until it ends.</source>
        <translation>Spiller én tone og venter til den er ferdig.</translation>
    </message>
    <message>
        <source>Makes everything quiet.</source>
        <translation>Stopper all lyd.</translation>
    </message>
    <message>
        <source>A random whole number. It can also be the lowest or the highest.</source>
        <translation>Et tilfeldig heltall. Både det minste og det største tallet kan bli trukket.</translation>
    </message>
    <message>
        <source>A number without its minus sign.</source>
        <translation>Et tall uten minustegnet.</translation>
    </message>
    <message>
        <source>The bigger of two numbers.</source>
        <translation>Det største av to tall.</translation>
    </message>
    <message>
        <source>The smaller of two numbers.</source>
        <translation>Det minste av to tall.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>Det nærmeste hele tallet.</translation>
    </message>
    <message>
        <source>Writes a value under the playfield.</source>
        <translation>Skriver en verdi under spillebrettet.</translation>
    </message>
    <message>
        <source>How many things are in the list.</source>
        <translation>Hvor mange ting det er i listen.</translation>
    </message>
    <message>
        <source>Puts something at the front of the list.</source>
        <translation>Legger til noe først i listen.</translation>
    </message>
    <message>
        <source>Puts something at the end of the list.</source>
        <translation>Legger til noe sist i listen.</translation>
    </message>
    <message>
        <source>Removes the first thing in the list.</source>
        <translation>Fjerner det som står først i listen.</translation>
    </message>
    <message>
        <source>Removes the last thing in the list.</source>
        <translation>Fjerner det som står sist i listen.</translation>
    </message>
    <message>
        <source>Where something is in the list, or -1 if it is not there.</source>
        <translation>Hvor noe står i listen, eller -1 hvis det ikke er der.</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>%1 must be a number from 0 to %2, not “%3”.</source>
        <translation>%1 må være et tall fra 0 til %2, ikke «%3».</translation>
    </message>
    <message>
        <source>“%1” is not a key press. Write the time in milliseconds, a colon, and a letter or one of: %2</source>
        <translation>«%1» er ikke et tastetrykk. Skriv tiden i millisekunder, et kolon og så en bokstav eller en av disse: %2</translation>
    </message>
</context>
<context>
    <name>TextVerifier</name>
    <message>
        <source>The course has this language, but this stage does not.</source>
        <translation>Kurset finnes på dette språket, men ikke denne delen.</translation>
    </message>
    <message>
        <source>The text must begin with a title, such as “# Move”.</source>
        <translation>Teksten må begynne med en tittel, for eksempel «# Flytt».</translation>
    </message>
    <message>
        <source>The step “%1” has no text.</source>
        <translation>Steget «%1» har ingen tekst.</translation>
    </message>
    <message>
        <source>This heading names no step of the stage.</source>
        <translation>Denne overskriften viser ikke til noe steg i delen.</translation>
    </message>
    <message>
        <source>There is no kind of section called “%1”.</source>
        <translation>Det finnes ingen type avsnitt som heter «%1».</translation>
    </message>
    <message>
        <source>The picture “%1” is not in the stage&apos;s folder.</source>
        <translation>Bildet «%1» ligger ikke i mappen til denne delen.</translation>
    </message>
    <message>
        <source>There is no button called “%1”.</source>
        <translation>Det finnes ingen knapp som heter «%1».</translation>
    </message>
    <message>
        <source>This step differs from the English one in: %1</source>
        <translation>Dette steget skiller seg fra det engelske når det gjelder: %1</translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>There is no board called “%1”.</source>
        <translation>Det finnes ikke noe kort som heter «%1».</translation>
    </message>
    <message>
        <source>This step changes nothing.</source>
        <translation>Dette steget endrer ingenting.</translation>
    </message>
    <message>
        <source>There is no rule set called “%1”.</source>
        <translation>Det finnes ikke noe regelsett som heter «%1».</translation>
    </message>
    <message>
        <source>There is no check or rule called “%1”.</source>
        <translation>Det finnes ingen sjekk eller regel som heter «%1».</translation>
    </message>
    <message>
        <source>The program from before this step passes its checks too.</source>
        <translation>Programmet fra før dette steget består også sjekkene i steget.</translation>
    </message>
</context>
<context>
    <name>VerifyCommand</name>
    <message>
        <source>%1 is not a course: it has no course.json.</source>
        <translation>%1 er ikke et kurs: Filen course.json mangler.</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes in %n step(s).</source>
        <translation>
            <numerusform>Ingen feil i %n steg.</numerusform>
            <numerusform>Ingen feil i %n steg.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n mistake(s).</source>
        <translation>
            <numerusform>Fant %n feil.</numerusform>
            <numerusform>Fant %n feil.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>Could not save the picture as %1.</source>
        <translation>Kunne ikke lagre bildet som %1.</translation>
    </message>
    <message>
        <source>There is no screen to open the window on.</source>
        <translation>Det finnes ingen skjerm å åpne vinduet på.</translation>
    </message>
</context>
<context>
    <name>WorkFolder</name>
    <message>
        <source>Could not write to %1.</source>
        <translation>Kunne ikke skrive til %1.</translation>
    </message>
</context>
<context>
    <name>snake::Banner</name>
    <message>
        <source>Watch the ending</source>
        <translation>Se slutten</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake fills the whole playfield.</source>
        <translation>Slangen fyller hele spillebrettet.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Slangen traff veggen.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Slangen bet seg selv.</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Er du klar?</translation>
    </message>
    <message>
        <source>The space bar starts and pauses the game.</source>
        <translation>Med mellomromstasten starter du spillet og setter det på pause.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>The autopilot won!</source>
        <translation>Autopiloten vant!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du vant!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Ny rekord!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spillet er slutt</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spill igjen</translation>
    </message>
</context>
<context>
    <name>snake::Card</name>
    <message>
        <source>Hide the panel “%1”</source>
        <extracomment>%1 is the title of a panel: Lesson, Code or Playfield.</extracomment>
        <translation>Skjul panelet «%1»</translation>
    </message>
    <message>
        <source>Show the panel “%1”</source>
        <translation>Vis panelet «%1»</translation>
    </message>
</context>
<context>
    <name>snake::CodeMenu</name>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Tidligere versjoner …</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Åpne en fil …</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Lagre som fil …</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Større tekst</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Mindre tekst</translation>
    </message>
</context>
<context>
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>The Escape key leaves the code.</source>
        <translation>Trykk på Esc for å gå ut av koden.</translation>
    </message>
    <message>
        <source>Type your program here.</source>
        <translation>Skriv programmet ditt her.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Lagret som %1.</translation>
    </message>
    <message>
        <source>You start here from the lesson&apos;s working program. Your own program is still in the stage where you wrote it.</source>
        <translation>Her starter du med et program fra leksjonen som virker. Ditt eget ligger fortsatt i delen der du laget det.</translation>
    </message>
    <message>
        <source>Playing your program…</source>
        <translation>Prøvespiller programmet ditt …</translation>
    </message>
    <message>
        <source>It works. Well done!</source>
        <translation>Det virker. Bra jobbet!</translation>
    </message>
    <message>
        <source>It works! Press %1 when you are ready.</source>
        <extracomment>%1 is the name of the Next button.</extracomment>
        <translation>Det virker! Trykk på %1 når du er klar.</translation>
    </message>
</context>
<context>
    <name>snake::CodeView</name>
    <message>
        <source>Click to make the program stop at this line.</source>
        <translation>Klikk for å få programmet til å stoppe på denne linjen.</translation>
    </message>
</context>
<context>
    <name>snake::FindBar</name>
    <message>
        <source>Not found</source>
        <translation>Ingen treff</translation>
    </message>
    <message>
        <source>Find the previous one</source>
        <translation>Finn forrige</translation>
    </message>
    <message>
        <source>Find the next one</source>
        <translation>Finn neste</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Søk</translation>
    </message>
</context>
<context>
    <name>snake::FreePlayScreen</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay of the ending</source>
        <translation>Slutten i reprise</translation>
    </message>
    <message>
        <source>The blue dots are the autopilot&apos;s plan.</source>
        <translation>De blå prikkene viser planen til autopiloten.</translation>
    </message>
</context>
<context>
    <name>snake::GoalView</name>
    <message>
        <source>In this stage</source>
        <translation>I denne delen</translation>
    </message>
</context>
<context>
    <name>snake::HistoryDialog</name>
    <message>
        <source>Earlier versions</source>
        <translation>Tidligere versjoner</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Nothing is here yet. Every version that passes a check is kept.</source>
        <translation>Her er det ingenting ennå. Hver versjon som består en sjekk, blir tatt vare på.</translation>
    </message>
    <message>
        <source>What you have now is kept too, so you can always go back.</source>
        <translation>Det du har nå, blir også tatt vare på, så du kan alltid gå tilbake.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Your program in this stage</source>
        <translation>Programmet ditt i denne delen</translation>
    </message>
    <message>
        <source>Passed the check</source>
        <translation>Besto sjekken</translation>
    </message>
    <message>
        <source>Saved before a big change</source>
        <translation>Før koden ble byttet ut</translation>
    </message>
    <message>
        <source>From another window</source>
        <translation>Fra et annet vindu</translation>
    </message>
</context>
<context>
    <name>snake::HomeScreen</name>
    <message>
        <source>Build your own game, one step at a time.</source>
        <translation>Lag ditt eget spill, steg for steg.</translation>
    </message>
    <message>
        <source>Start building</source>
        <translation>Sett i gang</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Fortsett: %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Fritt spill</translation>
    </message>
</context>
<context>
    <name>snake::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Leksjon</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>On the Next button at the last step of the course.</extracomment>
        <translation>Fullfør</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prøv selv</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>På ekte utstyr</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Oppgaven din</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Hint %1</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>Et siste spørsmål</translation>
    </message>
</context>
<context>
    <name>snake::MainWindow</name>
    <message>
        <source>Your latest work could not be saved. If you close now, it is lost.</source>
        <translation>Det siste du gjorde, kunne ikke lagres. Hvis du lukker nå, mister du det.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Lukk likevel</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Bli her</translation>
    </message>
</context>
<context>
    <name>snake::MessageStrip</name>
    <message>
        <source>The program will run when you finish typing this. Stuck? Press %1.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Programmet kjører når du har skrevet dette ferdig. Står du fast? Trykk på %1.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitField</name>
    <message>
        <source>Press A and B, or the keys ← and →.</source>
        <translation>Trykk på A og B, eller på tastene ← og →.</translation>
    </message>
</context>
<context>
    <name>snake::ModeSwitch</name>
    <message>
        <source>Watch</source>
        <extracomment>The first of three ways to take a step. One short word.</extracomment>
        <translation>Se</translation>
    </message>
    <message>
        <source>See the new lines, and play with them.</source>
        <translation>Se de nye linjene, og lek med dem.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Pusle</translation>
    </message>
    <message>
        <source>Put the new lines in their places, with no typing.</source>
        <translation>Sett de nye linjene på plass, uten å skrive noe.</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>The third way to take a step: the pupil types the code. One short word.</extracomment>
        <translation>Bygg</translation>
    </message>
    <message>
        <source>Type your own program.</source>
        <translation>Skriv ditt eget program.</translation>
    </message>
</context>
<context>
    <name>snake::NamePicker</name>
    <message>
        <source>Your name</source>
        <translation>Navnet ditt</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Navnet på makkeren din</translation>
    </message>
    <message>
        <source>Work in a pair</source>
        <translation>Vi er to</translation>
    </message>
</context>
<context>
    <name>snake::OutputView</name>
    <message>
        <source>Text from the program</source>
        <translation>Tekst fra programmet</translation>
    </message>
</context>
<context>
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Spillebrett</translation>
    </message>
    <message>
        <source>The program stopped. Look under the code to see why.</source>
        <translation>Programmet stoppet. Under koden kan du se hvorfor.</translation>
    </message>
    <message>
        <source>The program has finished. Press %1 to see it again.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Programmet er ferdig. Trykk på %1 for å se det igjen.</translation>
    </message>
    <message>
        <source>Nothing is lit now. Press %1 to see it again.</source>
        <translation>Ingenting lyser nå. Trykk på %1 for å se det igjen.</translation>
    </message>
    <message>
        <source>Click the playfield to play with the keys.</source>
        <translation>Klikk på spillebrettet for å spille med tastene.</translation>
    </message>
    <message>
        <source>This is what the check saw…</source>
        <translation>Dette skjedde i sjekken …</translation>
    </message>
    <message>
        <source>This is where it went wrong.</source>
        <translation>Her gikk det galt.</translation>
    </message>
    <message>
        <source>No line has switched this LED on yet.</source>
        <translation>Ingen linje har tent dette lyset ennå.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED on.</source>
        <translation>Linje %1 tente dette lyset.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED off.</source>
        <translation>Linje %1 slukket dette lyset.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which line changed it.</source>
        <translation>Satt på pause. Klikk på et lys for å se hvilken linje som endret det.</translation>
    </message>
</context>
<context>
    <name>snake::Playfield</name>
    <message>
        <source>Playfield</source>
        <translation>Spillebrett</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.</source>
        <translation>Styr med piltastene, med W, A, S og D eller ved å klikke ved siden av slangen.</translation>
    </message>
</context>
<context>
    <name>snake::Prediction</name>
    <message>
        <source>What do you think?</source>
        <translation>Hva tror du?</translation>
    </message>
</context>
<context>
    <name>snake::PuzzleView</name>
    <message>
        <source>Drag or click a line to put it in a gap. One line does not belong.</source>
        <translation>Dra eller klikk på en linje for å sette den på en tom plass. Én linje hører ikke hjemme her.</translation>
    </message>
    <message>
        <source>Code with gaps</source>
        <translation>Kode med tomme plasser</translation>
    </message>
    <message>
        <source>Lines to place</source>
        <translation>Linjer som skal på plass</translation>
    </message>
</context>
<context>
    <name>snake::QuestionBox</name>
    <message>
        <source>Run it and see</source>
        <translation>Kjør og se</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Riktig!</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Ikke helt.</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>Ikke helt. Riktig svar er: %1</translation>
    </message>
    <message>
        <source>Click the LEDs, or use the arrow keys and the space bar.</source>
        <translation>Klikk på lysene, eller bruk piltastene og mellomromstasten.</translation>
    </message>
    <message>
        <source>The rings show your guess.</source>
        <translation>Ringene viser hva du gjettet.</translation>
    </message>
</context>
<context>
    <name>snake::RulesForm</name>
    <message>
        <source>Usual rules</source>
        <translation>Vanlige regler</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>med en gang</translation>
    </message>
    <message>
        <source>on the next move</source>
        <translation>i neste trekk</translation>
    </message>
    <message>
        <source>never</source>
        <translation>aldri</translation>
    </message>
    <message>
        <source>Walls at the edges</source>
        <translation>Vegger rundt brettet</translation>
    </message>
    <message>
        <source>Faster and faster</source>
        <translation>Fortere og fortere</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Bredde</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Høyde</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Tid per trekk</translation>
    </message>
    <message>
        <source>The snake grows</source>
        <extracomment>Followed by &quot;at once&quot;, &quot;on the next move&quot; or &quot;never&quot;.</extracomment>
        <translation>Slangen vokser</translation>
    </message>
</context>
<context>
    <name>snake::RunControls</name>
    <message>
        <source>Line</source>
        <extracomment>Between two arrows that step by one line of code. One short word, the same as in &quot;Next line&quot;.</extracomment>
        <translation>Linje</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Between two arrows that step by one picture on the LEDs. The same word as in &quot;Next picture&quot;.</extracomment>
        <translation>Bilde</translation>
    </message>
</context>
<context>
    <name>snake::ScoreTable</name>
    <message>
        <source>No scores yet. Be the first!</source>
        <translation>Ingen rekorder ennå. Bli den første!</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gjest</translation>
    </message>
</context>
<context>
    <name>snake::ShownChange</name>
    <message>
        <source>The lesson&apos;s version</source>
        <translation>Versjonen fra leksjonen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>snake::SidePanel</name>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Rekorder</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Egne regler</translation>
    </message>
</context>
<context>
    <name>snake::SoundBar</name>
    <message>
        <source>Sound off</source>
        <translation>Lyd av</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volum</translation>
    </message>
</context>
<context>
    <name>snake::StepButtons</name>
    <message>
        <source>More to do</source>
        <translation>Flere oppgaver</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <extracomment>%1 is the step&apos;s number, %2 its title.</extracomment>
        <translation>Steg %1: %2</translation>
    </message>
    <message>
        <source>Find the bug: %1</source>
        <translation>Finn feilen: %1</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Utfordring: %1</translation>
    </message>
    <message>
        <source>Extra task: %1</source>
        <translation>Ekstraoppgave: %1</translation>
    </message>
</context>
<context>
    <name>snake::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Tidslinje</translation>
    </message>
    <message>
        <source>Drag to go back in time.</source>
        <translation>Dra for å gå tilbake i tid.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>A time in seconds, such as &quot;2.45 s&quot;.</extracomment>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>snake::ToneView</name>
    <message>
        <source>%1 Hz</source>
        <extracomment>The pitch of a tone, in hertz.</extracomment>
        <translation>%1 Hz</translation>
    </message>
</context>
<context>
    <name>snake::TopBar</name>
    <message>
        <source>Home</source>
        <extracomment>The button that leads to the first screen.</extracomment>
        <translation>Hjem</translation>
    </message>
</context>
<context>
    <name>snake::VariablesView</name>
    <message>
        <source>No variables yet.</source>
        <translation>Ingen variabler ennå.</translation>
    </message>
    <message>
        <source>Only in here:</source>
        <extracomment>Stands before the local variables of the running function or loop.</extracomment>
        <translation>Bare her inne:</translation>
    </message>
</context>
<context>
    <name>snake::WorkStore</name>
    <message>
        <source>Your work cannot be saved in %1 just now. Snake School keeps trying. Tell your teacher, or save your program as a file.</source>
        <translation>Arbeidet ditt kan ikke lagres i %1 akkurat nå. Snake School prøver igjen av seg selv. Si fra til læreren din, eller lagre programmet som en fil.</translation>
    </message>
    <message>
        <source>Some of your work is from a newer Snake School and cannot be opened here. It is safe in %1.</source>
        <translation>Noe av arbeidet ditt kommer fra en nyere versjon av Snake School og kan ikke åpnes her. Det ligger trygt i %1.</translation>
    </message>
    <message>
        <source>Some of your saved work could not be read. The file %1 has been left as it is. Tell your teacher.</source>
        <translation>Noe av arbeidet du har lagret, kunne ikke leses. Filen %1 er ikke endret. Si fra til læreren din.</translation>
    </message>
</context>
</TS>
