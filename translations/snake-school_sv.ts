<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv_SE" sourcelanguage="en_GB">
<context>
    <name>BracketBar</name>
    <message>
        <source>Type %1</source>
        <extracomment>%1 is a pair of brackets or other signs.</extracomment>
        <translation>Skriv %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gör om</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Next</source>
        <extracomment>Goes to the next step.</extracomment>
        <translation>Nästa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>Starts the program, or lets it go on. A small button: about 10 letters fit.</extracomment>
        <translation>Kör</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>Runs the program from its beginning. A small button: about 12 letters fit.</extracomment>
        <translation>Starta om</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <extracomment>A small button: about 14 letters fit.</extracomment>
        <translation>Ultrarapid</translation>
    </message>
    <message>
        <source>Reset code</source>
        <extracomment>Brings back the code as it was when the step began. Must differ from &quot;Restart&quot;.</extracomment>
        <translation>Återställ kod</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>Lets the app test the pupil&apos;s program.</extracomment>
        <translation>Kontroll</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Ledtråd</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>Shows the lesson&apos;s own solution.</extracomment>
        <translation>Visa</translation>
    </message>
    <message>
        <source>Use this version</source>
        <extracomment>Replaces the pupil&apos;s program by the one that is shown.</extracomment>
        <translation>Använd den här versionen</translation>
    </message>
    <message>
        <source>Next line</source>
        <extracomment>Runs one line of the program.</extracomment>
        <translation>Nästa rad</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Föregående rad</translation>
    </message>
    <message>
        <source>Next picture</source>
        <extracomment>Runs the program until the LEDs change.</extracomment>
        <translation>Nästa bild</translation>
    </message>
    <message>
        <source>Previous picture</source>
        <translation>Föregående bild</translation>
    </message>
    <message>
        <source>Just before the crash</source>
        <extracomment>Goes back in time to the snake&apos;s last move before it crashed.</extracomment>
        <translation>Precis före krocken</translation>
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
        <translation>Godkänt.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the window, or saves a picture of it.</source>
        <translation>Öppnar fönstret eller sparar en bild av det.</translation>
    </message>
    <message>
        <source>Runs a program and prints its frames, tones and text.</source>
        <translation>Kör ett program och skriver ut dess bildrutor, toner och text.</translation>
    </message>
    <message>
        <source>Prints the program of a stage&apos;s last step.</source>
        <translation>Skriver ut programmet i det sista steget av en etapp.</translation>
    </message>
    <message>
        <source>Looks for mistakes in a course, or in the built-in courses.</source>
        <translation>Letar efter fel i en kurs eller i de inbyggda kurserna.</translation>
    </message>
    <message>
        <source>Snake School teaches programming by building Snake in seven stages.</source>
        <translation>I Snake School lär du dig programmera genom att bygga Snake i sju etapper.</translation>
    </message>
    <message>
        <source>Stages: %1</source>
        <translation>Etapper: %1</translation>
    </message>
    <message>
        <source>Every command takes %1, with one of: %2</source>
        <translation>Alla kommandon kan användas med %1 och något av: %2</translation>
    </message>
    <message>
        <source>Exit status: 0 all is well; 1 the program or course has a fault; 2 wrong usage, unreadable input or a missing tool.</source>
        <translation>Slutstatus: 0 allt är bra; 1 programmet eller kursen har ett fel; 2 felaktig användning, oläsbara indata eller ett verktyg som saknas.</translation>
    </message>
    <message>
        <source>There is no command “%1”. %2 lists the commands.</source>
        <translation>Kommandot ”%1” finns inte. %2 visar alla kommandon.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Användning: %1</translation>
    </message>
    <message>
        <source>This command does not take “%1”.</source>
        <translation>Det här kommandot kan inte användas med ”%1”.</translation>
    </message>
    <message>
        <source>This command needs a file.</source>
        <translation>Det här kommandot behöver en fil.</translation>
    </message>
    <message>
        <source>Lets the autopilot play a game, and prints how it went.</source>
        <translation>Låter autopiloten spela en omgång och skriver ut hur det gick.</translation>
    </message>
    <message>
        <source>Plays a program and says whether it does all that a stage asks.</source>
        <translation>Provspelar ett program och visar om det gör allt som en etapp kräver.</translation>
    </message>
