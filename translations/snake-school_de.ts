<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>AssetCheck</name>
    <message>
        <source>The picture “%1” is too large. Make it smaller in a drawing program.</source>
        <translation>Das Bild „%1“ ist zu groß. Mach es in einem Zeichenprogramm kleiner.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture (%2) or as a sound (%3).</source>
        <extracomment>%2 and %3 are lists of kinds of file.</extracomment>
        <translation>„%1“ lässt sich weder als Bild (%2) noch als Ton (%3) lesen.</translation>
    </message>
    <message>
        <source>There is no room for “%1”. A game can have %2 pictures and sounds.</source>
        <translation>Für „%1“ ist kein Platz mehr. Ein Spiel kann %2 Bilder und Töne haben.</translation>
    </message>
    <message>
        <source>There is no room for “%1”. A game&apos;s pictures and sounds can take %2 MB together.</source>
        <translation>Für „%1“ ist kein Platz mehr. Die Bilder und Töne eines Spiels dürfen zusammen %2 MB groß sein.</translation>
    </message>
    <message>
        <source>A game cannot use the name “%1”. Give the file a simple name, such as %2.</source>
        <extracomment>%2 is an example of a file name.</extracomment>
        <translation>Ein Spiel kann den Namen „%1“ nicht verwenden. Gib der Datei einen einfachen Namen, zum Beispiel %2.</translation>
    </message>
</context>
<context>
    <name>BlockAccess</name>
    <message>
        <source>%1, a field in: %2</source>
        <extracomment>For a screen reader. %1 is what a field holds, and %2 the block that it is in.</extracomment>
        <translation>%1, ein Eingabefeld in: %2</translation>
    </message>
    <message>
        <source>An empty gap</source>
        <translation>Eine leere Lücke</translation>
    </message>
    <message>
        <source>End of: %1</source>
        <extracomment>For a screen reader: the bottom of an &quot;if&quot; block.</extracomment>
        <translation>Ende von: %1</translation>
    </message>
    <message>
        <source>inside: %1</source>
        <extracomment>For a screen reader, after a block&apos;s words. %1 is the block round it.</extracomment>
        <translation>steckt in: %1</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>wird nicht ausgeführt</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>running now</source>
        <translation>läuft gerade</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>the program stops here</source>
        <translation>das Programm hält hier an</translation>
    </message>
</context>
<context>
    <name>BlockButtons</name>
    <message>
        <source>Add a place to the list</source>
        <translation>Einen Platz zur Liste hinzufügen</translation>
    </message>
    <message>
        <source>Remove the last place</source>
        <translation>Den letzten Platz entfernen</translation>
    </message>
    <message>
        <source>Remove this case</source>
        <translation>Diesen Fall entfernen</translation>
    </message>
    <message>
        <source>Add a parameter or an answer</source>
        <translation>Einen Parameter oder eine Antwort hinzufügen</translation>
    </message>
    <message>
        <source>Remove the last parameter</source>
        <translation>Den letzten Parameter entfernen</translation>
    </message>
    <message>
        <source>New parameter: %1</source>
        <extracomment>%1 is &quot;a number&quot;, &quot;a text&quot;, &quot;a list&quot; or &quot;true or false&quot;.</extracomment>
        <translation>Neuer Parameter: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <extracomment>What a function is to answer with. %1 is as above.</extracomment>
        <translation>Antwort: %1</translation>
    </message>
</context>
<context>
    <name>BlockMessages</name>
    <message>
        <source>This task asks for a function that answers with true or false. The check found none that ran.</source>
        <translation>Diese Aufgabe verlangt eine Funktion, die mit „wahr“ oder „falsch“ antwortet. Die Prüfung hat keine gefunden, die ausgeführt wurde.</translation>
    </message>
    <message>
        <source>This task asks for a function with a number as a parameter. The check found none that ran.</source>
        <translation>Diese Aufgabe verlangt eine Funktion mit einer Zahl als Parameter. Die Prüfung hat keine gefunden, die ausgeführt wurde.</translation>
    </message>
    <message>
        <source>This task asks you to use “%1”. The check found it in no block that ran.</source>
        <extracomment>%1 is a block&apos;s label, or a variable&apos;s name.</extracomment>
        <translation>In dieser Aufgabe sollst du „%1“ verwenden. Die Prüfung hat es in keinem Block gefunden, der ausgeführt wurde.</translation>
    </message>
    <message>
        <source>The program works, but it has no comment yet. A comment is the yellow block, with some words in it.</source>
        <translation>Das Programm funktioniert, aber es hat noch keinen Kommentar. Ein Kommentar ist die gelbe Notiz mit ein paar Wörtern darin.</translation>
    </message>
    <message>
        <source>“%1” was made inside another block, and is known only there. To use it everywhere, make it in “%2”.</source>
        <extracomment>%1 is a variable&apos;s name, and %2 the label &quot;on start&quot;.</extracomment>
        <translation>„%1“ wurde in einem anderen Block angelegt und ist nur dort bekannt. Lege die Variable im Block „%2“ an, dann kannst du sie überall benutzen.</translation>
    </message>
    <message>
        <source>The marked block uses a variable before the block that makes it has run.</source>
        <translation>Der markierte Block benutzt eine Variable zu früh: Der Block, der sie anlegt, wurde noch nicht ausgeführt.</translation>
    </message>
    <message>
        <source>The program could not carry out the marked block.</source>
        <translation>Das Programm konnte den markierten Block nicht ausführen.</translation>
    </message>
    <message>
        <source>The marked block needs a number, but %1 is a text.</source>
        <translation>Der markierte Block braucht eine Zahl, aber %1 ist ein Text.</translation>
    </message>
    <message>
        <source>The marked block has too few or too many values. Take a new one from the toolbox.</source>
        <translation>Der markierte Block hat zu wenige oder zu viele Werte. Hole dir einen neuen aus dem Werkzeugkasten.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept the marked block, because its values do not fit together. A variable must keep the kind of value that it was made with.</source>
        <translation>Ein echter micro:bit versteht den markierten Block nicht, weil seine Werte nicht zusammenpassen. Eine Variable muss bei der Art von Wert bleiben, mit der sie angelegt wurde.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this function must always end with “%1”.</source>
        <extracomment>%1 is the label &quot;return …&quot;.</extracomment>
        <translation>Auf einem echten micro:bit muss diese Funktion immer mit „%1“ enden.</translation>
    </message>
    <message>
        <source>Look at the marked block.</source>
        <translation>Sieh dir den markierten Block an.</translation>
    </message>
    <message>
        <source>The marked block uses “%1”, but no block makes it. Has that block been deleted, or set aside?</source>
        <translation>Der markierte Block benutzt „%1“, aber kein Block legt es an. Wurde dieser Block gelöscht oder beiseitegelegt?</translation>
    </message>
    <message>
        <source>The marked block uses something that has no value. Did you read past the end of a list, or use a variable before it was made?</source>
        <translation>Der markierte Block benutzt etwas, das keinen Wert hat. Liest du über das Ende einer Liste hinaus, oder benutzt du eine Variable, bevor sie angelegt ist?</translation>
    </message>
    <message>
        <source>Pale blocks do not run, since they are not joined to the program.</source>
        <translation>Blasse Blöcke laufen nicht, weil sie nicht am Programm hängen.</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>on start</source>
        <translation>beim Start</translation>
    </message>
    <message>
        <source>make %1 = %2</source>
        <extracomment>Makes a new variable: %1 is its name and %2 its first value.</extracomment>
        <translation>lege %1 an mit %2</translation>
    </message>
    <message>
        <source>make %1</source>
        <translation>lege %1 an</translation>
    </message>
    <message>
        <source>make %1 always %2</source>
        <extracomment>A variable that cannot be changed.</extracomment>
        <translation>lege %1 für immer fest auf %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>setze %1 auf %2</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <translation>ändere %1 um %2</translation>
    </message>
    <message>
        <source>decrease %1 by %2</source>
        <translation>verringere %1 um %2</translation>
    </message>
    <message>
        <source>multiply %1 by %2</source>
        <translation>multipliziere %1 mit %2</translation>
    </message>
    <message>
        <source>divide %1 by %2</source>
        <translation>teile %1 durch %2</translation>
    </message>
    <message>
        <source>add 1 to %1</source>
        <translation>addiere 1 zu %1</translation>
    </message>
    <message>
        <source>take 1 from %1</source>
        <translation>ziehe 1 von %1 ab</translation>
    </message>
    <message>
        <source>list of</source>
        <extracomment>The items follow.</extracomment>
        <translation>Liste mit</translation>
    </message>
    <message>
        <source>empty list</source>
        <translation>leere Liste</translation>
    </message>
    <message>
        <source>%1 get value at %2</source>
        <extracomment>%1 is a list and %2 an index. Keep it short: it is used often.</extracomment>
        <translation>%1 bei Index %2</translation>
    </message>
    <message>
        <source>%1 set value at %2 to %3</source>
        <translation>setze %1 bei Index %2 auf %3</translation>
    </message>
    <message>
        <source>%1 change value at %2 by %3</source>
        <translation>ändere %1 bei Index %2 um %3</translation>
    </message>
    <message>
        <source>length of %1</source>
        <translation>Länge von %1</translation>
    </message>
    <message>
        <source>if %1 then</source>
        <translation>wenn %1 dann</translation>
    </message>
    <message>
        <source>else if %1 then</source>
        <translation>sonst wenn %1 dann</translation>
    </message>
    <message>
        <source>else</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>else if</source>
        <extracomment>On a small button, after a plus sign.</extracomment>
        <translation>sonst wenn</translation>
    </message>
    <message>
        <source>while %1</source>
        <translation>solange %1</translation>
    </message>
    <message>
        <source>repeat %1 times</source>
        <translation>wiederhole %1 mal</translation>
    </message>
    <message>
        <source>for %1 from %2 %3 %4</source>
        <extracomment>%1 is the counter, %2 and %4 are numbers, and %3 is &quot;to&quot; or &quot;to just below&quot;.</extracomment>
        <translation>für %1 von %2 %3 %4</translation>
    </message>
    <message>
        <source>to just below</source>
        <extracomment>The loop stops before this number.</extracomment>
        <translation>bis vor</translation>
    </message>
    <message>
        <source>to</source>
        <extracomment>The loop goes up to this number, and includes it.</extracomment>
        <translation>bis</translation>
    </message>
    <message>
        <source>down to just above</source>
        <translation>abwärts bis vor</translation>
    </message>
    <message>
        <source>down to</source>
        <translation>abwärts bis</translation>
    </message>
    <message>
        <source>in steps of %1</source>
        <translation>in Schritten von %1</translation>
    </message>
    <message>
        <source>for element %1 of %2</source>
        <translation>für jeden Wert %1 aus %2</translation>
    </message>
    <message>
        <source>break</source>
        <extracomment>Leaves a loop.</extracomment>
        <translation>verlasse Schleife</translation>
    </message>
    <message>
        <source>continue</source>
        <extracomment>Goes on with a loop&apos;s next round.</extracomment>
        <translation>nächster Durchlauf</translation>
    </message>
    <message>
        <source>function %1</source>
        <translation>Funktion %1</translation>
    </message>
    <message>
        <source>answers with %1</source>
        <extracomment>%1 is &quot;a number&quot;, &quot;a text&quot;, &quot;a list&quot;, &quot;true or false&quot; or &quot;nothing&quot;.</extracomment>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>After &quot;answers with&quot;.</extracomment>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>wahr oder falsch</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>call %1</source>
        <extracomment>%1 is a function&apos;s name.</extracomment>
        <translation>rufe auf: %1</translation>
    </message>
    <message>
        <source>return</source>
        <extracomment>Leaves a function.</extracomment>
        <translation>verlasse Funktion</translation>
    </message>
    <message>
        <source>return %1</source>
        <extracomment>Leaves a function with the answer %1.</extracomment>
        <translation>gib %1 zurück</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>remainder of %1 ÷ %2</source>
        <translation>Rest von %1 ÷ %2</translation>
    </message>
    <message>
        <source>join %1 %2</source>
        <extracomment>Puts two texts together.</extracomment>
        <translation>verbinde %1 %2</translation>
    </message>
    <message>
        <source>for (ms) %1</source>
        <extracomment>How long something is shown.</extracomment>
        <translation>Dauer (ms) %1</translation>
    </message>
    <message>
        <source>Not used: a later block takes its place.</source>
        <translation>Wird nicht benutzt: Ein späterer Block ersetzt ihn.</translation>
    </message>
    <message>
        <source>show number %1</source>
        <translation>zeige Zahl %1</translation>
    </message>
    <message>
        <source>show leds %1</source>
        <translation>zeige LEDs %1</translation>
    </message>
    <message>
        <source>show icon %1</source>
        <translation>zeige Bild %1</translation>
    </message>
    <message>
        <source>show string %1</source>
        <translation>zeige Text %1</translation>
    </message>
    <message>
        <source>clear screen</source>
        <translation>schalte alle LEDs aus</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>dauerhaft</translation>
    </message>
    <message>
        <source>pause (ms) %1</source>
        <extracomment>Waits.</extracomment>
        <translation>pausiere (ms) %1</translation>
    </message>
    <message>
        <source>show arrow %1</source>
        <translation>zeige Pfeil %1</translation>
    </message>
    <message>
        <source>on button %1 pressed</source>
        <translation>wenn Knopf %1 gedrückt</translation>
    </message>
    <message>
        <source>on %1</source>
        <extracomment>%1 is &quot;shake&quot;, &quot;tilt left&quot; or the like.</extracomment>
        <translation>wenn %1</translation>
    </message>
    <message>
        <source>on pin %1 pressed</source>
        <translation>wenn Pin %1 gedrückt</translation>
    </message>
    <message>
        <source>on pin %1 released</source>
        <translation>wenn Pin %1 losgelassen</translation>
    </message>
    <message>
        <source>on logo %1</source>
        <translation>wenn Logo %1</translation>
    </message>
    <message>
        <source>button %1 is pressed</source>
        <translation>Knopf %1 ist gedrückt</translation>
    </message>
    <message>
        <source>pin %1 is pressed</source>
        <translation>Pin %1 ist gedrückt</translation>
    </message>
    <message>
        <source>logo is pressed</source>
        <translation>Logo ist gedrückt</translation>
    </message>
    <message>
        <source>is %1 gesture</source>
        <translation>Geste ist %1</translation>
    </message>
    <message>
        <source>running time (ms)</source>
        <translation>Laufzeit (ms)</translation>
    </message>
    <message>
        <source>running time (micros)</source>
        <translation>Laufzeit (Mikrosekunden)</translation>
    </message>
    <message>
        <source>play %1 %2</source>
        <extracomment>%1 is a tone or a melody, and %2 is &quot;until done&quot; or &quot;in background&quot;.</extracomment>
        <translation>spiele %1 %2</translation>
    </message>
    <message>
        <source>tone %1 for %2</source>
        <extracomment>%2 is a length of time.</extracomment>
        <translation>Ton %1 Länge %2</translation>
    </message>
    <message>
        <source>melody %1</source>
        <translation>Melodie %1</translation>
    </message>
    <message>
        <source>melody %1 at tempo %2</source>
        <translation>Melodie %1 im Tempo %2</translation>
    </message>
    <message>
        <source>ring tone (Hz) %1</source>
        <translation>spiele Dauerton (Hz) %1</translation>
    </message>
    <message>
        <source>rest for %1</source>
        <translation>Stille für %1</translation>
    </message>
    <message>
        <source>%1 beat</source>
        <extracomment>%1 is 1, 1/2, 1/4 and so on.</extracomment>
        <translation>%1 Schlag</translation>
    </message>
    <message>
        <source>tempo (bpm)</source>
        <translation>Tempo (bpm)</translation>
    </message>
    <message>
        <source>change tempo by (bpm) %1</source>
        <translation>ändere Tempo um (bpm) %1</translation>
    </message>
    <message>
        <source>set tempo to (bpm) %1</source>
        <translation>setze Tempo auf (bpm) %1</translation>
    </message>
    <message>
        <source>set volume %1</source>
        <translation>setze Lautstärke auf %1</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>stop all sounds</source>
        <translation>stoppe alle Töne</translation>
    </message>
    <message>
        <source>stop melody %1</source>
        <translation>stoppe Melodie %1</translation>
    </message>
    <message>
        <source>play tone %1 for %2</source>
        <translation>spiele Note %1 Länge %2</translation>
    </message>
    <message>
        <source>play melody %1 at tempo %2</source>
        <translation>spiele Melodie %1 im Tempo %2</translation>
    </message>
    <message>
        <source>start melody %1 repeating %2</source>
        <translation>starte Melodie %1 und spiele sie %2</translation>
    </message>
    <message>
        <source>plot x %1 y %2</source>
        <extracomment>Switches an LED on.</extracomment>
        <translation>schalte ein x %1 y %2</translation>
    </message>
    <message>
        <source>unplot x %1 y %2</source>
        <extracomment>Switches an LED off.</extracomment>
        <translation>schalte aus x %1 y %2</translation>
    </message>
    <message>
        <source>toggle x %1 y %2</source>
        <translation>schalte um x %1 y %2</translation>
    </message>
    <message>
        <source>point x %1 y %2</source>
        <extracomment>Tells whether that LED is on.</extracomment>
        <translation>LED x %1 y %2 leuchtet</translation>
    </message>
    <message>
        <source>plot x %1 y %2 brightness %3</source>
        <translation>schalte ein x %1 y %2 Helligkeit %3</translation>
    </message>
    <message>
        <source>point x %1 y %2 brightness</source>
        <translation>Helligkeit bei x %1 y %2</translation>
    </message>
    <message>
        <source>plot bar graph of %1 up to %2</source>
        <translation>zeige Säule für %1 bis höchstens %2</translation>
    </message>
    <message>
        <source>brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>set brightness %1</source>
        <translation>setze Helligkeit auf %1</translation>
    </message>
    <message>
        <source>led enable %1</source>
        <translation>LEDs aktiv %1</translation>
    </message>
    <message>
        <source>stop animation</source>
        <translation>stoppe Animation</translation>
    </message>
    <message>
        <source>set display mode %1</source>
        <translation>setze Anzeige auf %1</translation>
    </message>
    <message>
        <source>every %1 ms</source>
        <translation>alle %1 ms</translation>
    </message>
    <message>
        <source>pick random %1 to %2</source>
        <translation>Zufallszahl von %1 bis %2</translation>
    </message>
    <message>
        <source>pick random true or false</source>
        <translation>zufällig wahr oder falsch</translation>
    </message>
    <message>
        <source>min of %1 and %2</source>
        <translation>kleinere Zahl von %1 und %2</translation>
    </message>
    <message>
        <source>max of %1 and %2</source>
        <translation>größere Zahl von %1 und %2</translation>
    </message>
    <message>
        <source>absolute of %1</source>
        <translation>Betrag von %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>%1 gerundet</translation>
    </message>
    <message>
        <source>round down %1</source>
        <translation>%1 abgerundet</translation>
    </message>
    <message>
        <source>round up %1</source>
        <translation>%1 aufgerundet</translation>
    </message>
    <message>
        <source>whole part of %1</source>
        <translation>%1 ohne Kommastellen</translation>
    </message>
    <message>
        <source>square root of %1</source>
        <translation>Wurzel aus %1</translation>
    </message>
    <message>
        <source>%1 whole ÷ %2</source>
        <extracomment>Divides, and leaves out the decimals.</extracomment>
        <translation>%1 ÷ %2 ohne Rest</translation>
    </message>
    <message>
        <source>constrain %1 between %2 and %3</source>
        <translation>begrenze %1 auf %2 bis %3</translation>
    </message>
    <message>
        <source>map %1 from low %2 high %3 to low %4 high %5</source>
        <translation>übertrage %1 vom Bereich %2 bis %3 auf %4 bis %5</translation>
    </message>
    <message>
        <source>%1 add value %2 to end</source>
        <extracomment>%1 is a list, here and in the next labels.</extracomment>
        <translation>füge in %1 hinten %2 ein</translation>
    </message>
    <message>
        <source>%1 insert %2 at beginning</source>
        <translation>füge in %1 vorn %2 ein</translation>
    </message>
    <message>
        <source>%1 insert at %2 value %3</source>
        <translation>füge in %1 bei Index %2 den Wert %3 ein</translation>
    </message>
    <message>
        <source>get and remove last value from %1</source>
        <translation>hole und entferne letzten Wert aus %1</translation>
    </message>
    <message>
        <source>remove last value from %1</source>
        <translation>entferne letzten Wert aus %1</translation>
    </message>
    <message>
        <source>get and remove first value from %1</source>
        <translation>hole und entferne ersten Wert aus %1</translation>
    </message>
    <message>
        <source>remove first value from %1</source>
        <translation>entferne ersten Wert aus %1</translation>
    </message>
    <message>
        <source>%1 get and remove value at %2</source>
        <translation>hole und entferne aus %1 Wert bei Index %2</translation>
    </message>
    <message>
        <source>%1 remove value at %2</source>
        <translation>entferne aus %1 Wert bei Index %2</translation>
    </message>
    <message>
        <source>%1 find index of %2</source>
        <translation>finde in %1 Index von %2</translation>
    </message>
    <message>
        <source>reverse %1</source>
        <translation>kehre %1 um</translation>
    </message>
    <message>
        <source>get random value from %1</source>
        <translation>zufälliger Wert aus %1</translation>
    </message>
    <message>
        <source>char from %1 at %2</source>
        <translation>Zeichen aus %1 bei Index %2</translation>
    </message>
    <message>
        <source>%1 includes %2</source>
        <translation>%1 enthält %2</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>split %1 at %2</source>
        <translation>zerlege %1 bei %2</translation>
    </message>
    <message>
        <source>substring of %1 from %2 of length %3</source>
        <translation>Teil von %1 ab Index %2 mit Länge %3</translation>
    </message>
    <message>
        <source>parse to number %1</source>
        <translation>%1 als Zahl</translation>
    </message>
    <message>
        <source>convert %1 to text</source>
        <translation>%1 als Text</translation>
    </message>
    <message>
        <source>create sprite at x %1 y %2</source>
        <translation>erzeuge Figur bei x %1 y %2</translation>
    </message>
    <message>
        <source>%1 move by %2</source>
        <extracomment>%1 is a sprite, here and in the next labels.</extracomment>
        <translation>bewege %1 um %2</translation>
    </message>
    <message>
        <source>%1 turn %2 by (°) %3</source>
        <translation>drehe %1 nach %2 um (°) %3</translation>
    </message>
    <message>
        <source>%1 set %2 to %3</source>
        <translation>setze bei %1 %2 auf %3</translation>
    </message>
    <message>
        <source>%1 change %2 by %3</source>
        <translation>ändere bei %1 %2 um %3</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%2 is &quot;x&quot;, &quot;brightness&quot; or the like.</extracomment>
        <translation>%2 von %1</translation>
    </message>
    <message>
        <source>%1 if on edge, bounce</source>
        <translation>lass %1 vom Rand abprallen</translation>
    </message>
    <message>
        <source>is %1 touching %2</source>
        <translation>%1 berührt %2</translation>
    </message>
    <message>
        <source>is %1 touching edge</source>
        <translation>%1 berührt den Rand</translation>
    </message>
    <message>
        <source>is %1 deleted</source>
        <translation>%1 ist gelöscht</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>lösche %1</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>set score %1</source>
        <translation>setze Punktestand auf %1</translation>
    </message>
    <message>
        <source>change score by %1</source>
        <translation>ändere Punktestand um %1</translation>
    </message>
    <message>
        <source>set life %1</source>
        <translation>setze Leben auf %1</translation>
    </message>
    <message>
        <source>add life %1</source>
        <translation>füge %1 Leben hinzu</translation>
    </message>
    <message>
        <source>remove life %1</source>
        <translation>ziehe %1 Leben ab</translation>
    </message>
    <message>
        <source>start countdown (ms) %1</source>
        <translation>starte Countdown (ms) %1</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>beende Spiel</translation>
    </message>
    <message>
        <source>is game over</source>
        <translation>Spiel ist vorbei</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>Spiel läuft</translation>
    </message>
    <message>
        <source>is paused</source>
        <translation>Spiel ist angehalten</translation>
    </message>
    <message>
        <source>pause game</source>
        <translation>halte Spiel an</translation>
    </message>
    <message>
        <source>resume game</source>
        <translation>setze Spiel fort</translation>
    </message>
    <message>
        <source>create image %1</source>
        <translation>erzeuge Bild %1</translation>
    </message>
    <message>
        <source>create big image %1</source>
        <translation>erzeuge großes Bild %1</translation>
    </message>
    <message>
        <source>icon image %1</source>
        <translation>fertiges Bild %1</translation>
    </message>
    <message>
        <source>arrow image %1</source>
        <translation>Bild mit Pfeil %1</translation>
    </message>
    <message>
        <source>show image %1 at offset %2</source>
        <translation>zeige Bild %1 verschoben um %2</translation>
    </message>
    <message>
        <source>scroll image %1 with offset %2 and interval (ms) %3</source>
        <translation>lass Bild %1 durchlaufen um je %2 mit Wartezeit (ms) %3</translation>
    </message>
    <message>
        <source>serial write line %1</source>
        <translation>schreibe seriell Zeile %1</translation>
    </message>
    <message>
        <source>serial write string %1</source>
        <translation>schreibe seriell Text %1</translation>
    </message>
    <message>
        <source>serial write number %1</source>
        <translation>schreibe seriell Zahl %1</translation>
    </message>
    <message>
        <source>serial write value %1 = %2</source>
        <translation>schreibe seriell Wert %1 = %2</translation>
    </message>
    <message>
        <source>print %1</source>
        <translation>gib %1 aus</translation>
    </message>
    <message>
        <source>run in background</source>
        <translation>führe im Hintergrund aus</translation>
    </message>
    <message>
        <source>millis (ms)</source>
        <translation>Millisekunden seit Start</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>starte neu</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>small heart</source>
        <translation>kleines Herz</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>happy</source>
        <translation>fröhlich</translation>
    </message>
    <message>
        <source>sad</source>
        <translation>traurig</translation>
    </message>
    <message>
        <source>confused</source>
        <translation>verwirrt</translation>
    </message>
    <message>
        <source>angry</source>
        <translation>wütend</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>schlafend</translation>
    </message>
    <message>
        <source>surprised</source>
        <translation>überrascht</translation>
    </message>
    <message>
        <source>silly</source>
        <translation>albern</translation>
    </message>
    <message>
        <source>fabulous</source>
        <translation>fabelhaft</translation>
    </message>
    <message>
        <source>meh</source>
        <translation>gelangweilt</translation>
    </message>
    <message>
        <source>t-shirt</source>
        <translation>T-Shirt</translation>
    </message>
    <message>
        <source>roller skate</source>
        <translation>Rollschuh</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>house</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>tortoise</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>stick figure</source>
        <translation>Strichmännchen</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>Giraffe</translation>
    </message>
    <message>
        <source>skull</source>
        <translation>Totenkopf</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>Regenschirm</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>quarter note</source>
        <translation>Viertelnote</translation>
    </message>
    <message>
        <source>eighth note</source>
        <translation>Achtelnote</translation>
    </message>
    <message>
        <source>pitchfork</source>
        <translation>Heugabel</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Zielscheibe</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>left triangle</source>
        <translation>Dreieck links</translation>
    </message>
    <message>
        <source>chess board</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>small diamond</source>
        <translation>kleine Raute</translation>
    </message>
    <message>
        <source>square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>small square</source>
        <translation>kleines Quadrat</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>north east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>south west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>north west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>prelude</source>
        <translation>Präludium</translation>
    </message>
    <message>
        <source>ode</source>
        <translation>Ode an die Freude</translation>
    </message>
    <message>
        <source>ringtone</source>
        <translation>Klingelton</translation>
    </message>
    <message>
        <source>birthday</source>
        <translation>Geburtstag</translation>
    </message>
    <message>
        <source>wedding</source>
        <translation>Hochzeit</translation>
    </message>
    <message>
        <source>funeral</source>
        <translation>Trauermarsch</translation>
    </message>
    <message>
        <source>punchline</source>
        <translation>Pointe</translation>
    </message>
    <message>
        <source>baddy</source>
        <translation>Bösewicht</translation>
    </message>
    <message>
        <source>chase</source>
        <translation>Verfolgungsjagd</translation>
    </message>
    <message>
        <source>jump up</source>
        <translation>Sprung nach oben</translation>
    </message>
    <message>
        <source>jump down</source>
        <translation>Sprung nach unten</translation>
    </message>
    <message>
        <source>power up</source>
        <translation>Kraft tanken</translation>
    </message>
    <message>
        <source>power down</source>
        <translation>Kraft verlieren</translation>
    </message>
    <message>
        <source>shake</source>
        <translation>geschüttelt</translation>
    </message>
    <message>
        <source>logo up</source>
        <translation>Logo oben</translation>
    </message>
    <message>
        <source>logo down</source>
        <translation>Logo unten</translation>
    </message>
    <message>
        <source>tilt left</source>
        <translation>nach links geneigt</translation>
    </message>
    <message>
        <source>tilt right</source>
        <translation>nach rechts geneigt</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>gedrückt</translation>
    </message>
    <message>
        <source>touched</source>
        <translation>berührt</translation>
    </message>
    <message>
        <source>released</source>
        <translation>losgelassen</translation>
    </message>
    <message>
        <source>long pressed</source>
        <translation>lange gedrückt</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>blink</source>
        <translation>Blinken</translation>
    </message>
    <message>
        <source>black and white</source>
        <translation>Schwarz-Weiß</translation>
    </message>
    <message>
        <source>greyscale</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>until done</source>
        <translation>bis zum Ende</translation>
    </message>
    <message>
        <source>in background</source>
        <translation>im Hintergrund</translation>
    </message>
    <message>
        <source>looping in background</source>
        <translation>immer wieder im Hintergrund</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>once in background</source>
        <translation>einmal im Hintergrund</translation>
    </message>
    <message>
        <source>forever in background</source>
        <translation>dauerhaft im Hintergrund</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>foreground</source>
        <translation>Vordergrund</translation>
    </message>
    <message>
        <source>background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>comment…</source>
        <extracomment>Stands on a yellow block that has no words yet.</extracomment>
        <translation>Kommentar …</translation>
    </message>
    <message>
        <source>acceleration (mg) %1</source>
        <extracomment>%1 is &quot;x&quot;, &quot;y&quot;, &quot;z&quot; or &quot;strength&quot;.</extracomment>
        <translation>Beschleunigung (mg) %1</translation>
    </message>
    <message>
        <source>rotation (°) %1</source>
        <translation>Drehung (°) %1</translation>
    </message>
    <message>
        <source>light level</source>
        <translation>Lichtstärke</translation>
    </message>
    <message>
        <source>temperature (°C)</source>
        <translation>Temperatur (°C)</translation>
    </message>
    <message>
        <source>compass heading (°)</source>
        <translation>Kompassrichtung (°)</translation>
    </message>
    <message>
        <source>calibrate compass</source>
        <translation>kalibriere Kompass</translation>
    </message>
    <message>
        <source>magnetic force (µT) %1</source>
        <translation>Magnetkraft (µT) %1</translation>
    </message>
    <message>
        <source>sound level</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>on %1 sound</source>
        <extracomment>%1 is &quot;loud&quot; or &quot;quiet&quot;, here and in the next label.</extracomment>
        <translation>wenn es %1 wird</translation>
    </message>
    <message>
        <source>set %1 sound threshold to %2</source>
        <translation>setze Schwelle für %1 auf %2</translation>
    </message>
    <message>
        <source>sound %1</source>
        <translation>Klang %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 Hz, volume %4 to %5, %6 ms %7 %8</source>
        <extracomment>%1 is a wave&apos;s shape, %7 an effect such as vibrato, and %8 how the tone glides.</extracomment>
        <translation>%1 von %2 bis %3 Hz, Lautstärke %4 bis %5, %6 ms %7 %8</translation>
    </message>
    <message>
        <source>sound is playing</source>
        <translation>Klang wird gespielt</translation>
    </message>
    <message>
        <source>music on %1</source>
        <extracomment>%1 is &quot;melody started&quot; or the like.</extracomment>
        <translation>Musik: wenn %1</translation>
    </message>
    <message>
        <source>wait (µs) %1</source>
        <translation>warte (µs) %1</translation>
    </message>
    <message>
        <source>digital read pin %1</source>
        <translation>lies Pin %1 digital</translation>
    </message>
    <message>
        <source>digital write pin %1 to %2</source>
        <translation>setze Pin %1 digital auf %2</translation>
    </message>
    <message>
        <source>analog read pin %1</source>
        <translation>lies Pin %1 analog</translation>
    </message>
    <message>
        <source>analog write pin %1 to %2</source>
        <translation>setze Pin %1 analog auf %2</translation>
    </message>
    <message>
        <source>servo write pin %1 to %2</source>
        <translation>setze Servo an Pin %1 auf %2</translation>
    </message>
    <message>
        <source>radio set group %1</source>
        <translation>Funk: wähle Gruppe %1</translation>
    </message>
    <message>
        <source>radio send number %1</source>
        <translation>Funk: sende Zahl %1</translation>
    </message>
    <message>
        <source>radio send value %1 = %2</source>
        <translation>Funk: sende Wert %1 = %2</translation>
    </message>
    <message>
        <source>radio send string %1</source>
        <translation>Funk: sende Text %1</translation>
    </message>
    <message>
        <source>on radio received number</source>
        <extracomment>The name of a variable follows, here and in the next two labels.</extracomment>
        <translation>wenn Zahl per Funk empfangen</translation>
    </message>
    <message>
        <source>on radio received value</source>
        <translation>wenn Wert per Funk empfangen</translation>
    </message>
    <message>
        <source>on radio received string</source>
        <translation>wenn Text per Funk empfangen</translation>
    </message>
    <message>
        <source>screen up</source>
        <translation>Anzeige oben</translation>
    </message>
    <message>
        <source>screen down</source>
        <translation>Anzeige unten</translation>
    </message>
    <message>
        <source>free fall</source>
        <translation>freier Fall</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>pitch</source>
        <extracomment>Leaning forwards or backwards.</extracomment>
        <translation>nach vorn</translation>
    </message>
    <message>
        <source>roll</source>
        <extracomment>Leaning to a side.</extracomment>
        <translation>zur Seite</translation>
    </message>
    <message>
        <source>loud</source>
        <translation>laut</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>leise</translation>
    </message>
    <message>
        <source>giggle</source>
        <extracomment>The names of ready-made sounds.</extracomment>
        <translation>Kichern</translation>
    </message>
    <message>
        <source>hello</source>
        <translation>Hallo</translation>
    </message>
    <message>
        <source>mysterious</source>
        <translation>geheimnisvoll</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>Rutsche</translation>
    </message>
    <message>
        <source>soaring</source>
        <translation>Schweben</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>twinkle</source>
        <translation>Funkeln</translation>
    </message>
    <message>
        <source>yawn</source>
        <translation>Gähnen</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>sawtooth</source>
        <translation>Sägezahn</translation>
    </message>
    <message>
        <source>triangle wave</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>square wave</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>kein Effekt</translation>
    </message>
    <message>
        <source>warble</source>
        <translation>Triller</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>curve</source>
        <translation>gebogen</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>logarithmisch</translation>
    </message>
    <message>
        <source>melody note played</source>
        <translation>Note der Melodie gespielt</translation>
    </message>
    <message>
        <source>melody started</source>
        <translation>Melodie beginnt</translation>
    </message>
    <message>
        <source>melody ended</source>
        <translation>Melodie endet</translation>
    </message>
    <message>
        <source>melody repeated</source>
        <translation>Melodie wiederholt</translation>
    </message>
    <message>
        <source>background melody note played</source>
        <translation>Note im Hintergrund gespielt</translation>
    </message>
    <message>
        <source>background melody started</source>
        <translation>Melodie im Hintergrund beginnt</translation>
    </message>
    <message>
        <source>background melody ended</source>
        <translation>Melodie im Hintergrund endet</translation>
    </message>
    <message>
        <source>background melody repeated</source>
        <translation>Melodie im Hintergrund wiederholt</translation>
    </message>
    <message>
        <source>background melody paused</source>
        <translation>Melodie im Hintergrund pausiert</translation>
    </message>
    <message>
        <source>background melody resumed</source>
        <translation>Melodie im Hintergrund geht weiter</translation>
    </message>
</context>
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
        <translation>Vor dem Zusammenstoß</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Requirements</source>
        <extracomment>Opens the list of what the game must do. About 16 letters fit.</extracomment>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Take it home</source>
        <extracomment>Saves the program so that it runs outside Snake School. About 16 letters fit.</extracomment>
        <translation>Mitnehmen</translation>
    </message>
    <message>
        <source>Try it</source>
        <extracomment>Opens a copy of the program, to experiment on. About 12 letters fit.</extracomment>
        <translation>Probiere es aus</translation>
    </message>
    <message>
        <source>Play your game</source>
        <translation>Spiele dein Spiel</translation>
    </message>
    <message>
        <source>Blocks</source>
        <extracomment>The two sides of a switch, for how the program is shown. One short word each.</extracomment>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>This step</source>
        <extracomment>The toolbox&apos;s drawer with the blocks that are needed now. Two short words.</extracomment>
        <translation>Dieser Schritt</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Alle Blöcke</translation>
    </message>
    <message>
        <source>Make a variable</source>
        <translation>Variable anlegen</translation>
    </message>
    <message>
        <source>Make a function</source>
        <translation>Funktion anlegen</translation>
    </message>
    <message>
        <source>Next block</source>
        <extracomment>Runs one block of the program.</extracomment>
        <translation>Nächster Block</translation>
    </message>
    <message>
        <source>Previous block</source>
        <translation>Vorheriger Block</translation>
    </message>
    <message>
        <source>Stop here</source>
        <extracomment>In a block&apos;s menu: the program is to pause when it comes to this block.</extracomment>
        <translation>Hier anhalten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>Category</name>
    <message>
        <source>Basic</source>
        <extracomment>The drawers of the toolbox have about ten letters of room.</extracomment>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>LED</source>
        <translation>LED</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>Funk</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>Mathe</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Pins</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriell</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Steuerung</translation>
    </message>
