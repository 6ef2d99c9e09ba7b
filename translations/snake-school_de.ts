<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>Buttons</name>
    <message>
        <source>Next</source>
        <extracomment>Goes to the next step.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>Starts the program, or lets it go on. A small button: about 10 letters fit.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>Runs the program from its beginning. A small button: about 12 letters fit.</extracomment>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <extracomment>A small button: about 14 letters fit.</extracomment>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>Reset code</source>
        <extracomment>Brings back the code as it was when the step began. Must differ from &quot;Restart&quot;.</extracomment>
        <translation>Code zurücksetzen</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the window, or saves a picture of it.</source>
        <translation>Öffnet das Fenster oder speichert ein Bild davon.</translation>
    </message>
    <message>
        <source>Runs a program and prints its frames, tones and text.</source>
        <translation>Führt ein Programm aus und gibt seine Bilder, Töne und Texte aus.</translation>
    </message>
    <message>
        <source>Prints the program of a stage&apos;s last step.</source>
        <translation>Gibt das Programm aus dem letzten Schritt eines Kapitels aus.</translation>
    </message>
    <message>
        <source>Looks for mistakes in a course, or in the built-in courses.</source>
        <translation>Sucht Fehler in einem Kurs oder in den eingebauten Kursen.</translation>
    </message>
    <message>
        <source>Snake School teaches programming by building Snake in seven stages.</source>
        <translation>Mit Snake School lernst du programmieren: In sieben Kapiteln baust du Snake.</translation>
    </message>
    <message>
        <source>Stages: %1</source>
        <translation>Kapitel: %1</translation>
    </message>
    <message>
        <source>Every command takes %1, with one of: %2</source>
        <translation>Jeder Befehl versteht %1 mit einem dieser Werte: %2</translation>
    </message>
    <message>
        <source>Exit status: 0 all is well; 1 the program or course has a fault; 2 wrong usage, unreadable input or a missing tool.</source>
        <translation>Rückgabewert: 0 alles in Ordnung; 1 das Programm oder der Kurs hat einen Fehler; 2 falscher Aufruf, unlesbare Eingabe oder fehlendes Hilfsprogramm.</translation>
    </message>
    <message>
        <source>There is no command “%1”. %2 lists the commands.</source>
        <translation>Den Befehl „%1“ gibt es nicht. %2 zeigt alle Befehle.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>This command does not take “%1”.</source>
        <translation>„%1“ passt nicht zu diesem Befehl.</translation>
    </message>
    <message>
        <source>This command needs a file.</source>
        <translation>Dieser Befehl braucht eine Datei.</translation>
    </message>
    <message>
        <source>Lets the autopilot play a game, and prints how it went.</source>
        <translation>Lässt den Autopiloten eine Runde spielen und gibt aus, wie sie gelaufen ist.</translation>
    </message>