</context>
<context>
    <name>CourseReader</name>
    <message>
        <source>This course needs a newer version of Snake School.</source>
        <translation>Den här kursen kräver en nyare version av Snake School.</translation>
    </message>
    <message>
        <source>The field “%1” is missing or has a wrong value.</source>
        <translation>Fältet ”%1” saknas eller har fel värde.</translation>
    </message>
    <message>
        <source>“%1” is outside this folder.</source>
        <translation>”%1” ligger utanför den här mappen.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing or extra comma, quote or bracket.</source>
        <translation>Det här är inte giltig JSON. Se efter om det finns ett kommatecken, ett citattecken eller en parentes för mycket eller för lite.</translation>
    </message>
    <message>
        <source>There is no text in any language, such as en.md.</source>
        <translation>Det finns ingen text på något språk, till exempel en.md.</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Web page</source>
        <translation>Webbsida</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Canvas</source>
        <extracomment>The drawing area of a web page, the HTML element &lt;canvas&gt;.</extracomment>
        <translation>Rityta</translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>This “%1” is never closed. A “%2” is missing.</source>
        <extracomment>%1 is an opening bracket, %2 its closing bracket.</extracomment>
        <translation>Parentesen ”%1” stängs aldrig. Det saknas en ”%2”.</translation>
    </message>
    <message>
        <source>This “%1” has nothing to close. Is there one too many, or is a “%2” missing?</source>
        <translation>Parentesen ”%1” har inget att stänga. Är det en för mycket, eller saknas det en ”%2”?</translation>
    </message>
    <message>
        <source>This text never ends. Put a %1 after it.</source>
        <extracomment>%1 is a quotation mark.</extracomment>
        <translation>Den här texten tar aldrig slut. Skriv %1 efter den.</translation>
    </message>
    <message>
        <source>This comment never ends. Put */ after it.</source>
        <translation>Den här kommentaren tar aldrig slut. Skriv */ efter den.</translation>
    </message>
    <message>
        <source>The sign %1 only looks like %2. Delete it and type %2 instead.</source>
        <extracomment>%1 and %2 are single signs, such as a curly and a straight quotation mark.</extracomment>
        <translation>Tecknet %1 liknar %2 men är ett annat tecken. Ta bort det och skriv %2 i stället.</translation>
    </message>
    <message>
        <source>An invisible sign is hiding here. Delete it.</source>
        <translation>Här gömmer sig ett osynligt tecken. Ta bort det.</translation>
    </message>
    <message>
        <source>A “%1” is missing here.</source>
        <translation>Här saknas ”%1”.</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Is something missing just before it?</source>
        <translation>”%1” passar inte här. Saknas det något precis före?</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Det saknas något efter ”%1”.</translation>
    </message>
    <message>
        <source>The name “%1” has been made once already. Use that one, or pick another name.</source>
        <translation>Namnet ”%1” finns redan. Använd det du har, eller välj ett annat namn.</translation>
    </message>
    <message>
        <source>This program is too large. The limit is 1 MB.</source>
        <translation>Programmet är för stort. Gränsen är 1 MB.</translation>
    </message>
    <message>
        <source>Too many things are inside each other here. Split them up.</source>
        <translation>Här ligger för många saker inuti varandra. Dela upp dem.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Check the spelling.</source>
        <translation>Namnet ”%1” är okänt. Kontrollera stavningen.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Did you mean “%2”?</source>
        <translation>Namnet ”%1” är okänt. Menade du ”%2”?</translation>
    </message>
    <message>
        <source>“%1” does not work in Snake School.</source>
        <translation>”%1” fungerar inte i Snake School.</translation>
    </message>
    <message>
        <source>Something made with “const” cannot be changed. Make it with “let” instead.</source>
        <translation>Det som har skapats med ”const” går inte att ändra. Skapa det med ”let” i stället.</translation>
    </message>
    <message>
        <source>This line uses something that has no value. Did you read past the end of a list, or forget to give a variable a value?</source>
        <translation>Den här raden använder något som saknar värde. Har du läst förbi slutet av en lista, eller glömt att ge en variabel ett värde?</translation>
    </message>
    <message>
        <source>“%1” is not a function, so it cannot be called. Check the spelling.</source>
        <translation>”%1” är ingen funktion och går därför inte att anropa. Kontrollera stavningen.</translation>
    </message>
    <message>
        <source>This line uses a name before the line that makes it has run.</source>
        <translation>Den här raden använder ett namn för tidigt. Raden som skapar namnet har inte körts än.</translation>
    </message>
    <message>
        <source>The program stopped itself and said: %1</source>
        <extracomment>%1 is the program&apos;s own text.</extracomment>
        <translation>Programmet stoppade sig självt och sa: %1</translation>
    </message>
    <message>
        <source>The program could not carry out this line.</source>
        <translation>Programmet kunde inte köra den här raden.</translation>
    </message>
    <message>
        <source>The program cannot wait here. Move the waiting into an ordinary function.</source>
        <translation>Programmet kan inte vänta här. Flytta koden som väntar till en vanlig funktion.</translation>
    </message>
    <message>
        <source>This loop never ends and never takes a pause, so nothing else can happen.</source>
        <translation>Den här loopen tar aldrig slut och tar aldrig paus, så inget annat kan hända.</translation>
    </message>
    <message>
        <source>A function keeps calling itself and never finishes.</source>
        <translation>En funktion anropar sig själv om och om igen och blir aldrig klar.</translation>
    </message>
    <message>
        <source>The program has used up its memory. Does a list or a text keep growing?</source>
        <translation>Programmet har fått slut på minne. Är det en lista eller en text som bara växer?</translation>
    </message>
    <message>
        <source>The program has started too many things at once. Is a loop starting them?</source>
        <translation>Programmet har startat för många saker samtidigt. Är det en loop som startar dem?</translation>
    </message>
    <message>
        <source>The program sends out too much text or sound at once. Add a pause, or send less.</source>
        <translation>Programmet skickar ut för mycket text eller ljud på en gång. Lägg in en paus eller skicka mindre.</translation>
    </message>
    <message>
        <source>The program took so long that it was stopped. It may still be right, so try again.</source>
        <translation>Programmet tog så lång tid att det stoppades. Det kan ändå vara rätt, så försök igen.</translation>
    </message>
    <message>
        <source>Snake School could not go on running the program. Try again.</source>
        <translation>Snake School kunde inte fortsätta köra programmet. Försök igen.</translation>
    </message>
    <message>
        <source>Snake School needs the program %1, which could not be started. Ask your teacher to install it.</source>
        <extracomment>%1 is the name of a helper program.</extracomment>
        <translation>Snake School behöver programmet %1, men det gick inte att starta. Be din lärare att installera det.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a line number in the code, %2 says what is wrong there.</extracomment>
        <translation>Rad %1: %2</translation>
    </message>
    <message>
        <source>Only a variable can be given a value with “=”. To compare two things, write “==”.</source>
        <translation>Bara en variabel kan få ett värde med ”=”. Skriv ”==” för att jämföra två saker.</translation>
    </message>
    <message>
        <source>“%1” was made inside other brackets, and is known only there. Make it outside those brackets.</source>
        <translation>”%1” skapades inuti andra parenteser och finns bara där. Skapa namnet utanför de parenteserna.</translation>
    </message>
    <message>
        <source>One “=” changes a value. To compare two things, write “==”.</source>
        <translation>Ett ensamt ”=” ändrar ett värde. Skriv ”==” för att jämföra två saker.</translation>
    </message>
    <message>
        <source>“==” only compares, so this line changes nothing. To set a value, write one “=”.</source>
        <translation>”==” jämför bara, så den här raden ändrar ingenting. Skriv ett enda ”=” för att ge en variabel ett värde.</translation>
    </message>
    <message>
        <source>This line does nothing. To call the function, write “%1()”.</source>
        <translation>Den här raden gör ingenting. Skriv ”%1()” för att anropa funktionen.</translation>
    </message>
    <message>
        <source>The function “%1” is never called, so it does nothing yet.</source>
        <translation>Funktionen ”%1” anropas aldrig, så den gör ingenting än.</translation>
    </message>
    <message>
        <source>The list has nothing at index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Listan har inget på index %1. Längden är %2, och vi räknar från 0.</translation>
    </message>
    <message>
        <source>Write “%1” without () here.</source>
        <translation>Skriv ”%1” utan () här.</translation>
    </message>
    <message>
        <source>This call has too few or too many values. It should look like this: %1</source>
        <extracomment>%1 is a call as it should be, such as led.plot(x, y).</extracomment>
        <translation>Det här anropet har för få eller för många värden. Det ska se ut så här: %1</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>These LEDs should be lit: %1. Your program lit these: %2.</source>
        <extracomment>%1 and %2 are lists of LEDs, such as (2, 2) (2, 3).</extracomment>
        <translation>De här lysdioderna ska lysa: %1. Ditt program tände de här: %2.</translation>
    </message>
    <message>
        <source>These LEDs should be lit: %1. But the playfield was empty.</source>
        <translation>De här lysdioderna ska lysa: %1. Men spelplanen var tom.</translation>
    </message>
    <message>
        <source>The snake moved, but its old tail stayed lit. It should go dark.</source>
        <translation>Ormen flyttade sig, men den gamla svansen lyste fortfarande. Den ska släckas.</translation>
    </message>
    <message>
        <source>The snake should have moved, but it stood still.</source>
        <translation>Ormen skulle ha flyttat sig, men den stod stilla.</translation>
    </message>
    <message>
        <source>No button was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Ingen tryckte på någon knapp, så huvudet skulle ha fortsatt till %1. Det hamnade på %2.</translation>
    </message>
    <message>
        <source>The snake moves too fast to see: a move took only %1 ms. It needs to wait between moves.</source>
        <translation>Ormen går så fort att du inte hinner se den: ett drag tog bara %1 ms. Den måste vänta mellan dragen.</translation>
    </message>
    <message>
        <source>The program should show a start screen and wait, but the playfield was empty.</source>
        <translation>Programmet ska visa en startbild och vänta, men spelplanen var tom.</translation>
    </message>
    <message>
        <source>The start screen should stay until a button is pressed, but the snake came by itself.</source>
        <translation>Startbilden ska synas tills någon trycker på en knapp, men ormen kom av sig själv.</translation>
    </message>
    <message>
        <source>Button %1 should start the game, but the snake did not appear.</source>
        <extracomment>%1 is A or B.</extracomment>
        <translation>Knapp %1 ska starta spelet, men ormen dök inte upp.</translation>
    </message>
    <message>
        <source>Button %1 was pressed, but the snake went straight on.</source>
        <translation>Knapp %1 trycktes ned, men ormen fortsatte rakt fram.</translation>
    </message>
    <message>
        <source>Button %1 turned the snake the wrong way. A turns left, and B turns right.</source>
        <translation>Knapp %1 fick ormen att svänga åt fel håll. A svänger åt vänster och B åt höger.</translation>
    </message>
    <message>
        <source>Button %1 was pressed twice between two moves. The snake should turn only once.</source>
        <translation>Knapp %1 trycktes ned två gånger mellan två drag. Ormen ska bara svänga en gång.</translation>
    </message>
    <message>
        <source>Your snake went through the top wall. The game should end there.</source>
        <translation>Din orm gick igenom den övre väggen. Där ska spelet ta slut.</translation>
    </message>
    <message>
        <source>Your snake went through the right wall. The game should end there.</source>
        <translation>Din orm gick igenom den högra väggen. Där ska spelet ta slut.</translation>
    </message>
    <message>
        <source>Your snake went through the bottom wall. The game should end there.</source>
        <translation>Din orm gick igenom den nedre väggen. Där ska spelet ta slut.</translation>
    </message>
    <message>
        <source>Your snake went through the left wall. The game should end there.</source>
        <translation>Din orm gick igenom den vänstra väggen. Där ska spelet ta slut.</translation>
    </message>
    <message>
        <source>Your snake went through itself. The game should end when it bites itself.</source>
        <translation>Din orm gick igenom sig själv. Spelet ska ta slut när den biter sig själv.</translation>
    </message>
    <message>
        <source>The snake crashed, but no skull appeared.</source>
        <translation>Ormen krockade, men det kom ingen dödskalle.</translation>
    </message>
    <message>
        <source>The skull should stay for about two seconds, but it was gone after %1 ms.</source>
        <translation>Dödskallen ska synas i ungefär två sekunder, men den var borta efter %1 ms.</translation>
    </message>
    <message>
        <source>The game ended, but the snake had hit nothing. Its head was moving to %1.</source>
        <translation>Spelet tog slut, men ormen hade inte krockat med något. Huvudet var på väg till %1.</translation>
    </message>
    <message>
        <source>After the skull, the start screen should come back. It did not.</source>
        <translation>Efter dödskallen ska startbilden komma tillbaka. Det gjorde den inte.</translation>
    </message>
    <message>
        <source>The second game should begin just like the first, but the snake had another place, length or direction.</source>
        <translation>Den andra omgången ska börja precis som den första, men ormen hade en annan plats, längd eller riktning.</translation>
    </message>
    <message>
        <source>Every move should make a sound, but the snake moved in silence.</source>
        <translation>Det ska höras ett ljud vid varje drag, men ormen flyttade sig helt tyst.</translation>
    </message>
    <message>
        <source>There should be one short sound for each move, but sounds played all the time.</source>
        <translation>Det ska bara höras ett kort ljud för varje drag, men det lät hela tiden.</translation>
    </message>
    <message>
        <source>The game should end with a tune of its own, but none played.</source>
        <translation>Spelet ska sluta med en egen melodi, men det hördes ingen.</translation>
    </message>
    <message>
        <source>Eating should have a sound of its own, but none played.</source>
        <translation>Det ska höras ett särskilt ljud när ormen äter, men det kom inget.</translation>
    </message>
    <message>
        <source>There should be food on the playfield, but none could be seen. Is it missing, or hidden under the snake?</source>
        <translation>Det ska finnas mat på spelplanen, men ingen mat syntes. Saknas den, eller är den gömd under ormen?</translation>
    </message>
    <message>
        <source>The food was put on the snake, at %1. It must go on a free cell.</source>
        <translation>Maten hamnade på ormen, i ruta %1. Den måste ligga i en ledig ruta.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it jumped to %2.</source>
        <translation>Maten ska ligga kvar i ruta %1 tills den blir uppäten, men den hoppade till %2.</translation>
    </message>
    <message>
        <source>The snake reached the food, but it did not grow.</source>
        <translation>Ormen kom fram till maten, men den växte inte.</translation>
    </message>
    <message>
        <source>Eating should make the snake faster. A move took %1 ms without food, and %2 ms after eating.</source>
        <translation>Ormen ska bli snabbare av att äta. Ett drag tog %1 ms utan mat, och %2 ms när den hade ätit.</translation>
    </message>
    <message>
        <source>The snake should get a little faster with every move. A move took %1 ms at first, and %2 ms much later.</source>
        <translation>Ormen ska bli lite snabbare för varje drag. Ett drag tog %1 ms i början, och %2 ms långt senare.</translation>
    </message>
    <message>
        <source>The snake should get faster little by little, but a move went from %1 ms to %2 ms at once.</source>
        <translation>Ormen ska bli snabbare lite i taget, men tiden per drag hoppade direkt från %1 ms till %2 ms.</translation>
    </message>
    <message>
        <source>The snake kept getting faster, until a move took only %1 ms. It needs a speed limit.</source>
        <translation>Ormen blev snabbare och snabbare, tills ett drag bara tog %1 ms. Den behöver en fartgräns.</translation>
    </message>
    <message>
        <source>A new game should start at the first speed. A move took %1 ms in the first game, but %2 ms in the second.</source>
        <translation>En ny omgång ska börja med samma fart som den första. Ett drag tog %1 ms i den första omgången, men %2 ms i den andra.</translation>
    </message>
    <message>
        <source>The food should blink, but it was lit all the time.</source>
        <translation>Maten ska blinka, men den lyste hela tiden.</translation>
    </message>
    <message>
        <source>The snake went up, but its sound did not get higher.</source>
        <translation>Ormen gick uppåt, men tonen blev inte ljusare.</translation>
    </message>
    <message>
        <source>The food should be dimmer than the snake, but it was just as bright.</source>
        <translation>Maten ska lysa svagare än ormen, men den lyste lika starkt.</translation>
    </message>
    <message>
        <source>At the start, a move should take about %1 ms. It took %2 ms.</source>
        <translation>I början ska ett drag ta ungefär %1 ms. Det tog %2 ms.</translation>
    </message>
    <message>
        <source>After this game the score %1 should be shown, but it was not.</source>
        <translation>Efter den här omgången skulle poängen %1 ha visats, men den syntes inte.</translation>
    </message>
    <message>
        <source>A new high score should get a fanfare, and a lower score should not. Both games ended with the same sounds.</source>
        <translation>Det ska höras en fanfar vid nytt rekord, men inte vid lägre poäng. Båda omgångarna slutade med samma ljud.</translation>
    </message>
    <message>
        <source>With no buttons pressed, the snake should eat three pieces of food. It did not.</source>
        <translation>Ormen ska äta tre matbitar utan att någon trycker på knapparna. Det gjorde den inte.</translation>
    </message>
    <message>
        <source>The check could not follow your snake. Give it a lower starting speed, and try again.</source>
        <translation>Kontrollen kunde inte följa din orm. Låt spelet börja långsammare och försök igen.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>Filen %1 finns inte.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 är en mapp, inte en fil.</translation>
    </message>
    <message>
        <source>Could not read %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>Det gick inte att läsa %1 (%2).</translation>
    </message>
    <message>
        <source>The file %1 is too large.</source>
        <translation>Filen %1 är för stor.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 är inte en textfil.</translation>
    </message>
    <message>
        <source>Could not save %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>Det gick inte att spara %1 (%2).</translation>
    </message>