</context>
<context>
    <name>CheckChoices</name>
    <message>
        <source>Pictures and text</source>
        <translation>Bilder und Text</translation>
    </message>
    <message>
        <source>It shows the same pictures as this step&apos;s program</source>
        <translation>Es zeigt dieselben Bilder wie das Programm dieses Schritts</translation>
    </message>
    <message>
        <source>It shows the same pictures, in the same colours</source>
        <translation>Es zeigt dieselben Bilder in denselben Farben</translation>
    </message>
    <message>
        <source>It writes the same text as this step&apos;s program</source>
        <translation>Es schreibt denselben Text wie das Programm dieses Schritts</translation>
    </message>
    <message>
        <source>Only the snake&apos;s head is shown</source>
        <translation>Nur der Kopf der Schlange ist zu sehen</translation>
    </message>
    <message>
        <source>Only the starting snake is shown</source>
        <translation>Nur die Schlange am Start ist zu sehen</translation>
    </message>
    <message>
        <source>The border has no gap</source>
        <translation>Der Rahmen hat keine Lücke</translation>
    </message>
    <message>
        <source>The head has a colour of its own</source>
        <translation>Der Kopf hat eine eigene Farbe</translation>
    </message>
    <message>
        <source>Moving and steering</source>
        <translation>Bewegen und Lenken</translation>
    </message>
    <message>
        <source>The snake gains a new head</source>
        <translation>Die Schlange bekommt einen neuen Kopf</translation>
    </message>
    <message>
        <source>The snake moves one cell</source>
        <translation>Die Schlange bewegt sich um ein Feld</translation>
    </message>
    <message>
        <source>A picture waits for a press</source>
        <translation>Ein Bild wartet auf einen Tastendruck</translation>
    </message>
    <message>
        <source>The snake sets off and keeps moving</source>
        <translation>Die Schlange startet und bewegt sich weiter</translation>
    </message>
    <message>
        <source>The snake is not too fast</source>
        <translation>Die Schlange ist nicht zu schnell</translation>
    </message>
    <message>
        <source>Button A turns the snake left</source>
        <translation>Mit Knopf A biegt die Schlange links ab</translation>
    </message>
    <message>
        <source>Button B turns the snake right</source>
        <translation>Mit Knopf B biegt die Schlange rechts ab</translation>
    </message>
    <message>
        <source>The up arrow steers the snake</source>
        <translation>Der Pfeil nach oben lenkt die Schlange</translation>
    </message>
    <message>
        <source>All four arrows steer the snake</source>
        <translation>Alle vier Pfeile lenken die Schlange</translation>
    </message>
    <message>
        <source>The snake cannot go backwards</source>
        <translation>Die Schlange kann nicht rückwärts laufen</translation>
    </message>
    <message>
        <source>The snake can go backwards</source>
        <translation>Die Schlange kann rückwärts laufen</translation>
    </message>
    <message>
        <source>Two quick presses do not turn the snake round</source>
        <translation>Zweimal schnell drücken dreht die Schlange nicht um</translation>
    </message>
    <message>
        <source>A short press counts</source>
        <translation>Ein kurzer Tastendruck zählt</translation>
    </message>
    <message>
        <source>The snake comes back on the other side</source>
        <translation>Die Schlange kommt auf der anderen Seite zurück</translation>
    </message>
    <message>
        <source>Other keys change nothing</source>
        <translation>Andere Tasten ändern nichts</translation>
    </message>
    <message>
        <source>Q ends the program</source>
        <translation>Q beendet das Programm</translation>
    </message>
    <message>
        <source>The cursor is hidden during the game</source>
        <translation>Der Cursor ist während des Spiels versteckt</translation>
    </message>
    <message>
        <source>The space bar pauses the game</source>
        <translation>Die Leertaste hält das Spiel an</translation>
    </message>
    <message>
        <source>The end of a game</source>
        <translation>Das Ende eines Spiels</translation>
    </message>
    <message>
        <source>The top wall ends the game</source>
        <translation>Die obere Wand beendet das Spiel</translation>
    </message>
    <message>
        <source>Each wall ends the game</source>
        <translation>Jede Wand beendet das Spiel</translation>
    </message>
    <message>
        <source>The game ends when the snake bites itself</source>
        <translation>Das Spiel endet, wenn sich die Schlange beißt</translation>
    </message>
    <message>
        <source>A crash brings a text</source>
        <translation>Nach einem Zusammenstoß erscheint ein Text</translation>
    </message>
    <message>
        <source>The picture blinks after a crash</source>
        <translation>Nach einem Zusammenstoß blinkt das Bild</translation>
    </message>
    <message>
        <source>A crash ends the program</source>
        <translation>Ein Zusammenstoß beendet das Programm</translation>
    </message>
    <message>
        <source>A new game begins like the first</source>
        <translation>Ein neues Spiel beginnt wie das erste</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Töne</translation>
    </message>
    <message>
        <source>Each move has a tone</source>
        <translation>Jeder Zug hat einen Ton</translation>
    </message>
    <message>
        <source>A turn has a tone of its own</source>
        <translation>Das Abbiegen hat einen eigenen Ton</translation>
    </message>
    <message>
        <source>The start has a tone of its own</source>
        <translation>Der Start hat einen eigenen Ton</translation>
    </message>
    <message>
        <source>A crash has a tone of its own</source>
        <translation>Ein Zusammenstoß hat einen eigenen Ton</translation>
    </message>
    <message>
        <source>Eating has a tone of its own</source>
        <translation>Das Fressen hat einen eigenen Ton</translation>
    </message>
    <message>
        <source>The tone rises as the snake goes up</source>
        <translation>Der Ton steigt, wenn die Schlange nach oben läuft</translation>
    </message>
    <message>
        <source>A good game ends with a fanfare</source>
        <translation>Ein gutes Spiel endet mit einer Fanfare</translation>
    </message>
    <message>
        <source>Food and score</source>
        <translation>Futter und Punkte</translation>
    </message>
    <message>
        <source>One piece of food appears and stays put</source>
        <translation>Ein Stück Futter erscheint und bleibt liegen</translation>
    </message>
    <message>
        <source>The food has a colour of its own</source>
        <translation>Das Futter hat eine eigene Farbe</translation>
    </message>
    <message>
        <source>Food never lands on the snake</source>
        <translation>Das Futter landet nie auf der Schlange</translation>
    </message>
    <message>
        <source>Food lands in a random place</source>
        <translation>Das Futter landet an einer zufälligen Stelle</translation>
    </message>
    <message>
        <source>The snake grows when it eats</source>
        <translation>Die Schlange wächst, wenn sie frisst</translation>
    </message>
    <message>
        <source>A full playfield does not freeze the program</source>
        <translation>Bei vollem Spielfeld hängt das Programm nicht</translation>
    </message>
    <message>
        <source>The food blinks</source>
        <translation>Das Futter blinkt</translation>
    </message>
    <message>
        <source>The food is dimmer than the snake</source>
        <translation>Das Futter leuchtet schwächer als die Schlange</translation>
    </message>
    <message>
        <source>A second piece of food sometimes appears</source>
        <translation>Manchmal erscheint ein zweites Stück Futter</translation>
    </message>
    <message>
        <source>The score is shown each time the snake eats</source>
        <translation>Der Punktestand erscheint bei jedem Fressen</translation>
    </message>
    <message>
        <source>The score is shown at the end</source>
        <translation>Der Punktestand erscheint am Ende</translation>
    </message>
    <message>
        <source>The snake finds the food by itself</source>
        <translation>Die Schlange findet das Futter von selbst</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Schneller werden</translation>
    </message>
    <message>
        <source>Eating makes the snake faster</source>
        <translation>Fressen macht die Schlange schneller</translation>
    </message>
    <message>
        <source>The snake gets faster as it moves</source>
        <translation>Die Schlange wird mit den Zügen schneller</translation>
    </message>
    <message>
        <source>The speed has a limit</source>
        <translation>Das Tempo hat eine Grenze</translation>
    </message>
    <message>
        <source>A new game starts slowly again</source>
        <translation>Ein neues Spiel beginnt wieder langsam</translation>
    </message>
    <message>
        <source>The game starts faster than usual</source>
        <translation>Das Spiel beginnt schneller als sonst</translation>
    </message>
    <message>
        <source>A text shows the speed</source>
        <translation>Ein Text zeigt das Tempo</translation>
    </message>
    <message>
        <source>What the game has by now, so that Check expects it</source>
        <translation>Was das Spiel schon hat, damit die Prüfung damit rechnet</translation>
    </message>
    <message>
        <source>A start screen</source>
        <translation>Ein Startbild</translation>
    </message>
    <message>
        <source>Edges that the snake goes through</source>
        <translation>Ränder, durch die die Schlange läuft</translation>
    </message>
    <message>
        <source>Food on the playfield</source>
        <translation>Futter auf dem Spielfeld</translation>
    </message>
    <message>
        <source>A snake that eats</source>
        <translation>Eine Schlange, die frisst</translation>
    </message>
</context>
<context>
    <name>ClassFolder</name>
    <message numerus="yes">
        <source>A class can have at most %n pupil(s).</source>
        <translation>
            <numerusform>In eine Klasse passt höchstens %n Schüler/in.</numerusform>
            <numerusform>In eine Klasse passen höchstens %n Schüler/innen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The class in %1 has been deleted.</source>
        <translation>Die Klasse in %1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>There is a class in %1 already. Choose another folder.</source>
        <translation>In %1 gibt es schon eine Klasse. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>A pupil needs a name.</source>
        <translation>Der Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Another pupil is called %1 already.</source>
        <translation>Jemand in der Klasse heißt schon %1.</translation>
    </message>
    <message>
        <source>That pupil is no longer in the class.</source>
        <translation>Diese Person ist nicht mehr in der Klasse.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>%1 konnte nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>The class in %1 lies in the bin.</source>
        <translation>Die Klasse in %1 liegt im Papierkorb.</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>The folder %1 cannot be reached.</source>
        <translation>Der Ordner %1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>There is no class in the folder %1.</source>
        <translation>Im Ordner %1 gibt es keine Klasse.</translation>
    </message>
    <message>
        <source>The class list %1 comes from a newer Snake School.</source>
        <translation>Die Klassenliste %1 stammt aus einer neueren Version von Snake School.</translation>
    </message>
    <message>
        <source>The class list %1 cannot be read. It may be damaged, or still being copied.</source>
        <translation>Die Klassenliste %1 lässt sich nicht lesen. Vielleicht ist sie beschädigt oder wird gerade noch kopiert.</translation>
    </message>
</context>
<context>
    <name>ClassQuestions</name>
    <message>
        <source>Keep</source>
        <extracomment>The answer that deletes nothing.</extracomment>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete the pupil</source>
        <translation>Schüler/in löschen</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Klasse löschen</translation>
    </message>
    <message>
        <source>How pupils join</source>
        <translation>So tritt man bei</translation>
    </message>
    <message>
        <source>The class folder is %1</source>
        <translation>Der Klassenordner ist %1</translation>
    </message>
    <message>
        <source>From the bin, you can bring it all back for %1 days. What is erased for good cannot be brought back.</source>
        <translation>Aus dem Papierkorb können Sie %1 Tage lang alles zurückholen. Was endgültig gelöscht ist, lässt sich nicht zurückholen.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Delete %1 from the class, with all their programs, results and answers? A partner keeps what they did together.</source>
        <translation>%1 mit allen Programmen, Ergebnissen und Antworten aus der Klasse löschen? Wer mit dieser Person im Team war, behält die gemeinsame Arbeit.</translation>
    </message>
    <message>
        <source>Delete the class %1, with every pupil’s name, programs, results and answers?</source>
        <translation>Die Klasse %1 mit allen Namen, Programmen, Ergebnissen und Antworten löschen?</translation>
    </message>
    <message>
        <source>If IT has set the school’s folder, pupils click their class and their name on the first screen. Otherwise, click “Join a class” once on each laptop, and choose the class folder or the folder round it. A pupil’s work follows them to any laptop.</source>
        <translation>Hat die IT den Ordner der Schule eingestellt, klicken die Schüler/innen auf dem ersten Bildschirm ihre Klasse und ihren Namen an. Sonst klicken Sie auf jedem Laptop einmal auf „Klasse beitreten“ und wählen den Klassenordner oder den Ordner darüber. Die Arbeit ist dann auf jedem Laptop da.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Endgültig löschen</translation>
    </message>
</context>
<context>
    <name>CodeTools</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>ColourNames</name>
    <message>
        <source>black</source>
        <extracomment>This and the other colours stand alone, after a colon.</extracomment>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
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
    <message>
        <source>Saves the files that run a program on the real thing.</source>
        <translation>Speichert die Dateien, mit denen ein Programm außerhalb von Snake School läuft.</translation>
    </message>
    <message>
        <source>Saves the pupil&apos;s handout or the teacher&apos;s guide.</source>
        <translation>Speichert das Arbeitsblatt oder den Leitfaden für die Lehrkraft.</translation>
    </message>
    <message>
        <source>Saves a class&apos;s results for a spreadsheet.</source>
        <translation>Speichert die Ergebnisse einer Klasse für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>This command needs a folder.</source>
        <translation>Dieser Befehl braucht einen Ordner.</translation>
    </message>
    <message>
        <source>The output could not be written. Is the disk full?</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden. Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Bestanden.</translation>
    </message>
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
    <message>
        <source>%1 is missing. Name a folder to save in.</source>
        <translation>%1 fehlt. Gib einen Ordner zum Speichern an.</translation>
    </message>
    <message>
        <source>Already there: %1. Choose another folder, or add %2 to overwrite.</source>
        <extracomment>%1 is a list of files, %2 an option of the command.</extracomment>
        <translation>Schon vorhanden: %1. Wähle einen anderen Ordner oder füge zum Überschreiben %2 hinzu.</translation>
    </message>
    <message>
        <source>%1 is missing. Name a PDF file to save.</source>
        <translation>%1 fehlt. Geben Sie eine PDF-Datei zum Speichern an.</translation>
    </message>
    <message>
        <source>%1 is already there, and is not a PDF. Choose another name.</source>
        <translation>%1 gibt es schon, und es ist keine PDF-Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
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
        <translation>Der Autopilot ist gegen etwas gestoßen.</translation>
    </message>
    <message>
        <source>The autopilot was stopped.</source>
        <translation>Der Autopilot wurde gestoppt.</translation>
    </message>
    <message>
        <source>Only the autopilot can play here, so add %1. To play yourself, use %2.</source>
        <translation>Hier kann nur der Autopilot spielen, füge also %1 hinzu. Wenn du selbst spielen willst, nimm %2.</translation>
    </message>
    <message>
        <source>%1 is missing. Name a file to save as.</source>
        <translation>%1 fehlt. Geben Sie eine Datei zum Speichern an.</translation>
    </message>
    <message>
        <source>The course “%1” cannot be read from the class folder, so the work in it is left out.</source>
        <translation>Der Kurs „%1“ lässt sich nicht aus dem Klassenordner lesen, deshalb wird die Arbeit darin ausgelassen.</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 to %2, not “%3”.</source>
        <translation>%1 muss eine Zahl von 0 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>“%1” is not a key press. Write the time in milliseconds, a colon, and a letter or one of: %2</source>
        <translation>„%1“ ist kein Tastendruck. Schreibe die Zeit in Millisekunden, einen Doppelpunkt und dann einen Buchstaben oder eines dieser Wörter: %2</translation>
    </message>
    <message>
        <source>There is no screen to open the window on.</source>
        <translation>Es gibt keinen Bildschirm, auf dem sich das Fenster öffnen lässt.</translation>
    </message>
    <message>
        <source>(set aside)</source>
        <translation>(beiseitegelegt)</translation>
    </message>
    <message>
        <source>%1 is already there, and is not a PNG picture. Choose another name.</source>
        <translation>%1 gibt es schon, und es ist kein PNG-Bild. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>This program has too many blocks for one picture.</source>
        <translation>Dieses Programm hat zu viele Blöcke für ein einziges Bild.</translation>
    </message>
    <message>
        <source>Shows a micro:bit program as blocks.</source>
        <translation>Zeigt ein Programm für den micro:bit als Blöcke.</translation>
    </message>
    <message>
        <source>The course %1 has no blocks.</source>
        <translation>Der Kurs %1 hat keine Blöcke.</translation>
    </message>
    <message>
        <source>The name of the picture must end with .png.</source>
        <translation>Der Name des Bildes muss auf .png enden.</translation>
    </message>
    <message>
        <source>Saves one pupil&apos;s page, for a parent.</source>
        <translation>Speichert die Seite einer Schülerin oder eines Schülers für die Eltern.</translation>
    </message>
    <message>
        <source>Choose either a stage with %1, or a lesson with %2.</source>
        <translation>Wähle entweder ein Kapitel mit %1 oder eine Stunde mit %2.</translation>
    </message>
    <message>
        <source>The class has no pupils.</source>
        <translation>Die Klasse hat keine Schüler/innen.</translation>
    </message>
    <message>
        <source>The course “%1” is not built in, and cannot be read from the class folder.</source>
        <translation>Der Kurs „%1“ ist nicht eingebaut und lässt sich nicht aus dem Klassenordner lesen.</translation>
    </message>
    <message>
        <source>The course “%1” has been taken back, or was never given to the class, so the work in it is left out. The work is kept, and counts again when you give the course to the class.</source>
        <translation>Der Kurs „%1“ wurde zurückgenommen oder der Klasse nie gegeben, deshalb wird die Arbeit darin ausgelassen. Sie bleibt erhalten und zählt wieder, sobald die Klasse den Kurs bekommt.</translation>
    </message>
    <message>
        <source>%1 is saved as CSV, whatever its name says. End the name with .csv, so that a spreadsheet opens it.</source>
        <translation>%1 ist trotz des Namens als CSV gespeichert. Mit der Endung .csv öffnet sich die Datei in einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>A pupil&apos;s page is a PDF, so it cannot be saved as %1. End the name with .pdf.</source>
        <translation>Die Seite für die Eltern ist ein PDF und lässt sich nicht als %1 speichern. Der Name muss auf .pdf enden.</translation>
    </message>
    <message>
        <source>%1 is only for games that run in a browser.</source>
        <extracomment>%1 is an option of the command.</extracomment>
        <translation>%1 gibt es nur für Spiele, die im Browser laufen.</translation>
    </message>
    <message>
        <source>Snake %1 won.</source>
        <translation>Schlange %1 hat gewonnen.</translation>
    </message>
    <message>
        <source>It was a draw.</source>
        <translation>Es war unentschieden.</translation>
    </message>
    <message>
        <source>Scores: %1 and %2. Moves: %3.</source>
        <translation>Punkte: %1 und %2. Züge: %3.</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <extracomment>%1 and %2 are options of a command.</extracomment>
        <translation>%1 geht nur mit %2.</translation>
    </message>
    <message>
        <source>Plays the autopilot cup, and prints its table.</source>
        <translation>Spielt den Autopilot-Pokal und gibt die Tabelle aus.</translation>
    </message>
    <message>
        <source>This course has no autopilot challenge.</source>
        <translation>Dieser Kurs hat keine Herausforderung mit Autopilot.</translation>
    </message>
</context>
<context>
    <name>CourseChange</name>
    <message>
        <source>The step that you were on is no longer in the course, so you go on here.</source>
        <translation>Der Schritt, bei dem du warst, ist nicht mehr im Kurs. Darum machst du hier weiter.</translation>
    </message>
    <message>
        <source>Your teacher has added or changed this step.</source>
        <translation>Deine Lehrkraft hat diesen Schritt hinzugefügt oder geändert.</translation>
    </message>
    <message>
        <source>If your code does not fit, %1 gives you the program that this step starts from.</source>
        <extracomment>%1 is the name of the button Reset code.</extracomment>
        <translation>Wenn dein Code nicht passt, gibt dir „%1“ das Programm, mit dem dieser Schritt beginnt.</translation>
    </message>
</context>
<context>
    <name>CourseFolders</name>
    <message>
        <source>The course in %1 is too large: it may have 1000 files and 32 MB.</source>
        <translation>Der Kurs in %1 ist zu groß: Erlaubt sind höchstens 1000 Dateien und 32 MB.</translation>
    </message>
    <message>
        <source>Could not read %1.</source>
        <translation>%1 konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>%1 konnte nicht gelöscht werden.</translation>
    </message>
</context>
<context>
    <name>CoursePictures</name>
    <message>
        <source>The picture “%1” is not in the stage&apos;s folder.</source>
        <translation>Das Bild „%1“ liegt nicht im Ordner des Kapitels.</translation>
    </message>
    <message>
        <source>“%1” is not an SVG, PNG or JPEG picture.</source>
        <translation>„%1“ ist kein Bild im Format SVG, PNG oder JPEG.</translation>
    </message>
    <message>
        <source>The picture “%1” is too large or too intricate. Save it as a smaller PNG file.</source>
        <translation>Das Bild „%1“ ist zu groß oder zu komplex. Speichern Sie es als kleinere PNG-Datei.</translation>
    </message>
    <message>
        <source>The picture “%1” holds or points to other files. Save it as a PNG file.</source>
        <translation>Das Bild „%1“ enthält andere Dateien oder verweist auf sie. Speichern Sie es als PNG-Datei.</translation>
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
        <translation>Das ist kein gültiges JSON. Prüfen Sie, ob ein Komma, ein Anführungszeichen oder eine Klammer fehlt oder zu viel ist.</translation>
    </message>
    <message>
        <source>There is no text in any language, such as en.md.</source>
        <translation>Es gibt in keiner Sprache einen Text, zum Beispiel en.md.</translation>
    </message>
    <message>
        <source>The course’s texts and programs are too large together.</source>
        <translation>Die Texte und Programme des Kurses sind zusammen zu groß.</translation>
    </message>
</context>
<context>
    <name>CupGame</name>
    <message>
        <source>The snake filled the playfield.</source>
        <translation>Die Schlange hat das Spielfeld gefüllt.</translation>
    </message>
    <message>
        <source>The snake used all its moves.</source>
        <translation>Die Schlange hat alle Züge genutzt.</translation>
    </message>
    <message>
        <source>The snake crashed.</source>
        <translation>Die Schlange ist gegen etwas gestoßen.</translation>
    </message>
    <message>
        <source>The snake stopped moving.</source>
        <translation>Die Schlange ist stehen geblieben.</translation>
    </message>
    <message>
        <source>The program took too long over its moves.</source>
        <translation>Das Programm hat für seine Züge zu lange gebraucht.</translation>
    </message>
    <message>
        <source>No snake was seen moving one cell at a time.</source>
        <translation>Es war keine Schlange zu sehen, die sich Feld für Feld bewegt.</translation>
    </message>
    <message>
        <source>The playfield stopped showing the course&apos;s game: one snake that moves one cell at a time, and one piece of food.</source>
        <translation>Das Spielfeld zeigte nicht mehr das Spiel aus dem Kurs: eine Schlange, die sich Feld für Feld bewegt, und ein Stück Futter.</translation>
    </message>
    <message>
        <source>The food came near the snake&apos;s head far more often than by chance, so no meal counts.</source>
        <translation>Das Futter lag viel öfter nah am Kopf der Schlange, als es der Zufall erlaubt. Darum zählt kein Stück.</translation>
    </message>
</context>
<context>
    <name>CupResult</name>
    <message>
        <source>The snake never turned. Does the program have an autopilot?</source>
        <translation>Die Schlange ist nie abgebogen. Hat das Programm einen Autopiloten?</translation>
    </message>
    <message>
        <source>In %1 of %2 games: %3</source>
        <extracomment>%3 is a sentence that says how they ended.</extracomment>
        <translation>In %1 von %2 Spielen: %3</translation>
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
        <translation>Hier kann das Programm nicht warten. Verschiebe den Code, der wartet, in eine normale Funktion.</translation>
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
    <message>
        <source>“await” works only inside a function that has “async” before it.</source>
        <translation>„await“ funktioniert nur in einer Funktion, vor der „async“ steht.</translation>
    </message>
    <message>
        <source>“%1” needs a function to call later. Give it the name of a function, without () after the name.</source>
        <extracomment>%1 is a call such as setTimeout.</extracomment>
        <translation>„%1“ braucht eine Funktion, die später aufgerufen wird. Gib den Namen einer Funktion an, ohne () dahinter.</translation>
    </message>
    <message>
        <source>To run a sketch of your own, Snake School needs a C++ compiler. Ask your teacher to install the package g++.</source>
        <translation>Für deinen eigenen Sketch braucht Snake School einen Compiler für C++. Frage deine Lehrkraft, ob sie das Paket g++ installieren kann.</translation>
    </message>
    <message>
        <source>“%1” is given too few or too many values. Count what is between its ( ).</source>
        <extracomment>%1 is the name of a function.</extracomment>
        <translation>„%1“ bekommt zu wenige oder zu viele Werte. Zähle nach, was zwischen ( und ) steht.</translation>
    </message>
    <message>
        <source>A value here is of the wrong kind, such as a text where a number is needed.</source>
        <translation>Ein Wert hat hier den falschen Typ. Vielleicht steht ein Text da, wo eine Zahl hingehört.</translation>
    </message>
    <message>
        <source>“%1” is a function. To call it, write “%1()”.</source>
        <translation>„%1“ ist eine Funktion. Um sie aufzurufen, schreibe „%1()“.</translation>
    </message>
    <message>
        <source>Something made with “const” cannot be changed. Remove “const” where it is made.</source>
        <translation>Was du mit „const“ anlegst, kannst du nicht ändern. Lösche „const“ in der Zeile, in der du es anlegst.</translation>
    </message>
    <message>
        <source>Every sketch needs a function that begins “void %1()”. This one has none.</source>
        <extracomment>%1 is setup or loop. A sketch is an Arduino program.</extracomment>
        <translation>Jeder Sketch braucht eine Funktion, die mit „void %1()“ beginnt. Hier fehlt sie.</translation>
    </message>
    <message>
        <source>This line must be inside a function, such as setup or loop. Is there a “}” too many above it?</source>
        <translation>Diese Zeile muss in einer Funktion stehen, zum Beispiel in „setup“ oder „loop“. Steht weiter oben eine „}“ zu viel?</translation>
    </message>
    <message>
        <source>There are more values here than there is room for.</source>
        <translation>Hier stehen mehr Werte, als hineinpassen.</translation>
    </message>
    <message>
        <source>The length of this array must be a number, or a name made with “const”.</source>
        <translation>Die Länge dieses Arrays muss eine Zahl sein oder ein Name, der mit „const“ angelegt wurde.</translation>
    </message>
    <message>
        <source>The “case” above this one makes a variable. Put { } around its lines.</source>
        <translation>Das „case“ darüber legt eine Variable an. Setze { } um seine Zeilen.</translation>
    </message>
    <message>
        <source>Something here is not right C++. Look closely at this line and the one before it.</source>
        <translation>Hier ist etwas kein richtiges C++. Sieh dir diese Zeile und die Zeile davor genau an.</translation>
    </message>
    <message>
        <source>“%1” needs this line at the top of the sketch: #include &quot;%2&quot;</source>
        <extracomment>%1 is a name in the code, %2 a file name.</extracomment>
        <translation>„%1“ braucht diese Zeile ganz oben im Sketch: #include &quot;%2&quot;</translation>
    </message>
    <message>
        <source>“%1” is made too far down. Move it up, above this line and above the first function.</source>
        <translation>„%1“ wird zu weit unten angelegt. Verschiebe es nach oben, vor diese Zeile und vor die erste Funktion.</translation>
    </message>
    <message>
        <source>“%1” is announced here, but it is never written out anywhere.</source>
        <translation>„%1“ wird hier angekündigt, aber der Code dazu steht nirgends.</translation>
    </message>
    <message>
        <source>This sketch is too large for the board. Is an array very long?</source>
        <translation>Dieser Sketch ist zu groß für die Platine. Ist ein Array sehr lang?</translation>
    </message>
    <message>
        <source>This line goes past the end of an array. Is the array too short?</source>
        <translation>Diese Zeile greift über das Ende eines Arrays hinaus. Ist das Array zu kurz?</translation>
    </message>
    <message>
        <source>The array has no place with index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Im Array gibt es keinen Platz mit dem Index %1. Es hat die Länge %2, und gezählt wird ab 0.</translation>
    </message>
    <message>
        <source>The function on line %1 has ended without giving back a value. Is a “return” missing?</source>
        <extracomment>%1 is a line number. “return” is a word of the code, and stays as it is.</extracomment>
        <translation>Die Funktion in Zeile %1 ist zu Ende, hat aber keinen Wert zurückgegeben. Fehlt ein „return“?</translation>
    </message>
    <message>
        <source>This line divides by 0, with “/” or “%”. That has no answer.</source>
        <translation>Diese Zeile teilt mit „/“ oder „%“ durch 0. Dafür gibt es kein Ergebnis.</translation>
    </message>
    <message>
        <source>The sketch crashed here: it used memory that is not its own. Check its pointers and arrays.</source>
        <translation>Hier ist der Sketch abgestürzt: Er hat Speicher benutzt, der ihm nicht gehört. Prüfe seine Zeiger und Arrays.</translation>
    </message>
    <message>
        <source>“%1” is made with “const”, so it cannot be changed. Make it with “let” instead.</source>
        <translation>„%1“ hast du mit „const“ angelegt, darum kannst du es nicht ändern. Nimm stattdessen „let“.</translation>
    </message>
    <message>
        <source>“%1” is made with “const”, so it cannot be changed. Remove “const” where it is made.</source>
        <translation>„%1“ hast du mit „const“ angelegt, darum kannst du es nicht ändern. Lösche „const“ in der Zeile, in der du es anlegst.</translation>
    </message>
    <message>
        <source>The compiler gave up, because it ran out of memory. Does something grow very large, such as a “#define” made of other ones?</source>
        <extracomment>“#define” is a word of the code, and stays as it is.</extracomment>
        <translation>Der Compiler hat aufgegeben, weil sein Speicher voll war. Wird etwas sehr groß, zum Beispiel ein „#define“, das aus anderen besteht?</translation>
    </message>
    <message>
        <source>The compiler gave up, because the sketch took too long to compile. Try again, or make the sketch simpler.</source>
        <translation>Der Compiler hat aufgegeben, weil er für den Sketch zu lange gebraucht hat. Versuche es noch einmal oder mache den Sketch einfacher.</translation>
    </message>
    <message>
        <source>This draws more than Snake School can show at once, so the oldest part is left out. Draw less, or clear the canvas first.</source>
        <translation>Hier wird mehr gemalt, als Snake School auf einmal zeigen kann. Darum fehlt der älteste Teil. Male weniger oder leere zuerst die Zeichenfläche.</translation>
    </message>
    <message>
        <source>This line draws all the earlier shapes again, and now there are too many to show. Call “beginPath()” before each new shape.</source>
        <translation>Diese Zeile malt alle früheren Formen noch einmal, und jetzt sind es zu viele. Rufe vor jeder neuen Form „beginPath()“ auf.</translation>
    </message>
    <message>
        <source>In code, a number has a point, not a comma. Write %2 instead of %1.</source>
        <extracomment>%1 is a number such as 0,95, and %2 the same number as 0.95.</extracomment>
        <translation>Im Code schreibt man Zahlen mit Punkt, nicht mit Komma. Schreibe %2 statt %1.</translation>
    </message>
    <message>
        <source>This looks like Python. In this course, you write %1.</source>
        <extracomment>%1 is a programming language, such as JavaScript.</extracomment>
        <translation>Das sieht aus wie Python. In diesem Kurs schreibst du %1.</translation>
    </message>
    <message>
        <source>A number is needed here, but %1 is a text. Take away the quotation marks.</source>
        <extracomment>%1 is a text in the code, with its quotation marks.</extracomment>
        <translation>Hier wird eine Zahl gebraucht, aber %1 ist ein Text. Nimm die Anführungszeichen weg.</translation>
    </message>
    <message>
        <source>This line only names something, so it does nothing. Put it in a call, like this: %1</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>In dieser Zeile steht nur ein Name, darum tut sie nichts. Setze ihn in einen Aufruf, etwa so: %1</translation>
    </message>
    <message>
        <source>The LEDs have no picture for “%1”, so they stay dark there. They know the letters A to Z, the digits and some signs.</source>
        <extracomment>%1 is one or more letters.</extracomment>
        <translation>Die LEDs haben kein Bild für „%1“, darum bleiben sie dort dunkel. Sie kennen die Buchstaben A bis Z ohne Umlaute, die Ziffern und einige Zeichen.</translation>
    </message>
</context>
<context>
    <name>Diploma</name>
    <message>
        <source>Diploma</source>
        <translation>Urkunde</translation>
    </message>
    <message>
        <source>for completing the course</source>
        <extracomment>On the diploma, between the pupil&apos;s name (or two names) and the course&apos;s title.</extracomment>
        <translation>für den Abschluss des Kurses</translation>
    </message>
</context>
<context>
    <name>EditableFiles</name>
    <message>
        <source>The whole course</source>
        <translation>Der ganze Kurs</translation>
    </message>
    <message>
        <source>Text (%1)</source>
        <extracomment>%1 is the name of a language.</extracomment>
        <translation>Text (%1)</translation>
    </message>
    <message>
        <source>List of steps</source>
        <translation>Liste der Schritte</translation>
    </message>
    <message>
        <source>List of stages</source>
        <translation>Liste der Kapitel</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <extracomment>%1 is the title of a step.</extracomment>
        <translation>Programm: %1</translation>
    </message>