</context>
<context>
    <name>CourseReader</name>
    <message>
        <source>This course needs a newer version of Snake School.</source>
        <translation>Dieser Kurs braucht eine neuere Version von Snake School.</translation>
    </message>
    <message>
        <source>The field “%1” is missing or has a wrong value.</source>
        <translation>Der Eintrag „%1“ fehlt oder hat einen falschen Wert.</translation>
    </message>
    <message>
        <source>“%1” is outside this folder.</source>
        <translation>„%1“ liegt außerhalb dieses Ordners.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing or extra comma, quote or bracket.</source>
        <translation>Das ist kein gültiges JSON. Prüfe, ob ein Komma, ein Anführungszeichen oder eine Klammer fehlt oder zu viel ist.</translation>
    </message>
    <message>
        <source>There is no text in any language, such as en.md.</source>
        <translation>Es gibt in keiner Sprache einen Text, zum Beispiel en.md.</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Canvas</source>
        <extracomment>The drawing area of a web page, the HTML element &lt;canvas&gt;.</extracomment>
        <translation>Zeichenfläche</translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>This “%1” is never closed. A “%2” is missing.</source>
        <extracomment>%1 is an opening bracket, %2 its closing bracket.</extracomment>
        <translation>Die Klammer „%1“ wird nie geschlossen. Es fehlt eine „%2“.</translation>
    </message>
    <message>
        <source>This “%1” has nothing to close. Is there one too many, or is a “%2” missing?</source>
        <translation>Die Klammer „%1“ hat nichts zu schließen. Ist sie zu viel, oder fehlt eine „%2“?</translation>
    </message>
    <message>
        <source>This text never ends. Put a %1 after it.</source>
        <extracomment>%1 is a quotation mark.</extracomment>
        <translation>Dieser Text hört nie auf. Setze ein %1 dahinter.</translation>
    </message>
    <message>
        <source>This comment never ends. Put */ after it.</source>
        <translation>Dieser Kommentar hört nie auf. Setze */ dahinter.</translation>
    </message>
    <message>
        <source>The sign %1 only looks like %2. Delete it and type %2 instead.</source>
        <extracomment>%1 and %2 are single signs, such as a curly and a straight quotation mark.</extracomment>
        <translation>Das Zeichen %1 sieht nur so aus wie %2. Lösche es und tippe stattdessen %2.</translation>
    </message>
    <message>
        <source>An invisible sign is hiding here. Delete it.</source>
        <translation>Hier versteckt sich ein unsichtbares Zeichen. Lösche es.</translation>
    </message>
    <message>
        <source>A “%1” is missing here.</source>
        <translation>Hier fehlt ein „%1“.</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Is something missing just before it?</source>
        <translation>„%1“ passt hier nicht. Fehlt direkt davor etwas?</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Nach „%1“ fehlt etwas.</translation>
    </message>
    <message>
        <source>The name “%1” has been made once already. Use that one, or pick another name.</source>
        <translation>Der Name „%1“ wurde schon einmal angelegt. Benutze ihn weiter oder wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>This program is too large. The limit is 1 MB.</source>
        <translation>Dieses Programm ist zu groß. Erlaubt ist höchstens 1 MB.</translation>
    </message>
    <message>
        <source>Too many things are inside each other here. Split them up.</source>
        <translation>Hier stecken zu viele Dinge ineinander. Teile sie auf.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Check the spelling.</source>
        <translation>Der Name „%1“ ist unbekannt. Prüfe, ob er richtig geschrieben ist.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Did you mean “%2”?</source>
        <translation>Der Name „%1“ ist unbekannt. Meinst du „%2“?</translation>
    </message>
    <message>
        <source>“%1” does not work in Snake School.</source>
        <translation>„%1“ funktioniert in Snake School nicht.</translation>
    </message>
    <message>
        <source>Something made with “const” cannot be changed. Make it with “let” instead.</source>
        <translation>Was du mit „const“ anlegst, kannst du nicht ändern. Nimm stattdessen „let“.</translation>
    </message>
    <message>
        <source>This line uses something that has no value. Did you read past the end of a list, or forget to give a variable a value?</source>
        <translation>Diese Zeile benutzt etwas, das keinen Wert hat. Liest du über das Ende einer Liste hinaus? Oder hast du vergessen, einer Variablen einen Wert zu geben?</translation>
    </message>
    <message>
        <source>“%1” is not a function, so it cannot be called. Check the spelling.</source>
        <translation>„%1“ ist keine Funktion und lässt sich deshalb nicht aufrufen. Prüfe, ob der Name richtig geschrieben ist.</translation>
    </message>
    <message>
        <source>This line uses a name before the line that makes it has run.</source>
        <translation>Diese Zeile benutzt einen Namen zu früh. Die Zeile, die ihn anlegt, war noch nicht an der Reihe.</translation>
    </message>
    <message>
        <source>The program stopped itself and said: %1</source>
        <extracomment>%1 is the program&apos;s own text.</extracomment>
        <translation>Das Programm hat sich selbst gestoppt und meldet: %1</translation>
    </message>
    <message>
        <source>The program could not carry out this line.</source>
        <translation>Das Programm konnte diese Zeile nicht ausführen.</translation>
    </message>
    <message>
        <source>The program cannot wait here. Move the waiting into an ordinary function.</source>
        <translation>Hier kann das Programm nicht warten. Verschiebe das Warten in eine normale Funktion.</translation>
    </message>
    <message>
        <source>This loop never ends and never takes a pause, so nothing else can happen.</source>
        <translation>Diese Schleife endet nie und macht nie Pause. Deshalb kann nichts anderes passieren.</translation>
    </message>
    <message>
        <source>A function keeps calling itself and never finishes.</source>
        <translation>Eine Funktion ruft sich immer wieder selbst auf und wird nie fertig.</translation>
    </message>
    <message>
        <source>The program has used up its memory. Does a list or a text keep growing?</source>
        <translation>Das Programm hat seinen Speicher aufgebraucht. Wächst eine Liste oder ein Text immer weiter?</translation>
    </message>
    <message>
        <source>The program has started too many things at once. Is a loop starting them?</source>
        <translation>Das Programm hat zu viele Dinge auf einmal gestartet. Passiert das in einer Schleife?</translation>
    </message>
    <message>
        <source>The program sends out too much text or sound at once. Add a pause, or send less.</source>
        <translation>Das Programm gibt zu viel Text oder zu viele Töne auf einmal aus. Baue eine Pause ein oder gib weniger aus.</translation>
    </message>
    <message>
        <source>The program took so long that it was stopped. It may still be right, so try again.</source>
        <translation>Das Programm hat so lange gebraucht, dass es gestoppt wurde. Es kann trotzdem richtig sein. Versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Snake School could not go on running the program. Try again.</source>
        <translation>Snake School konnte das Programm nicht weiter ausführen. Versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Snake School needs the program %1, which could not be started. Ask your teacher to install it.</source>
        <extracomment>%1 is the name of a helper program.</extracomment>
        <translation>Snake School braucht das Programm %1, konnte es aber nicht starten. Frage deine Lehrkraft, ob sie es installieren kann.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a line number in the code, %2 says what is wrong there.</extracomment>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>Die Datei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Could not read %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>%1 konnte nicht gelesen werden (%2).</translation>
    </message>
    <message>
        <source>The file %1 is too large.</source>
        <translation>Die Datei %1 ist zu groß.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 ist keine Textdatei.</translation>
    </message>
    <message>
        <source>Could not save %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>%1 konnte nicht gespeichert werden (%2).</translation>
    </message>