</context>
<context>
    <name>HighScores</name>
    <message>
        <source>The high scores were damaged, so the list starts afresh. The old file is kept as %1.</source>
        <translation>Rekordlistan var skadad, så du får en ny, tom lista. Den gamla filen finns kvar som %1.</translation>
    </message>
    <message>
        <source>The high scores come from a newer Snake School. They are left alone, and new ones are not saved.</source>
        <translation>Rekorden kommer från en nyare version av Snake School. De får vara som de är, och nya rekord sparas inte.</translation>
    </message>
    <message>
        <source>The high scores could not be saved in %1.</source>
        <translation>Det gick inte att spara rekorden i %1.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>%1 is missing. Choose from: %2</source>
        <translation>%1 saknas. Välj bland: %2</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Choose from: %3</source>
        <translation>%1 kan inte vara ”%2”. Välj bland: %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>%1 måste vara ett heltal från 0 till %2, inte ”%3”.</translation>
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
            <numerusform>%n ny rad till</numerusform>
            <numerusform>%n nya rader till</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnRules</name>
    <message>
        <source>There is no room to turn. The width and the height must be at least %1.</source>
        <translation>Det finns inte plats att svänga. Bredden och höjden måste vara minst %1.</translation>
    </message>
    <message>
        <source>The cells would be too small to see. The width and the height can be at most %1.</source>
        <translation>Rutorna skulle bli för små för att synas. Bredden och höjden får vara högst %1.</translation>
    </message>
    <message numerus="yes">
        <source>The snake starts with %n cell(s) and needs room to move. Make the playfield larger.</source>
        <translation>
            <numerusform>Ormen är %n ruta lång från början och behöver plats att röra sig. Gör spelplanen större.</numerusform>
            <numerusform>Ormen är %n rutor lång från början och behöver plats att röra sig. Gör spelplanen större.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody can steer that fast. A move must take at least %1 ms.</source>
        <translation>Ingen kan styra så snabbt. Ett drag måste ta minst %1 ms.</translation>
    </message>
    <message>
        <source>The snake would seem to stand still. A move can take at most %1 ms.</source>
        <translation>Det skulle se ut som om ormen stod stilla. Ett drag får ta högst %1 ms.</translation>
    </message>