</context>
<context>
    <name>Exercises</name>
    <message>
        <source>Name:</source>
        <extracomment>Followed by a line to write on.</extracomment>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Fill in the gaps.</source>
        <translation>Fülle die Lücken aus.</translation>
    </message>
    <message>
        <source>(You find this code on your screen.)</source>
        <extracomment>Stands on paper in the place of an example that would give the solution away.</extracomment>
        <translation>(Diesen Code findest du auf deinem Bildschirm.)</translation>
    </message>
    <message>
        <source>Example</source>
        <extracomment>A heading over some code that is like what the pupil must write.</extracomment>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Before you run it</source>
        <translation>Bevor du das Programm startest</translation>
    </message>
    <message>
        <source>Colour in the cells, and write why.</source>
        <translation>Male die Felder aus und schreibe auf, warum.</translation>
    </message>
    <message>
        <source>Look closely</source>
        <extracomment>A heading over a question for a pupil who watches a program run.</extracomment>
        <translation>Schau genau hin</translation>
    </message>
    <message>
        <source>What does the new code do? Write it in your own words.</source>
        <translation>Was macht der neue Code? Schreibe es mit deinen Worten auf.</translation>
    </message>
    <message>
        <source>Which one was left over, and why does it not belong?</source>
        <extracomment>About the piece of a puzzle, a line or a block, that is left over.</extracomment>
        <translation>Welches ist übrig geblieben, und warum passt es nicht?</translation>
    </message>
    <message>
        <source>Tick each step that you have done. A playfield shows one moment of the finished step, or the moment at which a question is asked.</source>
        <translation>Hake jeden erledigten Schritt ab. Ein Spielfeld zeigt einen Moment des fertigen Schritts oder den Moment einer Frage.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is already a file called %1.</source>
        <translation>Es gibt schon eine Datei namens %1.</translation>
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
        <translation>Die Schlange hat sich bewegt, aber die LED am alten Schwanzende war immer noch an. Sie soll ausgehen.</translation>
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
        <translation>Die Schlange ist gegen etwas gestoßen, aber es kam kein Totenkopf.</translation>
    </message>
    <message>
        <source>The skull should stay for about two seconds, but it was gone after %1 ms.</source>
        <translation>Der Totenkopf soll etwa zwei Sekunden zu sehen sein, aber er war nach %1 ms weg.</translation>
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
        <source>These cells should be coloured: %1. Your program coloured these: %2.</source>
        <extracomment>%1 and %2 are lists of cells, such as (2, 2) (2, 3).</extracomment>
        <translation>Diese Felder sollen farbig sein: %1. Dein Programm hat diese gefärbt: %2.</translation>
    </message>
    <message>
        <source>These cells should be coloured: %1. But the playfield was empty.</source>
        <translation>Diese Felder sollen farbig sein: %1. Aber das Spielfeld war leer.</translation>
    </message>
    <message>
        <source>The snake moved, but it left a trail. Its old tail should be wiped out.</source>
        <translation>Die Schlange hat sich bewegt, aber eine Spur hinterlassen. Ihr altes Schwanzende soll verschwinden.</translation>
    </message>
    <message>
        <source>No key was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 and %2 are cells, such as (2, 1).</extracomment>
        <translation>Es wurde keine Taste gedrückt, also hätte der Kopf geradeaus auf das Feld %1 ziehen müssen. Er ist aber auf %2 gelandet.</translation>
    </message>
    <message>
        <source>A crash should have a sound of its own, but none played.</source>
        <translation>Bei einem Zusammenstoß soll ein eigener Ton kommen, aber es war keiner zu hören.</translation>
    </message>
    <message>
        <source>With no keys pressed, the snake should eat three times. It did not.</source>
        <translation>Die Schlange soll dreimal fressen, ohne dass eine Taste gedrückt wird. Das hat sie nicht geschafft.</translation>
    </message>
    <message>
        <source>These cells should be coloured too: %1.</source>
        <extracomment>%1 is a list of cells, such as (2, 2) (2, 3).</extracomment>
        <translation>Auch diese Felder sollen farbig sein: %1.</translation>
    </message>
    <message>
        <source>These cells should be empty, but your program coloured them: %1.</source>
        <translation>Diese Felder sollen leer sein, aber dein Programm hat sie gefärbt: %1.</translation>
    </message>
    <message>
        <source>Your program coloured %2. It should have coloured %1 instead.</source>
        <translation>Dein Programm hat %2 gefärbt. Es soll aber %1 färben.</translation>
    </message>
    <message>
        <source>The cell %1 does not have the colour that the task asks for.</source>
        <translation>Das Feld %1 hat nicht die Farbe, die in der Aufgabe steht.</translation>
    </message>
    <message>
        <source>The border should go all the way round. These cells are missing: %1</source>
        <translation>Der Rahmen soll das ganze Spielfeld umgeben. Diese Felder fehlen: %1</translation>
    </message>
    <message>
        <source>The head should have a colour of its own, but it looked like the body.</source>
        <translation>Der Kopf soll eine eigene Farbe haben, aber er sah aus wie der Körper.</translation>
    </message>
    <message>
        <source>The food should have a colour of its own, but it looked like the snake.</source>
        <translation>Das Futter soll eine eigene Farbe haben, aber es sah aus wie die Schlange.</translation>
    </message>
    <message>
        <source>%1 was pressed, but the snake went straight on.</source>
        <extracomment>%1 is an arrow, such as ↑. It is a key, or a button on the Arduino.</extracomment>
        <translation>%1 wurde gedrückt, aber die Schlange ist weiter geradeaus gekrochen.</translation>
    </message>
    <message>
        <source>%1 was pressed, but the snake turned another way.</source>
        <translation>%1 wurde gedrückt, aber die Schlange ist in eine andere Richtung abgebogen.</translation>
    </message>
    <message>
        <source>%1 was pressed, and the snake went diagonally. A turn must also stop it going the old way.</source>
        <translation>%1 wurde gedrückt, und die Schlange ist schräg gekrochen. Beim Abbiegen muss auch die Bewegung in die alte Richtung aufhören.</translation>
    </message>
    <message>
        <source>A short press between two moves was lost. The buttons must be read all the time.</source>
        <translation>Ein kurzer Druck zwischen zwei Zügen wurde nicht bemerkt. Das Programm muss die Knöpfe die ganze Zeit abfragen.</translation>
    </message>
    <message>
        <source>The arrow that points backwards was pressed. The snake should ignore it and keep going straight on.</source>
        <translation>Der Pfeil für die Gegenrichtung wurde gedrückt. Die Schlange soll ihn nicht beachten und weiter geradeaus kriechen.</translation>
    </message>
    <message>
        <source>The arrow that points backwards was pressed. In this game the snake should turn straight back, but it did not.</source>
        <translation>Der Pfeil für die Gegenrichtung wurde gedrückt. In diesem Spiel soll die Schlange dann sofort umkehren, aber das hat sie nicht getan.</translation>
    </message>
    <message>
        <source>The key %1 should do nothing, but it changed the game.</source>
        <extracomment>%1 is a key, such as 5 or X.</extracomment>
        <translation>Die Taste %1 soll nichts bewirken, aber sie hat das Spiel verändert.</translation>
    </message>
    <message>
        <source>The space bar should do nothing during a game, but it changed the game.</source>
        <translation>Die Leertaste soll während des Spiels nichts bewirken, aber sie hat das Spiel verändert.</translation>
    </message>
    <message>
        <source>The snake stopped at %1, but it had not hit anything. It should have gone on.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Die Schlange ist bei %1 stehen geblieben, obwohl sie gegen nichts gestoßen ist. Sie hätte weiterkriechen sollen.</translation>
    </message>
    <message>
        <source>From the last cell before an edge, the snake&apos;s next move should take it to the first cell on the other side. It did not.</source>
        <translation>Vom letzten Feld am Rand soll die Schlange im nächsten Zug auf das erste Feld der anderen Seite kommen. Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>The program should run until Q is pressed, and then end. It did not.</source>
        <translation>Das Programm soll laufen, bis Q gedrückt wird, und dann enden. Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>The space bar should stop the snake, and then let it go on. It did not.</source>
        <translation>Die Leertaste soll die Schlange anhalten und dann wieder weiterkriechen lassen. Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>The snake is too short to bite itself. It needs at least five cells.</source>
        <translation>Die Schlange ist zu kurz, um sich selbst zu beißen. Sie braucht mindestens fünf Felder.</translation>
    </message>
    <message>
        <source>The snake crashed, but it could still be steered away. The game should be over.</source>
        <translation>Die Schlange ist gegen etwas gestoßen, ließ sich aber trotzdem weiter lenken. Das Spiel soll dann aus sein.</translation>
    </message>
    <message>
        <source>The snake should flash when the game ends, but it did not.</source>
        <translation>Am Ende des Spiels soll die Schlange blinken, aber das hat sie nicht getan.</translation>
    </message>
    <message>
        <source>The playfield should blink when the game ends, but it did not.</source>
        <translation>Am Ende des Spiels soll das Spielfeld blinken, aber das hat es nicht getan.</translation>
    </message>
    <message>
        <source>The program should end after a crash, but it was still running.</source>
        <translation>Nach einem Zusammenstoß soll das Programm enden, aber es lief noch weiter.</translation>
    </message>
    <message>
        <source>After a crash, the button → should start a new game. It did not.</source>
        <translation>Nach einem Zusammenstoß soll der Knopf → ein neues Spiel starten. Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>After a crash, the space bar should start a new game. It did not.</source>
        <translation>Nach einem Zusammenstoß soll die Leertaste ein neues Spiel starten. Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>A turn should have a sound of its own, but none played.</source>
        <translation>Beim Abbiegen soll ein eigener Ton kommen, aber es war keiner zu hören.</translation>
    </message>
    <message>
        <source>The game should begin with a sound of its own, but none played.</source>
        <translation>Das Spiel soll mit einem eigenen Ton beginnen, aber es war keiner zu hören.</translation>
    </message>
    <message>
        <source>The snake grew as it ate. In this game it should grow on the move after.</source>
        <translation>Die Schlange ist schon beim Fressen gewachsen. In diesem Spiel soll sie erst im Zug danach wachsen.</translation>
    </message>
    <message>
        <source>The food had not been eaten yet, but more appeared at %1.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Das Futter war noch nicht gefressen, aber bei %1 ist schon neues erschienen.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, and the program froze. Is it still looking for a free cell?</source>
        <translation>Die Schlange hat das ganze Spielfeld gefüllt, und das Programm hing fest. Sucht es immer noch ein freies Feld?</translation>
    </message>
    <message>
        <source>The snake ate five times, but no bonus food appeared.</source>
        <translation>Die Schlange hat fünfmal gefressen, aber es ist kein Bonusfutter erschienen.</translation>
    </message>
    <message>
        <source>The program should write “%1”, but it wrote “%2”.</source>
        <translation>Das Programm soll „%1“ schreiben, aber es hat „%2“ geschrieben.</translation>
    </message>
    <message>
        <source>The snake ate, so the score %1 should be shown. It was not.</source>
        <translation>Die Schlange hat gefressen, also sollte der Punktestand %1 erscheinen. Er war aber nicht zu sehen.</translation>
    </message>
    <message>
        <source>The line “Speed” should now show %1, but it did not.</source>
        <extracomment>&quot;Speed&quot; is a word in the pupil&apos;s program, and stays in English.</extracomment>
        <translation>In der Zeile „Speed“ sollte jetzt %1 stehen, aber das stand dort nicht.</translation>
    </message>
    <message>
        <source>The snake should first be seen in its starting cells. It had already moved.</source>
        <translation>Die Schlange soll zuerst auf ihren Startfeldern zu sehen sein. Sie hatte sich aber schon bewegt.</translation>
    </message>
    <message>
        <source>The task asks for this colour: %1. The cell %3 had this colour: %2.</source>
        <extracomment>%1 and %2 are colours, such as &quot;green&quot;. %3 is a cell, such as (2, 1).</extracomment>
        <translation>In der Aufgabe steht diese Farbe: %1. Das Feld %3 hatte diese Farbe: %2.</translation>
    </message>
    <message>
        <source>The square&apos;s x, y, width and height should be %1. They were %2.</source>
        <extracomment>%1 and %2 are four numbers each, such as 120, 150, 30, 30.</extracomment>
        <translation>Beim Quadrat sollen x, y, Breite und Höhe diese Werte haben: %1. Es waren aber diese: %2.</translation>
    </message>
    <message>
        <source>The start screen should be the picture of %1, but it was another one.</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>Das Startbild soll das Bild von %1 sein, aber es war ein anderes.</translation>
    </message>
    <message>
        <source>A crash should bring the picture of %1, but it brought another one.</source>
        <translation>Nach einem Zusammenstoß soll das Bild von %1 kommen, aber es kam ein anderes.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, but the picture of %1 did not appear.</source>
        <translation>Die Schlange hat das ganze Spielfeld gefüllt, aber das Bild von %1 ist nicht erschienen.</translation>
    </message>
    <message>
        <source>The picture should stay for about %1 ms. It stayed for %2 ms.</source>
        <translation>Das Bild soll etwa %1 ms zu sehen sein. Es war %2 ms zu sehen.</translation>
    </message>
    <message>
        <source>After the happy face, the start screen should come back and stay. It did not.</source>
        <translation>Nach dem fröhlichen Gesicht soll das Startbild wiederkommen und bleiben. Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>The game ended before the playfield was full. One cell was still empty.</source>
        <translation>Das Spiel war zu Ende, bevor das Spielfeld voll war. Ein Feld war noch leer.</translation>
    </message>
    <message>
        <source>The game should stop at the skull, but the snake came back by itself.</source>
        <translation>Das Spiel soll beim Totenkopf anhalten, aber die Schlange kam von allein zurück.</translation>
    </message>
    <message>
        <source>The snake should stop in front of the wall and stay as it is. But the cell %1 changed.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Die Schlange soll vor der Wand anhalten und so bleiben, wie sie ist. Aber das Feld %1 hat sich verändert.</translation>
    </message>
    <message>
        <source>After a crash, the snake should get this colour and lose it again: %3. Times asked for: %1. Times seen: %2.</source>
        <extracomment>%1 and %2 are numbers. %3 is a colour, such as &quot;red&quot;.</extracomment>
        <translation>Nach einem Zusammenstoß soll die Schlange diese Farbe bekommen und wieder verlieren: %3. So oft soll das passieren: %1. So oft war es zu sehen: %2.</translation>
    </message>
    <message>
        <source>Each half of a flash should last %1 ms. One lasted %2 ms.</source>
        <translation>Beim Blinken soll jede der beiden Hälften %1 ms dauern. Eine hat %2 ms gedauert.</translation>
    </message>
    <message>
        <source>The blinking should go on and on, but it did not.</source>
        <translation>Das Blinken soll immer weitergehen, aber das hat es nicht getan.</translation>
    </message>
    <message>
        <source>The food should light up once every %1 ms. It did so every %2 ms.</source>
        <translation>Das Futter soll alle %1 ms einmal aufleuchten. Es hat alle %2 ms aufgeleuchtet.</translation>
    </message>
    <message>
        <source>The button → was pressed %1 ms after the crash. A new game should have begun then, but it did not.</source>
        <translation>Der Knopf → wurde %1 ms nach dem Zusammenstoß gedrückt. Da hätte ein neues Spiel beginnen sollen, aber das ist nicht passiert.</translation>
    </message>
    <message>
        <source>A move should take about %1 ms. It took %2 ms.</source>
        <translation>Ein Zug soll etwa %1 ms dauern. Er hat %2 ms gedauert.</translation>
    </message>
    <message>
        <source>This step should have no pause yet, but a move took %1 ms.</source>
        <translation>In diesem Schritt soll es noch keine Pause geben, aber ein Zug hat %1 ms gedauert.</translation>
    </message>
    <message>
        <source>Meals so far: %3. A move should now take about %1 ms, but it took %2 ms.</source>
        <extracomment>%3 is a number.</extracomment>
        <translation>So oft hat die Schlange bisher gefressen: %3. Ein Zug soll jetzt etwa %1 ms dauern, aber er hat %2 ms gedauert.</translation>
    </message>
    <message>
        <source>Each move should take %1 ms less than the one before. It took about %2 ms less.</source>
        <translation>Jeder Zug soll %1 ms kürzer sein als der davor. Er war etwa %2 ms kürzer.</translation>
    </message>
    <message>
        <source>A meal should make the snake only a little faster. One meal took a move from %1 ms to %2 ms.</source>
        <translation>Ein Stück Futter soll die Schlange nur ein bisschen schneller machen. Ein einziges Stück hat die Zeit pro Zug von %1 ms auf %2 ms verkürzt.</translation>
    </message>
    <message>
        <source>A move should never take less than %1 ms. It got down to %2 ms.</source>
        <translation>Ein Zug soll nie kürzer als %1 ms sein. Die Zeit ist aber auf %2 ms gesunken.</translation>
    </message>
    <message>
        <source>The snake should get faster until a move takes %1 ms. It stayed at %2 ms.</source>
        <translation>Die Schlange soll schneller werden, bis ein Zug %1 ms dauert. Es blieb aber bei %2 ms.</translation>
    </message>
    <message>
        <source>“%3” should begin at this column and row: %1. It began here: %2.</source>
        <extracomment>%1 and %2 are a column and a row, such as 20, 10.</extracomment>
        <translation>„%3“ soll in dieser Spalte und Reihe beginnen: %1. Der Text hat hier begonnen: %2.</translation>
    </message>
    <message>
        <source>“%3” should stand below row %1. It stood on row %2.</source>
        <translation>„%3“ soll unterhalb von Reihe %1 stehen. Der Text stand in Reihe %2.</translation>
    </message>
    <message>
        <source>The snake ate, so row %3 should now have the number %1. It said “%2”.</source>
        <translation>Die Schlange hat gefressen, also sollte in Reihe %3 jetzt die Zahl %1 stehen. Dort stand „%2“.</translation>
    </message>
    <message>
        <source>After the crash, the page itself should show the score. It did not.</source>
        <translation>Nach dem Zusammenstoß soll die Seite selbst den Punktestand zeigen. Das hat sie nicht getan.</translation>
    </message>
    <message>
        <source>After this game the high score %1 should be shown, but it was not.</source>
        <translation>Nach diesem Spiel sollte der Rekord %1 erscheinen, aber er war nicht zu sehen.</translation>
    </message>
    <message>
        <source>After this game the number of moves, %1, should be shown, but it was not.</source>
        <translation>Nach diesem Spiel sollte die Zahl der Züge, also %1, erscheinen, aber sie war nicht zu sehen.</translation>
    </message>
    <message>
        <source>Nothing should be printed before the game ends, but the program wrote “%1”.</source>
        <translation>Vor dem Ende des Spiels soll nichts ausgegeben werden, aber das Programm hat „%1“ geschrieben.</translation>
    </message>
    <message>
        <source>The program wrote “%2” before the button %1 was pressed. It should wait.</source>
        <extracomment>%1 is an arrow, such as ↑.</extracomment>
        <translation>Das Programm hat „%2“ geschrieben, bevor der Knopf %1 gedrückt wurde. Es soll warten.</translation>
    </message>
    <message>
        <source>A move should have one tone. Tones heard in one move: %1.</source>
        <translation>Zu einem Zug gehört genau ein Ton. So viele waren in einem Zug zu hören: %1.</translation>
    </message>
    <message>
        <source>The tone of a move should be short, but it lasted %1 ms.</source>
        <translation>Der Ton für einen Zug soll kurz sein, aber er hat %1 ms gedauert.</translation>
    </message>
    <message>
        <source>An ordinary move should be silent, but there was a sound.</source>
        <translation>Ein gewöhnlicher Zug soll lautlos sein, aber es war ein Ton zu hören.</translation>
    </message>
    <message>
        <source>The tone of a move should not play when the snake hits a wall, but it did.</source>
        <translation>Der Ton für einen Zug soll nicht kommen, wenn die Schlange gegen die Wand stößt. Er kam aber trotzdem.</translation>
    </message>
    <message>
        <source>A crash should have a tune, with one tone after another. That was not heard.</source>
        <translation>Bei einem Zusammenstoß soll eine Melodie kommen, ein Ton nach dem anderen. Das war nicht zu hören.</translation>
    </message>
    <message>
        <source>The skull and the tune should come together, but one came after the other.</source>
        <translation>Der Totenkopf und die Melodie sollen gleichzeitig kommen, aber sie kamen nacheinander.</translation>
    </message>
    <message>
        <source>Each flash should have a tone that the moves do not have. This one had none.</source>
        <translation>Bei jedem Blinken soll ein Ton kommen, den die Züge nicht haben. Dieses Mal kam kein solcher Ton.</translation>
    </message>
    <message>
        <source>The start should have one sound of its own. Sounds heard: %1.</source>
        <translation>Zum Start gehört genau ein eigener Ton. So viele waren zu hören: %1.</translation>
    </message>
    <message>
        <source>The buzzer is on pin %1, but no tone was sent to that pin.</source>
        <translation>Der Summer ist an Pin %1 angeschlossen, aber an diesen Pin wurde kein Ton geschickt.</translation>
    </message>
    <message>
        <source>The score %2 did not beat the high score %1, but this game ended with extra sounds.</source>
        <translation>Der Punktestand %2 hat den Rekord %1 nicht übertroffen, aber dieses Spiel hat mit zusätzlichen Tönen geendet.</translation>
    </message>
    <message>
        <source>Extra bells that a new high score should get: %1. Extra bells heard: %2.</source>
        <translation>So oft soll die Glocke bei einem neuen Rekord zusätzlich läuten: %1. So oft war sie zusätzlich zu hören: %2.</translation>
    </message>
    <message>
        <source>The food should be able to land on any cell. Games played: %3. It always kept between %1 and %2.</source>
        <extracomment>%1 and %2 are cells, such as (2, 1). %3 is a number from 45 to 630.</extracomment>
        <translation>Das Futter soll auf jedem Feld landen können. Zahl der Spiele: %3. Es lag immer zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>Every new game should choose a new cell for the food. It was always at %1.</source>
        <translation>Jedes neue Spiel soll ein neues Feld für das Futter wählen. Es lag aber immer bei %1.</translation>
    </message>
    <message>
        <source>Two buttons were pressed between two moves. Only the first press should count.</source>
        <translation>Zwischen zwei Zügen wurden zwei Knöpfe gedrückt. Nur der erste Knopfdruck soll zählen.</translation>
    </message>
    <message>
        <source>Ctrl+C was pressed, but the program did not end.</source>
        <translation>Strg+C wurde gedrückt, aber das Programm wurde nicht beendet.</translation>
    </message>
    <message>
        <source>The snake must not move diagonally, but it did.</source>
        <translation>Die Schlange darf nicht schräg kriechen, aber sie hat es getan.</translation>
    </message>
    <message>
        <source>It looks right, but it must all come from a list. The check emptied your lists, and some of it was still there.</source>
        <translation>Es sieht richtig aus, aber alles muss aus einer Liste kommen. Die Prüfung hat deine Listen geleert, und ein Teil war trotzdem noch da.</translation>
    </message>
    <message>
        <source>The picture is right, but the check found no loop that draws the snake cell by cell.</source>
        <translation>Das Bild stimmt, aber die Prüfung hat keine Schleife gefunden, die die Schlange Feld für Feld zeichnet.</translation>
    </message>
    <message>
        <source>It looks right, but the check found no function of your own that does this work. Write the function, and call it.</source>
        <translation>Es sieht richtig aus, aber die Prüfung hat keine eigene Funktion von dir gefunden, die diese Arbeit macht. Schreibe die Funktion und rufe sie auf.</translation>
    </message>
    <message>
        <source>The picture is right, but the task asks for two functions, and both must help to draw it.</source>
        <translation>Das Bild stimmt, aber die Aufgabe verlangt zwei Funktionen, und beide müssen beim Zeichnen helfen.</translation>
    </message>
    <message>
        <source>The picture is right, but the check found no function of your own with the loop that draws it.</source>
        <translation>Das Bild stimmt, aber die Prüfung hat keine eigene Funktion von dir mit der Schleife gefunden, die es zeichnet.</translation>
    </message>
    <message>
        <source>The picture is right, but both functions need parameters, and must use them all.</source>
        <translation>Das Bild stimmt, aber beide Funktionen brauchen Parameter und müssen sie alle benutzen.</translation>
    </message>
    <message>
        <source>The picture is right, but your function should be given the cell&apos;s x and y. It must work out the pixels itself.</source>
        <translation>Das Bild stimmt, aber deine Funktion soll x und y des Feldes bekommen. Die Pixel muss sie selbst ausrechnen.</translation>
    </message>
    <message>
        <source>The picture is right, but it should be drawn from setup, not from loop.</source>
        <extracomment>&quot;setup&quot; and &quot;loop&quot; are names in the program.</extracomment>
        <translation>Das Bild stimmt, aber es soll von setup aus gezeichnet werden, nicht von loop aus.</translation>
    </message>
    <message>
        <source>The snake moves, but it is not basic.forever that moves it.</source>
        <translation>Die Schlange bewegt sich, aber sie wird nicht von basic.forever bewegt.</translation>
    </message>
    <message>
        <source>The game looks right, but two variables must decide the direction. The check found no two that turn the snake when their values are swapped.</source>
        <translation>Das Spiel sieht richtig aus, aber zwei Variablen müssen die Richtung bestimmen. Die Prüfung hat keine zwei gefunden, bei denen die Schlange abbiegt, wenn man ihre Werte vertauscht.</translation>
    </message>
    <message>
        <source>The game looks right, but the clock must decide when to move. The check made the clock run faster, and the snake did not keep up with it.</source>
        <translation>Das Spiel sieht richtig aus, aber die Uhr muss bestimmen, wann ein Zug kommt. Die Prüfung hat die Uhr schneller laufen lassen, und die Schlange hat nicht mitgehalten.</translation>
    </message>
    <message>
        <source>The dot moves as it should, but the check found no Point whose x and y both decide where it is drawn.</source>
        <extracomment>&quot;Point&quot; is a name in the program.</extracomment>
        <translation>Der Lichtpunkt bewegt sich richtig, aber die Prüfung hat keinen Point gefunden, bei dem sowohl x als auch y bestimmen, wo er gezeichnet wird.</translation>
    </message>
    <message>
        <source>After the move, the list should be as long as before: with the new head, and without the old tail. It was not.</source>
        <translation>Nach dem Zug soll die Liste so lang sein wie vorher: mit dem neuen Kopf und ohne das alte Schwanzende. Das war nicht so.</translation>
    </message>
    <message>
        <source>After %1 ms, the list should get one new ID, and the page should show that ID. This did not happen.</source>
        <translation>Nach %1 ms soll die Liste genau eine neue ID bekommen, und die Seite soll diese ID zeigen. Das ist nicht passiert.</translation>
    </message>
    <message>
        <source>The colours change as they should, but it must be a loop that repeats them.</source>
        <translation>Die Farben wechseln richtig, aber sie müssen von einer Schleife wiederholt werden.</translation>
    </message>
    <message>
        <source>The check pretended that the snake had just filled the playfield. The game should end right then, with a winning message and no new food. It did not.</source>
        <translation>Die Prüfung hat so getan, als hätte die Schlange gerade das ganze Spielfeld gefüllt. Das Spiel soll dann sofort enden, mit einer Meldung über den Sieg und ohne neues Futter. Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>The snake moves too fast: a move took only %1 ms. It needs to wait longer between moves.</source>
        <translation>Die Schlange bewegt sich zu schnell: Ein Zug hat nur %1 ms gedauert. Sie muss zwischen den Zügen länger warten.</translation>
    </message>
    <message>
        <source>The snake had hit nothing, but another picture took its place. Its head was moving to %1.</source>
        <translation>Die Schlange war gegen nichts gestoßen, aber an ihrer Stelle kam ein anderes Bild. Ihr Kopf war auf dem Weg zum Feld %1.</translation>
    </message>
    <message>
        <source>Every game should work just like the first, but a later one did not. %1</source>
        <extracomment>%1 is a sentence about what went wrong.</extracomment>
        <translation>Jedes Spiel soll genauso funktionieren wie das erste, aber bei einem späteren war das nicht so. %1</translation>
    </message>
    <message>
        <source>No food could be seen on the playfield. Is it missing, outside the playfield, or hidden under the snake?</source>
        <translation>Auf dem Spielfeld war kein Futter zu sehen. Fehlt es, liegt es außerhalb des Spielfelds, oder ist es unter der Schlange versteckt?</translation>
    </message>
    <message>
        <source>The snake got faster until a move took only %1 ms. It needs a speed limit that stops it sooner.</source>
        <translation>Die Schlange wurde schneller, bis ein Zug nur noch %1 ms gedauert hat. Sie braucht ein Tempolimit, das früher greift.</translation>
    </message>
    <message>
        <source>The check could not play your game to the end, and cannot tell why. Watch the replay, or ask your teacher.</source>
        <translation>Die Prüfung konnte dein Spiel nicht zu Ende spielen und weiß nicht, warum. Sieh dir die Wiederholung an oder frage deine Lehrkraft.</translation>
    </message>
    <message>
        <source>The check could not steer your snake. A move took only %1 ms, which is quicker than it can press.</source>
        <translation>Die Prüfung konnte deine Schlange nicht lenken. Ein Zug hat nur %1 ms gedauert, und so schnell kann die Prüfung nicht drücken.</translation>
    </message>
    <message>
        <source>The check could not follow your snake. At %1 ms a move, the blinking food is dark for too long.</source>
        <translation>Die Prüfung konnte deiner Schlange nicht folgen. Bei %1 ms pro Zug ist das blinkende Futter zu lange dunkel.</translation>
    </message>
    <message>
        <source>The food should land on a random cell. But game after game, it kept to the same cell or the same line of cells.</source>
        <translation>Das Futter soll auf einem zufälligen Feld landen. Aber Spiel für Spiel lag es auf demselben Feld oder auf derselben Linie von Feldern.</translation>
    </message>
    <message>
        <source>The cursor should be hidden during the game, but it could be seen.</source>
        <translation>Der Cursor soll während des Spiels versteckt sein, aber er war zu sehen.</translation>
    </message>
    <message>
        <source>The program ended, but the cursor stayed hidden. It should be shown again.</source>
        <translation>Das Programm wurde beendet, aber der Cursor blieb versteckt. Er soll wieder angezeigt werden.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it disappeared.</source>
        <translation>Das Futter soll bei %1 bleiben, bis es gefressen wird. Es ist aber verschwunden.</translation>
    </message>
    <message>
        <source>Each move should have a short tone of its own, but the sound never stopped.</source>
        <translation>Jeder Zug soll einen eigenen kurzen Ton haben, aber der Ton hat nie aufgehört.</translation>
    </message>
    <message>
        <source>The game looks right, but one piece does not belong in this program.</source>
        <translation>Das Spiel sieht richtig aus, aber eine Zeile gehört nicht in dieses Programm.</translation>
    </message>
    <message>
        <source>These LEDs should be lit too: %1.</source>
        <translation>Auch diese LEDs sollen leuchten: %1.</translation>
    </message>
    <message>
        <source>These LEDs should be dark, but your program lit them: %1.</source>
        <translation>Diese LEDs sollen dunkel sein, aber dein Programm hat sie eingeschaltet: %1.</translation>
    </message>
    <message>
        <source>Your program lit %2. It should have lit %1 instead.</source>
        <translation>Dein Programm hat %2 eingeschaltet. Es soll aber %1 einschalten.</translation>
    </message>
    <message>
        <source>Two arrows were pressed quickly between two moves. The snake should make the first turn, and never go backwards.</source>
        <translation>Zwischen zwei Zügen wurden schnell zwei Pfeile gedrückt. Die Schlange soll nur dem ersten folgen und nie rückwärts kriechen.</translation>
    </message>
    <message>
        <source>A new message should appear when the game ends, but none did.</source>
        <translation>Am Ende des Spiels soll eine neue Meldung erscheinen, aber es kam keine.</translation>
    </message>
    <message>
        <source>The program should write “%1”, but no text could be seen.</source>
        <translation>Das Programm soll „%1“ schreiben, aber es war kein Text zu sehen.</translation>
    </message>
    <message>
        <source>There should be no text now, but “%1” could still be seen.</source>
        <translation>Jetzt soll kein Text mehr da sein, aber „%1“ war noch zu sehen.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, but the game did not end there.</source>
        <translation>Die Schlange hat das Spielfeld gefüllt, aber das Spiel war damit nicht zu Ende.</translation>
    </message>
    <message>
        <source>The food turned up at %1, but the snake lay there when the food was due. Food must go on a free cell.</source>
        <translation>Das Futter ist auf dem Feld %1 aufgetaucht. Dort lag aber die Schlange, als das Futter kommen sollte. Futter muss auf ein freies Feld.</translation>
    </message>
    <message>
        <source>The snake crashed, but then it moved on. The game should be over.</source>
        <translation>Die Schlange ist gegen etwas gestoßen, hat sich danach aber weiterbewegt. Das Spiel soll dann aus sein.</translation>
    </message>
    <message>
        <source>The playfield was nearly full, but the game did not go on as usual. It must go on until the snake covers every cell.</source>
        <translation>Das Spielfeld war fast voll, aber das Spiel lief nicht wie sonst weiter. Es muss weitergehen, bis die Schlange alle Felder bedeckt.</translation>
    </message>
    <message>
        <source>There was a sound, but it had the same pitch as a move. Give it a pitch of its own.</source>
        <translation>Es kam ein Ton, aber er war so hoch wie bei einem Zug. Gib ihm eine eigene Tonhöhe.</translation>
    </message>
    <message>
        <source>The food should lie in one cell. It was drawn partly in %1 and partly beside it.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Das Futter soll auf einem einzigen Feld liegen. Es wurde teils auf dem Feld %1 und teils daneben gezeichnet.</translation>
    </message>
    <message>
        <source>The snake should move one cell at a time, but it went two cells at once.</source>
        <translation>Die Schlange soll sich immer nur um ein Feld bewegen, aber es waren zwei Felder auf einmal.</translation>
    </message>
    <message>
        <source>The snake ate, and then its next move did not come in time.</source>
        <translation>Die Schlange hat gefressen, und dann kam ihr nächster Zug nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>The picture went wrong when the snake reached the food. In this step it should just pass over it: eating comes later.</source>
        <translation>Das Bild stimmte nicht mehr, als die Schlange das Futter erreichte. In diesem Schritt soll sie nur darüber kriechen. Das Fressen kommt später.</translation>
    </message>
    <message>
        <source>This task asks you to use “%1”. The check found it in no code that ran.</source>
        <extracomment>%1 is a piece of code, such as &quot;forEach&quot;.</extracomment>
        <translation>In dieser Aufgabe sollst du „%1“ verwenden. Die Prüfung hat es in keinem Code gefunden, der ausgeführt wurde.</translation>
    </message>
    <message>
        <source>The program works, but it has no comment yet. A comment is // and then some words.</source>
        <translation>Das Programm funktioniert, aber es hat noch keinen Kommentar. Ein Kommentar ist // und danach ein paar Wörter.</translation>
    </message>
    <message>
        <source>The picture is right, but variables must decide it. The check changed the numbers in your variables, and the picture did not follow.</source>
        <translation>Das Bild stimmt, aber Variablen sollen es bestimmen. Die Prüfung hat die Zahlen in deinen Variablen geändert, und das Bild blieb gleich.</translation>
    </message>
    <message>
        <source>The game looks right, but the check found no function that calls itself.</source>
        <translation>Das Spiel sieht richtig aus, aber die Prüfung hat keine Funktion gefunden, die sich selbst aufruft.</translation>
    </message>
    <message>
        <source>The picture is right, but the task asks for two variables. Only one of yours changes the picture.</source>
        <translation>Das Bild stimmt, aber die Aufgabe verlangt zwei Variablen. Nur eine von deinen verändert das Bild.</translation>
    </message>
    <message>
        <source>The snake vanished when it reached the wall. It should stop in front of it.</source>
        <translation>Die Schlange ist verschwunden, als sie die Wand erreichte. Sie soll davor stehen bleiben.</translation>
    </message>
    <message>
        <source>The line “Speed” shows %2, but the snake&apos;s moves per second are about %1. The two should be the same.</source>
        <extracomment>&quot;Speed&quot; is a word in the pupil&apos;s program, and stays in English.</extracomment>
        <translation>In der Zeile „Speed“ steht %2, aber die Zahl der Züge pro Sekunde ist etwa %1. Beide Zahlen sollen gleich sein.</translation>
    </message>
</context>
<context>
    <name>FailureWords</name>
    <message>
        <source>The snake is not drawn in the right place.</source>
        <translation>Die Schlange wird nicht an der richtigen Stelle gezeichnet.</translation>
    </message>
    <message>
        <source>The snake does not move as it should.</source>
        <translation>Die Schlange bewegt sich nicht so, wie sie soll.</translation>
    </message>
    <message>
        <source>The snake moves at the wrong speed.</source>
        <translation>Die Schlange bewegt sich im falschen Tempo.</translation>
    </message>
    <message>
        <source>The picture is not the one that the task asks for.</source>
        <translation>Das Bild passt nicht zur Aufgabe.</translation>
    </message>
    <message>
        <source>A text is missing or wrong.</source>
        <translation>Ein Text fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>The border has gaps.</source>
        <translation>Der Rahmen hat Lücken.</translation>
    </message>
    <message>
        <source>The head or the food looks like the rest of the snake.</source>
        <translation>Der Kopf oder das Futter sieht aus wie der Rest der Schlange.</translation>
    </message>
    <message>
        <source>The game does not wait for a press before it starts.</source>
        <translation>Das Spiel wartet vor dem Start nicht auf einen Knopfdruck.</translation>
    </message>
    <message>
        <source>Button A does not turn the snake left.</source>
        <translation>Mit Knopf A biegt die Schlange nicht nach links ab.</translation>
    </message>
    <message>
        <source>Button B does not turn the snake right.</source>
        <translation>Mit Knopf B biegt die Schlange nicht nach rechts ab.</translation>
    </message>
    <message>
        <source>The arrows do not steer the snake.</source>
        <translation>Die Schlange lässt sich nicht mit den Pfeilen lenken.</translation>
    </message>
    <message>
        <source>The backward arrow does the wrong thing.</source>
        <translation>Der Pfeil für die Gegenrichtung bewirkt das Falsche.</translation>
    </message>
    <message>
        <source>Two quick presses turn the snake twice.</source>
        <translation>Wird zweimal schnell gedrückt, biegt die Schlange zweimal ab.</translation>
    </message>
    <message>
        <source>A short press is lost.</source>
        <translation>Ein kurzer Druck wird nicht bemerkt.</translation>
    </message>
    <message>
        <source>The snake does not come back on the other side.</source>
        <translation>Die Schlange kommt nicht auf der anderen Seite wieder herein.</translation>
    </message>
    <message>
        <source>A key that should do nothing changes the game.</source>
        <translation>Eine Taste, die nichts bewirken soll, verändert das Spiel.</translation>
    </message>
    <message>
        <source>The program does not end when it should.</source>
        <translation>Das Programm endet nicht, wenn es enden soll.</translation>
    </message>
    <message>
        <source>The space bar does not pause the game.</source>
        <translation>Die Leertaste hält das Spiel nicht an.</translation>
    </message>
    <message>
        <source>Hitting a wall does not end the game as it should.</source>
        <translation>Stößt die Schlange gegen die Wand, endet das Spiel nicht so, wie es soll.</translation>
    </message>
    <message>
        <source>A new game does not start as it should.</source>
        <translation>Ein neues Spiel beginnt nicht so, wie es soll.</translation>
    </message>
    <message>
        <source>The sound for moving or turning is missing or wrong.</source>
        <translation>Der Ton beim Bewegen oder Abbiegen fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>Eating makes no sound.</source>
        <translation>Beim Fressen kommt kein Ton.</translation>
    </message>
    <message>
        <source>The food is missing, or does not stay in its place.</source>
        <translation>Das Futter fehlt oder bleibt nicht an seinem Platz.</translation>
    </message>
    <message>
        <source>The food can land on the snake.</source>
        <translation>Das Futter kann auf der Schlange landen.</translation>
    </message>
    <message>
        <source>The snake does not grow as it should when it eats.</source>
        <translation>Die Schlange wächst beim Fressen nicht so, wie sie soll.</translation>
    </message>
    <message>
        <source>The snake does not get faster as it should.</source>
        <translation>Die Schlange wird nicht wie vorgesehen schneller.</translation>
    </message>
    <message>
        <source>A new game does not start at the first speed.</source>
        <translation>Ein neues Spiel beginnt nicht im selben Tempo wie das erste.</translation>
    </message>
    <message>
        <source>The score is not shown as it should be.</source>
        <translation>Der Punktestand wird nicht richtig angezeigt.</translation>
    </message>
    <message>
        <source>The snake does not find the food by itself.</source>
        <translation>Die Schlange findet das Futter nicht von allein.</translation>
    </message>
    <message>
        <source>A typing mistake, such as a missing bracket, stops the program.</source>
        <translation>Ein Tippfehler, etwa eine fehlende Klammer, stoppt das Programm.</translation>
    </message>
    <message>
        <source>A name in the program is misspelt or has not been made.</source>
        <translation>Ein Name im Programm ist falsch geschrieben oder wurde nicht angelegt.</translation>
    </message>
    <message>
        <source>The program uses something that Snake School does not have.</source>
        <translation>Das Programm benutzt etwas, das es in Snake School nicht gibt.</translation>
    </message>
    <message>
        <source>The program stops with an error.</source>
        <translation>Das Programm bricht mit einem Fehler ab.</translation>
    </message>
    <message>
        <source>The program goes round and round without a pause.</source>
        <translation>Das Programm dreht sich ohne Pause im Kreis.</translation>
    </message>
    <message>
        <source>The program is too large, or makes too much.</source>
        <translation>Das Programm ist zu groß oder erzeugt zu viele Daten.</translation>
    </message>
    <message>
        <source>The laptop was too busy to run the program.</source>
        <translation>Der Laptop war zu ausgelastet, um das Programm auszuführen.</translation>
    </message>
    <message>
        <source>The laptop lacks a tool that this course needs.</source>
        <translation>Auf dem Laptop fehlt ein Hilfsprogramm, das dieser Kurs braucht.</translation>
    </message>
    <message>
        <source>Biting itself does not end the game as it should.</source>
        <translation>Beißt die Schlange sich selbst, endet das Spiel nicht so, wie es soll.</translation>
    </message>
    <message>
        <source>The blinking at the end of a game is missing or wrong.</source>
        <translation>Das Blinken am Ende eines Spiels fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>The tune at the start or the end is missing or wrong.</source>
        <translation>Die Melodie am Anfang oder am Ende fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>A full playfield does not end the game as it should.</source>
        <translation>Ist das Spielfeld voll, endet das Spiel nicht so, wie es soll.</translation>
    </message>
    <message>
        <source>The food does not blink as it should.</source>
        <translation>Das Futter blinkt nicht so, wie es soll.</translation>
    </message>
    <message>
        <source>The speed limit is missing or wrong.</source>
        <translation>Das Tempolimit fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>The letter keys do not steer the snake.</source>
        <translation>Die Schlange lässt sich nicht mit den Buchstabentasten lenken.</translation>
    </message>
    <message>
        <source>The food is not placed at random all over the playfield.</source>
        <translation>Das Futter wird nicht zufällig über das ganze Spielfeld verteilt.</translation>
    </message>
    <message>
        <source>The cursor is not hidden and shown as it should be.</source>
        <translation>Der Cursor wird nicht wie vorgesehen versteckt und angezeigt.</translation>
    </message>
    <message>
        <source>The score or the high score is not kept as it should be.</source>
        <translation>Der Punktestand oder der Rekord wird nicht richtig festgehalten.</translation>
    </message>
    <message>
        <source>The code does not yet do it the way that the task asks.</source>
        <translation>Der Code macht es noch nicht so, wie die Aufgabe es verlangt.</translation>
    </message>
    <message>
        <source>The puzzle holds the piece that does not belong.</source>
        <translation>Im Puzzle steckt die Zeile, die nicht dazugehört.</translation>
    </message>
    <message>
        <source>A real micro:bit would not accept the program.</source>
        <translation>Ein echter micro:bit würde das Programm nicht annehmen.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>FileWords</name>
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
    <message>
        <source>Choose where to save your folder</source>
        <translation>Wähle einen Ort für deinen Ordner</translation>
    </message>
    <message>
        <source>“%1” is a program for another board. Open it as a new game under My games.</source>
        <translation>„%1“ ist ein Programm für ein anderes Gerät. Öffne es als neues Spiel unter „Meine Spiele“.</translation>
    </message>
    <message>
        <source>That folder already has another “%1”. Save your game in a folder of its own.</source>
        <extracomment>%1 is the name of a picture or a sound.</extracomment>
        <translation>In diesem Ordner gibt es schon eine andere Datei „%1“. Speichere dein Spiel in einem eigenen Ordner.</translation>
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
    <message>
        <source>%1 is saved in an old way, so its letters cannot be read for certain. Open it in an editor, and save it as UTF-8.</source>
        <translation>%1 ist auf eine alte Art gespeichert, darum sind die Buchstaben nicht sicher zu lesen. Öffne die Datei in einem Editor und speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>another program has the file open, or you may not change it</source>
        <extracomment>The reason in &quot;Could not save %1 (%2).&quot;</extracomment>
        <translation>ein anderes Programm hat die Datei geöffnet, oder du darfst sie nicht ändern</translation>
    </message>