</context>
<context>
    <name>HighScores</name>
    <message>
        <source>The high scores were damaged, so the list starts afresh. The old file is kept as %1.</source>
        <translation>Die Liste der Rekorde war beschädigt, deshalb beginnt eine neue. Die alte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The high scores come from a newer Snake School. They are left alone, and new ones are not saved.</source>
        <translation>Die Rekorde stammen aus einer neueren Version von Snake School. Sie bleiben, wie sie sind, und neue werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>The high scores could not be saved in %1.</source>
        <translation>Die Rekorde konnten nicht in %1 gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>%1 is missing. Choose from: %2</source>
        <translation>%1 fehlt. Zur Auswahl stehen: %2</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Choose from: %3</source>
        <translation>%1 darf nicht „%2“ sein. Zur Auswahl stehen: %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>%1 muss eine ganze Zahl von 0 bis %2 sein, nicht „%3“.</translation>
    </message>
</context>
<context>
    <name>LanguageButton</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>MoreChanges</name>
    <message numerus="yes">
        <source>%n more new line(s)</source>
        <extracomment>On a button that scrolls to new lines of code that are out of sight.</extracomment>
        <translation>
            <numerusform>Noch %n neue Zeile</numerusform>
            <numerusform>Noch %n neue Zeilen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnRules</name>
    <message>
        <source>There is no room to turn. The width and the height must be at least %1.</source>
        <translation>Zum Abbiegen ist kein Platz. Breite und Höhe müssen mindestens %1 sein.</translation>
    </message>
    <message>
        <source>The cells would be too small to see. The width and the height can be at most %1.</source>
        <translation>So kleine Felder könntest du nicht mehr erkennen. Breite und Höhe dürfen höchstens %1 sein.</translation>
    </message>
    <message numerus="yes">
        <source>The snake starts with %n cell(s) and needs room to move. Make the playfield larger.</source>
        <translation>
            <numerusform>Die Schlange ist am Anfang %n Feld lang und braucht Platz, um sich zu bewegen. Mach das Spielfeld größer.</numerusform>
            <numerusform>Die Schlange ist am Anfang %n Felder lang und braucht Platz, um sich zu bewegen. Mach das Spielfeld größer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody can steer that fast. A move must take at least %1 ms.</source>
        <translation>So schnell kann niemand lenken. Ein Zug muss mindestens %1 ms dauern.</translation>
    </message>
    <message>
        <source>The snake would seem to stand still. A move can take at most %1 ms.</source>
        <translation>Das sähe aus, als würde die Schlange stillstehen. Ein Zug darf höchstens %1 ms dauern.</translation>
    </message>
