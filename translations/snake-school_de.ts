<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>BracketBar</name>
    <message>
        <source>Type %1</source>
        <extracomment>%1 is a pair of brackets or other signs.</extracomment>
        <translation>%1 eingeben</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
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
    <message>
        <source>Check</source>
        <extracomment>Lets the app test the pupil&apos;s program.</extracomment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>Shows the lesson&apos;s own solution.</extracomment>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Use this version</source>
        <extracomment>Replaces the pupil&apos;s program by the one that is shown.</extracomment>
        <translation>Diese Version nehmen</translation>
    </message>
    <message>
        <source>Next line</source>
        <extracomment>Runs one line of the program.</extracomment>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Vorherige Zeile</translation>
    </message>
    <message>
        <source>Next picture</source>
        <extracomment>Runs the program until the LEDs change.</extracomment>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Previous picture</source>
        <translation>Vorheriges Bild</translation>
    </message>
    <message>
        <source>Just before the crash</source>
        <extracomment>Goes back in time to the snake&apos;s last move before it crashed.</extracomment>
        <translation>Kurz vor dem Unfall</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Passed.</source>
        <translation>Bestanden.</translation>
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
    <message>
        <source>Plays a program and says whether it does all that a stage asks.</source>
        <translation>Spielt ein Programm durch und meldet, ob es alles tut, was ein Kapitel verlangt.</translation>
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
    <message>
        <source>Only a variable can be given a value with “=”. To compare two things, write “==”.</source>
        <translation>Mit „=“ kannst du nur einer Variablen einen Wert geben. Um zwei Dinge zu vergleichen, schreibe „==“.</translation>
    </message>
    <message>
        <source>“%1” was made inside other brackets, and is known only there. Make it outside those brackets.</source>
        <translation>„%1“ wurde innerhalb anderer Klammern angelegt und ist nur dort bekannt. Lege den Namen außerhalb dieser Klammern an.</translation>
    </message>
    <message>
        <source>One “=” changes a value. To compare two things, write “==”.</source>
        <translation>Ein einzelnes „=“ ändert einen Wert. Um zwei Dinge zu vergleichen, schreibe „==“.</translation>
    </message>
    <message>
        <source>“==” only compares, so this line changes nothing. To set a value, write one “=”.</source>
        <translation>„==“ vergleicht nur, deshalb ändert diese Zeile nichts. Um einen Wert zu setzen, schreibe nur ein „=“.</translation>
    </message>
    <message>
        <source>This line does nothing. To call the function, write “%1()”.</source>
        <translation>Diese Zeile tut nichts. Um die Funktion aufzurufen, schreibe „%1()“.</translation>
    </message>
    <message>
        <source>The function “%1” is never called, so it does nothing yet.</source>
        <translation>Die Funktion „%1“ wird nie aufgerufen, deshalb tut sie noch nichts.</translation>
    </message>
    <message>
        <source>The list has nothing at index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Bei Index %1 steht nichts in der Liste. Sie hat die Länge %2, und gezählt wird ab 0.</translation>
    </message>
    <message>
        <source>Write “%1” without () here.</source>
        <translation>Schreibe „%1“ hier ohne ().</translation>
    </message>
    <message>
        <source>This call has too few or too many values. It should look like this: %1</source>
        <extracomment>%1 is a call as it should be, such as led.plot(x, y).</extracomment>
        <translation>Dieser Aufruf hat zu wenige oder zu viele Werte. Er muss so aussehen: %1</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>These LEDs should be lit: %1. Your program lit these: %2.</source>
        <extracomment>%1 and %2 are lists of LEDs, such as (2, 2) (2, 3).</extracomment>
        <translation>Diese LEDs sollen leuchten: %1. Dein Programm hat diese eingeschaltet: %2.</translation>
    </message>
    <message>
        <source>These LEDs should be lit: %1. But the playfield was empty.</source>
        <translation>Diese LEDs sollen leuchten: %1. Aber das Spielfeld war leer.</translation>
    </message>
    <message>
        <source>The snake moved, but its old tail stayed lit. It should go dark.</source>
        <translation>Die Schlange hat sich bewegt, aber die LED am alten Schwanz war immer noch an. Sie soll ausgehen.</translation>
    </message>
    <message>
        <source>The snake should have moved, but it stood still.</source>
        <translation>Die Schlange hätte sich bewegen sollen, aber sie stand still.</translation>
    </message>
    <message>
        <source>No button was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Es wurde kein Knopf gedrückt, also hätte der Kopf geradeaus auf das Feld %1 ziehen müssen. Er ist aber auf %2 gelandet.</translation>
    </message>
    <message>
        <source>The snake moves too fast to see: a move took only %1 ms. It needs to wait between moves.</source>
        <translation>Die Schlange ist so schnell, dass du sie nicht sehen kannst: Ein Zug hat nur %1 ms gedauert. Sie muss zwischen den Zügen warten.</translation>
    </message>
    <message>
        <source>The program should show a start screen and wait, but the playfield was empty.</source>
        <translation>Das Programm soll ein Startbild zeigen und warten, aber das Spielfeld war leer.</translation>
    </message>
    <message>
        <source>The start screen should stay until a button is pressed, but the snake came by itself.</source>
        <translation>Das Startbild soll bleiben, bis ein Knopf gedrückt wird. Aber die Schlange kam von allein.</translation>
    </message>
    <message>
        <source>Button %1 should start the game, but the snake did not appear.</source>
        <extracomment>%1 is A or B.</extracomment>
        <translation>Knopf %1 soll das Spiel starten, aber die Schlange ist nicht erschienen.</translation>
    </message>
    <message>
        <source>Button %1 was pressed, but the snake went straight on.</source>
        <translation>Knopf %1 wurde gedrückt, aber die Schlange ist weiter geradeaus gekrochen.</translation>
    </message>
    <message>
        <source>Button %1 turned the snake the wrong way. A turns left, and B turns right.</source>
        <translation>Bei Knopf %1 ist die Schlange falsch abgebogen. Mit A geht es nach links, mit B nach rechts.</translation>
    </message>
    <message>
        <source>Button %1 was pressed twice between two moves. The snake should turn only once.</source>
        <translation>Knopf %1 wurde zwischen zwei Zügen zweimal gedrückt. Die Schlange soll nur einmal abbiegen.</translation>
    </message>
    <message>
        <source>Your snake went through the top wall. The game should end there.</source>
        <translation>Deine Schlange ist durch die obere Wand gekrochen. Dort soll das Spiel enden.</translation>
    </message>
    <message>
        <source>Your snake went through the right wall. The game should end there.</source>
        <translation>Deine Schlange ist durch die rechte Wand gekrochen. Dort soll das Spiel enden.</translation>
    </message>
    <message>
        <source>Your snake went through the bottom wall. The game should end there.</source>
        <translation>Deine Schlange ist durch die untere Wand gekrochen. Dort soll das Spiel enden.</translation>
    </message>
    <message>
        <source>Your snake went through the left wall. The game should end there.</source>
        <translation>Deine Schlange ist durch die linke Wand gekrochen. Dort soll das Spiel enden.</translation>
    </message>
    <message>
        <source>Your snake went through itself. The game should end when it bites itself.</source>
        <translation>Deine Schlange ist durch ihren eigenen Körper gekrochen. Das Spiel soll enden, wenn sie sich selbst beißt.</translation>
    </message>
    <message>
        <source>The snake crashed, but no skull appeared.</source>
        <translation>Die Schlange hatte einen Unfall, aber es kam kein Totenkopf.</translation>
    </message>
    <message>
        <source>The skull should stay for about two seconds, but it was gone after %1 ms.</source>
        <translation>Der Totenkopf soll etwa zwei Sekunden zu sehen sein, aber er war nach %1 ms weg.</translation>
    </message>
    <message>
        <source>The game ended, but the snake had hit nothing. Its head was moving to %1.</source>
        <translation>Das Spiel war aus, obwohl die Schlange gegen nichts gestoßen ist. Ihr Kopf war auf dem Weg zum Feld %1.</translation>
    </message>
    <message>
        <source>After the skull, the start screen should come back. It did not.</source>
        <translation>Nach dem Totenkopf soll wieder das Startbild kommen. Es kam aber nicht.</translation>
    </message>
    <message>
        <source>The second game should begin just like the first, but the snake had another place, length or direction.</source>
        <translation>Das zweite Spiel soll genauso beginnen wie das erste, aber die Schlange hatte eine andere Position, Länge oder Richtung.</translation>
    </message>
    <message>
        <source>Every move should make a sound, but the snake moved in silence.</source>
        <translation>Bei jedem Zug soll ein Ton zu hören sein, aber die Schlange hat sich lautlos bewegt.</translation>
    </message>
    <message>
        <source>There should be one short sound for each move, but sounds played all the time.</source>
        <translation>Zu jedem Zug gehört nur ein kurzer Ton, aber es waren die ganze Zeit Töne zu hören.</translation>
    </message>
    <message>
        <source>The game should end with a tune of its own, but none played.</source>
        <translation>Das Spiel soll mit einer eigenen Melodie enden, aber es war keine zu hören.</translation>
    </message>
    <message>
        <source>Eating should have a sound of its own, but none played.</source>
        <translation>Beim Fressen soll ein eigener Ton kommen, aber es war keiner zu hören.</translation>
    </message>
    <message>
        <source>There should be food on the playfield, but none could be seen. Is it missing, or hidden under the snake?</source>
        <translation>Auf dem Spielfeld soll Futter liegen, aber es war keins zu sehen. Fehlt es, oder ist es unter der Schlange versteckt?</translation>
    </message>
    <message>
        <source>The food was put on the snake, at %1. It must go on a free cell.</source>
        <translation>Das Futter ist bei %1 auf der Schlange gelandet. Es muss auf einem freien Feld liegen.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it jumped to %2.</source>
        <translation>Das Futter soll bei %1 bleiben, bis es gefressen wird. Es ist aber nach %2 gesprungen.</translation>
    </message>
    <message>
        <source>The snake reached the food, but it did not grow.</source>
        <translation>Die Schlange hat das Futter erreicht, ist aber nicht gewachsen.</translation>
    </message>
    <message>
        <source>Eating should make the snake faster. A move took %1 ms without food, and %2 ms after eating.</source>
        <translation>Fressen soll die Schlange schneller machen. Ein Zug hat ohne Futter %1 ms gedauert und nach dem Fressen %2 ms.</translation>
    </message>
    <message>
        <source>The snake should get a little faster with every move. A move took %1 ms at first, and %2 ms much later.</source>
        <translation>Die Schlange soll mit jedem Zug ein bisschen schneller werden. Ein Zug hat am Anfang %1 ms gedauert und viel später %2 ms.</translation>
    </message>
    <message>
        <source>The snake should get faster little by little, but a move went from %1 ms to %2 ms at once.</source>
        <translation>Die Schlange soll nach und nach schneller werden, aber die Zeit pro Zug ist auf einmal von %1 ms auf %2 ms gesprungen.</translation>
    </message>
    <message>
        <source>The snake kept getting faster, until a move took only %1 ms. It needs a speed limit.</source>
        <translation>Die Schlange wurde immer schneller, bis ein Zug nur noch %1 ms gedauert hat. Sie braucht ein Tempolimit.</translation>
    </message>
    <message>
        <source>A new game should start at the first speed. A move took %1 ms in the first game, but %2 ms in the second.</source>
        <translation>Ein neues Spiel soll im selben Tempo beginnen wie das erste. Ein Zug hat im ersten Spiel %1 ms gedauert, im zweiten aber %2 ms.</translation>
    </message>
    <message>
        <source>The food should blink, but it was lit all the time.</source>
        <translation>Das Futter soll blinken, aber es war die ganze Zeit an.</translation>
    </message>
    <message>
        <source>The snake went up, but its sound did not get higher.</source>
        <translation>Die Schlange ist nach oben gekrochen, aber ihr Ton wurde nicht höher.</translation>
    </message>
    <message>
        <source>The food should be dimmer than the snake, but it was just as bright.</source>
        <translation>Das Futter soll schwächer leuchten als die Schlange, aber es war genauso hell.</translation>
    </message>
    <message>
        <source>At the start, a move should take about %1 ms. It took %2 ms.</source>
        <translation>Am Anfang soll ein Zug etwa %1 ms dauern. Er hat %2 ms gedauert.</translation>
    </message>
    <message>
        <source>After this game the score %1 should be shown, but it was not.</source>
        <translation>Nach diesem Spiel sollte der Punktestand %1 erscheinen, aber er war nicht zu sehen.</translation>
    </message>
    <message>
        <source>A new high score should get a fanfare, and a lower score should not. Both games ended with the same sounds.</source>
        <translation>Bei einem neuen Rekord soll eine Fanfare kommen, bei weniger Punkten nicht. Beide Spiele haben aber mit denselben Tönen geendet.</translation>
    </message>
    <message>
        <source>With no buttons pressed, the snake should eat three pieces of food. It did not.</source>
        <translation>Die Schlange soll drei Stück Futter fressen, ohne dass ein Knopf gedrückt wird. Das hat sie nicht geschafft.</translation>
    </message>
    <message>
        <source>The check could not follow your snake. Give it a lower starting speed, and try again.</source>
        <translation>Die Prüfung konnte deiner Schlange nicht folgen. Mach die Schlange am Anfang langsamer und versuche es noch einmal.</translation>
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
    <name>ProgramFiles</name>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Programm öffnen</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Programm speichern</translation>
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
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Suchen in:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Datei&amp;name:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Dateityp:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Übergeordneter Ordner</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Neuen Ordner erstellen</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 gibt es schon.
Willst du die Datei ersetzen?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Die Datei wurde nicht gefunden.
Prüfe, ob der Dateiname stimmt.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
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
    <name>QLineEdit</name>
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
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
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
        <translation>&amp;Nein</translation>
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
    <name>Reference</name>
    <message>
        <source>Switches all the LEDs off.</source>
        <translation>Schaltet alle LEDs aus.</translation>
    </message>
    <message>
        <source>Calls a function again and again.</source>
        <translation>Ruft eine Funktion immer wieder auf.</translation>
    </message>
    <message>
        <source>Waits. 1000 milliseconds are one second.</source>
        <translation>Wartet. 1000 Millisekunden sind eine Sekunde.</translation>
    </message>
    <message>
        <source>Shows a picture, and waits a moment.</source>
        <translation>Zeigt ein Bild und wartet kurz.</translation>
    </message>
    <message>
        <source>Shows a number on the LEDs.</source>
        <translation>Zeigt eine Zahl mit den LEDs an.</translation>
    </message>
    <message>
        <source>Scrolls a text across the LEDs.</source>
        <translation>Lässt einen Text über die LEDs laufen.</translation>
    </message>
    <message>
        <source>Switches one LED on.</source>
        <translation>Schaltet eine LED ein.</translation>
    </message>
    <message>
        <source>Switches one LED off.</source>
        <translation>Schaltet eine LED aus.</translation>
    </message>
    <message>
        <source>Switches an LED on if it is off, and off if it is on.</source>
        <translation>Schaltet eine LED ein, wenn sie dunkel ist, und aus, wenn sie leuchtet.</translation>
    </message>
    <message>
        <source>Tells whether an LED is on.</source>
        <translation>Sagt, ob eine LED leuchtet.</translation>
    </message>
    <message>
        <source>Lights one LED, from 0 (off) to 255 (brightest).</source>
        <translation>Lässt eine LED leuchten, von 0 (aus) bis 255 (am hellsten).</translation>
    </message>
    <message>
        <source>Calls a function each time a button is pressed.</source>
        <translation>Ruft jedes Mal eine Funktion auf, wenn ein Knopf gedrückt wird.</translation>
    </message>
    <message>
        <source>Tells whether a button is down right now.</source>
        <translation>Sagt, ob ein Knopf gerade gedrückt ist.</translation>
    </message>
    <message>
        <source>The milliseconds since the program started.</source>
        <translation>Die Millisekunden seit dem Start des Programms.</translation>
    </message>
    <message>
        <source>Plays a tone or a tune.</source>
        <translation>Spielt einen Ton oder eine Melodie ab.</translation>
    </message>
    <message>
        <source>Makes a tone that can be played.</source>
        <translation>Erzeugt einen Ton zum Abspielen.</translation>
    </message>
    <message>
        <source>Picks a ready-made tune that can be played.</source>
        <translation>Wählt eine fertige Melodie zum Abspielen aus.</translation>
    </message>
    <message>
        <source>Plays one tone, and waits until it ends.</source>
        <translation>Spielt einen Ton ab und wartet, bis er zu Ende ist.</translation>
    </message>
    <message>
        <source>Makes everything quiet.</source>
        <translation>Stoppt alle Töne.</translation>
    </message>
    <message>
        <source>A random whole number. It can also be the lowest or the highest.</source>
        <translation>Eine zufällige ganze Zahl. Auch die kleinste und die größte Zahl können vorkommen.</translation>
    </message>
    <message>
        <source>A number without its minus sign.</source>
        <translation>Eine Zahl ohne ihr Minuszeichen.</translation>
    </message>
    <message>
        <source>The bigger of two numbers.</source>
        <translation>Die größere von zwei Zahlen.</translation>
    </message>
    <message>
        <source>The smaller of two numbers.</source>
        <translation>Die kleinere von zwei Zahlen.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>Rundet auf eine ganze Zahl.</translation>
    </message>
    <message>
        <source>Writes a value under the playfield.</source>
        <translation>Schreibt einen Wert unter das Spielfeld.</translation>
    </message>
    <message>
        <source>How many things are in the list.</source>
        <translation>Wie viele Dinge in der Liste stehen.</translation>
    </message>
    <message>
        <source>Puts something at the front of the list.</source>
        <translation>Fügt vorn in der Liste etwas ein.</translation>
    </message>
    <message>
        <source>Puts something at the end of the list.</source>
        <translation>Hängt hinten an die Liste etwas an.</translation>
    </message>
    <message>
        <source>Removes the first thing in the list.</source>
        <translation>Entfernt den ersten Eintrag der Liste.</translation>
    </message>
    <message>
        <source>Removes the last thing in the list.</source>
        <translation>Entfernt den letzten Eintrag der Liste.</translation>
    </message>
    <message>
        <source>Where something is in the list, or -1 if it is not there.</source>
        <translation>Wo etwas in der Liste steht, oder -1, wenn es nicht vorkommt.</translation>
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
    <message>
        <source>There is no check or rule called “%1”.</source>
        <translation>Es gibt keine Prüfung oder Regel namens „%1“.</translation>
    </message>
    <message>
        <source>The program from before this step passes its checks too.</source>
        <translation>Schon das Programm vor diesem Schritt besteht dessen Prüfungen.</translation>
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
    <name>WorkFolder</name>
    <message>
        <source>Could not write to %1.</source>
        <translation>In %1 konnte nicht geschrieben werden.</translation>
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
    <name>snake::CodeMenu</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Frühere Versionen …</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen …</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern …</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere Schrift</translation>
    </message>