</context>
<context>
    <name>Flashing</name>
    <message>
        <source>The program did not reach the micro:bit in one piece. Push the cable in at both ends, and try again. Another cable may help.</source>
        <translation>Das Programm ist nicht vollständig auf dem micro:bit angekommen. Stecke das Kabel an beiden Enden fest ein und versuche es noch einmal. Ein anderes Kabel kann helfen.</translation>
    </message>
    <message>
        <source>The micro:bit could not read the program. Try again. If that does not help, ask an adult to update the micro:bit&apos;s firmware.</source>
        <translation>Der micro:bit konnte das Programm nicht lesen. Versuche es noch einmal. Wenn das nicht hilft, bitte einen Erwachsenen, die Firmware des micro:bit zu aktualisieren.</translation>
    </message>
    <message>
        <source>The micro:bit could not store the program. Unplug its cable, its battery and all else, plug only the cable in, and try again.</source>
        <translation>Der micro:bit konnte das Programm nicht speichern. Ziehe das Kabel, die Batterie und alles andere ab. Stecke nur das Kabel wieder ein und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The micro:bit did not take the program. Unplug it, plug it in, and try again.</source>
        <translation>Der micro:bit hat das Programm nicht angenommen. Ziehe ihn ab, stecke ihn wieder ein und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The micro:bit is in MAINTENANCE mode, and takes no programs. Unplug its cable and its battery. Then plug it in without touching the button on its back.</source>
        <extracomment>MAINTENANCE is the name of a drive.</extracomment>
        <translation>Der micro:bit ist im Modus MAINTENANCE und nimmt keine Programme an. Ziehe das Kabel und die Batterie ab. Stecke ihn dann wieder ein, ohne den Knopf auf der Rückseite zu berühren.</translation>
    </message>
    <message>
        <source>It says: %1</source>
        <extracomment>%1 is the micro:bit&apos;s own message, in English.</extracomment>
        <translation>Er meldet: %1</translation>
    </message>
    <message>
        <source>The micro:bit has not said whether it got your game. If the game does not start, unplug it, plug it in, and try again.</source>
        <translation>Der micro:bit hat nicht gemeldet, ob dein Spiel angekommen ist. Wenn das Spiel nicht startet, ziehe ihn ab, stecke ihn wieder ein und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Your game is on the micro:bit.</source>
        <translation>Dein Spiel ist auf dem micro:bit.</translation>
    </message>
</context>
<context>
    <name>FrameWords</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>The playfield is empty.</source>
        <translation>Das Spielfeld ist leer.</translation>
    </message>
    <message>
        <source>Dim</source>
        <extracomment>Said of LEDs. Their places follow, after a colon.</extracomment>
        <translation>Leuchtet schwach</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>Said of LEDs. Their places follow, after a colon.</extracomment>
        <translation>Leuchtet</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
</context>
<context>
    <name>GameQuestions</name>
    <message>
        <source>The name of the game</source>
        <translation>Der Name des Spiels</translation>
    </message>
    <message>
        <source>Do you want to erase “%1” for good?</source>
        <extracomment>%1 is the name of a game, a picture or a sound.</extracomment>
        <translation>Möchtest du „%1“ endgültig löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>The answer that deletes nothing.</extracomment>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen …</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Your game already has other files with these names: %1. Do you want to replace them?</source>
        <extracomment>%1 is a list of the names of pictures or sounds.</extracomment>
        <translation>Dein Spiel hat schon andere Dateien mit diesen Namen: %1. Möchtest du sie ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>GardenWords</name>
    <message>
        <source>Garden</source>
        <extracomment>Our own Snake game, in free play.</extracomment>
        <translation>Garten</translation>
    </message>
    <message>
        <source>The lawn</source>
        <extracomment>This and the next nine are the levels of the game Garden.</extracomment>
        <translation>Der Rasen</translation>
    </message>
    <message>
        <source>Open gates</source>
        <translation>Offene Tore</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>Maulwurfshügel</translation>
    </message>
    <message>
        <source>Flower beds</source>
        <translation>Blumenbeete</translation>
    </message>
    <message>
        <source>The meadow</source>
        <translation>Die Wiese</translation>
    </message>
    <message>
        <source>Two gardens</source>
        <translation>Zwei Gärten</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <translation>Vier Zimmer</translation>
    </message>
    <message>
        <source>Snail shell</source>
        <translation>Schneckenhaus</translation>
    </message>
    <message>
        <source>The labyrinth</source>
        <translation>Das Labyrinth</translation>
    </message>
    <message>
        <source>One player</source>
        <extracomment>This and the next three are ways to play, on buttons of about 22 letters.</extracomment>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Two: together</source>
        <translation>Zwei: miteinander</translation>
    </message>
    <message>
        <source>Against the autopilot</source>
        <translation>Gegen den Autopiloten</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>Written above the pupil&apos;s own snake.</extracomment>
        <translation>Du</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Schlange %1</translation>
    </message>
    <message>
        <source>Player 1 steers with W, A, S and D, and player 2 with the arrow keys.</source>
        <translation>Schlange 1 lenkt ihr mit W, A, S und D, Schlange 2 mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.</source>
        <translation>Lenke mit den Pfeiltasten, mit W, A, S und D oder mit einem Klick neben die Schlange.</translation>
    </message>
    <message>
        <source>Collect points together. If one of you crashes, a meal for the other brings that snake back.</source>
        <translation>Sammelt gemeinsam Punkte. Stößt eine Schlange an, kommt sie zurück, sobald die andere frisst.</translation>
    </message>
    <message>
        <source>The first to get %1 points wins. A snake that crashes loses.</source>
        <extracomment>%1 is 20.</extracomment>
        <translation>Wer zuerst %1 Punkte hat, gewinnt. Wer anstößt, verliert.</translation>
    </message>
    <message>
        <source>An apple gives 1 point. A golden pear gives 3, but it does not wait.</source>
        <translation>Ein Apfel bringt 1 Punkt. Eine goldene Birne bringt 3, aber sie wartet nicht.</translation>
    </message>
    <message>
        <source>You get the next star at %1 points.</source>
        <extracomment>%1 is 10, 20 or 35.</extracomment>
        <translation>Den nächsten Stern gibt es bei %1 Punkten.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>The autopilot won!</source>
        <translation>Der Autopilot hat gewonnen!</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>Schlange %1 gewinnt!</translation>
    </message>
    <message>
        <source>The goal of %1 points is reached.</source>
        <translation>Das Ziel von %1 Punkten ist erreicht.</translation>
    </message>
    <message>
        <source>There is no room for another apple.</source>
        <translation>Es ist kein Platz für einen weiteren Apfel.</translation>
    </message>
    <message>
        <source>The snakes met head to head.</source>
        <translation>Die Schlangen sind mit den Köpfen zusammengestoßen.</translation>
    </message>
    <message>
        <source>Both snakes crashed at once.</source>
        <translation>Beide Schlangen sind gleichzeitig angestoßen.</translation>
    </message>
    <message>
        <source>Then the points decide.</source>
        <translation>Dann entscheiden die Punkte.</translation>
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
        <source>One snake hit the wall.</source>
        <translation>Eine Schlange ist gegen die Wand gestoßen.</translation>
    </message>
    <message>
        <source>One snake bit itself.</source>
        <translation>Eine Schlange hat sich selbst gebissen.</translation>
    </message>
    <message>
        <source>One snake ran into the other.</source>
        <translation>Eine Schlange ist gegen die andere gestoßen.</translation>
    </message>
    <message>
        <source>Snake %1</source>
        <extracomment>What a pupil is called on the projector when no names are shown.</extracomment>
        <translation>Schlange %1</translation>
    </message>
    <message>
        <source>Two: a duel</source>
        <translation>Zwei: Duell</translation>
    </message>
</context>
<context>
    <name>GivenCourses</name>
    <message>
        <source>The class folder %1 cannot be reached.</source>
        <translation>Der Klassenordner %1 ist nicht erreichbar.</translation>
    </message>
</context>
<context>
    <name>GivingQuestions</name>
    <message>
        <source>The course was not given. In these steps, the program fails its checks: %1</source>
        <extracomment>%1 is a list of steps.</extracomment>
        <translation>Der Kurs wurde der Klasse nicht gegeben. In diesen Schritten besteht das Programm die Prüfungen nicht: %1</translation>
    </message>
    <message>
        <source>Look at these steps first:</source>
        <translation>Sehen Sie sich zuerst diese Schritte an:</translation>
    </message>
    <message>
        <source>You have added or changed steps in: %1. Pupils who have finished such a stage may see it as begun again. Their big button then leads them to those steps.</source>
        <extracomment>%1 is a list of stages.</extracomment>
        <translation>Sie haben Schritte hinzugefügt oder geändert in: %1. Wer ein solches Kapitel abgeschlossen hat, sieht es vielleicht wieder als begonnen. Der große Knopf führt dann zu diesen Schritten.</translation>
    </message>
    <message>
        <source>In the original course, pupils are back at their old place, without the code and the passes from this one.</source>
        <translation>Im ursprünglichen Kurs stehen die Schüler/innen wieder an ihrer alten Stelle, ohne den Code und die bestandenen Schritte aus diesem Kurs.</translation>
    </message>
    <message>
        <source>Take “%1” back? Pupils cannot open it, or their work in it, until you give it again.</source>
        <translation>„%1“ zurückziehen? Die Schüler/innen können den Kurs und ihre Arbeit darin erst wieder öffnen, wenn Sie ihn der Klasse erneut geben.</translation>
    </message>
    <message>
        <source>Delete “%1” for good? It is also taken back from the class, and pupils can no longer open their work in it.</source>
        <translation>„%1“ endgültig löschen? Der Kurs wird auch zurückgezogen, und die Schüler/innen können ihre Arbeit darin nicht mehr öffnen.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Take the first stage yourself: open the course, choose %1, and press %2 after each step.</source>
        <extracomment>%1 and %2 are the names of buttons.</extracomment>
        <translation>Machen Sie das erste Kapitel selbst: Öffnen Sie den Kurs, wählen Sie %1 und klicken Sie nach jedem Schritt auf %2.</translation>
    </message>
    <message>
        <source>Start Snake School on one of the pupils&apos; computers, and try the projector and the sound.</source>
        <translation>Starten Sie Snake School auf einem Computer der Klasse und testen Sie den Beamer und den Ton.</translation>
    </message>
    <message>
        <source>Create a class, if pupils may sit at another computer next time. Their work then follows them.</source>
        <translation>Legen Sie eine Klasse an, falls die Schüler/innen beim nächsten Mal an anderen Computern sitzen könnten. Ihre Arbeit kommt dann mit.</translation>
    </message>
    <message>
        <source>Put the pupils in pairs. One has the keyboard, the other reads aloud, and they swap after each stage.</source>
        <translation>Bilden Sie Zweierteams. Eine Person hat die Tastatur, die andere liest vor, und nach jedem Kapitel wird gewechselt.</translation>
    </message>
    <message>
        <source>You do not need to know how to program. Snake School explains each step, gives hints and checks the pupils&apos; work.</source>
        <translation>Sie müssen nicht programmieren können. Snake School erklärt jeden Schritt, gibt Tipps und prüft die Arbeit der Schüler/innen.</translation>
    </message>
    <message>
        <source>Three ways to take a step</source>
        <translation>Drei Wege durch einen Schritt</translation>
    </message>
    <message>
        <source>When a pupil is stuck</source>
        <translation>Wenn jemand nicht weiterkommt</translation>
    </message>
    <message>
        <source>Ask: what did you expect, and what happened? Let them press %1 and read the message aloud, then %2. As a last resort, %3 and %4 give them a program that works, and their own is kept.</source>
        <extracomment>%1, %2, %3 and %4 are the names of buttons.</extracomment>
        <translation>Fragen Sie: Was hast du erwartet, und was ist passiert? Lassen Sie die Person auf %1 klicken und die Meldung vorlesen, danach hilft %2. Notfalls bekommt sie mit %3 und %4 ein funktionierendes Programm. Das bisherige bleibt gespeichert.</translation>
    </message>
    <message>
        <source>Ask a pair to show you their game and explain one step. Choose the level that fits best in each row.</source>
        <translation>Lassen Sie sich von einem Team das Spiel zeigen und einen Schritt erklären. Wählen Sie in jeder Zeile die Stufe, die am besten passt.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>What to say</source>
        <extracomment>What the teacher can say to the class.</extracomment>
        <translation>Das können Sie sagen</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Typische Fehler</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vermutung</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Last hint</source>
        <translation>Letzter Tipp</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>The playfield shows it when the step runs.</source>
        <translation>Das Spielfeld zeigt es, wenn der Schritt läuft.</translation>
    </message>
    <message>
        <source>Teacher&apos;s guide</source>
        <translation>Leitfaden</translation>
    </message>
    <message>
        <source>Before the first lesson</source>
        <translation>Vor der ersten Stunde</translation>
    </message>
    <message>
        <source>Rubric</source>
        <extracomment>A table for judging pupils&apos; skills.</extracomment>
        <translation>Bewertungsraster</translation>
    </message>
    <message>
        <source>Not checked</source>
        <extracomment>A heading over the part of a task that the Check button cannot judge.</extracomment>
        <translation>Wird nicht geprüft</translation>
    </message>
    <message>
        <source>Choose the taster or the whole course, and read the stages of its first lesson.</source>
        <translation>Wählen Sie die Probestunde oder den ganzen Kurs und lesen Sie die Kapitel der ersten Stunde.</translation>
    </message>
    <message>
        <source>No real boards are needed. If you have some, bring them and their USB cables to the lessons that the plan marks.</source>
        <translation>Echte Platinen sind nicht nötig. Wenn Sie welche haben, bringen Sie sie samt USB-Kabeln zu den Stunden mit, die im Plan markiert sind.</translation>
    </message>
    <message>
        <source>Print the teacher&apos;s guide for yourself. In each plan, %1 gives the pupils a handout of at most two sheets.</source>
        <extracomment>%1 is the name of a link.</extracomment>
        <translation>Drucken Sie für sich den Leitfaden aus. In jedem Plan erhalten Sie mit %1 ein Arbeitsblatt von höchstens zwei Blättern.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Pupil&apos;s handout</source>
        <translation>Arbeitsblatt</translation>
    </message>
</context>
<context>
    <name>HexFile</name>
    <message>
        <source>This .hex file is damaged, so its program cannot be read. Download or copy it again.</source>
        <translation>Diese .hex-Datei ist beschädigt, deshalb lässt sich ihr Programm nicht lesen. Lade sie noch einmal herunter oder kopiere sie neu.</translation>
    </message>
    <message>
        <source>The end of this .hex file is missing. Download or copy it again.</source>
        <translation>Das Ende dieser .hex-Datei fehlt. Lade sie noch einmal herunter oder kopiere sie neu.</translation>
    </message>
    <message>
        <source>This file is too large to be a program for the micro:bit.</source>
        <translation>Diese Datei ist zu groß für ein Programm für den micro:bit.</translation>
    </message>
    <message>
        <source>The project in this .hex file has no JavaScript. Open it in MakeCode, choose JavaScript, and download it again.</source>
        <translation>Das Projekt in dieser .hex-Datei enthält kein JavaScript. Öffne es in MakeCode, wähle JavaScript und lade es noch einmal herunter.</translation>
    </message>
    <message>
        <source>This .hex file is for another device than the micro:bit.</source>
        <translation>Diese .hex-Datei ist für ein anderes Gerät als den micro:bit.</translation>
    </message>
    <message>
        <source>This project uses extensions that Snake School does not have: %1. The lines that need them only work in MakeCode.</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>Dieses Projekt benutzt Erweiterungen, die Snake School nicht hat: %1. Die Zeilen, die sie brauchen, funktionieren nur in MakeCode.</translation>
    </message>
    <message>
        <source>This is not a .hex file for the micro:bit.</source>
        <translation>Das ist keine .hex-Datei für den micro:bit.</translation>
    </message>
    <message>
        <source>This .hex file holds a MicroPython program. Snake School can only open those that were made here or in MakeCode.</source>
        <translation>Diese .hex-Datei enthält ein Programm in MicroPython. Snake School kann nur Dateien öffnen, die hier oder in MakeCode gemacht wurden.</translation>
    </message>
    <message>
        <source>This .hex file holds only machine code, and no program that people can read. Snake School can only open those that were made here or in MakeCode.</source>
        <translation>Diese .hex-Datei enthält nur Maschinencode und kein Programm, das Menschen lesen können. Snake School kann nur Dateien öffnen, die hier oder in MakeCode gemacht wurden.</translation>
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
    <name>HomeGuide</name>
    <message>
        <source>Save to micro:bit</source>
        <translation>Auf micro:bit speichern</translation>
    </message>
    <message>
        <source>Copy for MakeCode</source>
        <translation>Für MakeCode kopieren</translation>
    </message>
    <message>
        <source>Play your game on a real micro:bit</source>
        <translation>Spiele dein Spiel auf einem echten micro:bit</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern …</translation>
    </message>
    <message>
        <source>Plug the micro:bit into this computer with its USB cable.</source>
        <translation>Schließe den micro:bit mit seinem USB-Kabel an diesen Computer an.</translation>
    </message>
    <message>
        <source>Press “%1”.</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Klicke auf „%1“.</translation>
    </message>
    <message>
        <source>Wait until the yellow light on the back stops blinking. Then play!</source>
        <translation>Warte, bis das gelbe Lämpchen auf der Rückseite nicht mehr blinkt. Dann kannst du spielen!</translation>
    </message>
    <message>
        <source>No micro:bit here? Save %1 and take it with you. At home, drag it onto the drive called MICROBIT.</source>
        <extracomment>%1 is a file name. MICROBIT is the name of the drive, and is not translated.</extracomment>
        <translation>Kein micro:bit da? Speichere %1 und nimm die Datei mit. Zu Hause ziehst du sie auf das Laufwerk MICROBIT.</translation>
    </message>
    <message>
        <source>Save the folder…</source>
        <translation>Ordner speichern …</translation>
    </message>
    <message>
        <source>Press “%1” and choose a place, such as a USB stick. You get a folder called %2.</source>
        <extracomment>%1 is the name of a button, %2 the name of a folder.</extracomment>
        <translation>Klicke auf „%1“ und wähle einen Ort, zum Beispiel einen USB-Stick. Du bekommst einen Ordner namens %2.</translation>
    </message>
    <message>
        <source>Play your game on a real Arduino</source>
        <translation>Spiele dein Spiel auf einem echten Arduino</translation>
    </message>
    <message>
        <source>Open %1 in the Arduino IDE. That program is free, at arduino.cc.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>Öffne %1 in der Arduino IDE. Dieses Programm gibt es kostenlos auf arduino.cc.</translation>
    </message>
    <message>
        <source>At the top of the IDE, choose the board “%1”. Say yes if the IDE wants to install something for it.</source>
        <extracomment>%1 is the name of a kind of Arduino.</extracomment>
        <translation>Wähle oben in der IDE die Platine „%1“. Stimme zu, wenn die IDE dafür etwas installieren will.</translation>
    </message>
    <message>
        <source>Press the round button with the arrow → to upload your program. Then play!</source>
        <translation>Klicke auf den runden Knopf mit dem Pfeil →. Er lädt dein Programm hoch. Dann kannst du spielen!</translation>
    </message>
    <message>
        <source>Does your game show text on the LEDs? Then first install “%1” in the IDE&apos;s Library Manager.</source>
        <extracomment>%1 is the name of a library of code. Library Manager is a part of the Arduino IDE.</extracomment>
        <translation>Zeigt dein Spiel Text mit den LEDs an? Dann installiere zuerst „%1“ im Bibliotheksverwalter der IDE.</translation>
    </message>
    <message>
        <source>Play your game in a real terminal</source>
        <translation>Spiele dein Spiel in einem echten Terminal</translation>
    </message>
    <message>
        <source>At home, install Node.js. It is free, at nodejs.org.</source>
        <translation>Installiere zu Hause Node.js. Das gibt es kostenlos auf nodejs.org.</translation>
    </message>
    <message>
        <source>Open a terminal in your folder.</source>
        <translation>Öffne ein Terminal in deinem Ordner.</translation>
    </message>
    <message>
        <source>Type “%1” and press Enter. Then play!</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>Gib „%1“ ein und drücke die Eingabetaste. Dann kannst du spielen!</translation>
    </message>
    <message>
        <source>Play your game in a real browser</source>
        <translation>Spiele dein Spiel in einem echten Browser</translation>
    </message>
    <message>
        <source>The game opens in your browser. You need no internet to play!</source>
        <translation>Das Spiel öffnet sich in deinem Browser. Zum Spielen brauchst du kein Internet!</translation>
    </message>
    <message>
        <source>Connect the buttons, and the piezo with its resistor, as in the lessons. Then plug in the Arduino with its USB cable.</source>
        <translation>Schließe die Knöpfe und den Piezo-Summer mit seinem Widerstand wie in den Lektionen an. Verbinde dann den Arduino mit dem USB-Kabel.</translation>
    </message>
    <message>
        <source>Save as one file…</source>
        <translation>Als eine Datei speichern …</translation>
    </message>
    <message>
        <source>The folder holds the two packages that your game needs, so you do not have to type “%1”.</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>Die beiden Pakete für dein Spiel sind schon im Ordner. Du musst also nicht „%1“ eintippen.</translation>
    </message>
    <message>
        <source>Press “%1” and choose a place, such as a USB stick. The file %2 holds your whole game.</source>
        <extracomment>%1 is the name of a button, %2 a file name.</extracomment>
        <translation>Klicke auf „%1“ und wähle einen Ort, zum Beispiel einen USB-Stick. In der Datei %2 steckt dein ganzes Spiel.</translation>
    </message>
    <message>
        <source>Take the file home, or send it to a friend. Then double-click it.</source>
        <translation>Nimm die Datei mit nach Hause oder schicke sie jemandem. Öffne sie dann mit einem Doppelklick.</translation>
    </message>
    <message>
        <source>Do you want to go on with the code at home? Save the folder too, and open %1 in it to play.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>Du willst zu Hause am Code weiterarbeiten? Speichere auch den Ordner. Zum Spielen öffnest du darin %1.</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>Steer by tilting</source>
        <translation>Durch Neigen lenken</translation>
    </message>
    <message>
        <source>Tip the micro:bit, and the snake slides that way.</source>
        <translation>Neige den micro:bit, und die Schlange rutscht in diese Richtung.</translation>
    </message>
    <message>
        <source>Read the acceleration along X and along Y before each move.</source>
        <translation>Lies vor jedem Zug die Beschleunigung entlang X und entlang Y ab.</translation>
    </message>
    <message>
        <source>Go the way that is tilted most. Let small tilts pass.</source>
        <translation>Nimm die Richtung mit der stärksten Neigung. Kleine Neigungen zählen nicht.</translation>
    </message>
    <message>
        <source>Here, tilt with the arrow keys.</source>
        <translation>Hier neigst du ihn mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>A second player</source>
        <translation>Zu zweit spielen</translation>
    </message>
    <message>
        <source>Play against a friend, with a snake each.</source>
        <translation>Spielt gegeneinander, mit zwei Schlangen.</translation>
    </message>
    <message>
        <source>Give the second snake a place and a direction of its own.</source>
        <translation>Gib der zweiten Schlange einen eigenen Platz und eine eigene Richtung.</translation>
    </message>
    <message>
        <source>Give each player two of the buttons.</source>
        <translation>Gib jeder Schlange zwei der Tasten.</translation>
    </message>
    <message>
        <source>Let W, A, S and D steer it.</source>
        <translation>Lenke sie mit W, A, S und D.</translation>
    </message>
    <message>
        <source>Move both snakes in the same round. What happens when they meet?</source>
        <translation>Bewege beide Schlangen in derselben Runde. Was passiert, wenn sie sich treffen?</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Build a maze that the snake must find its way through.</source>
        <translation>Baue ein Labyrinth, durch das die Schlange finden muss.</translation>
    </message>
    <message>
        <source>Keep the cells of the walls in a list, and draw them.</source>
        <translation>Speichere die Felder der Wände in einer Liste und zeichne sie.</translation>
    </message>
    <message>
        <source>Before each move, look whether the next cell is a wall.</source>
        <translation>Frage vor jedem Zug ab, ob das nächste Feld eine Wand ist.</translation>
    </message>
    <message>
        <source>Make sure that food never lands in a wall.</source>
        <translation>Sorge dafür, dass das Futter nie in einer Wand landet.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Make the game harder as the player gets better.</source>
        <translation>Mach das Spiel schwerer, je besser jemand spielt.</translation>
    </message>
    <message>
        <source>Make a variable for the level, and count the meals.</source>
        <translation>Lege eine Variable für das Level an und zähle, wie oft die Schlange frisst.</translation>
    </message>
    <message>
        <source>After a few meals, go up a level and show it to the player.</source>
        <translation>Geh nach ein paar Stück Futter ein Level höher und zeige es an.</translation>
    </message>
    <message>
        <source>Let the level decide the speed, the colours or the walls.</source>
        <translation>Lass das Level über das Tempo, die Farben oder die Wände entscheiden.</translation>
    </message>
    <message>
        <source>Steer with the mouse</source>
        <translation>Mit der Maus lenken</translation>
    </message>
    <message>
        <source>Click or touch where the snake should go. Then it works on a phone too.</source>
        <translation>Klicke oder tippe dorthin, wohin die Schlange soll. So geht es auch auf dem Handy.</translation>
    </message>
    <message>
        <source>Listen for clicks, and work out which cell was hit.</source>
        <translation>Reagiere auf Klicks und rechne aus, welches Feld getroffen wurde.</translation>
    </message>
    <message>
        <source>Before each move, turn towards that cell.</source>
        <translation>Biege vor jedem Zug zu diesem Feld hin ab.</translation>
    </message>
    <message>
        <source>Your own pictures</source>
        <translation>Eigene Bilder</translation>
    </message>
    <message>
        <source>Let the snake eat something that you have drawn.</source>
        <translation>Lass die Schlange etwas fressen, das du gezeichnet hast.</translation>
    </message>
    <message>
        <source>Add a picture under “Pictures and sounds”.</source>
        <translation>Füge unter „Bilder und Töne“ ein Bild hinzu.</translation>
    </message>
    <message>
        <source>Make an “Image”, and give it the name of the picture.</source>
        <translation>Lege ein „Image“ an und gib ihm den Namen des Bildes.</translation>
    </message>
    <message>
        <source>Draw it with “drawImage” where the food is.</source>
        <translation>Male es mit „drawImage“ dorthin, wo das Futter liegt.</translation>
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
    <name>Judgement</name>
    <message>
        <source>Look at line %1.</source>
        <extracomment>Follows what a check found wrong. %1 is a line number in the code.</extracomment>
        <translation>Schau dir Zeile %1 an.</translation>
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
    <name>LessonSheet</name>
    <message>
        <source>To fit on two sheets, the handout leaves out the examples.</source>
        <translation>Damit es auf zwei Blätter passt, fehlen auf dem Arbeitsblatt die Beispiele.</translation>
    </message>
    <message>
        <source>To fit on two sheets, the handout has only the tasks.</source>
        <translation>Damit es auf zwei Blätter passt, stehen auf dem Arbeitsblatt nur die Aufgaben.</translation>
    </message>
    <message>
        <source>To fit on two sheets, the handout has only the names of the steps.</source>
        <translation>Damit es auf zwei Blätter passt, stehen auf dem Arbeitsblatt nur die Namen der Schritte.</translation>
    </message>
    <message>
        <source>The rest is on your screen.</source>
        <translation>Den Rest findest du auf deinem Bildschirm.</translation>
    </message>
    <message>
        <source>Press “%1” to save your game. What would you like to add to it next?</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Drücke „%1“, um dein Spiel zu speichern. Was möchtest du als Nächstes einbauen?</translation>
    </message>
    <message>
        <source>An example is not the solution: it only shows the idea.</source>
        <translation>Ein Beispiel ist nicht die Lösung, es zeigt nur die Idee.</translation>
    </message>
    <message>
        <source>Finished early? Take an extra:</source>
        <extracomment>Followed by the names of extra tasks.</extracomment>
        <translation>Schon fertig? Nimm eine Zusatzaufgabe:</translation>
    </message>
    <message>
        <source>Choose your course’s game in the top bar, and change one of its rules. What did you change, and what happened?</source>
        <translation>Wähle oben das Spiel deines Kurses und ändere eine Regel. Was hast du geändert, und was ist passiert?</translation>
    </message>
</context>
<context>
    <name>Material</name>
    <message>
        <source>Stage %1: %2</source>
        <extracomment>%1 is a number, %2 the stage&apos;s name.</extracomment>
        <translation>Kapitel %1: %2</translation>
    </message>
    <message>
        <source>Extra: %1</source>
        <extracomment>A task for those who finish early; %1 is its name.</extracomment>
        <translation>Zusatzaufgabe: %1</translation>
    </message>
    <message>
        <source>The whole program after stage %1</source>
        <translation>Das ganze Programm nach Kapitel %1</translation>
    </message>
    <message>
        <source>In the code, a green line with + is new, and a line that is crossed out must go. The numbers show where each line belongs.</source>
        <translation>Im Code ist eine grüne Zeile mit + neu, und eine durchgestrichene Zeile muss weg. Die Zahlen zeigen, wohin jede Zeile gehört.</translation>
    </message>
    <message>
        <source>A block with + beside it is new or changed. Three dots stand for blocks that stay as they are.</source>
        <translation>Ein Block mit einem + daneben ist neu oder geändert. Drei Punkte stehen für Blöcke, die so bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>The spare piece</source>
        <extracomment>The piece of a puzzle, a line or a block, that does not belong in the program.</extracomment>
        <translation>Das übrige Teil</translation>
    </message>
</context>
<context>
    <name>MediaNotes</name>
    <message>
        <source>The picture “%1” is missing, or cannot be read. Check its name, and that your game has the file.</source>
        <translation>Das Bild „%1“ fehlt oder lässt sich nicht lesen. Stimmt der Name, und hat dein Spiel diese Datei?</translation>
    </message>
    <message>
        <source>The sound “%1” is missing, or cannot be read. Check its name, and that your game has the file.</source>
        <translation>Der Ton „%1“ fehlt oder lässt sich nicht lesen. Stimmt der Name, und hat dein Spiel diese Datei?</translation>
    </message>
    <message>
        <source>Your game has no file “%1”. Did you mean “%2”?</source>
        <translation>Dein Spiel hat keine Datei „%1“. Meinst du „%2“?</translation>
    </message>
    <message>
        <source>“%1” is on the internet, and cannot be fetched here. Save the file with your game, and write only its name.</source>
        <translation>„%1“ liegt im Internet und lässt sich hier nicht laden. Speichere die Datei bei deinem Spiel und schreibe nur ihren Namen.</translation>
    </message>
    <message>
        <source>The picture “%1” is missing, or cannot be read. Here you see a crossed box, but a browser stops when it is drawn.</source>
        <translation>Das Bild „%1“ fehlt oder lässt sich nicht lesen. Hier siehst du einen Kasten mit Kreuz, aber ein Browser bricht beim Malen ab.</translation>
    </message>
    <message>
        <source>The picture “%1” had not loaded yet, so nothing was drawn. Draw it in the picture&apos;s %2 function.</source>
        <extracomment>%2 is a word of code.</extracomment>
        <translation>Das Bild „%1“ war noch nicht geladen, darum wurde nichts gemalt. Male es in der Funktion %2 des Bildes.</translation>
    </message>
    <message>
        <source>A browser plays no sound until the player has pressed a key or clicked. Start “%1” after that.</source>
        <translation>Ein Browser spielt erst dann etwas ab, wenn jemand eine Taste gedrückt oder geklickt hat. Starte „%1“ danach.</translation>
    </message>
    <message>
        <source>%1 cannot go all the way to 0, so a browser stops here. Use a small number, such as %2.</source>
        <extracomment>%1 is the name of a call, %2 a number as it is written in code.</extracomment>
        <translation>%1 kann nicht ganz bis 0 gehen, darum bricht ein Browser hier ab. Nimm eine kleine Zahl, zum Beispiel %2.</translation>
    </message>
</context>
<context>
    <name>MinuteWords</name>
    <message>
        <source>Estimated minutes: %1</source>
        <extracomment>%1 is such as &quot;Watch 4 · Puzzle 6 · Build 9&quot;.</extracomment>
        <translation>Geschätzte Zeit in Minuten: %1</translation>
    </message>
</context>
<context>
    <name>Modules</name>
    <message>
        <source>The program needs the file %1, which has a mistake in line %2.</source>
        <extracomment>%1 is a file name, %2 a line number.</extracomment>
        <translation>Das Programm braucht die Datei %1. Sie hat einen Fehler in Zeile %2.</translation>
    </message>
    <message>
        <source>The program needs the file %1, which lies outside its folder. Move it in beside the program.</source>
        <translation>Das Programm braucht die Datei %1. Sie liegt außerhalb seines Ordners. Verschiebe sie neben das Programm.</translation>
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
    <name>NameList</name>
    <message>
        <source>This is too long to be a list of names.</source>
        <translation>Das ist zu lang für eine Namensliste.</translation>
    </message>
    <message numerus="yes">
        <source>The list is too long. A class can have at most %n pupil(s).</source>
        <translation>
            <numerusform>Die Liste ist zu lang. In eine Klasse passt höchstens %n Schüler/in.</numerusform>
            <numerusform>Die Liste ist zu lang. In eine Klasse passen höchstens %n Schüler/innen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No names were found. Put one name on each line.</source>
        <translation>Es wurden keine Namen gefunden. Schreiben Sie in jede Zeile einen Namen.</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet. Save it as CSV, or copy the names and paste them here.</source>
        <translation>%1 ist eine Tabelle. Speichern Sie sie als CSV, oder kopieren Sie die Namen und fügen Sie sie hier ein.</translation>
    </message>
</context>
<context>
    <name>Naming</name>
    <message>
        <source>A name must begin with a letter.</source>
        <translation>Ein Name muss mit einem Buchstaben beginnen.</translation>
    </message>
    <message>
        <source>A name can have only letters and digits.</source>
        <translation>Ein Name darf nur aus Buchstaben und Ziffern bestehen.</translation>
    </message>
    <message>
        <source>The micro:bit already uses “%1”. Choose another name.</source>
        <translation>Der micro:bit benutzt „%1“ schon. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Your program already has a “%1”. Choose another name.</source>
        <translation>In deinem Programm gibt es „%1“ schon. Wähle einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>OpenInBrowser</name>
    <message>
        <source>Open in the browser now</source>
        <translation>Jetzt im Browser öffnen</translation>
    </message>
    <message>
        <source>No browser could be started. Save the game as a file, and open that yourself.</source>
        <translation>Es ließ sich kein Browser starten. Speichere das Spiel als Datei und öffne sie selbst.</translation>
    </message>
</context>
<context>
    <name>OwnCourses</name>
    <message>
        <source>An id has up to 60 small letters from a to z, digits and hyphens.</source>
        <translation>Eine ID hat bis zu 60 Zeichen: Kleinbuchstaben von a bis z, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>Another course has the id “%1”.</source>
        <translation>Ein anderer Kurs hat schon die ID „%1“.</translation>
    </message>