</context>
<context>
    <name>PlayCommand</name>
    <message>
        <source>Score: %1. Length: %2. Moves: %3.</source>
        <translation>Punkte: %1. Länge: %2. Züge: %3.</translation>
    </message>
    <message>
        <source>The autopilot won.</source>
        <translation>Der Autopilot hat gewonnen.</translation>
    </message>
    <message>
        <source>The autopilot crashed.</source>
        <translation>Der Autopilot hatte einen Unfall.</translation>
    </message>
    <message>
        <source>The autopilot was stopped.</source>
        <translation>Der Autopilot wurde gestoppt.</translation>
    </message>
    <message>
        <source>Only the autopilot can play here, so add %1. To play yourself, use %2.</source>
        <translation>Hier kann nur der Autopilot spielen, füge also %1 hinzu. Wenn du selbst spielen willst, nimm %2.</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>Unbekannte Option „%1“.</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>Unbekannte Optionen: %1.</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>Nach „%1“ fehlt ein Wert.</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>Unerwarteter Wert nach „%1“.</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>Permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Speicherplatz mehr frei</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>Hierher scrollen</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Ganz nach oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Ganz nach unten</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Linker Rand</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Rechter Rand</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Eine Seite nach oben</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Eine Seite nach unten</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Eine Seite nach links</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Eine Seite nach rechts</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Nach oben scrollen</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Nach unten scrollen</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Nach links scrollen</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Nach rechts scrollen</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles markieren</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>%1 must be a number from 0 to %2, not “%3”.</source>
        <translation>%1 muss eine Zahl von 0 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>“%1” is not a key press. Write the time in milliseconds, a colon, and a letter or one of: %2</source>
        <translation>„%1“ ist kein Tastendruck. Schreibe die Zeit in Millisekunden, einen Doppelpunkt und dann einen Buchstaben oder eines dieser Wörter: %2</translation>
    </message>
</context>
<context>
    <name>TextVerifier</name>
    <message>
        <source>The course has this language, but this stage does not.</source>
        <translation>Den Kurs gibt es in dieser Sprache, dieses Kapitel aber nicht.</translation>
    </message>
    <message>
        <source>The text must begin with a title, such as “# Move”.</source>
        <translation>Der Text muss mit einem Titel beginnen, zum Beispiel „# Bewegen“.</translation>
    </message>
    <message>
        <source>The step “%1” has no text.</source>
        <translation>Der Schritt „%1“ hat keinen Text.</translation>
    </message>
    <message>
        <source>This heading names no step of the stage.</source>
        <translation>Diese Überschrift gehört zu keinem Schritt des Kapitels.</translation>
    </message>
    <message>
        <source>There is no kind of section called “%1”.</source>
        <translation>Es gibt keine Art von Abschnitt namens „%1“.</translation>
    </message>
    <message>
        <source>The picture “%1” is not in the stage&apos;s folder.</source>
        <translation>Das Bild „%1“ liegt nicht im Ordner des Kapitels.</translation>
    </message>
    <message>
        <source>There is no button called “%1”.</source>
        <translation>Es gibt keine Schaltfläche namens „%1“.</translation>
    </message>
    <message>
        <source>This step differs from the English one in: %1</source>
        <translation>Hier weicht dieser Schritt von der englischen Fassung ab: %1</translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>There is no board called “%1”.</source>
        <translation>Es gibt keine Platine namens „%1“.</translation>
    </message>
    <message>
        <source>This step changes nothing.</source>
        <translation>Dieser Schritt ändert nichts.</translation>
    </message>
    <message>
        <source>There is no rule set called “%1”.</source>
        <translation>Es gibt keine Spielregeln namens „%1“.</translation>
    </message>
</context>
<context>
    <name>VerifyCommand</name>
    <message>
        <source>%1 is not a course: it has no course.json.</source>
        <translation>%1 ist kein Kurs: Die Datei course.json fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes in %n step(s).</source>
        <translation>
            <numerusform>Keine Fehler in %n Schritt.</numerusform>
            <numerusform>Keine Fehler in %n Schritten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n mistake(s).</source>
        <translation>
            <numerusform>%n Fehler gefunden.</numerusform>
            <numerusform>%n Fehler gefunden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>Could not save the picture as %1.</source>
        <translation>Das Bild konnte nicht als %1 gespeichert werden.</translation>
    </message>
    <message>
        <source>There is no screen to open the window on.</source>
        <translation>Es gibt keinen Bildschirm, auf dem sich das Fenster öffnen lässt.</translation>
    </message>