</context>
<context>
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The Escape key leaves the code.</source>
        <translation>Mit Esc verlässt du den Code.</translation>
    </message>
    <message>
        <source>Type your program here.</source>
        <translation>Schreibe hier dein Programm.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>You start here from the lesson&apos;s working program. Your own program is still in the stage where you wrote it.</source>
        <translation>Hier beginnst du mit dem funktionierenden Programm der Lektion. Dein eigenes bleibt in seinem Kapitel gespeichert.</translation>
    </message>
    <message>
        <source>Playing your program…</source>
        <translation>Dein Programm wird ausprobiert …</translation>
    </message>
    <message>
        <source>It works. Well done!</source>
        <translation>Es funktioniert. Gut gemacht!</translation>
    </message>
    <message>
        <source>It works! Press %1 when you are ready.</source>
        <extracomment>%1 is the name of the Next button.</extracomment>
        <translation>Es funktioniert! Klicke auf %1, wenn du so weit bist.</translation>
    </message>
</context>
<context>
    <name>snake::CodeView</name>
    <message>
        <source>Click to make the program stop at this line.</source>
        <translation>Klicke, damit das Programm in dieser Zeile anhält.</translation>
    </message>
</context>
<context>
    <name>snake::FindBar</name>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Find the previous one</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Find the next one</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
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
        <source>Replay of the ending</source>
        <translation>Das Ende in der Wiederholung</translation>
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
    <name>snake::HistoryDialog</name>
    <message>
        <source>Earlier versions</source>
        <translation>Frühere Versionen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Nothing is here yet. Every version that passes a check is kept.</source>
        <translation>Hier ist noch nichts. Jede Version, die eine Prüfung besteht, wird gespeichert.</translation>
    </message>
    <message>
        <source>What you have now is kept too, so you can always go back.</source>
        <translation>Dein jetziges Programm wird auch gespeichert. Du kannst also immer zurück.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Your program in this stage</source>
        <translation>Dein Programm in diesem Kapitel</translation>
    </message>
    <message>
        <source>Passed the check</source>
        <translation>Prüfung bestanden</translation>
    </message>
    <message>
        <source>Saved before a big change</source>
        <translation>Bevor der Code ersetzt wurde</translation>
    </message>
    <message>
        <source>From another window</source>
        <translation>Aus einem anderen Fenster</translation>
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
        <source>Try it</source>
        <translation>Probiere es aus</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>Auf dem echten Gerät</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Deine Aufgabe</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Tipp %1</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>Eine letzte Frage</translation>
    </message>