</context>
<context>
    <name>OwnGames</name>
    <message>
        <source>This game was made with a newer Snake School, and cannot be used here.</source>
        <translation>Dieses Spiel stammt aus einer neueren Version von Snake School und geht hier nicht.</translation>
    </message>
    <message>
        <source>My game</source>
        <extracomment>The name of a new game, until the pupil gives it one.</extracomment>
        <translation>Mein Spiel</translation>
    </message>
    <message>
        <source>There is room for %1 games, and you have that many. Delete one from the bin first.</source>
        <translation>Es ist Platz für %1 Spiele, und so viele hast du schon. Lösche zuerst eines aus dem Papierkorb.</translation>
    </message>
    <message>
        <source>Some of the game’s pictures or sounds have not come to this computer yet. Try again in a moment.</source>
        <translation>Einige Bilder oder Töne des Spiels sind noch nicht auf diesem Computer. Versuch es gleich noch einmal.</translation>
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
    <name>PageNotes</name>
    <message>
        <source>A browser&apos;s window already uses the name “%1”, so this will go wrong in a browser. Choose another name.</source>
        <translation>Das Fenster des Browsers benutzt den Namen „%1“ schon, deshalb geht das im Browser schief. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The page has no element “%1”. Did you mean “%2”?</source>
        <translation>Die Seite hat kein Element „%1“. Meintest du „%2“?</translation>
    </message>
    <message>
        <source>The page has no element “%1”. Check the name, or add the element to the page.</source>
        <translation>Die Seite hat kein Element „%1“. Prüfe den Namen oder füge das Element zur Seite hinzu.</translation>
    </message>
    <message>
        <source>The script runs before the page has got to “%1”. Move the script below that element.</source>
        <translation>Das Skript läuft, bevor die Seite bei „%1“ angekommen ist. Verschiebe das Skript unter dieses Element.</translation>
    </message>
    <message>
        <source>The page needs the file “%1”, which is missing. Open the page from the folder that has the file, or paste the file&apos;s text into the page.</source>
        <translation>Die Seite braucht die Datei „%1“, aber sie fehlt. Öffne die Seite aus dem Ordner, in dem die Datei liegt, oder füge den Text der Datei in die Seite ein.</translation>
    </message>
    <message>
        <source>The page uses jQuery without loading it, so a browser stops here. Put this above your script: %1</source>
        <extracomment>%1 is a line of HTML.</extracomment>
        <translation>Die Seite benutzt jQuery, ohne es zu laden, deshalb bleibt ein Browser hier stehen. Schreibe das über dein Skript: %1</translation>
    </message>
    <message>
        <source>In a browser, the keys do not reach %1. Listen for them on “%2” instead.</source>
        <extracomment>%1 is an HTML tag, %2 a word of code.</extracomment>
        <translation>Im Browser kommen die Tasten nicht bei %1 an. Warte stattdessen bei „%2“ auf sie.</translation>
    </message>
    <message>
        <source>%1 does not work here, so the page goes on without it.</source>
        <extracomment>%1 is an HTML tag.</extracomment>
        <translation>%1 funktioniert hier nicht, deshalb läuft die Seite ohne das weiter.</translation>
    </message>
    <message>
        <source>The game wants to open “%1”, but only one page can be shown here.</source>
        <translation>Das Spiel möchte „%1“ öffnen, aber hier kann nur eine Seite gezeigt werden.</translation>
    </message>
    <message>
        <source>The page has nothing to show. Give an element a text, or a size and a colour.</source>
        <translation>Die Seite hat nichts zu zeigen. Gib einem Element einen Text oder eine Größe und eine Farbe.</translation>
    </message>
</context>
<context>
    <name>PageWriter</name>
    <message>
        <source>The pages could not be printed. Check the printer, and try again.</source>
        <translation>Die Seiten konnten nicht gedruckt werden. Prüfen Sie den Drucker und versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Text der Lektion</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Deine Aufgabe</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probiere es aus</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>In echt</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Wird nicht geprüft</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>Was meinst du?</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>Eine letzte Frage</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Falsche Antwort</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Das können Sie sagen</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Typische Fehler</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>Pickers</name>
    <message>
        <source>Pitch in Hz</source>
        <translation>Tonhöhe in Hz</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN needs from %1 to %2 digits or letters.</source>
        <translation>Eine PIN braucht %1 bis %2 Ziffern oder Buchstaben.</translation>
    </message>
    <message>
        <source>The PIN could not be set (%1).</source>
        <translation>Die PIN konnte nicht festgelegt werden (%1).</translation>
    </message>
</context>
<context>
    <name>PinFields</name>
    <message>
        <source>The teacher’s PIN</source>
        <translation>PIN der Lehrkraft</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>It keeps pupils out of the teacher’s pages. Choose one that you use nowhere else.</source>
        <translation>Sie hält Schüler/innen von den Seiten der Lehrkraft fern. Wählen Sie eine, die Sie sonst nirgends verwenden.</translation>
    </message>
    <message>
        <source>The two PINs are not the same.</source>
        <translation>Die beiden Eingaben sind nicht gleich.</translation>
    </message>
</context>
<context>
    <name>PlanWriter</name>
    <message>
        <source>Pupils watch and solve puzzles, with hardly any typing. Quick pairs take the extras.</source>
        <translation>Die Schüler/innen sehen zu und lösen Puzzles, fast ohne zu tippen. Schnelle Teams machen die Zusatzaufgaben.</translation>
    </message>
    <message>
        <source>Pupils type their own game and take it home. A pair that falls behind catches up with puzzles.</source>
        <translation>Die Schüler/innen schreiben ihr eigenes Spiel und nehmen es mit nach Hause. Wer zurückfällt, holt mit Puzzles auf.</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <extracomment>A school period of 45 minutes.</extracomment>
        <translation>Stunde %1</translation>
    </message>
    <message>
        <source>Time is short: show some steps on the projector.</source>
        <translation>Die Zeit ist knapp: Zeigen Sie einige Schritte am Beamer.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>Start up</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>Pairs open their work, and say what they built last time.</source>
        <translation>Die Teams öffnen ihre Arbeit und erzählen, was sie beim letzten Mal gebaut haben.</translation>
    </message>
    <message>
        <source>Agree together on what the game must do.</source>
        <translation>Legen Sie gemeinsam fest, was das Spiel können muss.</translation>
    </message>
    <message>
        <source>Catch up, or extras</source>
        <translation>Aufholen oder Zusatzaufgaben</translation>
    </message>
    <message>
        <source>Own ideas</source>
        <translation>Eigene Ideen</translation>
    </message>
    <message>
        <source>Pairs save their game, and run it outside Snake School.</source>
        <translation>Die Teams speichern ihr Spiel und starten es außerhalb von Snake School.</translation>
    </message>
    <message>
        <source>Pack up</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>One pair shows their game. Work is saved by itself.</source>
        <translation>Ein Team zeigt sein Spiel. Die Arbeit wird automatisch gespeichert.</translation>
    </message>
    <message>
        <source>Taster: one lesson</source>
        <extracomment>A plan for a single school period, to try programming.</extracomment>
        <translation>Eine Probestunde</translation>
    </message>
    <message>
        <source>Whole course: %1</source>
        <extracomment>The name of a plan. %1 is Puzzle or Build.</extracomment>
        <translation>Ganzer Kurs: %1</translation>
    </message>
    <message>
        <source>This plan takes %1 × 45 minutes.</source>
        <extracomment>%1 is a number of lessons.</extracomment>
        <translation>Dieser Plan dauert %1 × 45 Minuten.</translation>
    </message>
    <message>
        <source>Pupils begin the course, and then play the finished game.</source>
        <translation>Die Schüler/innen beginnen den Kurs und spielen dann das fertige Spiel.</translation>
    </message>
    <message>
        <source>There is time for %1 of the %2 steps; the others are skipped.</source>
        <extracomment>%1 and %2 are numbers of steps.</extracomment>
        <translation>Die Zeit reicht für %1 der %2 Schritte; die übrigen entfallen.</translation>
    </message>
    <message>
        <source>Only quick pairs have time for “%1”.</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Nur schnelle Teams haben Zeit für „%1“.</translation>
    </message>
    <message>
        <source>Leave out the requirements at the start.</source>
        <translation>Lassen Sie die Anforderungen am Anfang aus.</translation>
    </message>
    <message>
        <source>The times are estimates, and have not been tried with a class. They assume pairs who read %1 words and type %2 characters a minute, and answer each question. Long explanations of your own come on top.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Die Zeiten sind geschätzt und nicht mit einer Klasse erprobt. Sie gelten für Teams, die pro Minute %1 Wörter lesen und %2 Zeichen tippen und jede Frage beantworten. Längere eigene Erklärungen kommen hinzu.</translation>
    </message>
    <message>
        <source>Where the course gives a step&apos;s minutes, those are used.</source>
        <translation>Wo der Kurs die Minuten eines Schritts angibt, gelten diese.</translation>
    </message>
    <message>
        <source>Bring the boards, if you have some.</source>
        <translation>Platinen mitbringen, falls vorhanden.</translation>
    </message>
    <message>
        <source>Slower pairs catch up. The others experiment with the code.</source>
        <translation>Teams, die mehr Zeit brauchen, holen auf. Die anderen experimentieren mit dem Code.</translation>
    </message>
    <message>
        <source>Pairs put their game on a real board and play it. With no boards, they catch up or take extras.</source>
        <translation>Die Teams laden ihr Spiel auf eine echte Platine und spielen es. Ohne Platinen holen sie auf oder machen Zusatzaufgaben.</translation>
    </message>
    <message>
        <source>Pairs save their game, and put it on a real board if there is one.</source>
        <translation>Die Teams speichern ihr Spiel und laden es auf eine echte Platine, falls vorhanden.</translation>
    </message>
    <message>
        <source>Diploma</source>
        <translation>Urkunde</translation>
    </message>
    <message>
        <source>Pairs get their diplomas, and play each other&apos;s games.</source>
        <translation>Die Teams bekommen ihre Urkunden und probieren die Spiele der anderen aus.</translation>
    </message>
    <message>
        <source>How it goes on</source>
        <translation>Ausblick</translation>
    </message>
    <message>
        <source>On the projector, run the last step of each stage that is left.</source>
        <translation>Führen Sie am Beamer den letzten Schritt jedes übrigen Kapitels vor.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Print this lesson</source>
        <extracomment>A link under the heading of a school period of 45 minutes.</extracomment>
        <translation>Diese Stunde drucken</translation>
    </message>
    <message>
        <source>Pupils build their own game from blocks and take it home. A pair that falls behind catches up with puzzles.</source>
        <translation>Die Schüler/innen bauen ihr eigenes Spiel aus Blöcken und nehmen es mit nach Hause. Wer zurückfällt, holt mit Puzzles auf.</translation>
    </message>
    <message>
        <source>Show the finished game: in Free play, choose the course’s game in the top bar. Pairs enter their names and open the course.</source>
        <translation>Zeigen Sie das fertige Spiel: Wählen Sie unter „Freies Spiel“ oben das Spiel des Kurses. Die Teams geben ihre Namen ein und öffnen den Kurs.</translation>
    </message>
    <message>
        <source>Pairs choose the course’s game in the top bar, play it, and change its size, walls and speed.</source>
        <translation>Die Teams wählen oben das Spiel des Kurses, spielen es und ändern Größe, Wände und Tempo.</translation>
    </message>
</context>
<context>
    <name>PupilReport</name>
    <message>
        <source>Giving a computer exact instructions, and naming a place on the screen with numbers.</source>
        <translation>Einem Computer genaue Anweisungen geben und eine Stelle auf dem Bildschirm mit Zahlen angeben.</translation>
    </message>
    <message>
        <source>Making a program remember things and repeat its steps, so that a picture moves.</source>
        <translation>Ein Programm sich etwas merken und Befehle wiederholen lassen, sodass sich ein Bild bewegt.</translation>
    </message>
    <message>
        <source>Making a program respond when a key or a button is pressed.</source>
        <translation>Ein Programm auf einen Tastendruck reagieren lassen.</translation>
    </message>
    <message>
        <source>Letting a program decide: if this happens, the game ends.</source>
        <translation>Ein Programm entscheiden lassen: Wenn das passiert, endet das Spiel.</translation>
    </message>
    <message>
        <source>Adding sound at the right moments in a program that already works.</source>
        <translation>In ein Programm, das schon funktioniert, an den richtigen Stellen Töne einbauen.</translation>
    </message>
    <message>
        <source>Using chance, and checking whether two things are in the same place.</source>
        <translation>Den Zufall nutzen und prüfen, ob zwei Dinge an derselben Stelle sind.</translation>
    </message>
    <message>
        <source>Changing a number while the game runs, so that it gets harder.</source>
        <translation>Eine Zahl während des Spiels verändern, sodass es schwerer wird.</translation>
    </message>
    <message>
        <source>Steps solved without hints: %1 of %2</source>
        <translation>Schritte ohne Tipps gelöst: %1 von %2</translation>
    </message>
    <message>
        <source>Steps solved with hints: %1 of %2</source>
        <translation>Schritte mit Tipps gelöst: %1 von %2</translation>
    </message>
    <message>
        <source>Steps watched or shown: %1 of %2</source>
        <translation>Schritte angesehen oder gezeigt: %1 von %2</translation>
    </message>
    <message>
        <source>Of those solved, as puzzles: %1</source>
        <translation>Von den gelösten als Puzzle: %1</translation>
    </message>
    <message>
        <source>Extra tasks solved: %1</source>
        <translation>Gelöste Zusatzaufgaben: %1</translation>
    </message>
    <message>
        <source>Partly or wholly with a partner.</source>
        <translation>Ganz oder teilweise zu zweit.</translation>
    </message>
    <message>
        <source>This program passed the check of the step “%1” in the stage “%2”.</source>
        <extracomment>%1 is the name of a step, %2 of a stage.</extracomment>
        <translation>Dieses Programm hat die Prüfung im Schritt „%1“ des Kapitels „%2“ bestanden.</translation>
    </message>
    <message>
        <source>It is the lesson&apos;s code, put together as a puzzle: the task was to fill gaps and to put given lines in order.</source>
        <translation>Es ist der Code der Lektion, als Puzzle zusammengesetzt: Die Aufgabe war, Lücken zu füllen und vorgegebene Zeilen zu ordnen.</translation>
    </message>
    <message>
        <source>Not finished yet.</source>
        <translation>Noch nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>No work in this course has been saved yet.</source>
        <translation>In diesem Kurs wurde noch keine Arbeit gespeichert.</translation>
    </message>
    <message>
        <source>The lesson&apos;s code, as a puzzle</source>
        <translation>Code der Lektion, als Puzzle</translation>
    </message>
    <message>
        <source>No program of the pupil&apos;s own has passed a check yet, so none is shown here.</source>
        <translation>Bisher hat kein eigenes Programm eine Prüfung bestanden, daher wird hier keines gezeigt.</translation>
    </message>
    <message>
        <source>Some work was shared with a partner, so parts of the program may be the partner&apos;s.</source>
        <translation>Ein Teil der Arbeit entstand zu zweit, daher können Teile des Programms vom Partner oder von der Partnerin stammen.</translation>
    </message>
    <message>
        <source>Classmates&apos; names are replaced by ___.</source>
        <translation>Namen aus der Klasse sind durch ___ ersetzt.</translation>
    </message>
    <message>
        <source>It follows the lessons, and may contain code that they supplied.</source>
        <translation>Es folgt den Lektionen und kann Code enthalten, den sie vorgeben.</translation>
    </message>
    <message>
        <source>Steps up to here that the pupil built: %1.</source>
        <translation>Selbst gebaute Schritte bis hierher: %1.</translation>
    </message>
    <message>
        <source>Solved as puzzles: %1.</source>
        <translation>Als Puzzle gelöst: %1.</translation>
    </message>
    <message>
        <source>Watched or shown: %1.</source>
        <translation>Angesehen oder gezeigt: %1.</translation>
    </message>
    <message>
        <source>Not done: %1.</source>
        <translation>Nicht bearbeitet: %1.</translation>
    </message>
    <message>
        <source>In this course, pupils learn to program by making the game Snake in small steps. A step is watched, solved as a puzzle of given lines, or built by the pupil.</source>
        <translation>In diesem Kurs lernen die Schüler/innen programmieren, indem sie in kleinen Schritten das Spiel Snake bauen. Ein Schritt wird angesehen, als Puzzle aus vorgegebenen Zeilen gelöst oder selbst gebaut.</translation>
    </message>
    <message>
        <source>Steps done so far: %1.</source>
        <translation>Bisher erledigte Schritte: %1.</translation>
    </message>
    <message>
        <source>Stages finished: %1 of %2.</source>
        <translation>Abgeschlossene Kapitel: %1 von %2.</translation>
    </message>
    <message>
        <source>Stages in progress: %1.</source>
        <translation>Begonnene Kapitel: %1.</translation>
    </message>
    <message>
        <source>The saved programs are mixed with a partner&apos;s, and it is not known which are the pupil&apos;s own, so none is shown here.</source>
        <translation>Die gespeicherten Programme sind mit denen eines anderen Kindes vermischt. Welche die eigenen sind, ist nicht bekannt, daher wird hier keines gezeigt.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>The teacher&apos;s comment</source>
        <translation>Kommentar der Lehrkraft</translation>
    </message>
    <message>
        <source>Levels: %1</source>
        <extracomment>%1 is a list of three levels.</extracomment>
        <translation>Stufen: %1</translation>
    </message>
    <message>
        <source>The teacher&apos;s assessment</source>
        <translation>Einschätzung der Lehrkraft</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Was das bedeutet</translation>
    </message>
    <message>
        <source>Learning, stage by stage</source>
        <translation>Lernen, Kapitel für Kapitel</translation>
    </message>
    <message>
        <source>What it teaches</source>
        <translation>Was man lernt</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Wie es lief</translation>
    </message>
    <message>
        <source>The game in pictures</source>
        <translation>Das Spiel in Bildern</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Das Programm</translation>
    </message>
    <message>
        <source>The program is too long to print whole. This is its beginning.</source>
        <translation>Das Programm ist zu lang, um es ganz zu drucken. Dies ist sein Anfang.</translation>
    </message>
</context>
<context>
    <name>PuzzleHint</name>
    <message>
        <source>This line does not belong. Leave it out:</source>
        <translation>Diese Zeile gehört nicht dazu. Lass sie weg:</translation>
    </message>
    <message>
        <source>Put this in the gap at line %1:</source>
        <translation>Setze das in die Lücke in Zeile %1:</translation>
    </message>
    <message>
        <source>This block does not belong. Leave it out:</source>
        <translation>Dieser Block gehört nicht dazu. Lass ihn weg:</translation>
    </message>
    <message>
        <source>Put this block in the marked gap:</source>
        <translation>Setze diesen Block in die markierte Lücke:</translation>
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
    <message>
        <source>Directory:</source>
        <translation>Ordner:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Geändert am</translation>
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
    <message>
        <source>Rounds a number down.</source>
        <translation>Rundet eine Zahl ab.</translation>
    </message>
    <message>
        <source>A random number from 0 up to, but never, 1.</source>
        <translation>Eine Zufallszahl ab 0, die immer kleiner als 1 ist.</translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1, by the sign of a number.</source>
        <translation>Gibt -1, 0 oder 1 zurück, je nach Vorzeichen der Zahl.</translation>
    </message>
    <message>
        <source>Reads a whole number from a text.</source>
        <translation>Liest eine ganze Zahl aus einem Text.</translation>
    </message>
    <message>
        <source>Calls a function once, after a wait.</source>
        <translation>Ruft eine Funktion nach einer Wartezeit einmal auf.</translation>
    </message>
    <message>
        <source>Stops a timer.</source>
        <translation>Hält einen Timer an.</translation>
    </message>
    <message>
        <source>Tells whether something is in the list.</source>
        <translation>Sagt, ob etwas in der Liste steht.</translation>
    </message>
    <message>
        <source>A copy of the list, or of a part of it.</source>
        <translation>Eine Kopie der Liste oder eines Teils davon.</translation>
    </message>
    <message>
        <source>Removes things from the list.</source>
        <translation>Entfernt Einträge aus der Liste.</translation>
    </message>
    <message>
        <source>Cuts a text into a list of pieces.</source>
        <translation>Zerlegt einen Text in eine Liste von Stücken.</translation>
    </message>
    <message>
        <source>Fetches a package that others have written.</source>
        <translation>Holt ein Paket, das andere geschrieben haben.</translation>
    </message>
    <message>
        <source>Makes a cursor that you can move and colour.</source>
        <translation>Erzeugt einen Cursor, den du bewegen und färben kannst.</translation>
    </message>
    <message>
        <source>Makes the terminal tell you about each key.</source>
        <translation>Sorgt dafür, dass dir das Terminal jede Taste meldet.</translation>
    </message>
    <message>
        <source>Moves the cursor. The top left corner is 1, 1.</source>
        <translation>Bewegt den Cursor. Die Ecke oben links ist 1, 1.</translation>
    </message>
    <message>
        <source>Writes a text where the cursor is.</source>
        <translation>Schreibt einen Text dorthin, wo der Cursor steht.</translation>
    </message>
    <message>
        <source>Hides the cursor.</source>
        <translation>Versteckt den Cursor.</translation>
    </message>
    <message>
        <source>Shows the cursor again.</source>
        <translation>Zeigt den Cursor wieder.</translation>
    </message>
    <message>
        <source>Rings the bell.</source>
        <translation>Läutet die Glocke.</translation>
    </message>
    <message>
        <source>Sets the background colour of what is written next.</source>
        <translation>Wählt die Hintergrundfarbe für alles, was danach geschrieben wird.</translation>
    </message>
    <message>
        <source>Goes back to the usual background.</source>
        <translation>Wechselt zurück zum normalen Hintergrund.</translation>
    </message>
    <message>
        <source>Empties the terminal.</source>
        <translation>Leert das Terminal.</translation>
    </message>
    <message>
        <source>Ends the program.</source>
        <translation>Beendet das Programm.</translation>
    </message>
    <message>
        <source>Calls a function each time a key is pressed.</source>
        <translation>Ruft jedes Mal eine Funktion auf, wenn eine Taste gedrückt wird.</translation>
    </message>
    <message>
        <source>Passes keys on at once, without waiting for Enter.</source>
        <translation>Gibt Tasten sofort weiter, ohne auf die Eingabetaste zu warten.</translation>
    </message>
    <message>
        <source>Finds a part of the page by its id.</source>
        <translation>Findet einen Teil der Seite über seine ID.</translation>
    </message>
    <message>
        <source>Makes a volume control.</source>
        <translation>Erzeugt einen Regler für die Lautstärke.</translation>
    </message>
    <message>
        <source>Switches sound on. A browser allows it after a key press.</source>
        <translation>Schaltet den Ton ein. Ein Browser erlaubt das nach einem Tastendruck.</translation>
    </message>
    <message>
        <source>Sends the sound on, as through a cable.</source>
        <translation>Leitet den Ton weiter, wie durch ein Kabel.</translation>
    </message>
    <message>
        <source>Starts the tone.</source>
        <translation>Startet den Ton.</translation>
    </message>
    <message>
        <source>Stops the tone at that time.</source>
        <translation>Stoppt den Ton zu diesem Zeitpunkt.</translation>
    </message>
    <message>
        <source>Gives you the pen that draws on the canvas.</source>
        <translation>Gibt dir den Stift, der auf der Zeichenfläche malt.</translation>
    </message>
    <message>
        <source>The colour that the pen fills with.</source>
        <translation>Die Farbe, mit der der Stift Flächen füllt.</translation>
    </message>
    <message>
        <source>Paints a rectangle. It is measured in pixels.</source>
        <translation>Malt ein Rechteck. Gemessen wird in Pixeln.</translation>
    </message>
    <message>
        <source>Rubs out a rectangle.</source>
        <translation>Radiert ein Rechteck aus.</translation>
    </message>
    <message>
        <source>Paints a text.</source>
        <translation>Malt einen Text.</translation>
    </message>
    <message>
        <source>Changes how a part of the page looks.</source>
        <translation>Ändert, wie ein Teil der Seite aussieht.</translation>
    </message>
    <message>
        <source>Changes the text in a part of the page.</source>
        <translation>Ändert den Text in einem Teil der Seite.</translation>
    </message>
    <message>
        <source>Starts the LED matrix. Nothing shows before this.</source>
        <translation>Startet die LED-Matrix. Vorher ist nichts zu sehen.</translation>
    </message>
    <message>
        <source>Shows an array on the LEDs.</source>
        <translation>Zeigt ein Array mit den LEDs an.</translation>
    </message>
    <message>
        <source>Picks the size of the letters.</source>
        <translation>Wählt die Größe der Buchstaben.</translation>
    </message>
    <message>
        <source>Sets the delay between two moves of a scrolling text.</source>
        <translation>Legt fest, wie lange ein Lauftext vor jeder Bewegung wartet.</translation>
    </message>
    <message>
        <source>Begins a text on the LEDs.</source>
        <translation>Beginnt einen Text auf den LEDs.</translation>
    </message>
    <message>
        <source>Adds something to the text.</source>
        <translation>Hängt etwas an den Text an.</translation>
    </message>
    <message>
        <source>Says what a pin is used for.</source>
        <translation>Legt fest, wofür ein Pin benutzt wird.</translation>
    </message>
    <message>
        <source>Reads a pin. A pressed button gives LOW.</source>
        <translation>Liest einen Pin. Ein gedrückter Knopf ergibt LOW.</translation>
    </message>
    <message>
        <source>Starts a tone, and does not wait for it.</source>
        <translation>Startet einen Ton und wartet nicht, bis er zu Ende ist.</translation>
    </message>
    <message>
        <source>A random whole number from 0 up to, but never, the limit.</source>
        <translation>Eine zufällige ganze Zahl ab 0, die immer kleiner als die Grenze ist.</translation>
    </message>
    <message>
        <source>Opens the line to the computer.</source>
        <translation>Öffnet die Verbindung zum Computer.</translation>
    </message>
    <message>
        <source>The names of the buttons.</source>
        <translation>Die Namen der Knöpfe.</translation>
    </message>
    <message>
        <source>The names of the ready-made pictures.</source>
        <translation>Die Namen der fertigen Bilder.</translation>
    </message>
    <message>
        <source>The names of the ready-made tunes.</source>
        <translation>Die Namen der fertigen Melodien.</translation>
    </message>
    <message>
        <source>The names of the notes.</source>
        <translation>Die Namen der Noten.</translation>
    </message>
    <message>
        <source>Says whether the program waits until the sound ends.</source>
        <translation>Legt fest, ob das Programm wartet, bis der Ton zu Ende ist.</translation>
    </message>
    <message>
        <source>Calls a function once for each thing in the list.</source>
        <translation>Ruft eine Funktion für jedes Element der Liste einmal auf.</translation>
    </message>
    <message>
        <source>Stands for something that is finished later. You can wait for it.</source>
        <translation>Steht für etwas, das später fertig wird. Du kannst darauf warten.</translation>
    </message>
    <message>
        <source>Holds the background colours. You pick one by its name.</source>
        <translation>Enthält die Hintergrundfarben. Du wählst eine über ihren Namen aus.</translation>
    </message>
    <message>
        <source>Writes a line in the terminal.</source>
        <translation>Schreibt eine Zeile ins Terminal.</translation>
    </message>
    <message>
        <source>The way in: what is typed in the terminal.</source>
        <translation>Der Weg hinein: was im Terminal getippt wird.</translation>
    </message>
    <message>
        <source>The way out: what is written in the terminal.</source>
        <translation>Der Weg hinaus: was ins Terminal geschrieben wird.</translation>
    </message>
    <message>
        <source>The name of the key that was pressed.</source>
        <translation>Der Name der Taste, die gedrückt wurde.</translation>
    </message>
    <message>
        <source>The text in a part of the page.</source>
        <translation>Der Text in einem Teil der Seite.</translation>
    </message>
    <message>
        <source>Makes the sound system that tones are played on.</source>
        <translation>Erzeugt das Tonsystem, mit dem Töne abgespielt werden.</translation>
    </message>
    <message>
        <source>The sound system&apos;s clock, in seconds.</source>
        <translation>Die Uhr des Tonsystems, in Sekunden.</translation>
    </message>
    <message>
        <source>The loudspeaker.</source>
        <translation>Der Lautsprecher.</translation>
    </message>
    <message>
        <source>How high the tone is. A bigger number is higher.</source>
        <translation>Wie hoch der Ton ist. Eine größere Zahl klingt höher.</translation>
    </message>
    <message>
        <source>How loud it is on a real page, from 0 (silent) to 1.</source>
        <translation>Wie laut es auf einer echten Seite ist, von 0 (still) bis 1.</translation>
    </message>
    <message>
        <source>How far the micro:bit leans: 0 is flat, and 1023 is on its edge.</source>
        <translation>Wie stark der micro:bit geneigt ist: Bei 0 liegt er flach, bei 1023 steht er auf der Kante.</translation>
    </message>
    <message>
        <source>How far the micro:bit leans, in degrees.</source>
        <translation>Wie stark der micro:bit geneigt ist, in Grad.</translation>
    </message>
    <message>
        <source>Calls a function each time the micro:bit is moved so.</source>
        <translation>Ruft jedes Mal eine Funktion auf, wenn der micro:bit so bewegt wird.</translation>
    </message>
    <message>
        <source>How light it is, from 0 (dark) to 255.</source>
        <translation>Wie hell es ist, von 0 (dunkel) bis 255.</translation>
    </message>
    <message>
        <source>How warm the micro:bit is, in degrees Celsius.</source>
        <translation>Wie warm der micro:bit ist, in Grad Celsius.</translation>
    </message>
    <message>
        <source>Where the micro:bit points: 0 is north, and 90 is east.</source>
        <translation>Wohin der micro:bit zeigt: 0 ist Norden und 90 ist Osten.</translation>
    </message>
    <message>
        <source>How strongly the micro:bit feels a magnet.</source>
        <translation>Wie stark der micro:bit einen Magneten spürt.</translation>
    </message>
    <message>
        <source>How loud it is, from 0 (silent) to 255.</source>
        <translation>Wie laut es ist, von 0 (still) bis 255.</translation>
    </message>
    <message>
        <source>Calls a function each time it gets loud, or quiet.</source>
        <translation>Ruft jedes Mal eine Funktion auf, wenn es laut oder leise wird.</translation>
    </message>
    <message>
        <source>Picks a ready-made sound that can be played.</source>
        <translation>Wählt einen fertigen Klang, der gespielt werden kann.</translation>
    </message>
    <message>
        <source>Makes a sound that glides from one tone to another.</source>
        <translation>Macht einen Klang, der von einem Ton zu einem anderen gleitet.</translation>
    </message>
    <message>
        <source>Calls a function when a tune begins, goes on or ends.</source>
        <translation>Ruft eine Funktion auf, wenn eine Melodie beginnt, weitergeht oder endet.</translation>
    </message>
    <message>
        <source>Waits. 1000 microseconds are one millisecond.</source>
        <translation>Wartet. 1000 Mikrosekunden sind eine Millisekunde.</translation>
    </message>
    <message>
        <source>Tells whether a pin is on (1) or off (0).</source>
        <translation>Sagt, ob ein Pin an (1) oder aus (0) ist.</translation>
    </message>
    <message>
        <source>Switches a pin on (1) or off (0).</source>
        <translation>Schaltet einen Pin ein (1) oder aus (0).</translation>
    </message>
    <message>
        <source>Measures a pin, from 0 (off) to 1023.</source>
        <translation>Misst einen Pin, von 0 (aus) bis 1023.</translation>
    </message>
    <message>
        <source>Switches a pin partly on, from 0 (off) to 1023.</source>
        <translation>Schaltet einen Pin teilweise ein, von 0 (aus) bis 1023.</translation>
    </message>
    <message>
        <source>Picks a group. Only those in one group hear each other.</source>
        <translation>Wählt eine Gruppe. Nur Geräte in derselben Gruppe hören einander.</translation>
    </message>
    <message>
        <source>Sends a number by radio.</source>
        <translation>Sendet eine Zahl per Funk.</translation>
    </message>
    <message>
        <source>Sends a short text by radio.</source>
        <translation>Sendet einen kurzen Text per Funk.</translation>
    </message>
    <message>
        <source>Calls a function each time a number comes by radio.</source>
        <translation>Ruft jedes Mal eine Funktion auf, wenn eine Zahl per Funk ankommt.</translation>
    </message>
    <message>
        <source>Calls a function each time a text comes by radio.</source>
        <translation>Ruft jedes Mal eine Funktion auf, wenn ein Text per Funk ankommt.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A real micro:bit does not accept “%1”. Write “%2” instead.</source>
        <extracomment>%1 and %2 are words of the programming language.</extracomment>
        <translation>Ein echter micro:bit versteht „%1“ nicht. Schreibe stattdessen „%2“.</translation>
    </message>
    <message>
        <source>A real micro:bit cannot do “%1”. Try to write it another way.</source>
        <extracomment>%1 is a piece of the pupil&apos;s code.</extracomment>
        <translation>Ein echter micro:bit kann „%1“ nicht ausführen. Versuche, es anders zu schreiben.</translation>
    </message>
    <message>
        <source>A real micro:bit does not know the name “%1”.</source>
        <translation>Ein echter micro:bit kennt den Namen „%1“ nicht.</translation>
    </message>
    <message>
        <source>On a real micro:bit, the value before the dot has no “%1”.</source>
        <translation>Auf einem echten micro:bit hat der Wert vor dem Punkt kein „%1“.</translation>
    </message>
    <message>
        <source>On a real micro:bit, the name “%1” is already taken. Choose another name.</source>
        <translation>Auf einem echten micro:bit ist der Name „%1“ schon vergeben. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>On a real micro:bit, “%1” must be made before it is used. Move it further up.</source>
        <translation>Auf einem echten micro:bit musst du „%1“ anlegen, bevor du es benutzt. Verschiebe es weiter nach oben.</translation>
    </message>
    <message>
        <source>A real micro:bit needs to know the type of “%1”. Write it after the name, such as “%2”, or “%3” for a list.</source>
        <extracomment>%1 is a name. %2 and %3 are examples of code.</extracomment>
        <translation>Ein echter micro:bit muss den Typ von „%1“ kennen. Schreibe ihn hinter den Namen, zum Beispiel „%2“ oder für eine Liste „%3“.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this class needs a constructor. Add the line “%1” to it.</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>Auf einem echten micro:bit braucht diese Klasse einen Konstruktor. Füge die Zeile „%1“ in sie ein.</translation>
    </message>
    <message>
        <source>A real micro:bit needs another type of value at “%1”. For example, a text cannot go where a number belongs.</source>
        <translation>Ein echter micro:bit braucht bei „%1“ einen Wert von einem anderen Typ. Wo eine Zahl hingehört, darf zum Beispiel kein Text stehen.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept “%1”, because the two sides do not fit together.</source>
        <translation>Ein echter micro:bit versteht „%1“ nicht, weil die beiden Seiten nicht zusammenpassen.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept “%1”: there are too many or too few values in the brackets.</source>
        <translation>Ein echter micro:bit versteht „%1“ nicht: In den Klammern stehen zu viele oder zu wenige Werte.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this function must always end with “%1” and a value.</source>
        <extracomment>%1 is a word of the programming language.</extracomment>
        <translation>Auf einem echten micro:bit muss diese Funktion immer mit „%1“ und einem Wert enden.</translation>
    </message>
    <message>
        <source>The program is too big for a real micro:bit.</source>
        <translation>Das Programm ist zu groß für einen echten micro:bit.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept this code (MakeCode&apos;s error %1). Try to write it another way.</source>
        <translation>Ein echter micro:bit versteht diesen Code nicht (Fehler %1 in MakeCode). Versuche, ihn anders zu schreiben.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>First answers</source>
        <translation>Erste Antworten</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>How a pupil finished a stage: with no hints, and without being shown.</extracomment>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Mit Tipps</translation>
    </message>
    <message>
        <source>Shown</source>
        <extracomment>How a pupil finished a stage: the solution was shown to them.</extracomment>
        <translation>Lösung gezeigt</translation>
    </message>
    <message>
        <source>Begun</source>
        <extracomment>A stage that a pupil has not finished.</extracomment>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>Of a pupil&apos;s answer: correct, or not.</extracomment>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Marked cells on the playfield</source>
        <extracomment>Stands for a pupil&apos;s answer.</extracomment>
        <translation>Markierte Felder auf dem Spielfeld</translation>
    </message>
    <message>
        <source>A choice that the course no longer has</source>
        <translation>Eine Antwort, die es im Kurs nicht mehr gibt</translation>
    </message>
    <message>
        <source>Steps done alone</source>
        <translation>Schritte ohne Hilfe</translation>
    </message>
    <message>
        <source>Steps with hints</source>
        <translation>Schritte mit Tipps</translation>
    </message>
    <message>
        <source>Steps shown</source>
        <translation>Schritte mit gezeigter Lösung</translation>
    </message>
    <message>
        <source>Extra tasks</source>
        <translation>Zusatzaufgaben</translation>
    </message>
    <message>
        <source>Questions answered</source>
        <translation>Beantwortete Fragen</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Auf Anhieb richtig</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read, so some work may be missing here. The first is %1.</source>
        <translation>
            <numerusform>%n Datei konnte nicht gelesen werden, deshalb fehlt hier vielleicht ein Teil der Arbeit. Es ist %1.</numerusform>
            <numerusform>%n Dateien konnten nicht gelesen werden, deshalb fehlt hier vielleicht ein Teil der Arbeit. Die erste ist %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <extracomment>How a pupil finished a stage: they watched it, as the class&apos;s plan says.</extracomment>
        <translation>Angesehen</translation>
    </message>
    <message>
        <source>Steps watched</source>
        <translation>Angesehene Schritte</translation>
    </message>
    <message>
        <source>Stages finished</source>
        <translation>Abgeschlossene Kapitel</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Some marks may be missing, since %1 is damaged or from a newer Snake School.</source>
        <translation>Manche Bewertungen können fehlen, weil %1 beschädigt ist oder von einem neueren Snake School stammt.</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Results for %1</source>
        <extracomment>%1 is the name of a class.</extracomment>
        <translation>Ergebnisse für %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>Erste Antwort</translation>
    </message>
    <message>
        <source>A stage counts as the most help that any of its steps needed. A step that was only watched, or skipped, counts as shown.</source>
        <translation>Für ein Kapitel zählt der Schritt, bei dem die meiste Hilfe nötig war. Ein Schritt, der nur angesehen oder übersprungen wurde, zählt als „Lösung gezeigt“.</translation>
    </message>
    <message>
        <source>No questions answered yet.</source>
        <translation>Noch keine Fragen beantwortet.</translation>
    </message>
    <message>
        <source>Right first time: %1 of %2</source>
        <translation>Auf Anhieb richtig: %1 von %2</translation>
    </message>
    <message>
        <source>Steps that the class is meant to watch are the exception: they do not lower the result, and are counted beside %1.</source>
        <extracomment>%1 is a sign.</extracomment>
        <translation>Ausgenommen sind Schritte, die sich die Klasse ansehen soll: Sie verschlechtern das Ergebnis nicht, und ihre Anzahl steht neben %1.</translation>
    </message>
