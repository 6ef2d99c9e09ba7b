<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO" sourcelanguage="en_GB">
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
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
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
        <source>The ending once more</source>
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
    <message>
        <source>Your name</source>
        <translation>Navnet ditt</translation>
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
        <source>Step %1: %2</source>
        <extracomment>%1 is the step&apos;s number, %2 its title.</extracomment>
        <translation>Steg %1: %2</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prøv selv</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>På ekte utstyr</translation>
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
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Spillebrett</translation>
    </message>
    <message>
        <source>Text from the program</source>
        <translation>Tekst fra programmet</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Satt på pause.</translation>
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
</TS>