</context>
<context>
    <name>PlayCommand</name>
    <message>
        <source>Score: %1. Length: %2. Moves: %3.</source>
        <translation>Poäng: %1. Längd: %2. Drag: %3.</translation>
    </message>
    <message>
        <source>The autopilot won.</source>
        <translation>Autopiloten vann.</translation>
    </message>
    <message>
        <source>The autopilot crashed.</source>
        <translation>Autopiloten krockade.</translation>
    </message>
    <message>
        <source>The autopilot was stopped.</source>
        <translation>Autopiloten stoppades.</translation>
    </message>
    <message>
        <source>Only the autopilot can play here, so add %1. To play yourself, use %2.</source>
        <translation>Här kan bara autopiloten spela, så lägg till %1. Använd %2 om du vill spela själv.</translation>
    </message>
</context>
<context>
    <name>ProgramFiles</name>
    <message>
        <source>Programs</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Öppna ett program</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Spara programmet</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>Okänd flagga ”%1”.</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>Okända flaggor: %1.</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>Det saknas ett värde efter ”%1”.</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>Oväntat värde efter ”%1”.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Leta i:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Fil&amp;namn:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Filtyp:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Öppna</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Spara</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Framåt</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Upp en nivå</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Skapa ny mapp</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Ny mapp</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Visa som lista</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Visa detaljer</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 finns redan.