</context>
<context>
    <name>snake::MainWindow</name>
    <message>
        <source>Your latest work could not be saved. If you close now, it is lost.</source>
        <translation>Deine letzten Änderungen konnten nicht gespeichert werden. Wenn du jetzt schließt, gehen sie verloren.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Nicht schließen</translation>
    </message>
</context>
<context>
    <name>snake::MessageStrip</name>
    <message>
        <source>The program will run when you finish typing this. Stuck? Press %1.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Das Programm startet, sobald du diese Stelle fertig geschrieben hast. Kommst du nicht weiter? Klicke auf %1.</translation>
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
    <name>snake::ModeSwitch</name>
    <message>
        <source>Watch</source>
        <extracomment>The first of three ways to take a step. One short word.</extracomment>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>See the new lines, and play with them.</source>
        <translation>Sieh dir die neuen Zeilen an und probiere sie aus.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzzle</translation>
    </message>
    <message>
        <source>Put the new lines in their places, with no typing.</source>
        <translation>Setze die neuen Zeilen an die richtigen Stellen, ohne selbst zu schreiben.</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>The third way to take a step: the pupil types the code. One short word.</extracomment>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Type your own program.</source>
        <translation>Schreibe dein eigenes Programm.</translation>
    </message>
</context>
<context>
    <name>snake::NamePicker</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Name der zweiten Person</translation>
    </message>
    <message>
        <source>Work in a pair</source>
        <translation>Wir sind zu zweit</translation>
    </message>