</context>
<context>
    <name>snake::Banner</name>
    <message>
        <source>Watch the ending</source>
        <translation>Ende ansehen</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake fills the whole playfield.</source>
        <translation>Die Schlange füllt das ganze Spielfeld.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Die Schlange ist gegen die Wand gestoßen.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Die Schlange hat sich selbst gebissen.</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Bereit?</translation>
    </message>
    <message>
        <source>The space bar starts and pauses the game.</source>
        <translation>Mit der Leertaste startest du das Spiel und hältst es an.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The autopilot won!</source>
        <translation>Der Autopilot hat gewonnen!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Das Spiel ist aus</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
</context>
<context>
    <name>snake::Card</name>
    <message>
        <source>Hide the panel “%1”</source>
        <extracomment>%1 is the title of a panel: Lesson, Code or Playfield.</extracomment>
        <translation>Bereich „%1“ ausblenden</translation>
    </message>
    <message>
        <source>Show the panel “%1”</source>
        <translation>Bereich „%1“ einblenden</translation>
    </message>
</context>
<context>
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>snake::FreePlayScreen</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>The ending once more</source>
        <translation>Noch einmal das Ende</translation>
    </message>
    <message>
        <source>The blue dots are the autopilot&apos;s plan.</source>
        <translation>Die blauen Punkte zeigen, was der Autopilot vorhat.</translation>
    </message>
</context>
<context>
    <name>snake::GoalView</name>
    <message>
        <source>In this stage</source>
        <translation>In diesem Kapitel</translation>
    </message>
</context>
<context>
    <name>snake::HomeScreen</name>
    <message>
        <source>Build your own game, one step at a time.</source>
        <translation>Baue dein eigenes Spiel, Schritt für Schritt.</translation>
    </message>
    <message>
        <source>Start building</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Weitermachen: %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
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
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <extracomment>%1 is the step&apos;s number, %2 its title.</extracomment>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probiere es aus</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>Auf dem echten Gerät</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitField</name>
    <message>
        <source>Press A and B, or the keys ← and →.</source>
        <translation>Drücke A und B oder die Tasten ← und →.</translation>
    </message>
</context>
<context>
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Text from the program</source>
        <translation>Text vom Programm</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>The program stopped. Look under the code to see why.</source>
        <translation>Das Programm wurde gestoppt. Unter dem Code steht, warum.</translation>
    </message>
    <message>
        <source>The program has finished. Press %1 to see it again.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Das Programm ist fertig. Mit %1 siehst du es noch einmal.</translation>
    </message>
    <message>
        <source>Nothing is lit now. Press %1 to see it again.</source>
        <translation>Jetzt leuchtet nichts. Mit %1 siehst du es noch einmal.</translation>
    </message>
    <message>
        <source>Click the playfield to play with the keys.</source>
        <translation>Klicke auf das Spielfeld, um mit den Tasten zu spielen.</translation>
    </message>
</context>
<context>
    <name>snake::Playfield</name>
    <message>
        <source>Playfield</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.</source>
        <translation>Lenke mit den Pfeiltasten, mit W, A, S und D oder mit einem Klick neben die Schlange.</translation>
    </message>
</context>
<context>
    <name>snake::RulesForm</name>
    <message>
        <source>Usual rules</source>
        <translation>Normale Regeln</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>sofort</translation>
    </message>
    <message>
        <source>on the next move</source>
        <translation>beim nächsten Zug</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Walls at the edges</source>
        <translation>Wände am Rand</translation>
    </message>
    <message>
        <source>Faster and faster</source>
        <translation>Immer schneller</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Zeit pro Zug</translation>
    </message>
    <message>
        <source>The snake grows</source>
        <extracomment>Followed by &quot;at once&quot;, &quot;on the next move&quot; or &quot;never&quot;.</extracomment>
        <translation>Die Schlange wächst</translation>
    </message>
</context>
<context>
    <name>snake::ScoreTable</name>
    <message>
        <source>No scores yet. Be the first!</source>
        <translation>Noch keine Rekorde. Hol dir den ersten!</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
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
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
</context>
<context>
    <name>snake::SoundBar</name>
    <message>
        <source>Sound off</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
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
        <translation>Startseite</translation>
    </message>
</context>
</TS>