</context>
<context>
    <name>Rubric</name>
    <message>
        <source>Skill</source>
        <translation>Kompetenz</translation>
    </message>
    <message>
        <source>Getting started</source>
        <extracomment>The lowest of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>On the way</source>
        <extracomment>The middle of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Auf dem Weg</translation>
    </message>
    <message>
        <source>Confident</source>
        <extracomment>The highest of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Reading code</source>
        <translation>Code lesen</translation>
    </message>
    <message>
        <source>Says what the game does after running it.</source>
        <translation>Sagt nach dem Ausprobieren, was das Spiel tut.</translation>
    </message>
    <message>
        <source>Points to the line that makes something happen.</source>
        <translation>Zeigt auf die Zeile, die etwas Bestimmtes bewirkt.</translation>
    </message>
    <message>
        <source>Predicts what a change will do, and says why.</source>
        <translation>Sagt voraus, was eine Änderung bewirkt, und begründet es.</translation>
    </message>
    <message>
        <source>Writing code</source>
        <translation>Code schreiben</translation>
    </message>
    <message>
        <source>Changes a number, or copies the lines that are shown.</source>
        <translation>Ändert eine Zahl oder schreibt die gezeigten Zeilen ab.</translation>
    </message>
    <message>
        <source>Puts given lines in order, or writes them with hints.</source>
        <translation>Ordnet vorgegebene Zeilen oder schreibt sie mit Tipps.</translation>
    </message>
    <message>
        <source>Writes a step alone, or adds an idea of their own.</source>
        <translation>Schreibt einen Schritt allein oder baut eine eigene Idee ein.</translation>
    </message>
    <message>
        <source>Finding mistakes</source>
        <translation>Fehler finden</translation>
    </message>
    <message>
        <source>Notices that something is wrong, and asks for help.</source>
        <translation>Merkt, dass etwas nicht stimmt, und bittet um Hilfe.</translation>
    </message>
    <message>
        <source>Reads the message, and finds the line that it is about.</source>
        <translation>Liest die Meldung und findet die Zeile, um die es geht.</translation>
    </message>
    <message>
        <source>Tests one idea at a time until the mistake is fixed.</source>
        <translation>Testet eine Idee nach der anderen, bis der Fehler behoben ist.</translation>
    </message>
    <message>
        <source>Working together</source>
        <translation>Zusammenarbeiten</translation>
    </message>
    <message>
        <source>Takes turns when reminded.</source>
        <translation>Wechselt sich nach einer Erinnerung ab.</translation>
    </message>
    <message>
        <source>Takes turns, and listens to the partner&apos;s ideas.</source>
        <translation>Wechselt sich ab und hört auf die Ideen der anderen Person.</translation>
    </message>
    <message>
        <source>Explains, so that both partners understand each step.</source>
        <translation>Erklärt so, dass beide jeden Schritt verstehen.</translation>
    </message>
</context>
<context>
    <name>ScriptNotes</name>
    <message>
        <source>There is no colour called “%1” here. Check the spelling: colours have English names, such as “%2”.</source>
        <extracomment>%2 is a colour&apos;s name in code, such as green.</extracomment>
        <translation>Eine Farbe „%1“ gibt es hier nicht. Prüfe die Schreibweise: Farben haben englische Namen, zum Beispiel „%2“.</translation>
    </message>
    <message>
        <source>“%1” is a function. To get a number from it, write “%1()”.</source>
        <extracomment>%1 is the name of a function, such as Math.random.</extracomment>
        <translation>„%1“ ist eine Funktion. Um von ihr eine Zahl zu bekommen, schreibe „%1()“.</translation>
    </message>
</context>
<context>
    <name>SeatWords</name>
    <message>
        <source>Away</source>
        <extracomment>No laptop has picked this pupil&apos;s name. One short word.</extracomment>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>The pupil&apos;s laptop has not been heard from. About 16 letters fit.</extracomment>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Help: no. %1</source>
        <extracomment>%1 is the place in the queue for help. About 16 letters fit.</extracomment>
        <translation>Hilfe: Nr. %1</translation>
    </message>
    <message numerus="yes">
        <source>Stuck for %n min</source>
        <extracomment>The pupil has been on one step for so long. About 16 letters fit.</extracomment>
        <translation>
            <numerusform>Stockt seit %n Min.</numerusform>
            <numerusform>Stockt seit %n Min.</numerusform>
        </translation>
    </message>
    <message>
        <source>First screen</source>
        <extracomment>Where in the app a pupil is.</extracomment>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Code is broken</source>
        <extracomment>The pupil&apos;s program does not run. About 16 letters fit.</extracomment>
        <translation>Fehler im Code</translation>
    </message>
    <message>
        <source>Own game</source>
        <extracomment>Where in the app a pupil is: at work on a game of their own.</extracomment>
        <translation>Eigenes Spiel</translation>
    </message>
</context>
<context>
    <name>Senses</name>
    <message>
        <source>Light level</source>
        <extracomment>The names of a micro:bit&apos;s senses have about twelve letters of room.</extracomment>
        <translation>Lichtstärke</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Sound level</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>“%1” can be set only on the micro:bit.</source>
        <translation>„%1“ lässt sich nur auf dem micro:bit einstellen.</translation>
    </message>
    <message>
        <source>The micro:bit has nothing called “%1” to set. It has: %2</source>
        <translation>Der micro:bit hat keine Einstellung namens „%1“. Er hat: %2</translation>
    </message>
    <message>
        <source>%1 must be two whole numbers from %2 to %3 with a comma between them, not “%4”.</source>
        <translation>%1 muss aus zwei ganzen Zahlen von %2 bis %3 mit einem Komma dazwischen bestehen, nicht aus „%4“.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
</context>
<context>
    <name>SketchNotes</name>
    <message>
        <source>A real Arduino already uses the name “%1” for something else. Choose another name, such as “%2”.</source>
        <translation>Ein echter Arduino benutzt den Namen „%1“ schon für etwas anderes. Wähle einen anderen Namen, zum Beispiel „%2“.</translation>
    </message>
    <message>
        <source>On a real Arduino, “%2” uses the name “%1” itself. Move this line below the “#include” lines.</source>
        <translation>Auf einem echten Arduino benutzt „%2“ den Namen „%1“ selbst. Verschiebe diese Zeile unter die Zeilen mit „#include“.</translation>
    </message>
    <message>
        <source>On a real Arduino, “#include” must be on a line of its own.</source>
        <translation>Auf einem echten Arduino muss „#include“ in einer eigenen Zeile stehen.</translation>
    </message>
    <message>
        <source>The Arduino IDE allows only the letters A to Z, digits and “_” in a name. Instead of “%1”, write for example “%2”.</source>
        <translation>Die Arduino IDE erlaubt in einem Namen nur die Buchstaben A bis Z ohne Umlaute, Ziffern und „_“. Schreibe statt „%1“ zum Beispiel „%2“.</translation>
    </message>
    <message>
        <source>On a real Arduino, “long” and “int” are different types, and here one stands where the other is needed. Use the same type in both places. There, “int32_t” and “uint32_t” are kinds of “long”.</source>
        <translation>Auf einem echten Arduino sind „long“ und „int“ verschiedene Typen, und hier steht der eine, wo der andere gebraucht wird. Nimm an beiden Stellen denselben Typ. „int32_t“ und „uint32_t“ zählen dort als „long“.</translation>
    </message>
    <message>
        <source>On a real Arduino, “set” needs three numbers for the colour. Write “%1”.</source>
        <translation>Auf einem echten Arduino braucht „set“ drei Zahlen für die Farbe. Schreibe „%1“.</translation>
    </message>
    <message>
        <source>On a real Arduino, this needs a number of milliseconds. Write “%1”.</source>
        <translation>Auf einem echten Arduino muss hier eine Zahl von Millisekunden stehen. Schreibe „%1“.</translation>
    </message>
    <message>
        <source>On a real Arduino, the last value here cannot be a plain number. Write one of these: %1.</source>
        <translation>Auf einem echten Arduino darf der letzte Wert hier keine einfache Zahl sein. Schreibe einen von diesen: %1.</translation>
    </message>
    <message>
        <source>On a real Arduino, a number or a single character must first be made into a text. Put it inside “%1”.</source>
        <translation>Auf einem echten Arduino muss eine Zahl oder ein einzelnes Zeichen erst zu einem Text gemacht werden. Setze den Wert in „%1“.</translation>
    </message>
    <message>
        <source>A real Arduino cannot make a text of a number with 64 bits in this way. Use the type “%1”.</source>
        <translation>Ein echter Arduino kann aus einer Zahl mit 64 Bit so keinen Text machen. Nimm den Typ „%1“.</translation>
    </message>
    <message>
        <source>A real Arduino cannot tell whether this 0 is a number or a text. Write “%1”.</source>
        <translation>Ein echter Arduino weiß nicht, ob diese 0 eine Zahl oder ein Text ist. Schreibe „%1“.</translation>
    </message>
    <message>
        <source>On a real Arduino, “write” takes only one character here. For a text, use “print”.</source>
        <translation>Auf einem echten Arduino nimmt „write“ hier nur ein Zeichen. Benutze für einen Text „print“.</translation>
    </message>
    <message>
        <source>On a real Arduino, “%1” needs this line at the top: %2</source>
        <translation>Auf einem echten Arduino braucht „%1“ ganz oben diese Zeile: %2</translation>
    </message>
    <message>
        <source>A real Arduino does not know the type “%1”. Write “%2”.</source>
        <translation>Ein echter Arduino kennt den Typ „%1“ nicht. Schreibe „%2“.</translation>
    </message>
    <message>
        <source>On a real Arduino, pin %1 has no interrupt, so this function would never be called. Read the button with “digitalRead”, or move it to one of these pins: %2.</source>
        <translation>Auf einem echten Arduino hat Pin %1 keinen Interrupt, darum würde diese Funktion nie aufgerufen. Lies den Knopf mit „digitalRead“ oder schließe ihn an einen dieser Pins an: %2.</translation>
    </message>
    <message>
        <source>On a real Arduino, pins %1 and %2 share one interrupt, so they cannot have a function each. Choose among these pins: %3.</source>
        <translation>Auf einem echten Arduino teilen sich die Pins %1 und %2 einen Interrupt, darum kann nicht jeder eine eigene Funktion haben. Wähle unter diesen Pins: %3.</translation>
    </message>
    <message>
        <source>The variables of this sketch need about %2 KB or more, and a real Arduino has less than 23 KB for them. Make “%1” smaller.</source>
        <translation>Die Variablen in diesem Sketch brauchen etwa %2 KB oder mehr, und ein echter Arduino hat weniger als 23 KB dafür. Mache „%1“ kleiner.</translation>
    </message>
    <message>
        <source>The end of this text does not fit in the animation. Make the number in “TEXT_ANIMATION_DEFINE” at least %1.</source>
        <translation>Das Ende dieses Textes passt nicht in die Animation. Setze die Zahl in „TEXT_ANIMATION_DEFINE“ auf mindestens %1.</translation>
    </message>
    <message>
        <source>Snake School shows a moving line in place of “%1”. A real Arduino shows the real animation, which takes just as long.</source>
        <translation>Snake School zeigt statt „%1“ einen wandernden Strich. Ein echter Arduino zeigt die richtige Animation, die genauso lange dauert.</translation>
    </message>
    <message>
        <source>“%1” does not say where a button is. Write the line like this: %2</source>
        <translation>„%1“ sagt nicht, wo ein Knopf ist. Schreibe die Zeile so: %2</translation>
    </message>
    <message>
        <source>“%1” names a pin that the Arduino does not have. Its pins are 0 to 13 and A0 to A5.</source>
        <translation>„%1“ nennt einen Pin, den der Arduino nicht hat. Seine Pins sind 0 bis 13 und A0 bis A5.</translation>
    </message>
    <message>
        <source>“%1” does not work: a joystick needs one of the pins A0 to A5.</source>
        <translation>„%1“ geht nicht: Ein Joystick braucht einen der Pins A0 bis A5.</translation>
    </message>
    <message>
        <source>“%1” repeats a button or a pin of this line. Give each button one pin of its own.</source>
        <translation>„%1“ wiederholt einen Knopf oder einen Pin aus dieser Zeile. Gib jedem Knopf einen eigenen Pin.</translation>
    </message>
</context>
<context>
    <name>SnakeLook</name>
    <message>
        <source>Grass snake</source>
        <extracomment>This and the next seven are looks that a snake can have.</extracomment>
        <translation>Ringelnatter</translation>
    </message>
    <message>
        <source>Bumblebee</source>
        <translation>Hummel</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Herzen</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Diamanten</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>Sternennacht</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Golden master</source>
        <translation>Goldener Profi</translation>
    </message>
</context>
<context>
    <name>Snippets</name>
    <message>
        <source>Runs once, when the board starts.</source>
        <translation>Läuft einmal, wenn die Platine startet.</translation>
    </message>
    <message>
        <source>Runs again and again, after setup.</source>
        <translation>Läuft nach setup immer wieder.</translation>
    </message>
    <message>
        <source>A comment: a note for people. The computer skips it.</source>
        <translation>Ein Kommentar: eine Notiz für Menschen. Der Computer überspringt sie.</translation>
    </message>
    <message>
        <source>What a program needs before it can use the LEDs.</source>
        <translation>Das braucht ein Programm, bevor es die LEDs benutzen kann.</translation>
    </message>
    <message>
        <source>Marks one LED as on: first the row, then the column.</source>
        <translation>Markiert eine LED als eingeschaltet: erst die Reihe, dann die Spalte.</translation>
    </message>
    <message>
        <source>Repeats some lines, and counts the rounds from 0.</source>
        <translation>Wiederholt ein paar Zeilen und zählt die Durchläufe ab 0.</translation>
    </message>
    <message>
        <source>Repeats some lines for each thing in a list.</source>
        <translation>Wiederholt ein paar Zeilen für jeden Eintrag einer Liste.</translation>
    </message>
    <message>
        <source>Repeats some lines for each thing in an array.</source>
        <translation>Wiederholt ein paar Zeilen für jeden Eintrag eines Arrays.</translation>
    </message>
    <message>
        <source>Repeats some lines as long as a condition is true.</source>
        <translation>Wiederholt ein paar Zeilen, solange eine Bedingung wahr ist.</translation>
    </message>
    <message>
        <source>Runs some lines once, then again as long as a condition is true.</source>
        <translation>Führt ein paar Zeilen einmal aus und wiederholt sie dann, solange eine Bedingung wahr ist.</translation>
    </message>
    <message>
        <source>Leaves the loop at once.</source>
        <translation>Verlässt die Schleife sofort.</translation>
    </message>
    <message>
        <source>Runs some lines only if a condition is true.</source>
        <translation>Führt ein paar Zeilen nur aus, wenn eine Bedingung wahr ist.</translation>
    </message>
    <message>
        <source>Does one thing if a condition is true, and another if it is not.</source>
        <translation>Tut das eine, wenn eine Bedingung wahr ist, und sonst das andere.</translation>
    </message>
    <message>
        <source>True if the two are equal.</source>
        <translation>Wahr, wenn beide Werte gleich sind.</translation>
    </message>
    <message>
        <source>True if the two are different.</source>
        <translation>Wahr, wenn die beiden Werte verschieden sind.</translation>
    </message>
    <message>
        <source>True if the first is smaller.</source>
        <translation>Wahr, wenn der erste Wert kleiner ist.</translation>
    </message>
    <message>
        <source>True if the first is bigger.</source>
        <translation>Wahr, wenn der erste Wert größer ist.</translation>
    </message>
    <message>
        <source>And: true if both conditions are true.</source>
        <translation>Und: wahr, wenn beide Bedingungen wahr sind.</translation>
    </message>
    <message>
        <source>Or: true if at least one condition is true.</source>
        <translation>Oder: wahr, wenn mindestens eine Bedingung wahr ist.</translation>
    </message>
    <message>
        <source>Not: turns true into false, and false into true.</source>
        <translation>Nicht: Aus wahr wird falsch, und aus falsch wird wahr.</translation>
    </message>
    <message>
        <source>Makes a variable that holds a number.</source>
        <translation>Legt eine Variable an, die eine Zahl speichert.</translation>
    </message>
    <message>
        <source>Makes a variable that is true or false.</source>
        <translation>Legt eine Variable an, die wahr oder falsch ist.</translation>
    </message>
    <message>
        <source>Gives a variable a new value.</source>
        <translation>Gibt einer Variablen einen neuen Wert.</translation>
    </message>
    <message>
        <source>Adds something to a variable.</source>
        <translation>Addiert etwas zu einer Variablen.</translation>
    </message>
    <message>
        <source>Gives a name to a value that never changes.</source>
        <translation>Gibt einem Wert, der sich nie ändert, einen Namen.</translation>
    </message>
    <message>
        <source>Adds two numbers.</source>
        <translation>Addiert zwei Zahlen.</translation>
    </message>
    <message>
        <source>Takes one number away from another.</source>
        <translation>Zieht eine Zahl von einer anderen ab.</translation>
    </message>
    <message>
        <source>Multiplies two numbers.</source>
        <translation>Multipliziert zwei Zahlen.</translation>
    </message>
    <message>
        <source>Divides one number by another.</source>
        <translation>Teilt eine Zahl durch eine andere.</translation>
    </message>
    <message>
        <source>What is left over after dividing.</source>
        <translation>Der Rest, der beim Teilen übrig bleibt.</translation>
    </message>
    <message>
        <source>Makes a function: some lines with a name.</source>
        <translation>Legt eine Funktion an: ein paar Zeilen mit einem Namen.</translation>
    </message>
    <message>
        <source>Calls a function, so that its lines run.</source>
        <translation>Ruft eine Funktion auf, damit ihre Zeilen ausgeführt werden.</translation>
    </message>
    <message>
        <source>Makes a function that takes a value and gives an answer.</source>
        <translation>Legt eine Funktion an, die einen Wert bekommt und eine Antwort gibt.</translation>
    </message>
    <message>
        <source>Calls a function, and uses its answer.</source>
        <translation>Ruft eine Funktion auf und benutzt ihre Antwort.</translation>
    </message>
    <message>
        <source>Leaves the function with an answer.</source>
        <translation>Verlässt die Funktion mit einer Antwort.</translation>
    </message>
    <message>
        <source>Leaves the function at once.</source>
        <translation>Verlässt die Funktion sofort.</translation>
    </message>
    <message>
        <source>Makes a list of things.</source>
        <translation>Legt eine Liste von Dingen an.</translation>
    </message>
    <message>
        <source>One thing in a list. The first has the index 0.</source>
        <translation>Ein Eintrag einer Liste. Der erste hat den Index 0.</translation>
    </message>
    <message>
        <source>Changes one thing in a list.</source>
        <translation>Ändert einen Eintrag einer Liste.</translation>
    </message>
    <message>
        <source>Makes an array: a list with a fixed length.</source>
        <translation>Legt ein Array an: eine Liste mit fester Länge.</translation>
    </message>
    <message>
        <source>One thing in an array. The first has the index 0.</source>
        <translation>Ein Eintrag eines Arrays. Der erste hat den Index 0.</translation>
    </message>
    <message>
        <source>Changes one thing in an array.</source>
        <translation>Ändert einen Eintrag eines Arrays.</translation>
    </message>
    <message>
        <source>A text. It stands between quotes.</source>
        <translation>Ein Text. Er steht in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Joins a text and a value into one text.</source>
        <translation>Verbindet einen Text und einen Wert zu einem einzigen Text.</translation>
    </message>
</context>
<context>
    <name>StageWriting</name>
    <message>
        <source>The course has been changed elsewhere meanwhile.</source>
        <translation>Der Kurs wurde inzwischen an anderer Stelle geändert.</translation>
    </message>
    <message>
        <source>This is too long to be saved in a course.</source>
        <translation>Das ist zu lang, um es in einem Kurs zu speichern.</translation>
    </message>
</context>
<context>
    <name>StepEditor</name>
    <message>
        <source>The course no longer has this step.</source>
        <translation>Diesen Schritt gibt es im Kurs nicht mehr.</translation>
    </message>
    <message>
        <source>No other step checks this requirement of the course: %1</source>
        <translation>Kein anderer Schritt prüft diese Anforderung des Kurses: %1</translation>
    </message>
    <message>
        <source>A step needs a title and a text.</source>
        <translation>Ein Schritt braucht einen Titel und einen Text.</translation>
    </message>
    <message>
        <source>New step</source>
        <translation>Neuer Schritt</translation>
    </message>
    <message>
        <source>Tell the pupils what this step is about.</source>
        <translation>Erklären Sie der Klasse, worum es in diesem Schritt geht.</translation>
    </message>
    <message>
        <source>A stage has no room for more steps.</source>
        <translation>In diesem Kapitel ist kein Platz für weitere Schritte.</translation>
    </message>
    <message>
        <source>A step stays in its stage.</source>
        <translation>Ein Schritt bleibt in seinem Kapitel.</translation>
    </message>
    <message>
        <source>A stage needs at least one step.</source>
        <translation>Ein Kapitel braucht mindestens einen Schritt.</translation>
    </message>
    <message>
        <source>The course has been changed elsewhere meanwhile.</source>
        <translation>Der Kurs wurde inzwischen an anderer Stelle geändert.</translation>
    </message>
</context>
<context>
    <name>StepReview</name>
    <message>
        <source>Its program fails its checks.</source>
        <translation>Sein Programm besteht die Prüfungen nicht.</translation>
    </message>
    <message>
        <source>Its title or text is not written yet.</source>
        <translation>Titel oder Text ist noch nicht geschrieben.</translation>
    </message>
    <message>
        <source>Pupils pass it without doing anything.</source>
        <translation>Die Schüler/innen bestehen ihn, ohne etwas zu tun.</translation>
    </message>
    <message>
        <source>Its program cannot be tried on this computer.</source>
        <translation>Sein Programm lässt sich auf diesem Computer nicht ausprobieren.</translation>
    </message>
    <message>
        <source>Something in it may not fit your changes.</source>
        <translation>Etwas darin passt vielleicht nicht zu Ihren Änderungen.</translation>
    </message>
</context>
<context>
    <name>TeachingVerifier</name>
    <message>
        <source>The program needs code that no text or task has shown in an example: %1</source>
        <translation>Das Programm braucht Code, den kein Text und keine Aufgabe in einem Beispiel gezeigt hat: %1</translation>
    </message>
    <message>
        <source>The answers to a question differ too much in length: from %1 to %2 letters.</source>
        <translation>Die Antworten auf eine Frage sind zu unterschiedlich lang: von %1 bis %2 Zeichen.</translation>
    </message>
    <message>
        <source>The length gives the right answer away. Closing questions: %1. It is the longest in %2, and the shortest in %3.</source>
        <translation>Die Länge verrät die richtige Antwort. Abschlussfragen: %1. Sie ist bei %2 die längste und bei %3 die kürzeste.</translation>
    </message>
</context>
<context>
    <name>TextLimits</name>
    <message numerus="yes">
        <source>The text under this heading is too long. It can have at most %n character(s).</source>
        <translation>
            <numerusform>Der Text unter dieser Überschrift ist zu lang. Er darf höchstens %n Zeichen haben.</numerusform>
            <numerusform>Der Text unter dieser Überschrift ist zu lang. Er darf höchstens %n Zeichen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many headings here.</source>
        <translation>Hier gibt es zu viele Überschriften.</translation>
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
        <source>There is no button called “%1”.</source>
        <translation>Es gibt keine Schaltfläche namens „%1“.</translation>
    </message>
    <message>
        <source>This step differs from the English one in: %1</source>
        <translation>Hier weicht dieser Schritt von der englischen Fassung ab: %1</translation>
    </message>
    <message>
        <source>The requirement “%1” needs a heading with a gap, one right answer and a wrong one.</source>
        <translation>Die Anforderung „%1“ braucht eine Überschrift mit einer Lücke, eine richtige Antwort und eine falsche.</translation>
    </message>
    <message>
        <source>No step has all the checks of the requirement “%1”.</source>
        <translation>Kein Schritt enthält alle Prüfungen der Anforderung „%1“.</translation>
    </message>
    <message>
        <source>The section “%1” needs a sentence, and cannot show a picture.</source>
        <translation>Der Abschnitt „%1“ braucht einen Satz und kann kein Bild zeigen.</translation>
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
    <message>
        <source>A task cannot ask for “%1”, or not with this value.</source>
        <translation>Eine Aufgabe kann „%1“ nicht verlangen, oder nicht mit diesem Wert.</translation>
    </message>
    <message>
        <source>The puzzle also passes with its wrong line, “%1”, in place of this one.</source>
        <translation>Das Puzzle besteht die Prüfung auch mit seiner falschen Zeile „%1“ anstelle dieser Zeile.</translation>
    </message>
    <message>
        <source>The playfield is blank while the prediction is asked.</source>
        <translation>Das Spielfeld ist leer, während nach der Vermutung gefragt wird.</translation>
    </message>
</context>
<context>
    <name>ViewButtons</name>
    <message numerus="yes">
        <source>%n more block(s)</source>
        <extracomment>On a button that scrolls to new blocks that are out of sight.</extracomment>
        <translation>
            <numerusform>Noch %n Block</numerusform>
            <numerusform>Noch %n Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Aufräumen</translation>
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
    <name>snake::AskPanel</name>
    <message>
        <source>Your answer has been sent. You can still change it.</source>
        <translation>Deine Antwort ist abgeschickt. Du kannst sie noch ändern.</translation>
    </message>
    <message>
        <source>Your teacher asks</source>
        <translation>Deine Lehrkraft fragt</translation>
    </message>
    <message>
        <source>Send my answer</source>
        <translation>Antwort abschicken</translation>
    </message>
</context>
<context>
    <name>snake::AssessPage</name>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>Delete the pupil…</source>
        <translation>Schüler/in löschen …</translation>
    </message>
    <message>
        <source>Get the latest results</source>
        <translation>Ergebnisse aktualisieren</translation>
    </message>
    <message>
        <source>Delete the class…</source>
        <translation>Klasse löschen …</translation>
    </message>
    <message>
        <source>Choose a pupil to see their first answers.</source>
        <translation>Wählen Sie einen Namen, um die ersten Antworten dieser Person zu sehen.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>The class&apos;s plan</source>
        <translation>Plan der Klasse</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <extracomment>Of the class&apos;s plan.</extracomment>
        <translation>Nicht gewählt</translation>
    </message>
    <message>
        <source>Read code and mark</source>
        <translation>Code lesen, bewerten</translation>
    </message>
    <message>
        <source>CSV, one row a pupil…</source>
        <translation>CSV, eine Zeile pro Name …</translation>
    </message>
    <message>
        <source>Pages for all parents…</source>
        <translation>Seiten für alle Eltern …</translation>
    </message>
    <message>
        <source>Stop making pages</source>
        <translation>Keine weiteren Seiten erstellen</translation>
    </message>
    <message>
        <source>Order of the pupils</source>
        <translation>Reihenfolge der Namen</translation>
    </message>
    <message>
        <source>By first name</source>
        <translation>Nach Vorname</translation>
    </message>
    <message>
        <source>By family name</source>
        <translation>Nach Nachname</translation>
    </message>
    <message>
        <source>%1 by pupil</source>
        <extracomment>%1 is the name of a class and a date. It becomes the name of a file.</extracomment>
        <translation>%1 nach Namen</translation>
    </message>
    <message>
        <source>Choose where to save the folder of pages</source>
        <translation>Speicherort für den Ordner mit den Seiten wählen</translation>
    </message>
    <message>
        <source>Games handed in: %1</source>
        <extracomment>A button that shows them. %1 is how many there are.</extracomment>
        <translation>Abgegebene Spiele: %1</translation>
    </message>
</context>
<context>
    <name>snake::AttentionPanel</name>
    <message>
        <source>Nobody is waiting.</source>
        <translation>Niemand wartet.</translation>
    </message>
    <message>
        <source>Helped</source>
        <extracomment>Takes the chosen pupil out of the queue: the teacher has helped them.</extracomment>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Waiting for help</source>
        <translation>Warten auf Hilfe</translation>
    </message>
    <message>
        <source>Most common problem</source>
        <translation>Häufigstes Problem</translation>
    </message>
    <message>
        <source>None right now.</source>
        <translation>Zurzeit keins.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s): %1</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>
            <numerusform>%n Schüler/in: %1</numerusform>
            <numerusform>%n Schüler/innen: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. %2 (%n min)</source>
        <extracomment>A place in the queue, a name, and how long they have waited.</extracomment>
        <translation>
            <numerusform>%1. %2 (%n Min.)</numerusform>
            <numerusform>%1. %2 (%n Min.)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>snake::Banner</name>
    <message>
        <source>Watch the ending</source>
        <translation>Ende ansehen</translation>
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
    <name>snake::BinDialog</name>
    <message>
        <source>The bin</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>A deleted pupil lies here for %1 days, with all their work.</source>
        <translation>Gelöschte Schüler/innen liegen hier %1 Tage lang mit ihrer ganzen Arbeit.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1, kept until %2</source>
        <extracomment>%1 is a deleted pupil&apos;s name, and %2 a date.</extracomment>
        <translation>%1, aufbewahrt bis %2</translation>
    </message>
</context>
<context>
    <name>snake::BlockCommands</name>
    <message>
        <source>Move only this block</source>
        <translation>Nur diesen Block verschieben</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Beiseitelegen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Show in the text</source>
        <translation>Im Text zeigen</translation>
    </message>
    <message>
        <source>Add a block</source>
        <translation>Block hinzufügen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
</context>
<context>
    <name>snake::BlockEditor</name>
    <message>
        <source>Your program, as blocks</source>
        <translation>Dein Programm als Blöcke</translation>
    </message>
    <message>
        <source>The arrow keys go through the blocks. Enter changes one, the space bar moves it, and T opens the toolbox.</source>
        <translation>Mit den Pfeiltasten gehst du durch die Blöcke. Mit der Eingabetaste änderst du einen Block, mit der Leertaste verschiebst du ihn, und T öffnet den Werkzeugkasten.</translation>
    </message>
</context>
<context>
    <name>snake::BlockHand</name>
    <message>
        <source>Click a dot, or choose one with the arrow keys and press Enter.</source>
        <translation>Klicke auf einen Punkt oder wähle einen mit den Pfeiltasten und drücke die Eingabetaste.</translation>
    </message>
</context>
<context>
    <name>snake::BlockInput</name>
    <message>
        <source>Click to make the program stop at this block.</source>
        <translation>Klicke hier, damit das Programm bei diesem Block anhält.</translation>
    </message>
    <message>
        <source>This block is set aside, so it does not run.</source>
        <translation>Dieser Block ist beiseitegelegt und wird deshalb nicht ausgeführt.</translation>
    </message>
    <message>
        <source>There is no block for this code. You can change it in the text.</source>
        <translation>Für diesen Code gibt es keinen Block. Du kannst ihn im Text ändern.</translation>
    </message>
</context>
<context>
    <name>snake::BlockPuzzleView</name>
    <message>
        <source>Blocks with gaps</source>
        <translation>Blöcke mit Lücken</translation>
    </message>
    <message>
        <source>Blocks to place</source>
        <translation>Blöcke zum Einsetzen</translation>
    </message>
    <message>
        <source>Drag or click a block to put it in a gap.</source>
        <translation>Ziehe einen Block in eine Lücke oder klicke ihn an.</translation>
    </message>
    <message>
        <source>Drag or click a block to put it in a gap. One block does not belong.</source>
        <translation>Ziehe einen Block in eine Lücke oder klicke ihn an. Einer der Blöcke gehört nicht dazu.</translation>
    </message>
</context>
<context>
    <name>snake::BlockToolbox</name>
    <message>
        <source>No block has those words.</source>
        <translation>Auf keinem Block stehen diese Wörter.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Toolbox</source>
        <translation>Werkzeugkasten</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
</context>
<context>
    <name>snake::CallHelp</name>
    <message>
        <source>Example (F1)</source>
        <extracomment>On a button. F1 is a key.</extracomment>
        <translation>Beispiel (F1)</translation>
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
    <name>snake::CategoryRail</name>
    <message>
        <source>Categories</source>
        <translation>Kategorien</translation>
    </message>
</context>
<context>
    <name>snake::CheckList</name>
    <message>
        <source>Tick what a pupil&apos;s program must do. With no tick, it only has to run.</source>
        <translation>Haken Sie ab, was die Programme der Klasse tun müssen. Ohne Häkchen müssen sie nur laufen.</translation>
    </message>
    <message>
        <source>The original task&apos;s details, such as its speed, pictures or code</source>
        <translation>Die Einzelheiten der ursprünglichen Aufgabe, etwa Tempo, Bilder oder Code</translation>
    </message>
</context>
<context>
    <name>snake::ClassFrame</name>
    <message>
        <source>See your whole class at a glance</source>
        <translation>Ihre ganze Klasse auf einen Blick</translation>
    </message>
    <message>
        <source>Create a class…</source>
        <translation>Klasse anlegen …</translation>
    </message>
    <message>
        <source>Open a class…</source>
        <translation>Klasse öffnen …</translation>
    </message>
    <message>
        <source>Close this class (nothing is deleted)</source>
        <extracomment>Takes the class off this computer&apos;s list.</extracomment>
        <translation>Diese Klasse schließen (nichts wird gelöscht)</translation>
    </message>
    <message>
        <source>Choose the class folder</source>
        <translation>Klassenordner auswählen</translation>
    </message>
    <message>
        <source>Class %1. Choose another class</source>
        <translation>Klasse %1. Andere Klasse wählen</translation>
    </message>
    <message>
        <source>Restore the class list</source>
        <translation>Klassenliste wiederherstellen</translation>
    </message>
    <message numerus="yes">
        <source>The class list in %1 is missing or damaged. This computer has a copy with %n pupil(s). Restoring it leaves the pupils’ work as it is.</source>
        <translation>
            <numerusform>Die Klassenliste in %1 fehlt oder ist beschädigt. Dieser Computer hat eine Kopie mit %n Namen. Die Arbeit der Klasse bleibt beim Wiederherstellen erhalten.</numerusform>
            <numerusform>Die Klassenliste in %1 fehlt oder ist beschädigt. Dieser Computer hat eine Kopie mit %n Namen. Die Arbeit der Klasse bleibt beim Wiederherstellen erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>See who needs help, steer the room, and get everyone’s results. All you need is the pupils’ names and a folder that every laptop reaches. Pupils need no accounts or passwords.</source>
        <translation>Sehen Sie, wer Hilfe braucht, steuern Sie den Unterricht und rufen Sie alle Ergebnisse ab. Sie brauchen nur die Namen der Schüler/innen und einen Ordner, den jeder Laptop erreicht. Die Klasse braucht weder Konten noch Passwörter.</translation>
    </message>
    <message>
        <source>This class has no PIN, so any pupil can open these pages.</source>
        <translation>Diese Klasse hat keine PIN, darum können alle diese Seiten öffnen.</translation>
    </message>
    <message>
        <source>Set a PIN…</source>
        <translation>PIN festlegen …</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>PIN ändern …</translation>
    </message>
    <message>
        <source>Deleted pupils…</source>
        <translation>Gelöschte Namen …</translation>
    </message>
    <message>
        <source>This class lies in the bin. It can be brought back until %1.</source>
        <translation>Diese Klasse liegt im Papierkorb. Sie lässt sich bis zum %1 zurückholen.</translation>
    </message>
    <message>
        <source>Delete the class…</source>
        <translation>Klasse löschen …</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Anderer Ordner …</translation>
    </message>
</context>
<context>
    <name>snake::ClassPage</name>
    <message>
        <source>How pupils join</source>
        <translation>So tritt man bei</translation>
    </message>
    <message>
        <source>Edit the list</source>
        <translation>Liste bearbeiten</translation>
    </message>
    <message>
        <source>There are no names on the list yet.</source>
        <translation>Auf der Liste stehen noch keine Namen.</translation>
    </message>
    <message>
        <source>Here now: %1 of %2</source>
        <extracomment>How many pupils are at a laptop, and how many the class has.</extracomment>
        <translation>Anwesend: %1 von %2</translation>
    </message>
    <message>
        <source>Waiting for help: %1</source>
        <translation>Warten auf Hilfe: %1</translation>
    </message>
</context>
<context>
    <name>snake::ClassPicker</name>
    <message>
        <source>Join a class</source>
        <translation>Klasse beitreten</translation>
    </message>
    <message>
        <source>Do not wait</source>
        <extracomment>While a pupil&apos;s work is being fetched from a slow class folder.</extracomment>
        <translation>Nicht warten</translation>
    </message>
    <message>
        <source>Choose the class folder</source>
        <translation>Klassenordner auswählen</translation>
    </message>
    <message>
        <source>Take this computer out of the class? No work is lost, but it needs the class folder to join again.</source>
        <translation>Soll dieser Computer die Klasse verlassen? Es geht keine Arbeit verloren. Um wieder beizutreten, braucht er aber den Klassenordner.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Pick your name</source>
        <translation>Wähle deinen Namen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Name der zweiten Person</translation>
    </message>
    <message>
        <source>No partner</source>
        <translation>Ich arbeite allein</translation>
    </message>
    <message>
        <source>I am not on the list</source>
        <translation>Mein Name fehlt</translation>
    </message>
    <message>
        <source>Looking for the class…</source>
        <translation>Die Klasse wird gesucht …</translation>
    </message>
    <message>
        <source>Fetching your work…</source>
        <translation>Deine Arbeit wird geholt …</translation>
    </message>
    <message>
        <source>Work that you did on another computer may be missing for now.</source>
        <translation>Was du an einem anderen Computer gemacht hast, fehlt vielleicht noch.</translation>
    </message>
    <message>
        <source>Some of your work in the class folder cannot be read yet. Tell your teacher.</source>
        <translation>Ein Teil deiner Arbeit im Klassenordner lässt sich noch nicht lesen. Sag deiner Lehrkraft Bescheid.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Leave the class</source>
        <translation>Klasse verlassen</translation>
    </message>
    <message>
        <source>Pick your class</source>
        <translation>Wähle deine Klasse</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Deine Klasse</translation>
    </message>
    <message>
        <source>I am in none of these classes</source>
        <translation>Ich bin in keiner dieser Klassen</translation>
    </message>
    <message>
        <source>The school’s folder %1 cannot be reached.</source>
        <translation>Der Ordner der Schule, %1, ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Your teacher has deleted the class %1.</source>
        <translation>Deine Lehrkraft hat die Klasse %1 gelöscht.</translation>
    </message>
    <message>
        <source>Your name is no longer on the class list. Ask your teacher.</source>
        <translation>Dein Name steht nicht mehr auf der Klassenliste. Frag deine Lehrkraft.</translation>
    </message>