</context>
<context>
    <name>snake::OutputView</name>
    <message>
        <source>Text from the program</source>
        <translation>Text vom Programm</translation>
    </message>
</context>
<context>
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Spielfeld</translation>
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
    <message>
        <source>This is what the check saw…</source>
        <translation>Das ist bei der Prüfung passiert …</translation>
    </message>
    <message>
        <source>This is where it went wrong.</source>
        <translation>Hier ist es schiefgegangen.</translation>
    </message>
    <message>
        <source>No line has switched this LED on yet.</source>
        <translation>Noch keine Zeile hat diese LED eingeschaltet.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED on.</source>
        <translation>Zeile %1 hat diese LED eingeschaltet.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED off.</source>
        <translation>Zeile %1 hat diese LED ausgeschaltet.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which line changed it.</source>
        <translation>Angehalten. Klicke auf eine LED: Welche Zeile hat sie geändert?</translation>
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
    <name>snake::Prediction</name>
    <message>
        <source>What do you think?</source>
        <translation>Was meinst du?</translation>
    </message>
</context>
<context>
    <name>snake::PuzzleView</name>
    <message>
        <source>Drag or click a line to put it in a gap. One line does not belong.</source>
        <translation>Ziehe eine Zeile in eine Lücke oder klicke sie an. Eine der Zeilen gehört nicht dazu.</translation>
    </message>
    <message>
        <source>Code with gaps</source>
        <translation>Code mit Lücken</translation>
    </message>
    <message>
        <source>Lines to place</source>
        <translation>Zeilen zum Einsetzen</translation>
    </message>