Vill du ersätta filen?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Filen hittades inte.
Kontrollera att filnamnet är rätt.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Dator</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>Permission denied</source>
        <translation>Åtkomst nekas</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Filen eller mappen finns inte</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Det finns inget utrymme kvar på enheten</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ångra</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gör om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiera</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Klistra &amp;in</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Markera allt</translation>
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
        <translation>&amp;Nej</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>Rulla hit</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Längst upp</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Längst ner</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Längst till vänster</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Längst till höger</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>En sida uppåt</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>En sida nedåt</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>En sida åt vänster</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>En sida åt höger</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Rulla uppåt</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Rulla nedåt</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Rulla åt vänster</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Rulla åt höger</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ångra</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gör om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiera</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Klistra &amp;in</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Markera allt</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Switches all the LEDs off.</source>
        <translation>Släcker alla lysdioder.</translation>
    </message>
    <message>
        <source>Calls a function again and again.</source>
        <translation>Anropar en funktion om och om igen.</translation>
    </message>
    <message>
        <source>Waits. 1000 milliseconds are one second.</source>
        <translation>Väntar. 1000 millisekunder är en sekund.</translation>
    </message>
    <message>
        <source>Shows a picture, and waits a moment.</source>
        <translation>Visar en bild och väntar en kort stund.</translation>
    </message>
    <message>
        <source>Shows a number on the LEDs.</source>
        <translation>Visar ett tal med lysdioderna.</translation>
    </message>
    <message>
        <source>Scrolls a text across the LEDs.</source>
        <translation>Rullar en text över lysdioderna.</translation>
    </message>
    <message>
        <source>Switches one LED on.</source>
        <translation>Tänder en lysdiod.</translation>
    </message>
    <message>
        <source>Switches one LED off.</source>
        <translation>Släcker en lysdiod.</translation>
    </message>
    <message>
        <source>Switches an LED on if it is off, and off if it is on.</source>
        <translation>Tänder en lysdiod om den är släckt, och släcker den om den lyser.</translation>
    </message>
    <message>
        <source>Tells whether an LED is on.</source>
        <translation>Svarar på om en lysdiod lyser.</translation>
    </message>
    <message>
        <source>Lights one LED, from 0 (off) to 255 (brightest).</source>
        <translation>Tänder en lysdiod, med ljusstyrka från 0 (släckt) till 255 (starkast).</translation>
    </message>
    <message>
        <source>Calls a function each time a button is pressed.</source>
        <translation>Anropar en funktion varje gång någon trycker på en knapp.</translation>
    </message>
    <message>
        <source>Tells whether a button is down right now.</source>
        <translation>Svarar på om en knapp är nedtryckt just nu.</translation>
    </message>
    <message>
        <source>The milliseconds since the program started.</source>
        <translation>Antalet millisekunder sedan programmet startade.</translation>
    </message>
    <message>
        <source>Plays a tone or a tune.</source>
        <translation>Spelar en ton eller en melodi.</translation>
    </message>
    <message>
        <source>Makes a tone that can be played.</source>
        <translation>Skapar en ton som kan spelas.</translation>
    </message>
    <message>
        <source>Picks a ready-made tune that can be played.</source>
        <translation>Väljer en färdig melodi som kan spelas.</translation>
    </message>
    <message>
        <source>Plays one tone, and waits until it ends.</source>
        <translation>Spelar en ton och väntar tills den är slut.</translation>
    </message>
    <message>
        <source>Makes everything quiet.</source>
        <translation>Stoppar alla ljud.</translation>
    </message>
    <message>
        <source>A random whole number. It can also be the lowest or the highest.</source>
        <translation>Ett slumpat heltal. Även det minsta och det största talet kan komma upp.</translation>
    </message>
    <message>
        <source>A number without its minus sign.</source>
        <translation>Ett tal utan sitt minustecken.</translation>
    </message>
    <message>
        <source>The bigger of two numbers.</source>
        <translation>Det största av två tal.</translation>
    </message>
    <message>
        <source>The smaller of two numbers.</source>
        <translation>Det minsta av två tal.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>Det närmaste heltalet.</translation>
    </message>
    <message>
        <source>Writes a value under the playfield.</source>
        <translation>Skriver ett värde under spelplanen.</translation>
    </message>
    <message>
        <source>How many things are in the list.</source>
        <translation>Hur många saker det finns i listan.</translation>
    </message>
    <message>
        <source>Puts something at the front of the list.</source>
        <translation>Lägger till något först i listan.</translation>
    </message>
    <message>
        <source>Puts something at the end of the list.</source>
        <translation>Lägger till något sist i listan.</translation>
    </message>
    <message>
        <source>Removes the first thing in the list.</source>
        <translation>Tar bort det som står först i listan.</translation>
    </message>
    <message>
        <source>Removes the last thing in the list.</source>
        <translation>Tar bort det som står sist i listan.</translation>
    </message>
    <message>
        <source>Where something is in the list, or -1 if it is not there.</source>
        <translation>Var något står i listan, eller -1 om det inte finns där.</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>%1 must be a number from 0 to %2, not “%3”.</source>
        <translation>%1 måste vara ett tal från 0 till %2, inte ”%3”.</translation>
    </message>
    <message>
        <source>“%1” is not a key press. Write the time in milliseconds, a colon, and a letter or one of: %2</source>
        <translation>”%1” är inte ett tangenttryck. Skriv tiden i millisekunder, ett kolon och sedan en bokstav eller något av: %2</translation>
    </message>