</context>
<context>
    <name>snake::ClassStrip</name>
    <message>
        <source>Time to swap! Hand the keyboard to your partner.</source>
        <translation>Zeit zum Wechseln! Gib die Tastatur weiter.</translation>
    </message>
    <message>
        <source>More to do</source>
        <translation>Mehr Aufgaben</translation>
    </message>
    <message numerus="yes">
        <source>You swap in %n minute(s).</source>
        <translation>
            <numerusform>Ihr wechselt in %n Minute.</numerusform>
            <numerusform>Ihr wechselt in %n Minuten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your work from another computer has arrived. Go to Home to get it.</source>
        <translation>Deine Arbeit von einem anderen Computer ist da. Geh zur Startseite, um sie zu holen.</translation>
    </message>
    <message>
        <source>Your teacher wants you to wait before you go on to that stage.</source>
        <translation>Deine Lehrkraft möchte, dass du mit diesem Kapitel noch wartest.</translation>
    </message>
    <message>
        <source>The class folder is out of reach or full. Your work is saved on this computer, and is copied there later.</source>
        <translation>Der Klassenordner ist nicht erreichbar oder voll. Deine Arbeit wird auf diesem Computer gespeichert und später dorthin kopiert.</translation>
    </message>
</context>
<context>
    <name>snake::CloseUp</name>
    <message>
        <source>Close-up of the snake</source>
        <extracomment>A button that enlarges the part of the playfield where the snake is.</extracomment>
        <translation>Nahaufnahme der Schlange</translation>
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
    <name>snake::CodeMessages</name>
    <message>
        <source>The program will run when you finish typing this. Stuck? Press %1.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Das Programm startet, sobald du diese Stelle fertig geschrieben hast. Kommst du nicht weiter? Klicke auf %1.</translation>
    </message>
    <message>
        <source>The program will run when you finish typing this.</source>
        <translation>Das Programm startet, sobald du diese Stelle fertig geschrieben hast.</translation>
    </message>
</context>
<context>
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>This is a copy of the lesson&apos;s program. Nothing here changes yours.</source>
        <translation>Das ist eine Kopie des Programms aus der Lektion. Dein Programm bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Back to my program</source>
        <translation>Zu meinem Programm</translation>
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
    <name>snake::ContestPage</name>
    <message>
        <source>Show names on the projector</source>
        <translation>Namen am Beamer zeigen</translation>
    </message>
</context>
<context>
    <name>snake::ContestWindow</name>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
</context>
<context>
    <name>snake::ControlBar</name>
    <message>
        <source>Switch off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Another course</source>
        <translation>Anderer Kurs</translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation>
            <numerusform>Im Abstand von %n Minute</numerusform>
            <numerusform>Alle %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone to “%1”</source>
        <extracomment>%1 is a stage, such as &quot;Steer&quot;. Two lines of about 15 letters fit.</extracomment>
        <translation>Alle zu „%1“</translation>
    </message>
    <message>
        <source>Bring everyone to a step</source>
        <extracomment>Two lines of about 15 letters fit, as on the buttons beside it.</extracomment>
        <translation>Alle zu einem Schritt holen</translation>
    </message>
    <message>
        <source>Stop after “%1”</source>
        <extracomment>Pupils may finish the stage %1, but go no further.</extracomment>
        <translation>Stopp nach „%1“</translation>
    </message>
    <message>
        <source>Stop at a stage</source>
        <translation>Stopp nach einem Kapitel</translation>
    </message>
    <message>
        <source>Eyes to the front</source>
        <translation>Augen nach vorn</translation>
    </message>
    <message>
        <source>Mute all</source>
        <translation>Ton aus für alle</translation>
    </message>
    <message numerus="yes">
        <source>Swap in %n min</source>
        <extracomment>Partners swap places at the keyboard.</extracomment>
        <translation>
            <numerusform>Wechsel in %n Min.</numerusform>
            <numerusform>Wechsel in %n Min.</numerusform>
        </translation>
    </message>
    <message>
        <source>Partner swap timer</source>
        <translation>Timer für Partnerwechsel</translation>
    </message>
    <message numerus="yes">
        <source>On, %n min left</source>
        <extracomment>Under a switch, which ends by itself. About 22 letters fit.</extracomment>
        <translation>
            <numerusform>An, noch %n Min.</numerusform>
            <numerusform>An, noch %n Min.</numerusform>
        </translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>How everyone works</source>
        <extracomment>Opens a menu of Watch, Puzzle, Build, Blocks and Text. Two lines of about 15 letters.</extracomment>
        <translation>Wie alle arbeiten</translation>
    </message>
    <message>
        <source>A question to the room</source>
        <translation>Frage an die Klasse</translation>
    </message>
    <message>
        <source>Set elsewhere, %1 min</source>
        <extracomment>Under a switch that another computer has switched on. About 22 letters fit.</extracomment>
        <translation>Anderer PC, %1 Min.</translation>
    </message>
    <message>
        <source>Lessons only</source>
        <extracomment>Closes Free play and My games. Two lines of about 15 letters.</extracomment>
        <translation>Nur Lektionen</translation>
    </message>
</context>
<context>
    <name>snake::CopyDialog</name>
    <message>
        <source>Copy a course</source>
        <translation>Kurs kopieren</translation>
    </message>
    <message>
        <source>Copy the other languages too</source>
        <translation>Auch die anderen Sprachen kopieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make the copy</source>
        <translation>Kopie erstellen</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Title of your course</source>
        <translation>Titel Ihres Kurses</translation>
    </message>
    <message>
        <source>Pupils who use another language will get the lessons in yours.</source>
        <translation>Wer eine andere Sprache nutzt, bekommt die Lektionen in Ihrer Sprache.</translation>
    </message>
</context>
<context>
    <name>snake::CourseEditor</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>The course&apos;s files</source>
        <translation>Dateien des Kurses</translation>
    </message>
    <message>
        <source>The course is in use as you see it here.</source>
        <translation>Der Kurs wird so verwendet, wie Sie ihn hier sehen.</translation>
    </message>
    <message>
        <source>Until this is mended, the last good version stays in use. Click a mistake to go to it.</source>
        <translation>Bis das behoben ist, wird die letzte fehlerfreie Version verwendet. Ein Klick auf einen Fehler führt zur Stelle.</translation>
    </message>
    <message>
        <source>The course cannot be used yet. Click a mistake to go to it.</source>
        <translation>Der Kurs lässt sich noch nicht verwenden. Ein Klick auf einen Fehler führt zur Stelle.</translation>
    </message>
    <message>
        <source>Playing every program of the course. This can take a minute…</source>
        <translation>Alle Programme des Kurses werden ausprobiert. Das kann eine Minute dauern …</translation>
    </message>
    <message>
        <source>The check found no mistakes.</source>
        <translation>Die Prüfung hat keine Fehler gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>The check found %n mistake(s). Click one to go to it.</source>
        <translation>
            <numerusform>Die Prüfung hat %n Fehler gefunden. Ein Klick darauf führt zur Stelle.</numerusform>
            <numerusform>Die Prüfung hat %n Fehler gefunden. Ein Klick auf einen Fehler führt zur Stelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Files</source>
        <extracomment>Shows the files that a course is made of, in place of the form.</extracomment>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Your changes are saved when you leave the step.</source>
        <translation>Ihre Änderungen werden gespeichert, wenn Sie den Schritt verlassen.</translation>
    </message>
</context>
<context>
    <name>snake::CourseGamePage</name>
    <message>
        <source>Replay of the ending</source>
        <translation>Das Ende in der Wiederholung</translation>
    </message>
    <message>
        <source>The blue dots are the autopilot&apos;s plan.</source>
        <translation>Die blauen Punkte zeigen, was der Autopilot vorhat.</translation>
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
</context>
<context>
    <name>snake::CoursesPage</name>
    <message>
        <source>Copy a course…</source>
        <translation>Kurs kopieren …</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>The course&apos;s files are in %1.</source>
        <translation>Die Dateien des Kurses liegen in %1.</translation>
    </message>
    <message>
        <source>Give to the class</source>
        <translation>Der Klasse geben</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>Takes a course away from the class again.</extracomment>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Your courses</source>
        <translation>Ihre Kurse</translation>
    </message>
    <message>
        <source>Create or open a class first, on the Class page.</source>
        <translation>Legen Sie zuerst auf der Seite „Klasse“ eine Klasse an oder öffnen Sie dort eine.</translation>
    </message>
    <message>
        <source>Mend the mistakes before you give the course to the class.</source>
        <translation>Beheben Sie die Fehler, bevor Sie den Kurs der Klasse geben.</translation>
    </message>
    <message>
        <source>Copying the course to the class folder…</source>
        <translation>Der Kurs wird in den Klassenordner kopiert …</translation>
    </message>
    <message>
        <source>The class does not have this course.</source>
        <translation>Die Klasse hat diesen Kurs nicht.</translation>
    </message>
    <message>
        <source>Delete the course</source>
        <translation>Kurs löschen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Make a course your own: copy one, then add, change, move and remove steps.
The original stays as it is.</source>
        <translation>Passen Sie einen Kurs an: Kopieren Sie ihn. Dann können Sie Schritte hinzufügen, ändern, verschieben und entfernen.
Das Original bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>The class has the course, and the pupils&apos; big button leads to it. Give it again after you change it.</source>
        <translation>Die Klasse hat den Kurs, und der große Knopf auf der Startseite führt dorthin. Klicken Sie nach Änderungen erneut auf „Der Klasse geben“.</translation>
    </message>
    <message>
        <source>Look at the steps with a flag: something in them may not fit your changes.</source>
        <translation>Sehen Sie sich die Schritte mit Fahne an: Etwas darin passt vielleicht nicht zu Ihren Änderungen.</translation>
    </message>
    <message>
        <source>Trying your steps before the class gets them…</source>
        <translation>Ihre Schritte werden ausprobiert, bevor die Klasse sie bekommt …</translation>
    </message>
    <message>
        <source>The course was not given.</source>
        <translation>Der Kurs wurde der Klasse nicht gegeben.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The class does not have the course now. Give it again, and pupils have their work in it back.</source>
        <translation>Die Klasse hat den Kurs jetzt nicht. Wenn Sie ihn erneut geben, haben die Schüler/innen ihre Arbeit darin wieder.</translation>
    </message>
</context>
<context>
    <name>snake::CupBox</name>
    <message>
        <source>Count my meals</source>
        <translation>Futter zählen</translation>
    </message>
    <message>
        <source>Your program plays %1 games of at most %2 moves, as in the autopilot cup. There the food lies in other places.</source>
        <translation>Dein Programm spielt %1 Spiele mit höchstens %2 Zügen, wie im Autopilot-Pokal. Dort liegt das Futter an anderen Stellen.</translation>
    </message>
    <message>
        <source>The cup has another version of the program.</source>
        <translation>Im Pokal ist eine andere Version des Programms.</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s own solution. Can you beat it?</source>
        <translation>Das ist die Lösung aus der Lektion. Kannst du sie schlagen?</translation>
    </message>
    <message>
        <source>In the cup</source>
        <translation>Im Pokal dabei</translation>
    </message>
    <message>
        <source>On its way…</source>
        <translation>Unterwegs …</translation>
    </message>
    <message>
        <source>Taking it back…</source>
        <translation>Wird abgemeldet …</translation>
    </message>
    <message>
        <source>Enter again</source>
        <translation>Neu anmelden</translation>
    </message>
    <message>
        <source>Enter the cup</source>
        <translation>Zum Pokal anmelden</translation>
    </message>
    <message>
        <source>This happens as soon as this computer reaches the class folder.</source>
        <translation>Das geschieht, sobald dieser Computer den Klassenordner erreicht.</translation>
    </message>
    <message>
        <source>In the autopilot cup, the programs of the class race for the most meals.</source>
        <translation>Im Autopilot-Pokal fressen die Programme der Klasse um die Wette.</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Gespielte Spiele: %1 von %2</translation>
    </message>
    <message>
        <source>Meals: %1 = %2.</source>
        <extracomment>%1 is a sum of the games, such as 3 + 5 + 4.</extracomment>
        <translation>Gefressen: %1 = %2.</translation>
    </message>
    <message>
        <source>Enter this version instead</source>
        <translation>Stattdessen diese Version anmelden</translation>
    </message>
    <message>
        <source>Leave the cup</source>
        <translation>Vom Pokal abmelden</translation>
    </message>
    <message>
        <source>On the projector you are “%1”, unless your teacher shows names.</source>
        <translation>Am Beamer heißt du „%1“, außer deine Lehrkraft zeigt die Namen.</translation>
    </message>
</context>
<context>
    <name>snake::CupCard</name>
    <message>
        <source>Show on the projector</source>
        <translation>Am Beamer zeigen</translation>
    </message>
    <message>
        <source>The autopilot cup</source>
        <translation>Der Autopilot-Pokal</translation>
    </message>
    <message>
        <source>Pupils enter their programs at the autopilot challenge. All get the same number of moves, and the most meals win.</source>
        <translation>Die Programme werden in der Herausforderung mit dem Autopiloten angemeldet. Alle haben gleich viele Züge. Wer am meisten frisst, gewinnt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start a new cup</source>
        <translation>Neuen Pokal starten</translation>
    </message>
    <message>
        <source>Start the cup</source>
        <translation>Pokal starten</translation>
    </message>
    <message>
        <source>Fetching the programs…</source>
        <translation>Die Programme werden geholt …</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Gespielte Spiele: %1 von %2</translation>
    </message>
    <message>
        <source>Programs entered: %1</source>
        <translation>Angemeldete Programme: %1</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <extracomment>The number that decides where the food comes.</extracomment>
        <translation>Startwert: %1</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s own solution.</source>
        <translation>Das ist die Lösung aus der Lektion.</translation>
    </message>
    <message>
        <source>Entered after this cup began: %1</source>
        <extracomment>%1 is a pupil&apos;s name, or a pair&apos;s.</extracomment>
        <translation>Erst nach dem Start dieses Pokals angemeldet: %1</translation>
    </message>
</context>
<context>
    <name>snake::CupShow</name>
    <message>
        <source>Skip to the table</source>
        <translation>Gleich zur Tabelle</translation>
    </message>
    <message>
        <source>Watch the race</source>
        <translation>Rennen ansehen</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Spiel %1 von %2</translation>
    </message>
    <message>
        <source>No snake got a meal</source>
        <translation>Keine Schlange hat gefressen</translation>
    </message>
    <message>
        <source>Programs that share first place: %1</source>
        <translation>Programme auf dem ersten Platz: %1</translation>
    </message>
    <message>
        <source>First place: %1</source>
        <extracomment>%1 is one name or several.</extracomment>
        <translation>Erster Platz: %1</translation>
    </message>
    <message>
        <source>The best %1 of %2 programs</source>
        <translation>Die besten %1 von %2 Programmen</translation>
    </message>
    <message>
        <source>Meals in %1 games of at most %2 moves</source>
        <translation>Futter in %1 Spielen mit höchstens %2 Zügen</translation>
    </message>
</context>
<context>
    <name>snake::DiplomaPage</name>
    <message>
        <source>You have finished the course!</source>
        <translation>Du hast den Kurs geschafft!</translation>
    </message>
    <message>
        <source>The name on the diploma</source>
        <translation>Der Name auf der Urkunde</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern …</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken …</translation>
    </message>
    <message>
        <source>Pick another course</source>
        <translation>Anderen Kurs wählen</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
</context>
<context>
    <name>snake::DoubtBar</name>
    <message>
        <source>It still fits</source>
        <translation>Passt noch</translation>
    </message>
    <message>
        <source>You have changed the program. Does the question at the end of the preview still fit?</source>
        <translation>Sie haben das Programm geändert. Passt die Frage am Ende der Vorschau noch?</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>Frage entfernen</translation>
    </message>
    <message>
        <source>You have changed: %1. Pupils still get the old wording if they use: %2.</source>
        <extracomment>%1 is a list such as &quot;Lesson text, Hint&quot;, and %2 one such as &quot;Blocks, Deutsch&quot;.</extracomment>
        <translation>Sie haben geändert: %1. Den alten Wortlaut sieht noch, wer dies gewählt hat: %2.</translation>
    </message>
    <message>
        <source>Use my words there</source>
        <translation>Meinen Wortlaut nehmen</translation>
    </message>
    <message>
        <source>Another step now comes before this one. Do its text and its program still follow on from that step?</source>
        <translation>Vor diesem Schritt steht jetzt ein anderer. Schließen Text und Programm noch daran an?</translation>
    </message>
</context>
<context>
    <name>snake::EncodingBox</name>
    <message>
        <source>The file’s letters</source>
        <translation>Buchstaben der Datei</translation>
    </message>
    <message>
        <source>If some letters look wrong, try another choice here.</source>
        <translation>Wenn Buchstaben falsch aussehen, wählen Sie hier etwas anderes.</translation>
    </message>
</context>
<context>
    <name>snake::EncodingDialog</name>
    <message>
        <source>Do the letters look right?</source>
        <translation>Sehen die Buchstaben richtig aus?</translation>
    </message>
    <message>
        <source>The file does not say how its letters are saved. If they look wrong below, choose another language.</source>
        <translation>Die Datei sagt nicht, wie ihre Buchstaben gespeichert sind. Wenn sie unten falsch aussehen, wähle eine andere Sprache.</translation>
    </message>
</context>
<context>
    <name>snake::ExampleDialog</name>
    <message>
        <source>Example: %1</source>
        <extracomment>The title of a window. %1 is a call, such as led.plot(x, y), or an idea for a game.</extracomment>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>Change the example and see what happens. Your own program stays as it is.</source>
        <translation>Ändere das Beispiel und sieh, was passiert. Dein eigenes Programm bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>snake::EyesFrontCover</name>
    <message>
        <source>Eyes to the front</source>
        <translation>Augen nach vorn</translation>
    </message>
    <message>
        <source>Your work is waiting for you.</source>
        <translation>Deine Arbeit wartet auf dich.</translation>
    </message>
</context>
<context>
    <name>snake::FieldEditor</name>
    <message>
        <source>Rename “%1”</source>
        <translation>„%1“ umbenennen</translation>
    </message>
</context>
<context>
    <name>snake::FileEditor</name>
    <message>
        <source>“%1” is outside this folder.</source>
        <translation>„%1“ liegt außerhalb dieses Ordners.</translation>
    </message>
</context>
<context>
    <name>snake::FilesPanel</name>
    <message>
        <source>Copy the code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen …</translation>
    </message>
    <message>
        <source>Not on this computer yet</source>
        <translation>Noch nicht auf diesem Computer</translation>
    </message>
    <message>
        <source>Files: %1 of %2. Size: %3 of %4.</source>
        <extracomment>As in &quot;Files: 2 of 60. Size: 1.5 MB of 8.0 MB.&quot;</extracomment>
        <translation>Dateien: %1 von %2. Größe: %3 von %4.</translation>
    </message>
    <message>
        <source>Pictures and sounds</source>
        <translation>Bilder und Töne</translation>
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
    <name>snake::FullScreen</name>
    <message>
        <source>Full screen (F11)</source>
        <extracomment>F11 is a key.</extracomment>
        <translation>Vollbild (F11)</translation>
    </message>
    <message>
        <source>Leave full screen (Esc)</source>
        <extracomment>Esc is a key.</extracomment>
        <translation>Vollbild beenden (Esc)</translation>
    </message>
</context>
<context>
    <name>snake::Gallery</name>
    <message>
        <source>Bin: %1</source>
        <extracomment>%1 is how many games lie in it.</extracomment>
        <translation>Papierkorb: %1</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>Der Papierkorb ist leer.</translation>
    </message>
    <message>
        <source>Here you make games of your own, with no steps and no checks. Begin with an empty program, with your finished Snake or with a file.</source>
        <translation>Hier machst du eigene Spiele, ohne Schritte und ohne Prüfungen. Beginne mit einem leeren Programm, mit deinem fertigen Snake oder mit einer Datei.</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>Changed since handing in</source>
        <translation>Seit der Abgabe geändert</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Kopie anlegen</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>In den Papierkorb legen</translation>
    </message>
    <message>
        <source>“%1” is in the bin. You can bring it back from there.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>„%1“ liegt im Papierkorb. Von dort kannst du es zurückholen.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Meine Spiele</translation>
    </message>
</context>
<context>
    <name>snake::GameCodePanel</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>snake::GameScreen</name>
    <message>
        <source>Ideas</source>
        <translation>Ideen</translation>
    </message>
    <message>
        <source>Show a friend</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Play on the whole screen</source>
        <translation>Im Vollbild spielen</translation>
    </message>
</context>
<context>
    <name>snake::GameSession</name>
    <message>
        <source>Your game runs here as soon as you begin to make it.</source>
        <translation>Dein Spiel läuft hier, sobald du anfängst, es zu bauen.</translation>
    </message>
</context>
<context>
    <name>snake::GameTile</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>snake::GardenPage</name>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>On the projector you are “%1”, unless your teacher shows names.</source>
        <extracomment>%1 is &quot;Snake 7&quot; or the like.</extracomment>
        <translation>Am Beamer heißt du „%1“, außer deine Lehrkraft zeigt die Namen.</translation>
    </message>
    <message>
        <source>Your best try: %1</source>
        <translation>Dein bester Versuch: %1</translation>
    </message>
    <message>
        <source>A round for the whole class! Get your fingers ready.</source>
        <translation>Eine Runde für die ganze Klasse! Finger auf die Tasten.</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Die Runde ist vorbei</translation>
    </message>
    <message>
        <source>Leave the round</source>
        <translation>Runde verlassen</translation>
    </message>
    <message>
        <source>There is still time. Press the space bar to try again.</source>
        <translation>Es ist noch Zeit. Drücke die Leertaste und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Replay of the ending</source>
        <translation>Das Ende in der Wiederholung</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Restzeit: %1</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Siege: %1</translation>
    </message>
</context>
<context>
    <name>snake::GardenSide</name>
    <message>
        <source>Finish a stage in your course to get a new look.</source>
        <translation>Für jedes geschaffte Kapitel gibt es ein neues Muster.</translation>
    </message>
</context>
<context>
    <name>snake::GoalView</name>
    <message>
        <source>Your goal</source>
        <translation>Dein Ziel</translation>
    </message>
</context>
<context>
    <name>snake::HandInButton</name>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>On its way…</source>
        <translation>Unterwegs …</translation>
    </message>
    <message>
        <source>Hand in again</source>
        <translation>Neu abgeben</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Your teacher gets the game as soon as this computer reaches the class folder.</source>
        <translation>Deine Lehrkraft bekommt das Spiel, sobald dieser Computer den Klassenordner erreicht.</translation>
    </message>
    <message>
        <source>Your teacher has this version of the game.</source>
        <translation>Deine Lehrkraft hat diese Version des Spiels.</translation>
    </message>
    <message>
        <source>Your teacher gets a copy of the game as it is now.</source>
        <translation>Deine Lehrkraft bekommt eine Kopie des Spiels, wie es jetzt ist.</translation>
    </message>
    <message>
        <source>Hand in this version</source>
        <translation>Diese Version abgeben</translation>
    </message>
    <message>
        <source>Take back what I handed in</source>
        <translation>Abgabe zurückziehen</translation>
    </message>
</context>
<context>
    <name>snake::HandedInCard</name>
    <message>
        <source>Show on the projector</source>
        <translation>Am Beamer zeigen</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Ganze Klasse</translation>
    </message>
    <message>
        <source>Games handed in</source>
        <translation>Abgegebene Spiele</translation>
    </message>
    <message>
        <source>No games yet. A pupil hands one in from My games.</source>
        <translation>Noch keine Spiele. Abgegeben wird unter „Meine Spiele“.</translation>
    </message>
    <message>
        <source>Some of its pictures or sounds are not in the class folder yet.</source>
        <translation>Einige seiner Bilder oder Töne sind noch nicht im Klassenordner.</translation>
    </message>
    <message>
        <source>What you change here is not saved.</source>
        <translation>Änderungen hier werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Nothing handed in from: %1</source>
        <extracomment>%1 is a list of pupils&apos; names.</extracomment>
        <translation>Noch nichts abgegeben: %1</translation>
    </message>
</context>
<context>
    <name>snake::HelpButton</name>
    <message>
        <source>Click again if you no longer need help.</source>
        <translation>Klicke noch einmal, wenn du keine Hilfe mehr brauchst.</translation>
    </message>
    <message>
        <source>You are number %1</source>
        <extracomment>On the help button, so keep it short. %1 is the place in the queue for the teacher.</extracomment>
        <translation>Du bist Nr. %1</translation>
    </message>
    <message>
        <source>Hand is up</source>
        <extracomment>On the help button once it has been pressed, so keep it short.</extracomment>
        <translation>Du meldest dich</translation>
    </message>
    <message>
        <source>I need help</source>
        <translation>Hilfe, bitte</translation>
    </message>
</context>
<context>
    <name>snake::HelpNotes</name>
    <message>
        <source>… and %1 more</source>
        <translation>… und noch %1</translation>
    </message>
    <message>
        <source>How to help</source>
        <translation>So helfen Sie</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>Their next hint</source>
        <translation>Der nächste Tipp</translation>
    </message>
    <message>
        <source>Ask first: what did you expect, and what happened?</source>
        <translation>Fragen Sie zuerst: Was hast du erwartet, und was ist passiert?</translation>
    </message>
    <message>
        <source>Only the lesson’s program has:</source>
        <translation>Nur im Programm der Lektion:</translation>
    </message>
    <message>
        <source>Only the pupil’s has:</source>
        <translation>Nur in diesem Programm:</translation>
    </message>
    <message>
        <source>Nothing: it is the same as the lesson’s program.</source>
        <translation>Nichts: Es ist wie das Programm der Lektion.</translation>
    </message>
    <message>
        <source>It has the same parts as the lesson’s program, but some stand in other places.</source>
        <translation>Es hat dieselben Teile wie das Programm der Lektion, aber manche stehen an anderen Stellen.</translation>
    </message>
    <message>
        <source>Other programs can work too.</source>
        <translation>Auch andere Programme können funktionieren.</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Was anders ist</translation>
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
        <source>From another window, computer or partner</source>
        <translation>Aus einem anderen Fenster, Computer oder Team</translation>
    </message>
    <message>
        <source>Nothing is here yet. A version is kept every ten minutes while you work, and before a big change.</source>
        <translation>Hier ist noch nichts. Während du arbeitest, wird alle zehn Minuten eine Version aufbewahrt, und auch vor einer großen Änderung.</translation>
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
        <source>Teacher</source>
        <translation>Lehrkraft</translation>
    </message>
    <message>
        <source>You have built the whole game. Well done! Go back in to take it home, or pick another course below.</source>
        <translation>Du hast das ganze Spiel gebaut. Gut gemacht! Öffne es wieder, um es mitzunehmen, oder wähle unten einen anderen Kurs.</translation>
    </message>
    <message>
        <source>Find your work on a USB stick, or in another folder</source>
        <translation>Finde deine Arbeit auf einem USB-Stick oder in einem anderen Ordner</translation>
    </message>
    <message>
        <source>New step: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Neuer Schritt: %1</translation>
    </message>
    <message>
        <source>Your teacher has added or changed a step in a stage that you have been through. Do it, and then go on.</source>
        <translation>Deine Lehrkraft hat in einem Kapitel, das du schon hinter dir hast, einen Schritt hinzugefügt oder geändert. Erledige ihn und mach dann weiter.</translation>
    </message>
    <message>
        <source>To the round</source>
        <extracomment>Leads to the teacher&apos;s round of Snake. About 14 letters fit.</extracomment>
        <translation>Zur Runde</translation>
    </message>
</context>
<context>
    <name>snake::IdeasPanel</name>
    <message>
        <source>See an example</source>
        <translation>Beispiel ansehen</translation>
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
        <translation>In echt</translation>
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
    <message>
        <source>The lesson in another language</source>
        <translation>Die Lektion in einer anderen Sprache</translation>
    </message>
</context>
<context>
    <name>snake::LessonSession</name>
    <message>
        <source>It works. Well done!</source>
        <translation>Es funktioniert. Gut gemacht!</translation>
    </message>
    <message>
        <source>It works! Press %1 when you are ready.</source>
        <extracomment>%1 is the name of the Next button.</extracomment>
        <translation>Es funktioniert! Klicke auf %1, wenn du so weit bist.</translation>
    </message>
    <message>
        <source>You start here from the lesson&apos;s working program. Your own program is still in the stage where you wrote it.</source>
        <translation>Hier beginnst du mit dem funktionierenden Programm der Lektion. Dein eigenes bleibt in seinem Kapitel gespeichert.</translation>
    </message>
    <message>
        <source>Your program runs here when you have solved the puzzle.</source>
        <translation>Dein Programm läuft hier, sobald du das Puzzle gelöst hast.</translation>
    </message>
    <message>
        <source>Playing your program…</source>
        <translation>Dein Programm wird ausprobiert …</translation>
    </message>
    <message>
        <source>It works! Press %1 to experiment, or %2 when you are ready.</source>
        <extracomment>%1 and %2 are the names of the buttons Try it and Next.</extracomment>
        <translation>Es funktioniert! Klicke zum Experimentieren auf „%1“ oder auf „%2“, wenn du so weit bist.</translation>
    </message>
    <message>
        <source>This step goes on from the one before, which you have not finished. %1 gives you the program that it starts from.</source>
        <extracomment>%1 is the name of the button Reset code.</extracomment>
        <translation>Dieser Schritt baut auf dem vorigen auf, mit dem du noch nicht fertig bist. „%1“ gibt dir das Programm, mit dem er beginnt.</translation>
    </message>
</context>
<context>
    <name>snake::LetterBar</name>
    <message>
        <source>From your teacher: %1</source>
        <translation>Von deiner Lehrkraft: %1</translation>
    </message>
    <message>
        <source>Your teacher has sent you a hint for “%1”.</source>
        <translation>Deine Lehrkraft hat dir einen Tipp zu „%1“ geschickt.</translation>
    </message>
    <message>
        <source>Your teacher has sent you a program for “%1”. If you use it, your own is kept.</source>
        <translation>Deine Lehrkraft hat dir ein Programm zu „%1“ geschickt. Wenn du es nimmst, bleibt dein eigenes erhalten.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>Use the program</source>
        <translation>Programm nehmen</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>More after this: %1</source>
        <translation>Danach noch: %1</translation>
    </message>
</context>
<context>
    <name>snake::LevelStrip</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Sterne: %1 von 3</translation>
    </message>
</context>
<context>
    <name>snake::LookDialog</name>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Size of text</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Help with reading</source>
        <translation>Hilfe beim Lesen</translation>
    </message>
    <message>
        <source>Letters that are easier with dyslexia</source>
        <translation>Schrift, die bei Legasthenie hilft</translation>
    </message>
    <message>
        <source>A button that reads the lesson aloud</source>
        <translation>Ein Knopf, der die Lektion vorliest</translation>
    </message>
    <message>
        <source>Less movement on the screen</source>
        <translation>Weniger Bewegung auf dem Bildschirm</translation>
    </message>
    <message>
        <source>Also show the lesson in</source>
        <translation>Lektion zusätzlich auf</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Text and colours</source>
        <translation>Schrift und Farben</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A set of colours.</extracomment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>No other language</source>
        <translation>Keine weitere Sprache</translation>
    </message>
    <message>
        <source>English words on the blocks</source>
        <translation>Englische Wörter auf den Blöcken</translation>
    </message>
    <message>
        <source>New pupils start in blocks</source>
        <translation>Neue Schüler/innen beginnen mit Blöcken</translation>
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
    <name>snake::MarkBook</name>
    <message>
        <source>The marks are not saved. Keep this window open.</source>
        <translation>Die Bewertungen sind nicht gespeichert. Dieses Fenster bitte offen lassen.</translation>
    </message>
    <message>
        <source>The marks are kept on this computer until the class folder can take them.</source>
        <translation>Die Bewertungen bleiben auf diesem Computer, bis sie im Klassenordner gespeichert werden können.</translation>
    </message>
</context>
<context>
    <name>snake::MarksForm</name>
    <message>
        <source>Your comment to the parents</source>
        <translation>Kommentar für die Eltern</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>All changes are saved in the class folder. Whoever can open that folder can read them.</source>
        <translation>Alle Änderungen sind im Klassenordner gespeichert. Wer den Ordner öffnen kann, kann sie lesen.</translation>
    </message>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Warten auf den Ordner …</translation>
    </message>
    <message>
        <source>The comment is too long, so its end is not saved.</source>
        <translation>Der Kommentar ist zu lang, daher wird sein Ende nicht gespeichert.</translation>
    </message>
    <message>
        <source>Two windows changed this comment at the same time. Both texts are kept.</source>
        <translation>Dieser Kommentar wurde in zwei Fenstern gleichzeitig geändert. Beide Texte bleiben erhalten.</translation>
    </message>
    <message>
        <source>These look like classmates&apos; names, and become ___ on the page: %1</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>Diese Wörter sehen aus wie Namen aus der Klasse und werden auf der Seite zu ___: %1</translation>
    </message>
    <message>
        <source>What the page will say</source>
        <translation>So steht es auf der Seite</translation>
    </message>
    <message>
        <source>Classmates&apos; names are left out of the page.</source>
        <translation>Namen anderer Kinder der Klasse kommen nicht auf die Seite.</translation>
    </message>
    <message>
        <source>If one is not a name, put it another way.</source>
        <translation>Ist eines davon kein Name, hilft eine andere Formulierung.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitField</name>
    <message>
        <source>Press A and B, or the keys ← and →.</source>
        <translation>Drücke A und B oder die Tasten ← und →.</translation>
    </message>
    <message>
        <source>The arrow keys tilt the micro:bit. A and B are its buttons.</source>
        <translation>Die Pfeiltasten neigen den micro:bit. A und B sind seine Knöpfe.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitLink</name>
    <message>
        <source>No micro:bit is plugged in.</source>
        <translation>Es ist kein micro:bit angeschlossen.</translation>
    </message>
</context>
<context>
    <name>snake::MistakeList</name>
    <message>
        <source>Mistakes in the course</source>
        <translation>Fehler im Kurs</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a line number, and %3 what is wrong there.</extracomment>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>The program fails “%1”. %2</source>
        <extracomment>%1 is a check, such as &quot;The food blinks&quot;, and %2 says what went wrong.</extracomment>
        <translation>Das Programm besteht „%1“ nicht. %2</translation>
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
    <message>
        <source>See the new blocks, and play with them.</source>
        <translation>Sieh dir die neuen Blöcke an und probiere sie aus.</translation>
    </message>
    <message>
        <source>Put the new blocks in their places.</source>
        <translation>Setze die neuen Blöcke an die richtigen Stellen.</translation>
    </message>
    <message>
        <source>Build your own program.</source>
        <translation>Baue dein eigenes Programm.</translation>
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
    <name>snake::NamesDialog</name>
    <message>
        <source>Create a class</source>
        <translation>Klasse anlegen</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translation>Namen hinzufügen</translation>
    </message>
    <message>
        <source>Create the class</source>
        <translation>Klasse anlegen</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>Zur Klasse hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Class folder</source>
        <translation>Klassenordner</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen …</translation>
    </message>
    <message>
        <source>Choose a place that every laptop reaches, such as the school’s shared drive. Whoever can open the folder can read and change what is in it.</source>
        <translation>Wählen Sie einen Ort, den jeder Laptop erreicht, zum Beispiel das Netzlaufwerk der Schule. Wer den Ordner öffnen kann, kann alles darin lesen und ändern.</translation>
    </message>
    <message>
        <source>Choose a place for the class</source>
        <translation>Ort für die Klasse auswählen</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Geben Sie der Klasse einen Namen.</translation>
    </message>
    <message>
        <source>Choose a folder for the class.</source>
        <translation>Wählen Sie einen Ordner für die Klasse.</translation>
    </message>
    <message>
        <source>Type or paste at least one name.</source>
        <translation>Geben oder fügen Sie mindestens einen Namen ein.</translation>
    </message>
    <message>
        <source>All of these are in the class already.</source>
        <translation>Diese Namen sind alle schon in der Klasse.</translation>
    </message>
</context>
<context>
    <name>snake::NamesForm</name>
    <message>
        <source>Paste or type the pupils’ names here</source>
        <translation>Namen der Schüler/innen hier einfügen oder eingeben</translation>
    </message>
    <message>
        <source>Check them, and correct any here</source>
        <translation>Namen hier prüfen und korrigieren</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Datei importieren …</translation>
    </message>
    <message>
        <source>One name on each line, or cells from a spreadsheet.</source>
        <translation>Ein Name pro Zeile, oder Zellen aus einer Tabelle.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n Schüler/in</numerusform>
            <numerusform>%n Schüler/innen</numerusform>
        </translation>
    </message>
    <message>
        <source>There are several pupils on a line</source>
        <translation>In einer Zeile stehen mehrere Personen</translation>
    </message>
    <message>
        <source>Those are other pupils with the same names: add them too</source>
        <translation>Das sind andere Personen mit gleichem Namen: auch hinzufügen</translation>
    </message>
    <message>
        <source>The file does not say how its letters are saved. Choose the language of the names in the box above.</source>
        <translation>Die Datei sagt nicht, wie ihre Buchstaben gespeichert sind. Wählen Sie im Feld darüber die Sprache der Namen.</translation>
    </message>
    <message>
        <source>A letter that could not be read is shown as %1. Correct it in the list.</source>
        <extracomment>%1 is the sign that stands for such a letter.</extracomment>
        <translation>Ein Buchstabe, der nicht lesbar war, erscheint als %1. Korrigieren Sie ihn in der Liste.</translation>
    </message>
    <message>
        <source>Passed over, since they are in the class already: %1</source>
        <translation>Übersprungen, weil schon in der Klasse: %1</translation>
    </message>
    <message>
        <source>Import names</source>
        <translation>Namen importieren</translation>
    </message>
    <message>
        <source>Lists of names</source>
        <translation>Namenslisten</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