</context>
<context>
    <name>snake::QuestionBox</name>
    <message>
        <source>Run it and see</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>Nicht ganz. Richtig ist: %1</translation>
    </message>
    <message>
        <source>Click the LEDs, or use the arrow keys and the space bar.</source>
        <translation>Klicke auf die LEDs oder benutze die Pfeiltasten und die Leertaste.</translation>
    </message>
    <message>
        <source>The rings show your guess.</source>
        <translation>Die Ringe zeigen deine Vermutung.</translation>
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
    <name>snake::RunControls</name>
    <message>
        <source>Line</source>
        <extracomment>Between two arrows that step by one line of code. One short word, the same as in &quot;Next line&quot;.</extracomment>
        <translation>Zeile</translation>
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
        <translation>Noch keine Rekorde. Hol dir den ersten!</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>snake::ShownChange</name>
    <message>
        <source>The lesson&apos;s version</source>
        <translation>Die Version aus der Lektion</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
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
    <name>snake::StepButtons</name>
    <message>
        <source>More to do</source>
        <translation>Mehr Aufgaben</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <extracomment>%1 is the step&apos;s number, %2 its title.</extracomment>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Find the bug: %1</source>
        <translation>Finde den Bug: %1</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Herausforderung: %1</translation>
    </message>
    <message>
        <source>Extra task: %1</source>
        <translation>Zusatzaufgabe: %1</translation>
    </message>