</context>
<context>
    <name>TextVerifier</name>
    <message>
        <source>The course has this language, but this stage does not.</source>
        <translation>Kursen finns på det här språket, men det gör inte den här etappen.</translation>
    </message>
    <message>
        <source>The text must begin with a title, such as “# Move”.</source>
        <translation>Texten måste börja med en titel, till exempel ”# Flytta”.</translation>
    </message>
    <message>
        <source>The step “%1” has no text.</source>
        <translation>Steget ”%1” saknar text.</translation>
    </message>
    <message>
        <source>This heading names no step of the stage.</source>
        <translation>Den här rubriken hör inte till något steg i etappen.</translation>
    </message>
    <message>
        <source>There is no kind of section called “%1”.</source>
        <translation>Det finns ingen typ av avsnitt som heter ”%1”.</translation>
    </message>
    <message>
        <source>The picture “%1” is not in the stage&apos;s folder.</source>
        <translation>Bilden ”%1” finns inte i etappens mapp.</translation>
    </message>
    <message>
        <source>There is no button called “%1”.</source>
        <translation>Det finns ingen knapp som heter ”%1”.</translation>
    </message>
    <message>
        <source>This step differs from the English one in: %1</source>
        <translation>Det här steget skiljer sig från det engelska i: %1</translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>There is no board called “%1”.</source>
        <translation>Det finns inget kort som heter ”%1”.</translation>
    </message>
    <message>
        <source>This step changes nothing.</source>
        <translation>Det här steget ändrar ingenting.</translation>
    </message>
    <message>
        <source>There is no rule set called “%1”.</source>
        <translation>Det finns inga regler som heter ”%1”.</translation>
    </message>
    <message>
        <source>There is no check or rule called “%1”.</source>
        <translation>Det finns ingen kontroll eller regel som heter ”%1”.</translation>
    </message>
    <message>
        <source>The program from before this step passes its checks too.</source>
        <translation>Även programmet från före det här steget klarar stegets kontroller.</translation>
    </message>
</context>
<context>
    <name>VerifyCommand</name>
    <message>
        <source>%1 is not a course: it has no course.json.</source>
        <translation>%1 är inte en kurs: course.json saknas.</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes in %n step(s).</source>
        <translation>
            <numerusform>Inga fel i %n steg.</numerusform>
            <numerusform>Inga fel i %n steg.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n mistake(s).</source>
        <translation>
            <numerusform>Hittade %n fel.</numerusform>
            <numerusform>Hittade %n fel.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>Could not save the picture as %1.</source>
        <translation>Det gick inte att spara bilden som %1.</translation>
    </message>
    <message>
        <source>There is no screen to open the window on.</source>
        <translation>Det finns ingen skärm att öppna fönstret på.</translation>
    </message>
</context>
<context>
    <name>WorkFolder</name>
    <message>
        <source>Could not write to %1.</source>
        <translation>Det gick inte att skriva till %1.</translation>
    </message>
</context>
<context>
    <name>snake::Banner</name>
    <message>
        <source>Watch the ending</source>
        <translation>Se slutet</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake fills the whole playfield.</source>
        <translation>Ormen fyller hela spelplanen.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Ormen krockade med väggen.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Ormen bet sig själv.</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Är du redo?</translation>
    </message>
    <message>
        <source>The space bar starts and pauses the game.</source>
        <translation>Du startar och pausar spelet med mellanslag.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausat</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>The autopilot won!</source>
        <translation>Autopiloten vann!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du vann!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nytt rekord!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spelet är slut</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spela igen</translation>
    </message>