</context>
<context>
    <name>snake::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>The name of the game</source>
        <translation>Der Name des Spiels</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make the game</source>
        <translation>Spiel anlegen</translation>
    </message>
    <message>
        <source>Where will your game run?</source>
        <translation>Wo soll dein Spiel laufen?</translation>
    </message>
    <message>
        <source>What do you want to begin with?</source>
        <translation>Womit möchtest du beginnen?</translation>
    </message>
    <message>
        <source>An empty program</source>
        <translation>Leeres Programm</translation>
    </message>
    <message>
        <source>My finished Snake</source>
        <translation>Mein fertiges Snake</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Eine Datei …</translation>
    </message>
    <message>
        <source>Your game begins as a copy of %1.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Dein Spiel beginnt als Kopie von %1.</translation>
    </message>
    <message>
        <source>You get a copy, so your Snake in the course stays as it is.</source>
        <translation>Du bekommst eine Kopie. Dein Snake im Kurs bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>When you have finished this course, you can begin with your own Snake.</source>
        <translation>Wenn du diesen Kurs geschafft hast, kannst du mit deinem eigenen Snake beginnen.</translation>
    </message>
</context>
<context>
    <name>snake::NotesView</name>
    <message>
        <source>Your notes</source>
        <translation>Ihre Notizen</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Etwa %n Minute</numerusform>
            <numerusform>Etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Das können Sie sagen</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Typische Fehler</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probiere es aus</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>This is the end of the course.</source>
        <translation>Hier endet der Kurs.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is the title of a step.</extracomment>
        <translation>Danach: %1</translation>
    </message>
    <message>
        <source>Next: the program runs</source>
        <translation>Danach: Das Programm läuft</translation>
    </message>
    <message>
        <source>Next: a question</source>
        <translation>Danach: eine Frage</translation>
    </message>
    <message>
        <source>Next: the answer</source>
        <translation>Danach: die Antwort</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Wird nicht geprüft</translation>
    </message>
</context>
<context>
    <name>snake::OutcomeLabel</name>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Warten auf den Ordner …</translation>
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
    <name>snake::PageSaver</name>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Warten auf den Ordner …</translation>
    </message>
    <message>
        <source>Stopped. Not all pages were saved.</source>
        <translation>Abgebrochen. Nicht alle Seiten wurden gespeichert.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Making the page for pupil %1 of %2…</source>
        <translation>Seite %1 von %2 wird erstellt …</translation>
    </message>
</context>
<context>
    <name>snake::PairDialog</name>
    <message>
        <source>You both have a program</source>
        <translation>Ihr habt beide ein Programm</translation>
    </message>
    <message>
        <source>Whose program do you want to go on with?</source>
        <translation>Mit wessen Programm wollt ihr weitermachen?</translation>
    </message>
    <message>
        <source>Nothing is lost: the other one is kept under “Earlier versions”.</source>
        <translation>Nichts geht verloren: Das andere findet ihr unter „Frühere Versionen“.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>snake::PinChoiceDialog</name>
    <message>
        <source>Choose the pins that your sketch reads. Your choice is saved as a comment in the code.</source>
        <translation>Wähle die Pins, die dein Sketch liest. Deine Wahl wird als Kommentar im Code gespeichert.</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Knopf %1</translation>
    </message>
    <message>
        <source>Space bar</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Joystick %1</source>
        <translation>Joystick %1</translation>
    </message>
    <message>
        <source>Which pins are the buttons on?</source>
        <translation>An welchen Pins sind die Knöpfe?</translation>
    </message>
    <message>
        <source>Pins</source>
        <extracomment>A small button on the drawn Arduino. Pins are its numbered sockets.</extracomment>
        <translation>Pins</translation>
    </message>
    <message>
        <source>Find it in the code</source>
        <translation>Im Code suchen</translation>
    </message>
    <message>
        <source>All other pins</source>
        <translation>Alle anderen Pins</translation>
    </message>
    <message>
        <source>No pin</source>
        <translation>Kein Pin</translation>
    </message>
    <message>
        <source>%1, the other way round</source>
        <extracomment>%1 is a pin, such as A0. The joystick on it is mounted the other way round.</extracomment>
        <translation>%1, andersherum</translation>
    </message>
    <message>
        <source>Find them in the code</source>
        <translation>Alle im Code suchen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>snake::PinDialog</name>
    <message>
        <source>Set a PIN</source>
        <translation>PIN festlegen</translation>
    </message>
    <message>
        <source>A PIN does not hide the files: whoever can open the class folder can still read and change them.</source>
        <translation>Eine PIN verbirgt die Dateien nicht: Wer den Klassenordner öffnen kann, kann sie weiterhin lesen und ändern.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>PIN speichern</translation>
    </message>
</context>
<context>
    <name>snake::PinGate</name>
    <message>
        <source>Unlock</source>
        <extracomment>Opens the teacher&apos;s pages, when the PIN has been typed.</extracomment>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Forgotten it? Set a new PIN…</source>
        <translation>Vergessen? Neue PIN festlegen …</translation>
    </message>
    <message>
        <source>Forgotten it? The computer on which the class was made can set a new one.</source>
        <translation>Vergessen? Auf dem Computer, auf dem die Klasse angelegt wurde, lässt sich eine neue festlegen.</translation>
    </message>
    <message>
        <source>These pages are for the teacher</source>
        <translation>Diese Seiten sind für die Lehrkraft</translation>
    </message>
    <message>
        <source>Type the PIN of the class %1.</source>
        <translation>Geben Sie die PIN der Klasse %1 ein.</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait %1 s.</source>
        <translation>Zu viele falsche Versuche. Warten Sie %1 s.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Das ist nicht die PIN.</translation>
    </message>
</context>
<context>
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Spielfeld</translation>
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
    <message>
        <source>The playfield has the keyboard. Use the arrow keys.</source>
        <translation>Die Tastatur steuert jetzt das Spielfeld. Benutze die Pfeiltasten.</translation>
    </message>
    <message>
        <source>Keys and clicks go to the game. Right-click a cell to see which line changed it.</source>
        <translation>Tasten und Klicks gehen ans Spiel. Rechtsklick auf ein Feld: Welche Zeile hat es geändert?</translation>
    </message>
</context>
<context>
    <name>snake::Prediction</name>
    <message>
        <source>The playfield still shows the step before.</source>
        <translation>Das Spielfeld zeigt noch den Schritt davor.</translation>
    </message>
    <message>
        <source>The game is paused, and goes on from this picture.</source>
        <translation>Das Spiel ist angehalten und geht von diesem Bild aus weiter.</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s program. Now make yours do the same!</source>
        <translation>Das ist das Programm aus der Lektion. Bring jetzt dein Programm dazu, dasselbe zu tun!</translation>
    </message>
    <message>
        <source>Play the game, and see for yourself.</source>
        <translation>Spiele das Spiel und sieh selbst.</translation>
    </message>
</context>
<context>
    <name>snake::PredictionBox</name>
    <message>
        <source>What do you think?</source>
        <translation>Was meinst du?</translation>
    </message>
</context>
<context>
    <name>snake::PreparePage</name>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>snake::PresentPage</name>
    <message>
        <source>Page Down and Page Up: next and back. Full stop: black screen. T: the text. + and −: size. Esc: stop.</source>
        <translation>Bild ab und Bild auf: weiter und zurück. Punkt: schwarzes Bild. T: Text. + und −: Größe. Esc: beenden.</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>Text zeigen</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Code ändern</translation>
    </message>
    <message>
        <source>Black screen</source>
        <translation>Schwarzes Bild</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Bildschirme tauschen</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Vorführung beenden</translation>
    </message>
    <message>
        <source>Start presenting</source>
        <translation>Vorführung starten</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message numerus="yes">
        <source>%n min so far</source>
        <translation>
            <numerusform>Bisher %n Min.</numerusform>
            <numerusform>Bisher %n Min.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>snake::PresentedRoom</name>
    <message>
        <source>Stop asking</source>
        <translation>Frage beenden</translation>
    </message>
    <message>
        <source>Ask the room</source>
        <translation>Klasse fragen</translation>
    </message>
    <message>
        <source>Waiting for help: %1. Click to steer the room.</source>
        <translation>Warten auf Hilfe: %1. Klicken Sie, um den Unterricht zu steuern.</translation>
    </message>
    <message>
        <source>No contact</source>
        <extracomment>On a small button: the class folder cannot be reached.</extracomment>
        <translation>Keine Verbindung</translation>
    </message>
</context>
<context>
    <name>snake::PrintPanel</name>
    <message>
        <source>On paper</source>
        <translation>Auf Papier</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was drucken?</translation>
    </message>
    <message>
        <source>The whole course</source>
        <translation>Der ganze Kurs</translation>
    </message>
    <message>
        <source>What to say, and all the answers.</source>
        <translation>Was Sie sagen können, und alle Antworten.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken …</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern …</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>This computer has no printer. Save a PDF, and print it from another computer.</source>
        <translation>Dieser Computer hat keinen Drucker. Speichern Sie eine PDF-Datei und drucken Sie sie an einem anderen Computer.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Die Seiten werden erstellt …</translation>
    </message>
    <message>
        <source>The tasks, with room to write and no solutions.</source>
        <translation>Die Aufgaben, mit Platz zum Schreiben und ohne Lösungen.</translation>
    </message>
    <message>
        <source>Each pupil needs one sheet, if you print on both sides.</source>
        <translation>Beidseitig gedruckt braucht jedes Kind ein Blatt.</translation>
    </message>
    <message>
        <source>Each pupil needs two sheets, if you print on both sides.</source>
        <translation>Beidseitig gedruckt braucht jedes Kind zwei Blätter.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramArea</name>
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
</context>
<context>
    <name>snake::ProgramBlocks</name>
    <message>
        <source>This program is too long to be shown as blocks.</source>
        <translation>Dieses Programm ist zu lang, um es als Blöcke zu zeigen.</translation>
    </message>
    <message>
        <source>The text has a mistake, so it cannot be shown as blocks. Mend it, or undo.</source>
        <translation>Der Text hat einen Fehler und lässt sich deshalb nicht als Blöcke zeigen. Behebe den Fehler oder mache die Änderung rückgängig.</translation>
    </message>
    <message>
        <source>That does not fit there. Nothing has been changed.</source>
        <translation>Das passt dort nicht hin. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>What was copied does not make whole blocks.</source>
        <translation>Was du kopiert hast, ergibt keine vollständigen Blöcke.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramBrowser</name>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>This pupil has no saved program in this stage.</source>
        <translation>Für dieses Kapitel ist kein Programm gespeichert.</translation>
    </message>
    <message>
        <source>What is new since the version before is marked.</source>
        <translation>Was seit der vorigen Version neu ist, ist markiert.</translation>
    </message>
    <message>
        <source>What you change here is not saved.</source>
        <translation>Änderungen hier werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>As it was left</source>
        <translation>Letzter Stand</translation>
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
        <source>From another window, computer or partner</source>
        <translation>Aus einem anderen Fenster, Computer oder Team</translation>
    </message>
    <message>
        <source>A partner&apos;s work</source>
        <extracomment>%1 is the names of one or two pupils.</extracomment>
        <translation>Vom Partner oder von der Partnerin</translation>
    </message>
    <message>
        <source>Begun from the lesson&apos;s code</source>
        <translation>Ausgehend vom Code der Lektion</translation>
    </message>
    <message>
        <source>Worked in this stage with: %1.</source>
        <extracomment>%1 is the names of pupils.</extracomment>
        <translation>In diesem Kapitel zusammen mit: %1.</translation>
    </message>
    <message>
        <source>Steps in this stage whose solution was shown: %1.</source>
        <translation>Schritte mit gezeigter Lösung in diesem Kapitel: %1.</translation>
    </message>
    <message>
        <source>Not known whose: the pupil&apos;s or a partner&apos;s</source>
        <translation>Unbekannt, ob eigene Arbeit oder vom Partnerkind</translation>
    </message>
    <message>
        <source>Made by: %1</source>
        <translation>Erstellt von: %1</translation>
    </message>
    <message>
        <source>Partner: %1</source>
        <translation>Zusammen mit: %1</translation>
    </message>
    <message>
        <source>The lesson&apos;s solution, which was shown</source>
        <translation>Die gezeigte Lösung der Lektion</translation>
    </message>
    <message>
        <source>The same as the lesson&apos;s code</source>
        <translation>Gleicht dem Code der Lektion</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>Ohne Tipps</translation>
    </message>
    <message>
        <source>a deleted pupil</source>
        <translation>Name gelöscht</translation>
    </message>
</context>
<context>
    <name>snake::ProgramForm</name>
    <message>
        <source>Now the program can be shown as blocks again.</source>
        <translation>Jetzt lässt sich das Programm wieder als Blöcke zeigen.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramShow</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>snake::Projector</name>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Show the step&apos;s text</source>
        <translation>Text des Schritts zeigen</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Vorführung beenden</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>A program from the class</source>
        <translation>Ein Programm aus der Klasse</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Deine Aufgabe</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Code ändern</translation>
    </message>
</context>
<context>
    <name>snake::PromptBox</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>snake::PupilCard</name>
    <message>
        <source>Previous pupil</source>
        <translation>Voriger Name</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Nächster Name</translation>
    </message>
    <message>
        <source>Page for parents…</source>
        <translation>Seite für die Eltern …</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Ganze Klasse</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Rubric and comment</source>
        <translation>Bewertungsraster und Kommentar</translation>
    </message>
</context>
<context>
    <name>snake::PupilLink</name>
    <message>
        <source>The class in %1 has been deleted.</source>
        <translation>Die Klasse in %1 wurde gelöscht.</translation>
    </message>
</context>
<context>
    <name>snake::PupilSide</name>
    <message>
        <source>Your teacher has brought everyone to this step.</source>
        <translation>Deine Lehrkraft hat alle zu diesem Schritt geholt.</translation>
    </message>
    <message>
        <source>Your teacher has chosen this for the class: %1. Your work is kept.</source>
        <extracomment>%1 is &quot;Build&quot;, &quot;Blocks&quot;, &quot;Puzzle, Text&quot; or the like.</extracomment>
        <translation>Deine Lehrkraft hat das für die Klasse gewählt: %1. Deine Arbeit bleibt erhalten.</translation>
    </message>
    <message>
        <source>This is your teacher’s program. Undo brings your own back.</source>
        <translation>Das ist das Programm deiner Lehrkraft. Mit Rückgängig bekommst du dein eigenes zurück.</translation>
    </message>
    <message>
        <source>Your teacher has closed Free play and My games for now. Your work is kept.</source>
        <translation>Deine Lehrkraft hat „Freies Spiel“ und „Meine Spiele“ vorerst geschlossen. Deine Arbeit bleibt erhalten.</translation>
    </message>
</context>
<context>
    <name>snake::PupilView</name>
    <message>
        <source>Show on the projector</source>
        <translation>Am Beamer zeigen</translation>
    </message>
    <message>
        <source>Get the latest</source>
        <extracomment>Fetches what the pupil has typed since their program was opened.</extracomment>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Ganze Klasse</translation>
    </message>
    <message>
        <source>The pupils’ names are left out.</source>
        <translation>Die Namen der Schüler/innen sind ausgeblendet.</translation>
    </message>
    <message>
        <source>This pupil has no program open.</source>
        <translation>Diese Person hat kein Programm geöffnet.</translation>
    </message>
    <message>
        <source>This program belongs to a course that this computer does not have.</source>
        <translation>Dieses Programm gehört zu einem Kurs, den es auf diesem Computer nicht gibt.</translation>
    </message>
    <message>
        <source>Your check</source>
        <translation>Ihre Prüfung</translation>
    </message>
    <message>
        <source>Playing the program…</source>
        <translation>Das Programm wird ausprobiert …</translation>
    </message>
    <message>
        <source>This program passes the step.</source>
        <translation>Dieses Programm besteht den Schritt.</translation>
    </message>
    <message>
        <source>Their last check said</source>
        <translation>Die letzte Prüfung ergab</translation>
    </message>
    <message>
        <source>Their screen says</source>
        <translation>Auf dem Bildschirm steht</translation>
    </message>
    <message>
        <source>The lesson’s program</source>
        <translation>Programm der Lektion</translation>
    </message>
    <message>
        <source>This pupil’s puzzle still has gaps, so there is no program yet.</source>
        <translation>Das Puzzle hat noch Lücken, darum gibt es noch kein Programm.</translation>
    </message>
    <message>
        <source>This pupil’s program is still empty.</source>
        <translation>Das Programm ist noch leer.</translation>
    </message>
    <message>
        <source>This is the pupil’s own game. It runs when you click “%1”.</source>
        <translation>Das ist ein eigenes Spiel. Es läuft, wenn Sie auf „%1“ klicken.</translation>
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
        <source>The rings show your guess.</source>
        <translation>Die Ringe zeigen deine Vermutung.</translation>
    </message>
    <message>
        <source>Click on the playfield, or use the arrow keys and the space bar.</source>
        <translation>Klicke auf das Spielfeld oder benutze die Pfeiltasten und die Leertaste.</translation>
    </message>
</context>
<context>
    <name>snake::ReadAloudBar</name>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Dieser Computer hat keine Stimme für diese Sprache.</translation>
    </message>
</context>
<context>
    <name>snake::RequirementsPage</name>
    <message>
        <source>To the lesson</source>
        <translation>Zur Lektion</translation>
    </message>
    <message>
        <source>What must your game do?</source>
        <translation>Was muss dein Spiel können?</translation>
    </message>
    <message>
        <source>Programmers agree on the rules before they write any code. Each rule is called a requirement.</source>
        <translation>Beim Programmieren einigt man sich erst auf die Regeln und schreibt dann den Code. So eine Regel heißt Anforderung.</translation>
    </message>
    <message>
        <source>Your list is ready!</source>
        <translation>Deine Liste ist fertig!</translation>
    </message>
    <message>
        <source>A requirement gets its tick when a step proves that it works.</source>
        <translation>Eine Anforderung bekommt ihr Häkchen, wenn ein Schritt zeigt, dass sie erfüllt ist.</translation>
    </message>
    <message>
        <source>A new requirement has arrived</source>
        <translation>Eine neue Anforderung ist da</translation>
    </message>
    <message>
        <source>Requirement %1 of %2</source>
        <translation>Anforderung %1 von %2</translation>
    </message>
    <message>
        <source>Which words belong in the gap?</source>
        <translation>Welche Wörter gehören in die Lücke?</translation>
    </message>
    <message>
        <source>In which stage will you build that?</source>
        <translation>In welchem Kapitel baust du das?</translation>
    </message>
    <message>
        <source>Not quite. Try another one.</source>
        <translation>Nicht ganz. Probiere eine andere Antwort.</translation>
    </message>
</context>
<context>
    <name>snake::ResultTable</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Steps done alone: %1, with hints: %2, shown: %3</source>
        <translation>Schritte ohne Hilfe: %1, mit Tipps: %2, mit gezeigter Lösung: %3</translation>
    </message>
    <message>
        <source>Steps watched: %1</source>
        <translation>Angesehene Schritte: %1</translation>
    </message>
    <message>
        <source>Steps done: %1 of %2</source>
        <translation>Erledigte Schritte: %1 von %2</translation>
    </message>
</context>
<context>
    <name>snake::RosterDialog</name>
    <message>
        <source>The class list</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>The pupil’s name</source>
        <translation>Name der Person</translation>
    </message>
    <message>
        <source>Choose a pupil in the list</source>
        <translation>Wählen Sie einen Namen aus der Liste</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Schüler/innen</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>Klasse umbenennen</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>Namen hinzufügen …</translation>
    </message>
    <message>
        <source>Rename the pupil</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Delete the pupil…</source>
        <translation>Schüler/in löschen …</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Deleted pupils…</source>
        <translation>Gelöschte Namen …</translation>
    </message>
</context>
<context>
    <name>snake::RoundCard</name>
    <message>
        <source>Start the round</source>
        <translation>Runde starten</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>Am Beamer zeigen</translation>
    </message>
    <message>
        <source>A round for the whole class</source>
        <translation>Eine Runde für die ganze Klasse</translation>
    </message>
    <message>
        <source>Every laptop changes to Garden, with the same level and the same fruit. Pupils try as often as the time allows, and their best try counts.</source>
        <translation>Alle Laptops wechseln zum Garten, mit demselben Level und denselben Früchten. Jeder Versuch in der Zeit ist erlaubt, und der beste zählt.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>How long the round lasts</source>
        <translation>Dauer der Runde</translation>
    </message>
    <message>
        <source>The table of the round</source>
        <translation>Die Tabelle der Runde</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Restzeit: %1</translation>
    </message>
    <message>
        <source>Computers in the round: %1 of %2</source>
        <translation>Computer in der Runde: %1 von %2</translation>
    </message>
    <message>
        <source>The last points may be missing for: %1</source>
        <extracomment>%1 is a list of pupils&apos; names.</extracomment>
        <translation>Die letzten Punkte fehlen vielleicht bei: %1</translation>
    </message>
    <message>
        <source>Computers that can take part: %1</source>
        <translation>Computer, die mitmachen können: %1</translation>
    </message>
    <message>
        <source>Nobody is here yet. Pupils must pick their names first.</source>
        <translation>Noch ist niemand da. Zuerst müssen alle ihren Namen wählen.</translation>
    </message>
    <message>
        <source>A round needs the class folder, which is out of reach.</source>
        <translation>Eine Runde braucht den Klassenordner, und der ist nicht erreichbar.</translation>
    </message>
</context>
<context>
    <name>snake::RoundShow</name>
    <message>
        <source>Watch the winning game again</source>
        <translation>Das beste Spiel noch einmal ansehen</translation>
    </message>
    <message>
        <source>Nobody got a point</source>
        <extracomment>%1 is one name or several.</extracomment>
        <translation>Niemand hat einen Punkt geholt</translation>
    </message>
    <message>
        <source>First place: %1</source>
        <translation>Erster Platz: %1</translation>
    </message>
    <message>
        <source>Computers that are ready: %1</source>
        <translation>Computer, die bereit sind: %1</translation>
    </message>
    <message>
        <source>Counting the points…</source>
        <translation>Die Punkte werden gezählt …</translation>
    </message>
    <message>
        <source>Your best try counts. With equal points, the quicker game is ahead.</source>
        <translation>Der beste Versuch zählt. Bei gleichen Punkten liegt das schnellere Spiel vorn.</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <translation>Wiederholung: %1</translation>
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
    <message>
        <source>Block</source>
        <extracomment>Between two arrows that step by one block. The same word as in &quot;Next block&quot;.</extracomment>
        <translation>Block</translation>
    </message>
</context>
<context>
    <name>snake::RunPresenter</name>
    <message>
        <source>No line has switched this LED on yet.</source>
        <translation>Noch keine Zeile hat diese LED eingeschaltet.</translation>
    </message>
    <message>
        <source>No line has painted this cell yet.</source>
        <translation>Noch keine Zeile hat dieses Feld gefärbt.</translation>
    </message>
    <message>
        <source>Line %1 painted this cell.</source>
        <translation>Zeile %1 hat dieses Feld gefärbt.</translation>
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
        <source>This is what the check saw…</source>
        <translation>Das ist bei der Prüfung passiert …</translation>
    </message>
    <message>
        <source>This is where it went wrong.</source>
        <translation>Hier ist es schiefgegangen.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which line changed it.</source>
        <translation>Angehalten. Klicke auf eine LED: Welche Zeile hat sie geändert?</translation>
    </message>
    <message>
        <source>Paused. Click a cell to see which line changed it.</source>
        <translation>Angehalten. Klicke auf ein Feld: Welche Zeile hat es geändert?</translation>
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
        <source>No block has switched this LED on yet.</source>
        <translation>Noch kein Block hat diese LED eingeschaltet.</translation>
    </message>
    <message>
        <source>The lit block switched this LED on.</source>
        <translation>Der leuchtende Block hat diese LED eingeschaltet.</translation>
    </message>
    <message>
        <source>The lit block switched this LED off.</source>
        <translation>Der leuchtende Block hat diese LED ausgeschaltet.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which block changed it.</source>
        <translation>Angehalten. Klicke auf eine LED: Welcher Block hat sie geändert?</translation>
    </message>
    <message>
        <source>The program waits for your answer.</source>
        <translation>Das Programm wartet auf deine Antwort.</translation>
    </message>
</context>
<context>
    <name>snake::SaveNotice</name>
    <message>
        <source>Save somewhere else…</source>
        <translation>Woanders speichern …</translation>
    </message>
    <message>
        <source>Choose a folder for your work, such as one on a USB stick</source>
        <translation>Wähle einen Ordner für deine Arbeit, zum Beispiel auf einem USB-Stick</translation>
    </message>
    <message>
        <source>Stop using that folder</source>
        <translation>Ordner nicht mehr nutzen</translation>
    </message>
    <message>
        <source>Pick your name to open any work that you have in %1. From now on, work is saved there too.</source>
        <translation>Wähle deinen Namen, um deine Arbeit aus %1 zu öffnen. Ab jetzt wird auch dort gespeichert.</translation>
    </message>
</context>
<context>
    <name>snake::ScoreBook</name>
    <message>
        <source>The class folder is out of reach. Your record goes there when it is back.</source>
        <translation>Der Klassenordner ist nicht erreichbar. Dein Rekord kommt dorthin, sobald er wieder da ist.</translation>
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
    <message>
        <source>Watch this game</source>
        <translation>Dieses Spiel ansehen</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Wiederholung: %1</translation>
    </message>
    <message>
        <source>The records of your class</source>
        <translation>Die Rekorde deiner Klasse</translation>
    </message>
    <message>
        <source>The records on this computer</source>
        <translation>Die Rekorde auf diesem Computer</translation>
    </message>
</context>
<context>
    <name>snake::SeatGrid</name>
    <message>
        <source>The class at a glance</source>
        <translation>Die Klasse auf einen Blick</translation>
    </message>
</context>
<context>
    <name>snake::SendBar</name>
    <message>
        <source>Send the next hint</source>
        <translation>Nächsten Tipp senden</translation>
    </message>
    <message>
        <source>Send this program…</source>
        <translation>Programm senden …</translation>
    </message>
    <message>
        <source>Send the note</source>
        <translation>Nachricht senden</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>An %1</translation>
    </message>
    <message>
        <source>To everyone</source>
        <translation>An alle</translation>
    </message>
    <message>
        <source>Who gets it</source>
        <translation>Wer es bekommt</translation>
    </message>
    <message>
        <source>A note to everyone</source>
        <translation>Eine Nachricht an alle</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Eine Nachricht</translation>
    </message>
    <message>
        <source>It goes to all who are on this step now.</source>
        <translation>Er geht an alle, die gerade bei diesem Schritt sind.</translation>
    </message>
    <message>
        <source>There is nobody to send it to.</source>
        <translation>Es ist niemand da, an den es gehen könnte.</translation>
    </message>
    <message>
        <source>There is no program to send.</source>
        <translation>Es gibt kein Programm zum Senden.</translation>
    </message>
    <message>
        <source>Offer this program to everyone in the class?</source>
        <translation>Dieses Programm der ganzen Klasse anbieten?</translation>
    </message>
    <message>
        <source>Offer this program to %1?</source>
        <translation>Dieses Programm %1 anbieten?</translation>
    </message>
    <message>
        <source>A pupil who takes it can get their own back. The step then counts as shown, unless they have passed it already.</source>
        <translation>Wer es nimmt, kann das eigene zurückholen. Der Schritt zählt dann als „Lösung gezeigt“, wenn er nicht schon bestanden ist.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Sent. Seen by %1 of %2.</source>
        <extracomment>How many of the pupils who were sent something have dealt with it.</extracomment>
        <translation>Gesendet. Gesehen: %1 von %2.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet …</translation>
    </message>
    <message>
        <source>It is kept on this computer, and is sent when the class folder is back.</source>
        <translation>Es bleibt auf diesem Computer und wird gesendet, sobald der Klassenordner wieder da ist.</translation>
    </message>
    <message>
        <source>Whoever takes it goes to “%1”, to the step “%2”.</source>
        <extracomment>%1 is the title of a course, and %2 that of a step.</extracomment>
        <translation>Wer es nimmt, kommt zu „%1“, zum Schritt „%2“.</translation>
    </message>
    <message>
        <source>This program has a mistake, and does not run.</source>
        <translation>Dieses Programm hat einen Fehler und läuft nicht.</translation>
    </message>
</context>
<context>
    <name>snake::SensePanel</name>
    <message>
        <source>Written: %1</source>
        <extracomment>%1 is a list of pins with their values, such as &quot;P0 = 1, P1 = 512&quot;.</extracomment>
        <translation>Gesetzt: %1</translation>
    </message>
    <message>
        <source>Radio message %1 was sent: %2</source>
        <extracomment>%1 counts the messages, and %2 is the last one.</extracomment>
        <translation>Funknachricht %1 wurde gesendet: %2</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Taste: %1</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>This and the next two are buttons that move the micro:bit. Keep them short.</extracomment>
        <translation>Schütteln</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Let it fall</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>Touch %1</source>
        <extracomment>%1 is a pin, such as P0.</extracomment>
        <translation>%1 berühren</translation>
    </message>
    <message>
        <source>Touch the logo</source>
        <translation>Logo berühren</translation>
    </message>
    <message>
        <source>Radio message</source>
        <translation>Funknachricht</translation>
    </message>
    <message>
        <source>Write what another micro:bit sends: a number, a text, or a name and a number, such as x:7.</source>
        <translation>Schreibe, was ein anderer micro:bit sendet: eine Zahl, einen Text oder einen Namen und eine Zahl, zum Beispiel x:7.</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Senden</translation>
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
    <name>snake::ShownForm</name>
    <message>
        <source>This puzzle can be laid only as text.</source>
        <translation>Dieses Puzzle kannst du nur als Text legen.</translation>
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
    <name>snake::SnippetBox</name>
    <message>
        <source>Toolbox</source>
        <translation>Werkzeugkasten</translation>
    </message>
</context>
<context>
    <name>snake::SnippetFlyout</name>
    <message>
        <source>Search the toolbox</source>
        <translation>Im Werkzeugkasten suchen</translation>
    </message>
    <message>
        <source>Pieces of code</source>
        <translation>Codestücke</translation>
    </message>
    <message>
        <source>Enter puts the piece in at the cursor.</source>
        <translation>Die Eingabetaste fügt das Stück am Cursor ein.</translation>
    </message>
    <message>
        <source>Nothing was found. Try another word.</source>
        <translation>Nichts gefunden. Versuche es mit einem anderen Wort.</translation>
    </message>
    <message>
        <source>Click a piece, or drag it into your code.</source>
        <translation>Klicke ein Stück an oder ziehe es in deinen Code.</translation>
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
    <name>snake::StageDonePage</name>
    <message>
        <source>Try an extra task</source>
        <translation>Zusatzaufgabe probieren</translation>
    </message>
    <message>
        <source>“%1” is done. Well done!</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>„%1“ ist geschafft. Gut gemacht!</translation>
    </message>
    <message>
        <source>Finish these stages too, and you get a diploma: %1</source>
        <translation>Schaffe auch diese Kapitel, dann bekommst du eine Urkunde: %1</translation>
    </message>
    <message>
        <source>Stages done: %1 of %2</source>
        <translation>Geschaffte Kapitel: %1 von %2</translation>
    </message>
    <message>
        <source>Next stage: %1</source>
        <translation>Nächstes Kapitel: %1</translation>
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
    <name>snake::StepForm</name>
    <message>
        <source>The whole program after this step, with what is new marked. Later steps keep their own programs.</source>
        <translation>Das ganze Programm nach diesem Schritt; Neues ist markiert. Spätere Schritte behalten ihre eigenen Programme.</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Wortlaut</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Trying the program…</source>
        <translation>Das Programm wird ausprobiert …</translation>
    </message>
    <message>
        <source>This step is your own: no pass from the original course counts for it.</source>
        <translation>Das ist Ihr eigener Schritt: Was im ursprünglichen Kurs bestanden wurde, zählt hier nicht.</translation>
    </message>
    <message>
        <source>Pupils who have passed this step in the original course keep their pass.</source>
        <translation>Wer diesen Schritt im ursprünglichen Kurs bestanden hat, hat ihn auch hier bestanden.</translation>
    </message>
    <message>
        <source>The program does not run. %1</source>
        <translation>Das Programm läuft nicht. %1</translation>
    </message>
    <message>
        <source>The program fails “%1”. %2 Change the program, or take that tick away.</source>
        <extracomment>%1 is a check, such as &quot;The food blinks&quot;, and %2 says what went wrong.</extracomment>
        <translation>Das Programm besteht „%1“ nicht. %2 Ändern Sie das Programm oder entfernen Sie dieses Häkchen.</translation>
    </message>
    <message>
        <source>The program passes, but is the same as in the step before. Change it, so that pupils have something to do.</source>
        <translation>Das Programm besteht, ist aber dasselbe wie im Schritt davor. Ändern Sie es, damit die Klasse etwas zu tun hat.</translation>
    </message>
    <message>
        <source>The program passes, but so does the one from the step before. Tick a check that only this one passes.</source>
        <translation>Das Programm besteht, aber das aus dem Schritt davor auch. Haken Sie eine Prüfung ab, die nur dieses besteht.</translation>
    </message>
    <message>
        <source>The program passes, but it passes the next step too, so pupils have nothing to do there.</source>
        <translation>Das Programm besteht, aber auch schon den nächsten Schritt. Dort hat die Klasse also nichts zu tun.</translation>
    </message>
    <message>
        <source>The program passes its checks.</source>
        <translation>Das Programm besteht seine Prüfungen.</translation>
    </message>
</context>
<context>
    <name>snake::StepList</name>
    <message>
        <source>The course&apos;s steps</source>
        <translation>Die Schritte des Kurses</translation>
    </message>
    <message>
        <source>Extra: %1</source>
        <translation>Zusatzaufgabe: %1</translation>
    </message>
</context>
<context>
    <name>snake::StepsPanel</name>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Schritt nach oben verschieben</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Schritt nach unten verschieben</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Letzte Änderung rückgängig machen</translation>
    </message>
    <message>
        <source>Remove “%1” from the course? The later steps keep their programs and texts, and pupils&apos; work is kept.</source>
        <translation>„%1“ aus dem Kurs entfernen? Die späteren Schritte behalten ihre Programme und Texte, und die Arbeit der Klasse bleibt erhalten.</translation>
    </message>
    <message>
        <source>Keep the step</source>
        <translation>Schritt behalten</translation>
    </message>
</context>
<context>
    <name>snake::TakeHomeDialog</name>
    <message>
        <source>Your game is on its way. It starts when the yellow light stops blinking.</source>
        <translation>Dein Spiel ist unterwegs. Es startet, wenn das gelbe Lämpchen nicht mehr blinkt.</translation>
    </message>
    <message>
        <source>Copied. Start a new project at %1, choose JavaScript, and paste over the code that is there.</source>
        <extracomment>%1 is a web address. JavaScript is the name of a button there.</extracomment>
        <translation>Kopiert. Beginne auf %1 ein neues Projekt und wähle JavaScript. Lösche den Code dort und füge deinen ein.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Getting your program ready…</source>
        <translation>Dein Programm wird vorbereitet …</translation>
    </message>
    <message>
        <source>Your program is ready to go.</source>
        <translation>Dein Programm ist bereit zum Mitnehmen.</translation>
    </message>
    <message>
        <source>Fix this first, and then try again.</source>
        <translation>Behebe zuerst diesen Fehler und versuche es dann noch einmal.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Saved in the folder %1.</source>
        <translation>Im Ordner %1 gespeichert.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert …</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>This is already there. If you replace it, what was saved before is lost.</source>
        <translation>Das gibt es dort schon. Wenn du es ersetzt, geht verloren, was vorher gespeichert war.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keep what is there</source>
        <translation>Nicht ersetzen</translation>
    </message>
    <message>
        <source>No micro:bit is plugged in.</source>
        <translation>Es ist kein micro:bit angeschlossen.</translation>
    </message>
    <message>
        <source>Your game opens in the browser.</source>
        <translation>Dein Spiel öffnet sich im Browser.</translation>
    </message>
    <message>
        <source>You can take your program home, but this went wrong when it ran here:</source>
        <translation>Du kannst dein Programm mitnehmen, aber hier ist dabei etwas schiefgegangen:</translation>
    </message>
</context>
<context>
    <name>snake::TallyView</name>
    <message>
        <source>Answers: %1 of %2</source>
        <extracomment>How many laptops have answered a question, of those in the room.</extracomment>
        <translation>Antworten: %1 von %2</translation>
    </message>
</context>
<context>
    <name>snake::TeacherDesk</name>
    <message>
        <source>The folder %1 does not answer. Snake School keeps trying.</source>
        <translation>Der Ordner %1 antwortet nicht. Snake School versucht es weiter.</translation>
    </message>
    <message>
        <source>This is too long to send. It may have %1 characters.</source>
        <translation>Das ist zu lang zum Senden. Erlaubt sind %1 Zeichen.</translation>
    </message>
</context>
<context>
    <name>snake::TeacherScreen</name>
    <message>
        <source>Prepare</source>
        <extracomment>A tab: the teacher gets ready for the lessons. One short word.</extracomment>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Kurse</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>A tab: the pupils at a glance. One short word.</extracomment>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Assess</source>
        <extracomment>A tab: the pupils&apos; results. One short word.</extracomment>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Lock the teacher’s pages</source>
        <translation>Seiten der Lehrkraft sperren</translation>
    </message>
    <message>
        <source>Contest</source>
        <extracomment>A tab: a round of Snake for the whole class, and the autopilot cup. One short word.</extracomment>
        <translation>Wettkampf</translation>
    </message>
</context>
<context>
    <name>snake::TextEditor</name>
    <message>
        <source>The file&apos;s text</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>snake::TiltPad</name>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Drag the ball to tilt the micro:bit.</source>
        <translation>Ziehe die Kugel, um den micro:bit zu neigen.</translation>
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
    <message>
        <source>The program is too long for its variables to be shown.</source>
        <translation>Das Programm ist zu lang, um seine Variablen zu zeigen.</translation>
    </message>
</context>
<context>
    <name>snake::WordsForm</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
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
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be used just now, so work that is only there may be missing. New work is saved on this computer.</source>
        <translation>Der Ordner %1 lässt sich gerade nicht nutzen. Was nur dort liegt, kann darum fehlen. Neue Arbeit wird auf diesem Computer gespeichert.</translation>
    </message>
</context>
</TS>