</context>
<context>
    <name>snake::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to go back in time.</source>
        <translation>Ziehe, um in der Zeit zurückzugehen.</translation>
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
        <translation>Startseite</translation>
    </message>
</context>
<context>
    <name>snake::VariablesView</name>
    <message>
        <source>No variables yet.</source>
        <translation>Noch keine Variablen.</translation>
    </message>
    <message>
        <source>Only in here:</source>
        <extracomment>Stands before the local variables of the running function or loop.</extracomment>
        <translation>Nur hier drin:</translation>
    </message>
</context>
<context>
    <name>snake::WorkStore</name>
    <message>
        <source>Your work cannot be saved in %1 just now. Snake School keeps trying. Tell your teacher, or save your program as a file.</source>
        <translation>Deine Arbeit kann gerade nicht in %1 gespeichert werden. Snake School versucht es weiter. Sag deiner Lehrkraft Bescheid oder speichere dein Programm als Datei.</translation>
    </message>
    <message>
        <source>Some of your work is from a newer Snake School and cannot be opened here. It is safe in %1.</source>
        <translation>Ein Teil deiner Arbeit stammt aus einer neueren Version von Snake School und lässt sich hier nicht öffnen. Er liegt sicher in %1.</translation>
    </message>
    <message>
        <source>Some of your saved work could not be read. The file %1 has been left as it is. Tell your teacher.</source>
        <translation>Ein Teil deiner gespeicherten Arbeit konnte nicht gelesen werden. Die Datei %1 bleibt, wie sie ist. Sag deiner Lehrkraft Bescheid.</translation>
    </message>
</context>
</TS>