</context>
<context>
    <name>snake::Card</name>
    <message>
        <source>Hide the panel “%1”</source>
        <extracomment>%1 is the title of a panel: Lesson, Code or Playfield.</extracomment>
        <translation>Dölj panelen ”%1”</translation>
    </message>
    <message>
        <source>Show the panel “%1”</source>
        <translation>Visa panelen ”%1”</translation>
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
        <translation>Tidigare versioner…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Öppna en fil…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Spara som fil…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Sök</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Större text</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Mindre text</translation>
    </message>
</context>
<context>
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>The Escape key leaves the code.</source>
        <translation>Tryck på Esc för att lämna koden.</translation>
    </message>
    <message>
        <source>Type your program here.</source>
        <translation>Skriv ditt program här.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Sparat som %1.</translation>
    </message>
    <message>
        <source>You start here from the lesson&apos;s working program. Your own program is still in the stage where you wrote it.</source>
        <translation>Här börjar du med lektionens fungerande program. Ditt eget finns kvar i etappen där du skrev det.</translation>
    </message>
    <message>
        <source>Playing your program…</source>
        <translation>Provspelar ditt program…</translation>
    </message>
    <message>
        <source>It works. Well done!</source>
        <translation>Det fungerar. Bra jobbat!</translation>
    </message>
    <message>
        <source>It works! Press %1 when you are ready.</source>
        <extracomment>%1 is the name of the Next button.</extracomment>
        <translation>Det fungerar! Tryck på %1 när du är redo.</translation>
    </message>
</context>
<context>
    <name>snake::CodeView</name>
    <message>
        <source>Click to make the program stop at this line.</source>
        <translation>Klicka för att programmet ska stanna på den här raden.</translation>
    </message>
</context>
<context>
    <name>snake::FindBar</name>
    <message>
        <source>Not found</source>
        <translation>Inga träffar</translation>
    </message>
    <message>
        <source>Find the previous one</source>
        <translation>Sök föregående</translation>
    </message>
    <message>
        <source>Find the next one</source>
        <translation>Sök nästa</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Sök</translation>
    </message>
</context>
<context>
    <name>snake::FreePlayScreen</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay of the ending</source>
        <translation>Slutet i repris</translation>
    </message>
    <message>
        <source>The blue dots are the autopilot&apos;s plan.</source>
        <translation>De blå prickarna visar autopilotens plan.</translation>
    </message>
</context>
<context>
    <name>snake::GoalView</name>
    <message>
        <source>In this stage</source>
        <translation>I den här etappen</translation>
    </message>
</context>
<context>
    <name>snake::HistoryDialog</name>
    <message>
        <source>Earlier versions</source>
        <translation>Tidigare versioner</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Nothing is here yet. Every version that passes a check is kept.</source>
        <translation>Här finns inget än. Varje version som klarar en kontroll sparas.</translation>
    </message>
    <message>
        <source>What you have now is kept too, so you can always go back.</source>
        <translation>Det du har nu sparas också, så du kan alltid gå tillbaka.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Your program in this stage</source>
        <translation>Ditt program i den här etappen</translation>
    </message>
    <message>
        <source>Passed the check</source>
        <translation>Klarade kontrollen</translation>
    </message>
    <message>
        <source>Saved before a big change</source>
        <translation>Innan koden byttes ut</translation>
    </message>
    <message>
        <source>From another window</source>
        <translation>Från ett annat fönster</translation>
    </message>
</context>
<context>
    <name>snake::HomeScreen</name>
    <message>
        <source>Build your own game, one step at a time.</source>
        <translation>Bygg ditt eget spel, ett steg i taget.</translation>
    </message>
    <message>
        <source>Start building</source>
        <translation>Börja bygga</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Fortsätt: %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Fritt spel</translation>
    </message>
</context>
<context>
    <name>snake::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>On the Next button at the last step of the course.</extracomment>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prova själv</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>På riktigt</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Din uppgift</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Ledtråd %1</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>En sista fråga</translation>
    </message>
</context>
<context>
    <name>snake::MainWindow</name>
    <message>
        <source>Your latest work could not be saved. If you close now, it is lost.</source>
        <translation>Det gick inte att spara det senaste du gjorde. Om du stänger nu försvinner det.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Stäng ändå</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Stanna kvar</translation>
    </message>
</context>
<context>
    <name>snake::MessageStrip</name>
    <message>
        <source>The program will run when you finish typing this. Stuck? Press %1.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Programmet körs när du har skrivit klart det här. Har du kört fast? Tryck på %1.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitField</name>
    <message>
        <source>Press A and B, or the keys ← and →.</source>
        <translation>Tryck på A och B, eller på tangenterna ← och →.</translation>
    </message>
</context>
<context>
    <name>snake::ModeSwitch</name>
    <message>
        <source>Watch</source>
        <extracomment>The first of three ways to take a step. One short word.</extracomment>
        <translation>Titta</translation>
    </message>
    <message>
        <source>See the new lines, and play with them.</source>
        <translation>Titta på de nya raderna och lek med dem.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Pussel</translation>
    </message>
    <message>
        <source>Put the new lines in their places, with no typing.</source>
        <translation>Lägg de nya raderna på rätt plats, utan att skriva något.</translation>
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
        <translation>Ditt namn</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Din kompis namn</translation>
    </message>
    <message>
        <source>Work in a pair</source>
        <translation>Vi är två</translation>
    </message>
</context>
<context>
    <name>snake::OutputView</name>
    <message>
        <source>Text from the program</source>
        <translation>Text från programmet</translation>
    </message>
</context>
<context>
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Spelplan</translation>
    </message>
    <message>
        <source>The program stopped. Look under the code to see why.</source>
        <translation>Programmet stannade. Titta under koden för att se varför.</translation>
    </message>
    <message>
        <source>The program has finished. Press %1 to see it again.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Programmet är klart. Tryck på %1 för att se det igen.</translation>
    </message>
    <message>
        <source>Nothing is lit now. Press %1 to see it again.</source>
        <translation>Nu lyser ingenting. Tryck på %1 för att se det igen.</translation>
    </message>
    <message>
        <source>Click the playfield to play with the keys.</source>
        <translation>Klicka på spelplanen för att spela med tangenterna.</translation>
    </message>
    <message>
        <source>This is what the check saw…</source>
        <translation>Det här hände under kontrollen…</translation>
    </message>
    <message>
        <source>This is where it went wrong.</source>
        <translation>Här blev det fel.</translation>
    </message>
    <message>
        <source>No line has switched this LED on yet.</source>
        <translation>Ingen rad har tänt den här lysdioden än.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED on.</source>
        <translation>Rad %1 tände den här lysdioden.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED off.</source>
        <translation>Rad %1 släckte den här lysdioden.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which line changed it.</source>
        <translation>Pausat. Klicka på en lysdiod för att se vilken rad som ändrade den.</translation>
    </message>
</context>
<context>
    <name>snake::Playfield</name>
    <message>
        <source>Playfield</source>
        <translation>Spelplan</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.</source>
        <translation>Styr med piltangenterna, med W, A, S och D eller genom att klicka bredvid ormen.</translation>
    </message>
</context>
<context>
    <name>snake::Prediction</name>
    <message>
        <source>What do you think?</source>
        <translation>Vad tror du?</translation>
    </message>
</context>
<context>
    <name>snake::PuzzleView</name>
    <message>
        <source>Drag or click a line to put it in a gap. One line does not belong.</source>
        <translation>Dra eller klicka på en rad för att lägga den i en lucka. En av raderna hör inte hit.</translation>
    </message>
    <message>
        <source>Code with gaps</source>
        <translation>Kod med luckor</translation>
    </message>
    <message>
        <source>Lines to place</source>
        <translation>Rader att placera ut</translation>
    </message>
</context>
<context>
    <name>snake::QuestionBox</name>
    <message>
        <source>Run it and see</source>
        <translation>Kör och se</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Rätt!</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Inte riktigt.</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>Inte riktigt. Rätt svar är: %1</translation>
    </message>
    <message>
        <source>Click the LEDs, or use the arrow keys and the space bar.</source>
        <translation>Klicka på lysdioderna eller använd piltangenterna och mellanslag.</translation>
    </message>
    <message>
        <source>The rings show your guess.</source>
        <translation>Ringarna visar din gissning.</translation>
    </message>
</context>
<context>
    <name>snake::RulesForm</name>
    <message>
        <source>Usual rules</source>
        <translation>Vanliga regler</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>direkt</translation>
    </message>
    <message>
        <source>on the next move</source>
        <translation>vid nästa drag</translation>
    </message>
    <message>
        <source>never</source>
        <translation>aldrig</translation>
    </message>
    <message>
        <source>Walls at the edges</source>
        <translation>Väggar runt spelplanen</translation>
    </message>
    <message>
        <source>Faster and faster</source>
        <translation>Snabbare och snabbare</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Bredd</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höjd</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Tid per drag</translation>
    </message>
    <message>
        <source>The snake grows</source>
        <extracomment>Followed by &quot;at once&quot;, &quot;on the next move&quot; or &quot;never&quot;.</extracomment>
        <translation>Ormen växer</translation>
    </message>
</context>
<context>
    <name>snake::RunControls</name>
    <message>
        <source>Line</source>
        <extracomment>Between two arrows that step by one line of code. One short word, the same as in &quot;Next line&quot;.</extracomment>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Between two arrows that step by one picture on the LEDs. The same word as in &quot;Next picture&quot;.</extracomment>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>snake::ScoreTable</name>
    <message>
        <source>No scores yet. Be the first!</source>
        <translation>Inga rekord än. Bli först på listan!</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gäst</translation>
    </message>
</context>
<context>
    <name>snake::ShownChange</name>
    <message>
        <source>The lesson&apos;s version</source>
        <translation>Lektionens version</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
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
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Egna regler</translation>
    </message>
</context>
<context>
    <name>snake::SoundBar</name>
    <message>
        <source>Sound off</source>
        <translation>Ljud av</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volym</translation>
    </message>
</context>
<context>
    <name>snake::StepButtons</name>
    <message>
        <source>More to do</source>
        <translation>Fler uppgifter</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <extracomment>%1 is the step&apos;s number, %2 its title.</extracomment>
        <translation>Steg %1: %2</translation>
    </message>
    <message>
        <source>Find the bug: %1</source>
        <translation>Hitta buggen: %1</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Utmaning: %1</translation>
    </message>
    <message>
        <source>Extra task: %1</source>
        <translation>Extrauppgift: %1</translation>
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
        <translation>Dra för att gå tillbaka i tiden.</translation>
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
        <translation>Hem</translation>
    </message>
</context>
<context>
    <name>snake::VariablesView</name>
    <message>
        <source>No variables yet.</source>
        <translation>Inga variabler än.</translation>
    </message>
    <message>
        <source>Only in here:</source>
        <extracomment>Stands before the local variables of the running function or loop.</extracomment>
        <translation>Bara här inne:</translation>
    </message>
</context>
<context>
    <name>snake::WorkStore</name>
    <message>
        <source>Your work cannot be saved in %1 just now. Snake School keeps trying. Tell your teacher, or save your program as a file.</source>
        <translation>Det går inte att spara ditt arbete i %1 just nu. Snake School fortsätter att försöka. Säg till din lärare, eller spara programmet som en fil.</translation>
    </message>
    <message>
        <source>Some of your work is from a newer Snake School and cannot be opened here. It is safe in %1.</source>
        <translation>En del av ditt arbete kommer från en nyare version av Snake School och går inte att öppna här. Det finns kvar i %1.</translation>
    </message>
    <message>
        <source>Some of your saved work could not be read. The file %1 has been left as it is. Tell your teacher.</source>
        <translation>En del av ditt sparade arbete gick inte att läsa. Filen %1 har inte ändrats. Säg till din lärare.</translation>
    </message>
</context>
</TS>
