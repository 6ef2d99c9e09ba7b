<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL" sourcelanguage="en_GB">
<context>
    <name>AssetCheck</name>
    <message>
        <source>The picture “%1” is too large. Make it smaller in a drawing program.</source>
        <translation>Obrazek „%1” jest za duży. Zmniejsz go w programie do rysowania.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture (%2) or as a sound (%3).</source>
        <extracomment>%2 and %3 are lists of kinds of file.</extracomment>
        <translation>Pliku „%1” nie da się odczytać jako obrazka (%2) ani jako dźwięku (%3).</translation>
    </message>
    <message>
        <source>There is no room for “%1”. A game can have %2 pictures and sounds.</source>
        <translation>Nie ma miejsca na „%1”. Gra może mieć %2 obrazków i dźwięków.</translation>
    </message>
    <message>
        <source>There is no room for “%1”. A game&apos;s pictures and sounds can take %2 MB together.</source>
        <translation>Nie ma miejsca na „%1”. Obrazki i dźwięki jednej gry mogą razem zajmować %2 MB.</translation>
    </message>
    <message>
        <source>A game cannot use the name “%1”. Give the file a simple name, such as %2.</source>
        <extracomment>%2 is an example of a file name.</extracomment>
        <translation>Gra nie może użyć nazwy „%1”. Nadaj plikowi prostą nazwę, na przykład %2.</translation>
    </message>
</context>
<context>
    <name>BlockAccess</name>
    <message>
        <source>%1, a field in: %2</source>
        <extracomment>For a screen reader. %1 is what a field holds, and %2 the block that it is in.</extracomment>
        <translation>%1, okienko w bloku: %2</translation>
    </message>
    <message>
        <source>An empty gap</source>
        <translation>Pusta luka</translation>
    </message>
    <message>
        <source>End of: %1</source>
        <extracomment>For a screen reader: the bottom of an &quot;if&quot; block.</extracomment>
        <translation>Koniec bloku: %1</translation>
    </message>
    <message>
        <source>inside: %1</source>
        <extracomment>For a screen reader, after a block&apos;s words. %1 is the block round it.</extracomment>
        <translation>wewnątrz bloku: %1</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>nie wykonuje się</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nowy</translation>
    </message>
    <message>
        <source>running now</source>
        <translation>teraz się wykonuje</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>zaznaczony</translation>
    </message>
    <message>
        <source>the program stops here</source>
        <translation>tu program się zatrzymuje</translation>
    </message>
</context>
<context>
    <name>BlockButtons</name>
    <message>
        <source>Add a place to the list</source>
        <translation>Dodaj miejsce na liście</translation>
    </message>
    <message>
        <source>Remove the last place</source>
        <translation>Usuń ostatnie miejsce</translation>
    </message>
    <message>
        <source>Remove this case</source>
        <translation>Usuń ten przypadek</translation>
    </message>
    <message>
        <source>Add a parameter or an answer</source>
        <translation>Dodaj parametr lub odpowiedź</translation>
    </message>
    <message>
        <source>Remove the last parameter</source>
        <translation>Usuń ostatni parametr</translation>
    </message>
    <message>
        <source>New parameter: %1</source>
        <extracomment>%1 is &quot;a number&quot;, &quot;a text&quot;, &quot;a list&quot; or &quot;true or false&quot;.</extracomment>
        <translation>Nowy parametr: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <extracomment>What a function is to answer with. %1 is as above.</extracomment>
        <translation>Odpowiedź: %1</translation>
    </message>
</context>
<context>
    <name>BlockMessages</name>
    <message>
        <source>This task asks for a function that answers with true or false. The check found none that ran.</source>
        <translation>W tym zadaniu potrzebna jest funkcja, która zwraca prawdę lub fałsz. Podczas sprawdzania żadna taka funkcja się nie wykonała.</translation>
    </message>
    <message>
        <source>This task asks for a function with a number as a parameter. The check found none that ran.</source>
        <translation>W tym zadaniu potrzebna jest funkcja z parametrem liczbowym. Podczas sprawdzania żadna taka funkcja się nie wykonała.</translation>
    </message>
    <message>
        <source>This task asks you to use “%1”. The check found it in no block that ran.</source>
        <extracomment>%1 is a block&apos;s label, or a variable&apos;s name.</extracomment>
        <translation>W tym zadaniu trzeba użyć „%1”. Sprawdzenie nie znalazło tego w żadnym bloku, który się wykonał.</translation>
    </message>
    <message>
        <source>The program works, but it has no comment yet. A comment is the yellow block, with some words in it.</source>
        <translation>Program działa, ale nie ma jeszcze komentarza. Komentarz to żółta karteczka, na której jest kilka słów.</translation>
    </message>
    <message>
        <source>“%1” was made inside another block, and is known only there. To use it everywhere, make it in “%2”.</source>
        <extracomment>%1 is a variable&apos;s name, and %2 the label &quot;on start&quot;.</extracomment>
        <translation>Zmienna „%1” powstała wewnątrz innego bloku i jest znana tylko tam. Żeby używać jej wszędzie, utwórz ją w bloku „%2”.</translation>
    </message>
    <message>
        <source>The marked block uses a variable before the block that makes it has run.</source>
        <translation>Zaznaczony blok używa zmiennej, zanim wykona się blok, który ją tworzy.</translation>
    </message>
    <message>
        <source>The program could not carry out the marked block.</source>
        <translation>Program nie mógł wykonać zaznaczonego bloku.</translation>
    </message>
    <message>
        <source>The marked block needs a number, but %1 is a text.</source>
        <translation>Zaznaczony blok potrzebuje liczby, ale %1 to tekst.</translation>
    </message>
    <message>
        <source>The marked block has too few or too many values. Take a new one from the toolbox.</source>
        <translation>Zaznaczony blok ma za mało albo za dużo wartości. Weź nowy z przybornika.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept the marked block, because its values do not fit together. A variable must keep the kind of value that it was made with.</source>
        <translation>Prawdziwy micro:bit nie przyjmuje zaznaczonego bloku, bo jego wartości do siebie nie pasują. Zmienna musi zawsze mieć wartość tego samego typu co na początku.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this function must always end with “%1”.</source>
        <extracomment>%1 is the label &quot;return …&quot;.</extracomment>
        <translation>Na prawdziwym micro:bicie ta funkcja musi zawsze kończyć się blokiem „%1”.</translation>
    </message>
    <message>
        <source>Look at the marked block.</source>
        <translation>Spójrz na zaznaczony blok.</translation>
    </message>
    <message>
        <source>The marked block uses “%1”, but no block makes it. Has that block been deleted, or set aside?</source>
        <translation>Zaznaczony blok używa nazwy „%1”, ale żaden blok jej nie tworzy. Czy ten blok został usunięty albo odłożony na bok?</translation>
    </message>
    <message>
        <source>The marked block uses something that has no value. Did you read past the end of a list, or use a variable before it was made?</source>
        <translation>Zaznaczony blok używa czegoś, co nie ma wartości. Czy program czyta poza końcem listy albo używa zmiennej, zanim ją utworzy?</translation>
    </message>
    <message>
        <source>Pale blocks do not run, since they are not joined to the program.</source>
        <translation>Blade bloki nie działają, bo nie są połączone z programem.</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>on start</source>
        <translation>na starcie</translation>
    </message>
    <message>
        <source>make %1 = %2</source>
        <extracomment>Makes a new variable: %1 is its name and %2 its first value.</extracomment>
        <translation>utwórz %1 = %2</translation>
    </message>
    <message>
        <source>make %1</source>
        <translation>utwórz %1</translation>
    </message>
    <message>
        <source>make %1 always %2</source>
        <extracomment>A variable that cannot be changed.</extracomment>
        <translation>utwórz %1 na stałe = %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>ustaw %1 na %2</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <translation>zmień %1 o %2</translation>
    </message>
    <message>
        <source>decrease %1 by %2</source>
        <translation>zmniejsz %1 o %2</translation>
    </message>
    <message>
        <source>multiply %1 by %2</source>
        <translation>pomnóż %1 przez %2</translation>
    </message>
    <message>
        <source>divide %1 by %2</source>
        <translation>podziel %1 przez %2</translation>
    </message>
    <message>
        <source>add 1 to %1</source>
        <translation>dodaj 1 do %1</translation>
    </message>
    <message>
        <source>take 1 from %1</source>
        <translation>odejmij 1 od %1</translation>
    </message>
    <message>
        <source>list of</source>
        <extracomment>The items follow.</extracomment>
        <translation>lista:</translation>
    </message>
    <message>
        <source>empty list</source>
        <translation>pusta lista</translation>
    </message>
    <message>
        <source>%1 get value at %2</source>
        <extracomment>%1 is a list and %2 an index. Keep it short: it is used often.</extracomment>
        <translation>element %2 z %1</translation>
    </message>
    <message>
        <source>%1 set value at %2 to %3</source>
        <translation>ustaw element %2 z %1 na %3</translation>
    </message>
    <message>
        <source>%1 change value at %2 by %3</source>
        <translation>zmień element %2 z %1 o %3</translation>
    </message>
    <message>
        <source>length of %1</source>
        <translation>długość %1</translation>
    </message>
    <message>
        <source>if %1 then</source>
        <translation>jeżeli %1 to</translation>
    </message>
    <message>
        <source>else if %1 then</source>
        <translation>inaczej jeżeli %1 to</translation>
    </message>
    <message>
        <source>else</source>
        <translation>w przeciwnym razie</translation>
    </message>
    <message>
        <source>else if</source>
        <extracomment>On a small button, after a plus sign.</extracomment>
        <translation>inaczej jeżeli</translation>
    </message>
    <message>
        <source>while %1</source>
        <translation>dopóki %1</translation>
    </message>
    <message>
        <source>repeat %1 times</source>
        <translation>powtórz %1 razy</translation>
    </message>
    <message>
        <source>for %1 from %2 %3 %4</source>
        <extracomment>%1 is the counter, %2 and %4 are numbers, and %3 is &quot;to&quot; or &quot;to just below&quot;.</extracomment>
        <translation>dla %1 od %2 %3 %4</translation>
    </message>
    <message>
        <source>to just below</source>
        <extracomment>The loop stops before this number.</extracomment>
        <translation>prawie do</translation>
    </message>
    <message>
        <source>to</source>
        <extracomment>The loop goes up to this number, and includes it.</extracomment>
        <translation>do</translation>
    </message>
    <message>
        <source>down to just above</source>
        <translation>w dół prawie do</translation>
    </message>
    <message>
        <source>down to</source>
        <translation>w dół do</translation>
    </message>
    <message>
        <source>in steps of %1</source>
        <translation>co %1</translation>
    </message>
    <message>
        <source>for element %1 of %2</source>
        <translation>dla każdego elementu %1 z %2</translation>
    </message>
    <message>
        <source>break</source>
        <extracomment>Leaves a loop.</extracomment>
        <translation>przerwij pętlę</translation>
    </message>
    <message>
        <source>continue</source>
        <extracomment>Goes on with a loop&apos;s next round.</extracomment>
        <translation>następne powtórzenie</translation>
    </message>
    <message>
        <source>function %1</source>
        <translation>funkcja %1</translation>
    </message>
    <message>
        <source>answers with %1</source>
        <extracomment>%1 is &quot;a number&quot;, &quot;a text&quot;, &quot;a list&quot;, &quot;true or false&quot; or &quot;nothing&quot;.</extracomment>
        <translation>odpowiedź: %1</translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>After &quot;answers with&quot;.</extracomment>
        <translation>liczba</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>prawda lub fałsz</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>tekst</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>lista</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>brak</translation>
    </message>
    <message>
        <source>call %1</source>
        <extracomment>%1 is a function&apos;s name.</extracomment>
        <translation>wywołaj %1</translation>
    </message>
    <message>
        <source>return</source>
        <extracomment>Leaves a function.</extracomment>
        <translation>wyjdź z funkcji</translation>
    </message>
    <message>
        <source>return %1</source>
        <extracomment>Leaves a function with the answer %1.</extracomment>
        <translation>zwróć %1</translation>
    </message>
    <message>
        <source>true</source>
        <translation>prawda</translation>
    </message>
    <message>
        <source>false</source>
        <translation>fałsz</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>brak wartości</translation>
    </message>
    <message>
        <source>and</source>
        <translation>i</translation>
    </message>
    <message>
        <source>or</source>
        <translation>lub</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nie %1</translation>
    </message>
    <message>
        <source>remainder of %1 ÷ %2</source>
        <translation>reszta z %1 ÷ %2</translation>
    </message>
    <message>
        <source>join %1 %2</source>
        <extracomment>Puts two texts together.</extracomment>
        <translation>połącz %1 i %2</translation>
    </message>
    <message>
        <source>for (ms) %1</source>
        <extracomment>How long something is shown.</extracomment>
        <translation>przez (ms) %1</translation>
    </message>
    <message>
        <source>Not used: a later block takes its place.</source>
        <translation>Ten blok nie działa: zastępuje go późniejszy blok.</translation>
    </message>
    <message>
        <source>show number %1</source>
        <translation>pokaż liczbę %1</translation>
    </message>
    <message>
        <source>show leds %1</source>
        <translation>pokaż diody %1</translation>
    </message>
    <message>
        <source>show icon %1</source>
        <translation>pokaż obrazek %1</translation>
    </message>
    <message>
        <source>show string %1</source>
        <translation>pokaż tekst %1</translation>
    </message>
    <message>
        <source>clear screen</source>
        <translation>wyczyść ekran</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>zawsze</translation>
    </message>
    <message>
        <source>pause (ms) %1</source>
        <extracomment>Waits.</extracomment>
        <translation>czekaj (ms) %1</translation>
    </message>
    <message>
        <source>show arrow %1</source>
        <translation>pokaż strzałkę %1</translation>
    </message>
    <message>
        <source>on button %1 pressed</source>
        <translation>kiedy przycisk %1 naciśnięty</translation>
    </message>
    <message>
        <source>on %1</source>
        <extracomment>%1 is &quot;shake&quot;, &quot;tilt left&quot; or the like.</extracomment>
        <translation>kiedy %1</translation>
    </message>
    <message>
        <source>on pin %1 pressed</source>
        <translation>kiedy pin %1 naciśnięty</translation>
    </message>
    <message>
        <source>on pin %1 released</source>
        <translation>kiedy pin %1 puszczony</translation>
    </message>
    <message>
        <source>on logo %1</source>
        <translation>kiedy logo %1</translation>
    </message>
    <message>
        <source>button %1 is pressed</source>
        <translation>przycisk %1 naciśnięty?</translation>
    </message>
    <message>
        <source>pin %1 is pressed</source>
        <translation>pin %1 naciśnięty?</translation>
    </message>
    <message>
        <source>logo is pressed</source>
        <translation>logo naciśnięte?</translation>
    </message>
    <message>
        <source>is %1 gesture</source>
        <translation>gest %1 wykryty?</translation>
    </message>
    <message>
        <source>running time (ms)</source>
        <translation>czas od startu (ms)</translation>
    </message>
    <message>
        <source>running time (micros)</source>
        <translation>czas od startu (mikrosekundy)</translation>
    </message>
    <message>
        <source>play %1 %2</source>
        <extracomment>%1 is a tone or a melody, and %2 is &quot;until done&quot; or &quot;in background&quot;.</extracomment>
        <translation>odtwórz %1 %2</translation>
    </message>
    <message>
        <source>tone %1 for %2</source>
        <extracomment>%2 is a length of time.</extracomment>
        <translation>dźwięk %1 przez %2</translation>
    </message>
    <message>
        <source>melody %1</source>
        <translation>melodia %1</translation>
    </message>
    <message>
        <source>melody %1 at tempo %2</source>
        <translation>melodia %1 w tempie %2</translation>
    </message>
    <message>
        <source>ring tone (Hz) %1</source>
        <translation>włącz dźwięk (Hz) %1</translation>
    </message>
    <message>
        <source>rest for %1</source>
        <translation>cisza przez %1</translation>
    </message>
    <message>
        <source>%1 beat</source>
        <extracomment>%1 is 1, 1/2, 1/4 and so on.</extracomment>
        <translation>uderzenia: %1</translation>
    </message>
    <message>
        <source>tempo (bpm)</source>
        <translation>tempo (uderzenia/min)</translation>
    </message>
    <message>
        <source>change tempo by (bpm) %1</source>
        <translation>zmień tempo o (uderzenia/min) %1</translation>
    </message>
    <message>
        <source>set tempo to (bpm) %1</source>
        <translation>ustaw tempo na (uderzenia/min) %1</translation>
    </message>
    <message>
        <source>set volume %1</source>
        <translation>ustaw głośność na %1</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>głośność</translation>
    </message>
    <message>
        <source>stop all sounds</source>
        <translation>zatrzymaj wszystkie dźwięki</translation>
    </message>
    <message>
        <source>stop melody %1</source>
        <translation>zatrzymaj melodie %1</translation>
    </message>
    <message>
        <source>play tone %1 for %2</source>
        <translation>odtwórz dźwięk %1 przez %2</translation>
    </message>
    <message>
        <source>play melody %1 at tempo %2</source>
        <translation>odtwórz melodię %1 w tempie %2</translation>
    </message>
    <message>
        <source>start melody %1 repeating %2</source>
        <translation>włącz melodię %1 odtwarzaj %2</translation>
    </message>
    <message>
        <source>plot x %1 y %2</source>
        <extracomment>Switches an LED on.</extracomment>
        <translation>zapal x %1 y %2</translation>
    </message>
    <message>
        <source>unplot x %1 y %2</source>
        <extracomment>Switches an LED off.</extracomment>
        <translation>zgaś x %1 y %2</translation>
    </message>
    <message>
        <source>toggle x %1 y %2</source>
        <translation>przełącz x %1 y %2</translation>
    </message>
    <message>
        <source>point x %1 y %2</source>
        <extracomment>Tells whether that LED is on.</extracomment>
        <translation>czy świeci x %1 y %2</translation>
    </message>
    <message>
        <source>plot x %1 y %2 brightness %3</source>
        <translation>zapal x %1 y %2 jasność %3</translation>
    </message>
    <message>
        <source>point x %1 y %2 brightness</source>
        <translation>jasność diody x %1 y %2</translation>
    </message>
    <message>
        <source>plot bar graph of %1 up to %2</source>
        <translation>pokaż słupek %1 w skali do %2</translation>
    </message>
    <message>
        <source>brightness</source>
        <translation>jasność</translation>
    </message>
    <message>
        <source>set brightness %1</source>
        <translation>ustaw jasność na %1</translation>
    </message>
    <message>
        <source>led enable %1</source>
        <translation>ekran włączony %1</translation>
    </message>
    <message>
        <source>stop animation</source>
        <translation>zatrzymaj animację</translation>
    </message>
    <message>
        <source>set display mode %1</source>
        <translation>ustaw tryb ekranu na %1</translation>
    </message>
    <message>
        <source>every %1 ms</source>
        <translation>co %1 ms</translation>
    </message>
    <message>
        <source>pick random %1 to %2</source>
        <translation>losuj od %1 do %2</translation>
    </message>
    <message>
        <source>pick random true or false</source>
        <translation>losuj prawdę lub fałsz</translation>
    </message>
    <message>
        <source>min of %1 and %2</source>
        <translation>mniejsza z %1 i %2</translation>
    </message>
    <message>
        <source>max of %1 and %2</source>
        <translation>większa z %1 i %2</translation>
    </message>
    <message>
        <source>absolute of %1</source>
        <translation>wartość bezwzględna z %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>zaokrąglij %1</translation>
    </message>
    <message>
        <source>round down %1</source>
        <translation>zaokrąglij w dół %1</translation>
    </message>
    <message>
        <source>round up %1</source>
        <translation>zaokrąglij w górę %1</translation>
    </message>
    <message>
        <source>whole part of %1</source>
        <translation>część całkowita z %1</translation>
    </message>
    <message>
        <source>square root of %1</source>
        <translation>pierwiastek z %1</translation>
    </message>
    <message>
        <source>%1 whole ÷ %2</source>
        <extracomment>Divides, and leaves out the decimals.</extracomment>
        <translation>%1 ÷ %2 bez ułamka</translation>
    </message>
    <message>
        <source>constrain %1 between %2 and %3</source>
        <translation>ogranicz %1 do zakresu od %2 do %3</translation>
    </message>
    <message>
        <source>map %1 from low %2 high %3 to low %4 high %5</source>
        <translation>przelicz %1 ze skali od %2 do %3 na skalę od %4 do %5</translation>
    </message>
    <message>
        <source>%1 add value %2 to end</source>
        <extracomment>%1 is a list, here and in the next labels.</extracomment>
        <translation>dodaj %2 na koniec %1</translation>
    </message>
    <message>
        <source>%1 insert %2 at beginning</source>
        <translation>wstaw %2 na początek %1</translation>
    </message>
    <message>
        <source>%1 insert at %2 value %3</source>
        <translation>wstaw %3 jako element %2 w %1</translation>
    </message>
    <message>
        <source>get and remove last value from %1</source>
        <translation>weź i usuń ostatni element z %1</translation>
    </message>
    <message>
        <source>remove last value from %1</source>
        <translation>usuń ostatni element z %1</translation>
    </message>
    <message>
        <source>get and remove first value from %1</source>
        <translation>weź i usuń pierwszy element z %1</translation>
    </message>
    <message>
        <source>remove first value from %1</source>
        <translation>usuń pierwszy element z %1</translation>
    </message>
    <message>
        <source>%1 get and remove value at %2</source>
        <translation>weź i usuń element %2 z %1</translation>
    </message>
    <message>
        <source>%1 remove value at %2</source>
        <translation>usuń element %2 z %1</translation>
    </message>
    <message>
        <source>%1 find index of %2</source>
        <translation>znajdź indeks %2 w %1</translation>
    </message>
    <message>
        <source>reverse %1</source>
        <translation>odwróć kolejność w %1</translation>
    </message>
    <message>
        <source>get random value from %1</source>
        <translation>losowy element z %1</translation>
    </message>
    <message>
        <source>char from %1 at %2</source>
        <translation>znak %2 z %1</translation>
    </message>
    <message>
        <source>%1 includes %2</source>
        <translation>czy %1 zawiera %2</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>tekst %1 pusty?</translation>
    </message>
    <message>
        <source>split %1 at %2</source>
        <translation>potnij %1 przy każdym %2</translation>
    </message>
    <message>
        <source>substring of %1 from %2 of length %3</source>
        <translation>fragment %1 od %2 o długości %3</translation>
    </message>
    <message>
        <source>parse to number %1</source>
        <translation>zamień %1 na liczbę</translation>
    </message>
    <message>
        <source>convert %1 to text</source>
        <translation>zamień %1 na tekst</translation>
    </message>
    <message>
        <source>create sprite at x %1 y %2</source>
        <translation>utwórz duszka na x %1 y %2</translation>
    </message>
    <message>
        <source>%1 move by %2</source>
        <extracomment>%1 is a sprite, here and in the next labels.</extracomment>
        <translation>przesuń %1 o %2</translation>
    </message>
    <message>
        <source>%1 turn %2 by (°) %3</source>
        <translation>obróć %1 %2 o (°) %3</translation>
    </message>
    <message>
        <source>%1 set %2 to %3</source>
        <translation>duszek %1 ustaw %2 na %3</translation>
    </message>
    <message>
        <source>%1 change %2 by %3</source>
        <translation>duszek %1 zmień %2 o %3</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%2 is &quot;x&quot;, &quot;brightness&quot; or the like.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 if on edge, bounce</source>
        <translation>%1 jeżeli na brzegu, odbij się</translation>
    </message>
    <message>
        <source>is %1 touching %2</source>
        <translation>czy %1 dotyka %2</translation>
    </message>
    <message>
        <source>is %1 touching edge</source>
        <translation>czy %1 dotyka brzegu</translation>
    </message>
    <message>
        <source>is %1 deleted</source>
        <translation>duszek %1 usunięty?</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>usuń duszka %1</translation>
    </message>
    <message>
        <source>score</source>
        <translation>wynik</translation>
    </message>
    <message>
        <source>set score %1</source>
        <translation>ustaw wynik na %1</translation>
    </message>
    <message>
        <source>change score by %1</source>
        <translation>zmień wynik o %1</translation>
    </message>
    <message>
        <source>set life %1</source>
        <translation>ustaw życia na %1</translation>
    </message>
    <message>
        <source>add life %1</source>
        <translation>dodaj życia %1</translation>
    </message>
    <message>
        <source>remove life %1</source>
        <translation>odejmij życia %1</translation>
    </message>
    <message>
        <source>start countdown (ms) %1</source>
        <translation>zacznij odliczanie (ms) %1</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>koniec gry</translation>
    </message>
    <message>
        <source>is game over</source>
        <translation>gra skończona?</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>gra trwa?</translation>
    </message>
    <message>
        <source>is paused</source>
        <translation>gra wstrzymana?</translation>
    </message>
    <message>
        <source>pause game</source>
        <translation>wstrzymaj grę</translation>
    </message>
    <message>
        <source>resume game</source>
        <translation>wznów grę</translation>
    </message>
    <message>
        <source>create image %1</source>
        <translation>utwórz obraz %1</translation>
    </message>
    <message>
        <source>create big image %1</source>
        <translation>utwórz duży obraz %1</translation>
    </message>
    <message>
        <source>icon image %1</source>
        <translation>gotowy obraz %1</translation>
    </message>
    <message>
        <source>arrow image %1</source>
        <translation>obraz strzałki %1</translation>
    </message>
    <message>
        <source>show image %1 at offset %2</source>
        <translation>pokaż obraz %1 przesunięty o %2</translation>
    </message>
    <message>
        <source>scroll image %1 with offset %2 and interval (ms) %3</source>
        <translation>przewijaj obraz %1 o %2 co (ms) %3</translation>
    </message>
    <message>
        <source>serial write line %1</source>
        <translation>wyślij przez port wiersz %1</translation>
    </message>
    <message>
        <source>serial write string %1</source>
        <translation>wyślij przez port tekst %1</translation>
    </message>
    <message>
        <source>serial write number %1</source>
        <translation>wyślij przez port liczbę %1</translation>
    </message>
    <message>
        <source>serial write value %1 = %2</source>
        <translation>wyślij przez port wartość %1 = %2</translation>
    </message>
    <message>
        <source>print %1</source>
        <translation>wypisz %1</translation>
    </message>
    <message>
        <source>run in background</source>
        <translation>wykonuj w tle</translation>
    </message>
    <message>
        <source>millis (ms)</source>
        <translation>milisekundy od startu</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>uruchom od nowa</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>serce</translation>
    </message>
    <message>
        <source>small heart</source>
        <translation>małe serce</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>tak</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>happy</source>
        <translation>uśmiech</translation>
    </message>
    <message>
        <source>sad</source>
        <translation>smutek</translation>
    </message>
    <message>
        <source>confused</source>
        <translation>zakłopotanie</translation>
    </message>
    <message>
        <source>angry</source>
        <translation>złość</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>sen</translation>
    </message>
    <message>
        <source>surprised</source>
        <translation>zdziwienie</translation>
    </message>
    <message>
        <source>silly</source>
        <translation>głupia mina</translation>
    </message>
    <message>
        <source>fabulous</source>
        <translation>zachwyt</translation>
    </message>
    <message>
        <source>meh</source>
        <translation>obojętność</translation>
    </message>
    <message>
        <source>t-shirt</source>
        <translation>koszulka</translation>
    </message>
    <message>
        <source>roller skate</source>
        <translation>wrotka</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>kaczka</translation>
    </message>
    <message>
        <source>house</source>
        <translation>dom</translation>
    </message>
    <message>
        <source>tortoise</source>
        <translation>żółw</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>motyl</translation>
    </message>
    <message>
        <source>stick figure</source>
        <translation>ludzik</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>duch</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>miecz</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>żyrafa</translation>
    </message>
    <message>
        <source>skull</source>
        <translation>czaszka</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>parasol</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>wąż</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>królik</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>krowa</translation>
    </message>
    <message>
        <source>quarter note</source>
        <translation>ćwierćnuta</translation>
    </message>
    <message>
        <source>eighth note</source>
        <translation>ósemka</translation>
    </message>
    <message>
        <source>pitchfork</source>
        <translation>widły</translation>
    </message>
    <message>
        <source>target</source>
        <translation>tarcza</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>trójkąt</translation>
    </message>
    <message>
        <source>left triangle</source>
        <translation>lewy trójkąt</translation>
    </message>
    <message>
        <source>chess board</source>
        <translation>szachownica</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>romb</translation>
    </message>
    <message>
        <source>small diamond</source>
        <translation>mały romb</translation>
    </message>
    <message>
        <source>square</source>
        <translation>kwadrat</translation>
    </message>
    <message>
        <source>small square</source>
        <translation>mały kwadrat</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>nożyczki</translation>
    </message>
    <message>
        <source>north</source>
        <translation>północ</translation>
    </message>
    <message>
        <source>north east</source>
        <translation>północny wschód</translation>
    </message>
    <message>
        <source>east</source>
        <translation>wschód</translation>
    </message>
    <message>
        <source>south east</source>
        <translation>południowy wschód</translation>
    </message>
    <message>
        <source>south</source>
        <translation>południe</translation>
    </message>
    <message>
        <source>south west</source>
        <translation>południowy zachód</translation>
    </message>
    <message>
        <source>west</source>
        <translation>zachód</translation>
    </message>
    <message>
        <source>north west</source>
        <translation>północny zachód</translation>
    </message>
    <message>
        <source>prelude</source>
        <translation>preludium</translation>
    </message>
    <message>
        <source>ode</source>
        <translation>oda</translation>
    </message>
    <message>
        <source>ringtone</source>
        <translation>dzwonek</translation>
    </message>
    <message>
        <source>birthday</source>
        <translation>urodziny</translation>
    </message>
    <message>
        <source>wedding</source>
        <translation>ślub</translation>
    </message>
    <message>
        <source>funeral</source>
        <translation>pogrzeb</translation>
    </message>
    <message>
        <source>punchline</source>
        <translation>puenta</translation>
    </message>
    <message>
        <source>baddy</source>
        <translation>złoczyńca</translation>
    </message>
    <message>
        <source>chase</source>
        <translation>pościg</translation>
    </message>
    <message>
        <source>jump up</source>
        <translation>skok w górę</translation>
    </message>
    <message>
        <source>jump down</source>
        <translation>skok w dół</translation>
    </message>
    <message>
        <source>power up</source>
        <translation>przypływ mocy</translation>
    </message>
    <message>
        <source>power down</source>
        <translation>utrata mocy</translation>
    </message>
    <message>
        <source>shake</source>
        <translation>potrząśnięcie</translation>
    </message>
    <message>
        <source>logo up</source>
        <translation>logo w górze</translation>
    </message>
    <message>
        <source>logo down</source>
        <translation>logo w dole</translation>
    </message>
    <message>
        <source>tilt left</source>
        <translation>przechył w lewo</translation>
    </message>
    <message>
        <source>tilt right</source>
        <translation>przechył w prawo</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>naciśnięte</translation>
    </message>
    <message>
        <source>touched</source>
        <translation>dotknięte</translation>
    </message>
    <message>
        <source>released</source>
        <translation>puszczone</translation>
    </message>
    <message>
        <source>long pressed</source>
        <translation>przytrzymane</translation>
    </message>
    <message>
        <source>right</source>
        <translation>w prawo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>w lewo</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>kierunek</translation>
    </message>
    <message>
        <source>blink</source>
        <translation>miganie</translation>
    </message>
    <message>
        <source>black and white</source>
        <translation>czarno-biały</translation>
    </message>
    <message>
        <source>greyscale</source>
        <translation>odcienie szarości</translation>
    </message>
    <message>
        <source>until done</source>
        <translation>do końca</translation>
    </message>
    <message>
        <source>in background</source>
        <translation>w tle</translation>
    </message>
    <message>
        <source>looping in background</source>
        <translation>w kółko w tle</translation>
    </message>
    <message>
        <source>once</source>
        <translation>raz</translation>
    </message>
    <message>
        <source>once in background</source>
        <translation>raz w tle</translation>
    </message>
    <message>
        <source>forever in background</source>
        <translation>zawsze w tle</translation>
    </message>
    <message>
        <source>all</source>
        <translation>wszystkie</translation>
    </message>
    <message>
        <source>foreground</source>
        <translation>na pierwszym planie</translation>
    </message>
    <message>
        <source>background</source>
        <translation>grające w tle</translation>
    </message>
    <message>
        <source>comment…</source>
        <extracomment>Stands on a yellow block that has no words yet.</extracomment>
        <translation>komentarz…</translation>
    </message>
    <message>
        <source>acceleration (mg) %1</source>
        <extracomment>%1 is &quot;x&quot;, &quot;y&quot;, &quot;z&quot; or &quot;strength&quot;.</extracomment>
        <translation>przyspieszenie (mg) %1</translation>
    </message>
    <message>
        <source>rotation (°) %1</source>
        <translation>obrót (°) %1</translation>
    </message>
    <message>
        <source>light level</source>
        <translation>poziom światła</translation>
    </message>
    <message>
        <source>temperature (°C)</source>
        <translation>temperatura (°C)</translation>
    </message>
    <message>
        <source>compass heading (°)</source>
        <translation>kierunek kompasu (°)</translation>
    </message>
    <message>
        <source>calibrate compass</source>
        <translation>skalibruj kompas</translation>
    </message>
    <message>
        <source>magnetic force (µT) %1</source>
        <translation>pole magnetyczne (µT) %1</translation>
    </message>
    <message>
        <source>sound level</source>
        <translation>poziom dźwięku</translation>
    </message>
    <message>
        <source>on %1 sound</source>
        <extracomment>%1 is &quot;loud&quot; or &quot;quiet&quot;, here and in the next label.</extracomment>
        <translation>kiedy robi się %1</translation>
    </message>
    <message>
        <source>set %1 sound threshold to %2</source>
        <translation>ustaw próg %1 na %2</translation>
    </message>
    <message>
        <source>sound %1</source>
        <translation>dźwięk %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 Hz, volume %4 to %5, %6 ms %7 %8</source>
        <extracomment>%1 is a wave&apos;s shape, %7 an effect such as vibrato, and %8 how the tone glides.</extracomment>
        <translation>%1 od %2 do %3 Hz, głośność od %4 do %5, %6 ms %7 %8</translation>
    </message>
    <message>
        <source>sound is playing</source>
        <translation>dźwięk jest odtwarzany</translation>
    </message>
    <message>
        <source>music on %1</source>
        <extracomment>%1 is &quot;melody started&quot; or the like.</extracomment>
        <translation>muzyka: kiedy %1</translation>
    </message>
    <message>
        <source>wait (µs) %1</source>
        <translation>czekaj (µs) %1</translation>
    </message>
    <message>
        <source>digital read pin %1</source>
        <translation>odczytaj cyfrowo pin %1</translation>
    </message>
    <message>
        <source>digital write pin %1 to %2</source>
        <translation>ustaw cyfrowo pin %1 na %2</translation>
    </message>
    <message>
        <source>analog read pin %1</source>
        <translation>odczytaj analogowo pin %1</translation>
    </message>
    <message>
        <source>analog write pin %1 to %2</source>
        <translation>ustaw analogowo pin %1 na %2</translation>
    </message>
    <message>
        <source>servo write pin %1 to %2</source>
        <translation>ustaw serwo na pinie %1 na %2</translation>
    </message>
    <message>
        <source>radio set group %1</source>
        <translation>radio: ustaw grupę %1</translation>
    </message>
    <message>
        <source>radio send number %1</source>
        <translation>radio: wyślij liczbę %1</translation>
    </message>
    <message>
        <source>radio send value %1 = %2</source>
        <translation>radio: wyślij wartość %1 = %2</translation>
    </message>
    <message>
        <source>radio send string %1</source>
        <translation>radio: wyślij tekst %1</translation>
    </message>
    <message>
        <source>on radio received number</source>
        <extracomment>The name of a variable follows, here and in the next two labels.</extracomment>
        <translation>kiedy radio odbierze liczbę</translation>
    </message>
    <message>
        <source>on radio received value</source>
        <translation>kiedy radio odbierze wartość</translation>
    </message>
    <message>
        <source>on radio received string</source>
        <translation>kiedy radio odbierze tekst</translation>
    </message>
    <message>
        <source>screen up</source>
        <translation>ekran w górze</translation>
    </message>
    <message>
        <source>screen down</source>
        <translation>ekran w dole</translation>
    </message>
    <message>
        <source>free fall</source>
        <translation>swobodny spadek</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>siła</translation>
    </message>
    <message>
        <source>pitch</source>
        <extracomment>Leaning forwards or backwards.</extracomment>
        <translation>w przód</translation>
    </message>
    <message>
        <source>roll</source>
        <extracomment>Leaning to a side.</extracomment>
        <translation>w bok</translation>
    </message>
    <message>
        <source>loud</source>
        <translation>głośno</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>cicho</translation>
    </message>
    <message>
        <source>giggle</source>
        <extracomment>The names of ready-made sounds.</extracomment>
        <translation>chichot</translation>
    </message>
    <message>
        <source>hello</source>
        <translation>cześć</translation>
    </message>
    <message>
        <source>mysterious</source>
        <translation>tajemniczy</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>ślizg</translation>
    </message>
    <message>
        <source>soaring</source>
        <translation>szybowanie</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>sprężyna</translation>
    </message>
    <message>
        <source>twinkle</source>
        <translation>migotanie</translation>
    </message>
    <message>
        <source>yawn</source>
        <translation>ziewanie</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>sinus</translation>
    </message>
    <message>
        <source>sawtooth</source>
        <translation>piła</translation>
    </message>
    <message>
        <source>triangle wave</source>
        <translation>trójkąt</translation>
    </message>
    <message>
        <source>square wave</source>
        <translation>prostokąt</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>szum</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>bez efektu</translation>
    </message>
    <message>
        <source>warble</source>
        <translation>tryl</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>liniowo</translation>
    </message>
    <message>
        <source>curve</source>
        <translation>po krzywej</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>logarytmicznie</translation>
    </message>
    <message>
        <source>melody note played</source>
        <translation>zagrano nutę melodii</translation>
    </message>
    <message>
        <source>melody started</source>
        <translation>melodia się zaczyna</translation>
    </message>
    <message>
        <source>melody ended</source>
        <translation>melodia się kończy</translation>
    </message>
    <message>
        <source>melody repeated</source>
        <translation>melodia się powtarza</translation>
    </message>
    <message>
        <source>background melody note played</source>
        <translation>zagrano nutę melodii w tle</translation>
    </message>
    <message>
        <source>background melody started</source>
        <translation>melodia w tle się zaczyna</translation>
    </message>
    <message>
        <source>background melody ended</source>
        <translation>melodia w tle się kończy</translation>
    </message>
    <message>
        <source>background melody repeated</source>
        <translation>melodia w tle się powtarza</translation>
    </message>
    <message>
        <source>background melody paused</source>
        <translation>melodia w tle jest wstrzymana</translation>
    </message>
    <message>
        <source>background melody resumed</source>
        <translation>melodia w tle jest wznowiona</translation>
    </message>
</context>
<context>
    <name>BracketBar</name>
    <message>
        <source>Type %1</source>
        <extracomment>%1 is a pair of brackets or other signs.</extracomment>
        <translation>Wpisz %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Next</source>
        <extracomment>Goes to the next step.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>Starts the program, or lets it go on. A small button: about 10 letters fit.</extracomment>
        <translation>Uruchom</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>Runs the program from its beginning. A small button: about 12 letters fit.</extracomment>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <extracomment>A small button: about 14 letters fit.</extracomment>
        <translation>Spowolnienie</translation>
    </message>
    <message>
        <source>Reset code</source>
        <extracomment>Brings back the code as it was when the step began. Must differ from &quot;Restart&quot;.</extracomment>
        <translation>Przywróć kod</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>Lets the app test the pupil&apos;s program.</extracomment>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>Shows the lesson&apos;s own solution.</extracomment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Use this version</source>
        <extracomment>Replaces the pupil&apos;s program by the one that is shown.</extracomment>
        <translation>Użyj tej wersji</translation>
    </message>
    <message>
        <source>Next line</source>
        <extracomment>Runs one line of the program.</extracomment>
        <translation>Następny wiersz</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Poprzedni wiersz</translation>
    </message>
    <message>
        <source>Next picture</source>
        <extracomment>Runs the program until the LEDs change.</extracomment>
        <translation>Następny obrazek</translation>
    </message>
    <message>
        <source>Previous picture</source>
        <translation>Poprzedni obrazek</translation>
    </message>
    <message>
        <source>Just before the crash</source>
        <extracomment>Goes back in time to the snake&apos;s last move before it crashed.</extracomment>
        <translation>Tuż przed zderzeniem</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Zmienne</translation>
    </message>
    <message>
        <source>Requirements</source>
        <extracomment>Opens the list of what the game must do. About 16 letters fit.</extracomment>
        <translation>Wymagania</translation>
    </message>
    <message>
        <source>Take it home</source>
        <extracomment>Saves the program so that it runs outside Snake School. About 16 letters fit.</extracomment>
        <translation>Zabierz do domu</translation>
    </message>
    <message>
        <source>Try it</source>
        <extracomment>Opens a copy of the program, to experiment on. About 12 letters fit.</extracomment>
        <translation>Spróbuj</translation>
    </message>
    <message>
        <source>Play your game</source>
        <translation>Zagraj w swoją grę</translation>
    </message>
    <message>
        <source>Blocks</source>
        <extracomment>The two sides of a switch, for how the program is shown. One short word each.</extracomment>
        <translation>Bloki</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>This step</source>
        <extracomment>The toolbox&apos;s drawer with the blocks that are needed now. Two short words.</extracomment>
        <translation>Ten krok</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Wszystkie bloki</translation>
    </message>
    <message>
        <source>Make a variable</source>
        <translation>Utwórz zmienną</translation>
    </message>
    <message>
        <source>Make a function</source>
        <translation>Utwórz funkcję</translation>
    </message>
    <message>
        <source>Next block</source>
        <extracomment>Runs one block of the program.</extracomment>
        <translation>Następny blok</translation>
    </message>
    <message>
        <source>Previous block</source>
        <translation>Poprzedni blok</translation>
    </message>
    <message>
        <source>Stop here</source>
        <extracomment>In a block&apos;s menu: the program is to pause when it comes to this block.</extracomment>
        <translation>Zatrzymaj tutaj</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikuj</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
</context>
<context>
    <name>Category</name>
    <message>
        <source>Basic</source>
        <extracomment>The drawers of the toolbox have about ten letters of room.</extracomment>
        <translation>Podstawowe</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Wejście</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Muzyka</translation>
    </message>
    <message>
        <source>LED</source>
        <translation>LED</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Rysowanie</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Pętle</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logika</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Zmienne</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>Matematyka</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funkcje</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listy</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Piny</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Port USB</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrola</translation>
    </message>
</context>
<context>
    <name>CheckChoices</name>
    <message>
        <source>Pictures and text</source>
        <translation>Obrazki i tekst</translation>
    </message>
    <message>
        <source>It shows the same pictures as this step&apos;s program</source>
        <translation>Pokazuje te same obrazki co program tego kroku</translation>
    </message>
    <message>
        <source>It shows the same pictures, in the same colours</source>
        <translation>Pokazuje te same obrazki w tych samych kolorach</translation>
    </message>
    <message>
        <source>It writes the same text as this step&apos;s program</source>
        <translation>Wypisuje ten sam tekst co program tego kroku</translation>
    </message>
    <message>
        <source>Only the snake&apos;s head is shown</source>
        <translation>Widać tylko głowę węża</translation>
    </message>
    <message>
        <source>Only the starting snake is shown</source>
        <translation>Widać tylko węża w pozycji startowej</translation>
    </message>
    <message>
        <source>The border has no gap</source>
        <translation>Ramka nie ma przerw</translation>
    </message>
    <message>
        <source>The head has a colour of its own</source>
        <translation>Głowa ma własny kolor</translation>
    </message>
    <message>
        <source>Moving and steering</source>
        <translation>Ruch i sterowanie</translation>
    </message>
    <message>
        <source>The snake gains a new head</source>
        <translation>Wąż dostaje nową głowę</translation>
    </message>
    <message>
        <source>The snake moves one cell</source>
        <translation>Wąż przesuwa się o jedno pole</translation>
    </message>
    <message>
        <source>A picture waits for a press</source>
        <translation>Obrazek czeka na naciśnięcie</translation>
    </message>
    <message>
        <source>The snake sets off and keeps moving</source>
        <translation>Wąż rusza i porusza się dalej</translation>
    </message>
    <message>
        <source>The snake is not too fast</source>
        <translation>Wąż nie jest za szybki</translation>
    </message>
    <message>
        <source>Button A turns the snake left</source>
        <translation>Przycisk A skręca wężem w lewo</translation>
    </message>
    <message>
        <source>Button B turns the snake right</source>
        <translation>Przycisk B skręca wężem w prawo</translation>
    </message>
    <message>
        <source>The up arrow steers the snake</source>
        <translation>Strzałka w górę steruje wężem</translation>
    </message>
    <message>
        <source>All four arrows steer the snake</source>
        <translation>Wszystkie cztery strzałki sterują wężem</translation>
    </message>
    <message>
        <source>The snake cannot go backwards</source>
        <translation>Wąż nie może zawrócić w miejscu</translation>
    </message>
    <message>
        <source>The snake can go backwards</source>
        <translation>Wąż może zawrócić w miejscu</translation>
    </message>
    <message>
        <source>Two quick presses do not turn the snake round</source>
        <translation>Dwa szybkie naciśnięcia nie zawracają węża</translation>
    </message>
    <message>
        <source>A short press counts</source>
        <translation>Krótkie naciśnięcie się liczy</translation>
    </message>
    <message>
        <source>The snake comes back on the other side</source>
        <translation>Wąż wraca z drugiej strony</translation>
    </message>
    <message>
        <source>Other keys change nothing</source>
        <translation>Inne klawisze niczego nie zmieniają</translation>
    </message>
    <message>
        <source>Q ends the program</source>
        <translation>Q kończy program</translation>
    </message>
    <message>
        <source>The cursor is hidden during the game</source>
        <translation>Kursor jest ukryty podczas gry</translation>
    </message>
    <message>
        <source>The space bar pauses the game</source>
        <translation>Spacja wstrzymuje grę</translation>
    </message>
    <message>
        <source>The end of a game</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>The top wall ends the game</source>
        <translation>Górna ściana kończy grę</translation>
    </message>
    <message>
        <source>Each wall ends the game</source>
        <translation>Każda ściana kończy grę</translation>
    </message>
    <message>
        <source>The game ends when the snake bites itself</source>
        <translation>Gra się kończy, gdy wąż ugryzie sam siebie</translation>
    </message>
    <message>
        <source>A crash brings a text</source>
        <translation>Po zderzeniu pojawia się tekst</translation>
    </message>
    <message>
        <source>The picture blinks after a crash</source>
        <translation>Po zderzeniu obraz miga</translation>
    </message>
    <message>
        <source>A crash ends the program</source>
        <translation>Zderzenie kończy program</translation>
    </message>
    <message>
        <source>A new game begins like the first</source>
        <translation>Nowa gra zaczyna się tak jak pierwsza</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Dźwięki</translation>
    </message>
    <message>
        <source>Each move has a tone</source>
        <translation>Każdy ruch ma dźwięk</translation>
    </message>
    <message>
        <source>A turn has a tone of its own</source>
        <translation>Skręt ma własny dźwięk</translation>
    </message>
    <message>
        <source>The start has a tone of its own</source>
        <translation>Start ma własny dźwięk</translation>
    </message>
    <message>
        <source>A crash has a tone of its own</source>
        <translation>Zderzenie ma własny dźwięk</translation>
    </message>
    <message>
        <source>Eating has a tone of its own</source>
        <translation>Jedzenie ma własny dźwięk</translation>
    </message>
    <message>
        <source>The tone rises as the snake goes up</source>
        <translation>Dźwięk jest coraz wyższy, gdy wąż idzie w górę</translation>
    </message>
    <message>
        <source>A good game ends with a fanfare</source>
        <translation>Dobra gra kończy się fanfarą</translation>
    </message>
    <message>
        <source>Food and score</source>
        <translation>Jedzenie i wynik</translation>
    </message>
    <message>
        <source>One piece of food appears and stays put</source>
        <translation>Pojawia się jedna porcja jedzenia i zostaje na miejscu</translation>
    </message>
    <message>
        <source>The food has a colour of its own</source>
        <translation>Jedzenie ma własny kolor</translation>
    </message>
    <message>
        <source>Food never lands on the snake</source>
        <translation>Jedzenie nigdy nie trafia na węża</translation>
    </message>
    <message>
        <source>Food lands in a random place</source>
        <translation>Jedzenie trafia w losowe miejsce</translation>
    </message>
    <message>
        <source>The snake grows when it eats</source>
        <translation>Wąż rośnie, gdy je</translation>
    </message>
    <message>
        <source>A full playfield does not freeze the program</source>
        <translation>Pełna plansza nie zawiesza programu</translation>
    </message>
    <message>
        <source>The food blinks</source>
        <translation>Jedzenie miga</translation>
    </message>
    <message>
        <source>The food is dimmer than the snake</source>
        <translation>Jedzenie świeci słabiej niż wąż</translation>
    </message>
    <message>
        <source>A second piece of food sometimes appears</source>
        <translation>Czasem pojawia się druga porcja jedzenia</translation>
    </message>
    <message>
        <source>The score is shown each time the snake eats</source>
        <translation>Wynik widać za każdym razem, gdy wąż je</translation>
    </message>
    <message>
        <source>The score is shown at the end</source>
        <translation>Wynik widać na końcu</translation>
    </message>
    <message>
        <source>The snake finds the food by itself</source>
        <translation>Wąż sam znajduje jedzenie</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Przyspieszanie</translation>
    </message>
    <message>
        <source>Eating makes the snake faster</source>
        <translation>Jedzenie przyspiesza węża</translation>
    </message>
    <message>
        <source>The snake gets faster as it moves</source>
        <translation>Wąż przyspiesza z każdym ruchem</translation>
    </message>
    <message>
        <source>The speed has a limit</source>
        <translation>Prędkość ma granicę</translation>
    </message>
    <message>
        <source>A new game starts slowly again</source>
        <translation>Nowa gra znów zaczyna się powoli</translation>
    </message>
    <message>
        <source>The game starts faster than usual</source>
        <translation>Gra zaczyna się szybciej niż zwykle</translation>
    </message>
    <message>
        <source>A text shows the speed</source>
        <translation>Tekst pokazuje prędkość</translation>
    </message>
    <message>
        <source>What the game has by now, so that Check expects it</source>
        <translation>Co gra już ma, aby sprawdzanie to uwzględniało</translation>
    </message>
    <message>
        <source>A start screen</source>
        <translation>Ekran startowy</translation>
    </message>
    <message>
        <source>Edges that the snake goes through</source>
        <translation>Krawędzie, przez które wąż przechodzi</translation>
    </message>
    <message>
        <source>Food on the playfield</source>
        <translation>Jedzenie na planszy</translation>
    </message>
    <message>
        <source>A snake that eats</source>
        <translation>Wąż, który je</translation>
    </message>
</context>
<context>
    <name>ClassFolder</name>
    <message numerus="yes">
        <source>A class can have at most %n pupil(s).</source>
        <translation>
            <numerusform>Klasa może mieć najwyżej %n ucznia.</numerusform>
            <numerusform>Klasa może mieć najwyżej %n uczniów.</numerusform>
            <numerusform>Klasa może mieć najwyżej %n uczniów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The class in %1 has been deleted.</source>
        <translation>Klasa w folderze %1 została usunięta.</translation>
    </message>
    <message>
        <source>There is a class in %1 already. Choose another folder.</source>
        <translation>W folderze %1 jest już klasa. Wybierz inny folder.</translation>
    </message>
    <message>
        <source>A pupil needs a name.</source>
        <translation>Podaj imię ucznia.</translation>
    </message>
    <message>
        <source>Another pupil is called %1 already.</source>
        <translation>Na liście jest już ktoś o imieniu %1.</translation>
    </message>
    <message>
        <source>That pupil is no longer in the class.</source>
        <translation>Tego ucznia nie ma już w klasie.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Nie udało się usunąć %1.</translation>
    </message>
    <message>
        <source>The class in %1 lies in the bin.</source>
        <translation>Klasa w folderze %1 jest w koszu.</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>The folder %1 cannot be reached.</source>
        <translation>Folder %1 jest niedostępny.</translation>
    </message>
    <message>
        <source>There is no class in the folder %1.</source>
        <translation>W folderze %1 nie ma klasy.</translation>
    </message>
    <message>
        <source>The class list %1 comes from a newer Snake School.</source>
        <translation>Lista klasy %1 pochodzi z nowszej wersji Snake School.</translation>
    </message>
    <message>
        <source>The class list %1 cannot be read. It may be damaged, or still being copied.</source>
        <translation>Nie da się odczytać listy klasy %1. Może jest uszkodzona albo jeszcze się kopiuje.</translation>
    </message>
</context>
<context>
    <name>ClassQuestions</name>
    <message>
        <source>Keep</source>
        <extracomment>The answer that deletes nothing.</extracomment>
        <translation>Zachowaj</translation>
    </message>
    <message>
        <source>Delete the pupil</source>
        <translation>Usuń ucznia</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Usuń klasę</translation>
    </message>
    <message>
        <source>How pupils join</source>
        <translation>Jak dołączyć do klasy</translation>
    </message>
    <message>
        <source>The class folder is %1</source>
        <translation>Folder klasy: %1</translation>
    </message>
    <message>
        <source>From the bin, you can bring it all back for %1 days. What is erased for good cannot be brought back.</source>
        <translation>Z kosza można wszystko przywrócić przez %1 dni. Tego, co usunięto na zawsze, nie da się przywrócić.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Nie da się tego cofnąć.</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Przenieś do kosza</translation>
    </message>
    <message>
        <source>Delete %1 from the class, with all their programs, results and answers? A partner keeps what they did together.</source>
        <translation>Usunąć z klasy osobę o imieniu %1 wraz ze wszystkimi jej programami, wynikami i odpowiedziami? Druga osoba z pary zachowa wspólną pracę.</translation>
    </message>
    <message>
        <source>Delete the class %1, with every pupil’s name, programs, results and answers?</source>
        <translation>Usunąć klasę %1 wraz z imionami, programami, wynikami i odpowiedziami wszystkich uczniów?</translation>
    </message>
    <message>
        <source>If IT has set the school’s folder, pupils click their class and their name on the first screen. Otherwise, click “Join a class” once on each laptop, and choose the class folder or the folder round it. A pupil’s work follows them to any laptop.</source>
        <translation>Jeśli administrator ustawił folder szkoły, uczniowie klikają na pierwszym ekranie swoją klasę i swoje imię. Jeśli nie, na każdym laptopie kliknij raz „Dołącz do klasy” i wybierz folder klasy albo folder, w którym on się znajduje. Praca ucznia jest dostępna na każdym laptopie.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Usuń na zawsze</translation>
    </message>
</context>
<context>
    <name>CodeTools</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
</context>
<context>
    <name>ColourNames</name>
    <message>
        <source>black</source>
        <extracomment>This and the other colours stand alone, after a colon.</extracomment>
        <translation>czarny</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>szary</translation>
    </message>
    <message>
        <source>white</source>
        <translation>biały</translation>
    </message>
    <message>
        <source>red</source>
        <translation>czerwony</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>pomarańczowy</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>żółty</translation>
    </message>
    <message>
        <source>green</source>
        <translation>zielony</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>niebieski</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>fioletowy</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the window, or saves a picture of it.</source>
        <translation>Otwiera okno lub zapisuje jego obraz.</translation>
    </message>
    <message>
        <source>Runs a program and prints its frames, tones and text.</source>
        <translation>Uruchamia program i wypisuje jego klatki, dźwięki i tekst.</translation>
    </message>
    <message>
        <source>Prints the program of a stage&apos;s last step.</source>
        <translation>Wypisuje program z ostatniego kroku danego etapu.</translation>
    </message>
    <message>
        <source>Looks for mistakes in a course, or in the built-in courses.</source>
        <translation>Szuka błędów we wskazanym kursie lub w kursach wbudowanych.</translation>
    </message>
    <message>
        <source>Snake School teaches programming by building Snake in seven stages.</source>
        <translation>Snake School uczy programowania przez tworzenie gry Snake w siedmiu etapach.</translation>
    </message>
    <message>
        <source>Stages: %1</source>
        <translation>Etapy: %1</translation>
    </message>
    <message>
        <source>Every command takes %1, with one of: %2</source>
        <translation>Każde polecenie przyjmuje opcję %1 z jedną z wartości: %2</translation>
    </message>
    <message>
        <source>Exit status: 0 all is well; 1 the program or course has a fault; 2 wrong usage, unreadable input or a missing tool.</source>
        <translation>Kod wyjścia: 0 – wszystko w porządku; 1 – błąd w programie lub kursie; 2 – niepoprawne użycie, nieczytelne dane wejściowe lub brak narzędzia.</translation>
    </message>
    <message>
        <source>There is no command “%1”. %2 lists the commands.</source>
        <translation>Nie ma polecenia „%1”. Listę poleceń wyświetla %2.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Użycie: %1</translation>
    </message>
    <message>
        <source>This command does not take “%1”.</source>
        <translation>To polecenie nie przyjmuje „%1”.</translation>
    </message>
    <message>
        <source>This command needs a file.</source>
        <translation>To polecenie wymaga podania pliku.</translation>
    </message>
    <message>
        <source>Lets the autopilot play a game, and prints how it went.</source>
        <translation>Uruchamia grę z autopilotem i wypisuje, jak mu poszło.</translation>
    </message>
    <message>
        <source>Plays a program and says whether it does all that a stage asks.</source>
        <translation>Uruchamia program i sprawdza, czy robi on wszystko, czego wymaga dany etap.</translation>
    </message>
    <message>
        <source>Saves the files that run a program on the real thing.</source>
        <translation>Zapisuje pliki potrzebne do uruchomienia programu poza Snake School.</translation>
    </message>
    <message>
        <source>Saves the pupil&apos;s handout or the teacher&apos;s guide.</source>
        <translation>Zapisuje kartę pracy ucznia lub przewodnik nauczyciela.</translation>
    </message>
    <message>
        <source>Saves a class&apos;s results for a spreadsheet.</source>
        <translation>Zapisuje wyniki klasy w pliku dla arkusza kalkulacyjnego.</translation>
    </message>
    <message>
        <source>This command needs a folder.</source>
        <translation>To polecenie wymaga podania folderu.</translation>
    </message>
    <message>
        <source>The output could not be written. Is the disk full?</source>
        <translation>Nie udało się zapisać wyniku. Czy dysk jest pełny?</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Zaliczone.</translation>
    </message>
    <message>
        <source>%1 is not a course: it has no course.json.</source>
        <translation>%1 nie jest kursem: brakuje pliku course.json.</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes in %n step(s).</source>
        <translation>
            <numerusform>Brak błędów w %n kroku.</numerusform>
            <numerusform>Brak błędów w %n krokach.</numerusform>
            <numerusform>Brak błędów w %n krokach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n mistake(s).</source>
        <translation>
            <numerusform>Znaleziono %n błąd.</numerusform>
            <numerusform>Znaleziono %n błędy.</numerusform>
            <numerusform>Znaleziono %n błędów.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is missing. Name a folder to save in.</source>
        <translation>Brakuje opcji %1. Podaj folder, w którym zapisać pliki.</translation>
    </message>
    <message>
        <source>Already there: %1. Choose another folder, or add %2 to overwrite.</source>
        <extracomment>%1 is a list of files, %2 an option of the command.</extracomment>
        <translation>Te pliki już istnieją: %1. Wybierz inny folder albo dodaj %2, żeby je zastąpić.</translation>
    </message>
    <message>
        <source>%1 is missing. Name a PDF file to save.</source>
        <translation>Brakuje opcji %1. Podaj nazwę pliku PDF do zapisania.</translation>
    </message>
    <message>
        <source>%1 is already there, and is not a PDF. Choose another name.</source>
        <translation>%1 już istnieje i nie jest plikiem PDF. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>Score: %1. Length: %2. Moves: %3.</source>
        <translation>Wynik: %1. Długość: %2. Ruchy: %3.</translation>
    </message>
    <message>
        <source>The autopilot won.</source>
        <translation>Autopilot wygrał.</translation>
    </message>
    <message>
        <source>The autopilot crashed.</source>
        <translation>Autopilot się rozbił.</translation>
    </message>
    <message>
        <source>The autopilot was stopped.</source>
        <translation>Autopilot został zatrzymany.</translation>
    </message>
    <message>
        <source>Only the autopilot can play here, so add %1. To play yourself, use %2.</source>
        <translation>Tutaj może grać tylko autopilot, więc dodaj %1. Jeśli chcesz zagrać samodzielnie, użyj %2.</translation>
    </message>
    <message>
        <source>%1 is missing. Name a file to save as.</source>
        <translation>Brakuje opcji %1. Podaj nazwę pliku do zapisania.</translation>
    </message>
    <message>
        <source>The course “%1” cannot be read from the class folder, so the work in it is left out.</source>
        <translation>Nie da się odczytać kursu „%1” z folderu klasy, więc prace z tego kursu zostały pominięte.</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 to %2, not “%3”.</source>
        <translation>Wartość %1 musi być liczbą od 0 do %2, a nie „%3”.</translation>
    </message>
    <message>
        <source>“%1” is not a key press. Write the time in milliseconds, a colon, and a letter or one of: %2</source>
        <translation>„%1” nie opisuje naciśnięcia klawisza. Wpisz czas w milisekundach, dwukropek, a potem literę lub jedną z nazw: %2</translation>
    </message>
    <message>
        <source>There is no screen to open the window on.</source>
        <translation>Nie ma ekranu, na którym można otworzyć okno.</translation>
    </message>
    <message>
        <source>(set aside)</source>
        <translation>(odłożony na bok)</translation>
    </message>
    <message>
        <source>%1 is already there, and is not a PNG picture. Choose another name.</source>
        <translation>Plik %1 już istnieje i nie jest obrazem PNG. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>This program has too many blocks for one picture.</source>
        <translation>Ten program ma za dużo bloków, żeby zmieścić się na jednym obrazku.</translation>
    </message>
    <message>
        <source>Shows a micro:bit program as blocks.</source>
        <translation>Pokazuje program na micro:bita jako bloki.</translation>
    </message>
    <message>
        <source>The course %1 has no blocks.</source>
        <translation>Kurs %1 nie ma bloków.</translation>
    </message>
    <message>
        <source>The name of the picture must end with .png.</source>
        <translation>Nazwa obrazka musi kończyć się na .png.</translation>
    </message>
    <message>
        <source>Saves one pupil&apos;s page, for a parent.</source>
        <translation>Zapisuje stronę jednego ucznia dla rodziców.</translation>
    </message>
    <message>
        <source>Choose either a stage with %1, or a lesson with %2.</source>
        <translation>Wybierz albo etap (%1), albo lekcję (%2).</translation>
    </message>
    <message>
        <source>The class has no pupils.</source>
        <translation>W klasie nie ma uczniów.</translation>
    </message>
    <message>
        <source>The course “%1” is not built in, and cannot be read from the class folder.</source>
        <translation>Kurs „%1” nie jest wbudowany i nie można go odczytać z folderu klasy.</translation>
    </message>
    <message>
        <source>The course “%1” has been taken back, or was never given to the class, so the work in it is left out. The work is kept, and counts again when you give the course to the class.</source>
        <translation>Kurs „%1” został wycofany albo nigdy nie był udostępniony klasie, więc prace z tego kursu zostały pominięte. Prace są zachowane i będą się znów liczyć po udostępnieniu kursu klasie.</translation>
    </message>
    <message>
        <source>%1 is saved as CSV, whatever its name says. End the name with .csv, so that a spreadsheet opens it.</source>
        <translation>Plik %1 zapisano jako CSV, niezależnie od nazwy. Zakończ nazwę na .csv, aby otwierał się w arkuszu kalkulacyjnym.</translation>
    </message>
    <message>
        <source>A pupil&apos;s page is a PDF, so it cannot be saved as %1. End the name with .pdf.</source>
        <translation>Strona ucznia to PDF, więc nie da się jej zapisać jako %1. Zakończ nazwę na .pdf.</translation>
    </message>
    <message>
        <source>%1 is only for games that run in a browser.</source>
        <extracomment>%1 is an option of the command.</extracomment>
        <translation>Opcja %1 jest tylko dla gier, które działają w przeglądarce.</translation>
    </message>
    <message>
        <source>Snake %1 won.</source>
        <translation>Wygrał wąż %1.</translation>
    </message>
    <message>
        <source>It was a draw.</source>
        <translation>Był remis.</translation>
    </message>
    <message>
        <source>Scores: %1 and %2. Moves: %3.</source>
        <translation>Wyniki: %1 i %2. Ruchy: %3.</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <extracomment>%1 and %2 are options of a command.</extracomment>
        <translation>%1 działa tylko z %2.</translation>
    </message>
    <message>
        <source>Plays the autopilot cup, and prints its table.</source>
        <translation>Rozgrywa puchar autopilotów i wypisuje tabelę.</translation>
    </message>
    <message>
        <source>This course has no autopilot challenge.</source>
        <translation>Ten kurs nie ma wyzwania z autopilotem.</translation>
    </message>
</context>
<context>
    <name>CourseChange</name>
    <message>
        <source>The step that you were on is no longer in the course, so you go on here.</source>
        <translation>Twojego ostatniego kroku nie ma już w kursie, więc kontynuujesz tutaj.</translation>
    </message>
    <message>
        <source>Your teacher has added or changed this step.</source>
        <translation>Ten krok został dodany lub zmieniony przez nauczyciela.</translation>
    </message>
    <message>
        <source>If your code does not fit, %1 gives you the program that this step starts from.</source>
        <extracomment>%1 is the name of the button Reset code.</extracomment>
        <translation>Jeśli twój kod nie pasuje, przycisk „%1” da ci program, od którego zaczyna się ten krok.</translation>
    </message>
</context>
<context>
    <name>CourseFolders</name>
    <message>
        <source>The course in %1 is too large: it may have 1000 files and 32 MB.</source>
        <translation>Kurs w folderze %1 jest za duży: może mieć najwyżej 1000 plików i 32 MB.</translation>
    </message>
    <message>
        <source>Could not read %1.</source>
        <translation>Nie udało się odczytać %1.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Nie udało się usunąć %1.</translation>
    </message>
</context>
<context>
    <name>CoursePictures</name>
    <message>
        <source>The picture “%1” is not in the stage&apos;s folder.</source>
        <translation>Obrazka „%1” nie ma w folderze etapu.</translation>
    </message>
    <message>
        <source>“%1” is not an SVG, PNG or JPEG picture.</source>
        <translation>„%1” nie jest obrazkiem SVG, PNG ani JPEG.</translation>
    </message>
    <message>
        <source>The picture “%1” is too large or too intricate. Save it as a smaller PNG file.</source>
        <translation>Obrazek „%1” jest za duży lub zbyt złożony. Zapisz go jako mniejszy plik PNG.</translation>
    </message>
    <message>
        <source>The picture “%1” holds or points to other files. Save it as a PNG file.</source>
        <translation>Obrazek „%1” zawiera inne pliki lub się do nich odwołuje. Zapisz go jako plik PNG.</translation>
    </message>
</context>
<context>
    <name>CourseReader</name>
    <message>
        <source>This course needs a newer version of Snake School.</source>
        <translation>Ten kurs wymaga nowszej wersji Snake School.</translation>
    </message>
    <message>
        <source>The field “%1” is missing or has a wrong value.</source>
        <translation>Brakuje pola „%1” lub ma ono niepoprawną wartość.</translation>
    </message>
    <message>
        <source>“%1” is outside this folder.</source>
        <translation>„%1” znajduje się poza tym folderem.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing or extra comma, quote or bracket.</source>
        <translation>To nie jest poprawny JSON. Poszukaj brakującego lub zbędnego przecinka, cudzysłowu albo nawiasu.</translation>
    </message>
    <message>
        <source>There is no text in any language, such as en.md.</source>
        <translation>Nie ma tekstu w żadnym języku, na przykład pliku en.md.</translation>
    </message>
    <message>
        <source>The course’s texts and programs are too large together.</source>
        <translation>Teksty i programy kursu zajmują łącznie za dużo miejsca.</translation>
    </message>
</context>
<context>
    <name>CupGame</name>
    <message>
        <source>The snake filled the playfield.</source>
        <translation>Wąż wypełnił planszę.</translation>
    </message>
    <message>
        <source>The snake used all its moves.</source>
        <translation>Wąż wykorzystał wszystkie ruchy.</translation>
    </message>
    <message>
        <source>The snake crashed.</source>
        <translation>Wąż się zderzył.</translation>
    </message>
    <message>
        <source>The snake stopped moving.</source>
        <translation>Wąż przestał się ruszać.</translation>
    </message>
    <message>
        <source>The program took too long over its moves.</source>
        <translation>Ruchy zajęły programowi za dużo czasu.</translation>
    </message>
    <message>
        <source>No snake was seen moving one cell at a time.</source>
        <translation>Nie było widać węża, który przesuwa się o jedno pole naraz.</translation>
    </message>
    <message>
        <source>The playfield stopped showing the course&apos;s game: one snake that moves one cell at a time, and one piece of food.</source>
        <translation>Plansza przestała pokazywać grę z kursu: jednego węża, który przesuwa się o jedno pole naraz, i jedną porcję jedzenia.</translation>
    </message>
    <message>
        <source>The food came near the snake&apos;s head far more often than by chance, so no meal counts.</source>
        <translation>Jedzenie pojawiało się przy głowie węża dużo częściej niż przypadkiem, więc żadna porcja się nie liczy.</translation>
    </message>
</context>
<context>
    <name>CupResult</name>
    <message>
        <source>The snake never turned. Does the program have an autopilot?</source>
        <translation>Wąż ani razu nie skręcił. Czy program ma autopilota?</translation>
    </message>
    <message>
        <source>In %1 of %2 games: %3</source>
        <extracomment>%3 is a sentence that says how they ended.</extracomment>
        <translation>W %1 z %2 gier: %3</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Web page</source>
        <translation>Strona WWW</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Canvas</source>
        <extracomment>The drawing area of a web page, the HTML element &lt;canvas&gt;.</extracomment>
        <translation>Płótno</translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>This “%1” is never closed. A “%2” is missing.</source>
        <extracomment>%1 is an opening bracket, %2 its closing bracket.</extracomment>
        <translation>Ten nawias „%1” nie jest zamknięty. Brakuje „%2”.</translation>
    </message>
    <message>
        <source>This “%1” has nothing to close. Is there one too many, or is a “%2” missing?</source>
        <translation>Ten nawias „%1” niczego nie zamyka. Jest o jeden za dużo, a może brakuje „%2”?</translation>
    </message>
    <message>
        <source>This text never ends. Put a %1 after it.</source>
        <extracomment>%1 is a quotation mark.</extracomment>
        <translation>Ten tekst nigdzie się nie kończy. Wstaw po nim znak %1.</translation>
    </message>
    <message>
        <source>This comment never ends. Put */ after it.</source>
        <translation>Ten komentarz nigdzie się nie kończy. Wstaw po nim */.</translation>
    </message>
    <message>
        <source>The sign %1 only looks like %2. Delete it and type %2 instead.</source>
        <extracomment>%1 and %2 are single signs, such as a curly and a straight quotation mark.</extracomment>
        <translation>Znak %1 tylko wygląda jak %2. Usuń go i wpisz %2.</translation>
    </message>
    <message>
        <source>An invisible sign is hiding here. Delete it.</source>
        <translation>Ukrył się tu niewidoczny znak. Usuń go.</translation>
    </message>
    <message>
        <source>A “%1” is missing here.</source>
        <translation>Brakuje tu „%1”.</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Is something missing just before it?</source>
        <translation>„%1” tu nie pasuje. Może tuż przed tym miejscem czegoś brakuje?</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Po „%1” czegoś brakuje.</translation>
    </message>
    <message>
        <source>The name “%1” has been made once already. Use that one, or pick another name.</source>
        <translation>Nazwa „%1” została już utworzona. Użyj tej, która już jest, albo wybierz inną.</translation>
    </message>
    <message>
        <source>This program is too large. The limit is 1 MB.</source>
        <translation>Ten program jest za duży. Może mieć najwyżej 1 MB.</translation>
    </message>
    <message>
        <source>Too many things are inside each other here. Split them up.</source>
        <translation>Ten kod ma za dużo zagnieżdżeń (części jedna w drugiej). Podziel go.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Check the spelling.</source>
        <translation>Nazwa „%1” jest nieznana. Sprawdź pisownię.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Did you mean “%2”?</source>
        <translation>Nazwa „%1” jest nieznana. Czy chodzi o „%2”?</translation>
    </message>
    <message>
        <source>“%1” does not work in Snake School.</source>
        <translation>„%1” nie działa w Snake School.</translation>
    </message>
    <message>
        <source>Something made with “const” cannot be changed. Make it with “let” instead.</source>
        <translation>Tego, co utworzono słowem „const”, nie można zmieniać. Zamiast „const” użyj „let”.</translation>
    </message>
    <message>
        <source>This line uses something that has no value. Did you read past the end of a list, or forget to give a variable a value?</source>
        <translation>Ten wiersz używa czegoś, co nie ma wartości. Może sięgasz poza koniec listy albo jakaś zmienna nie dostała wartości?</translation>
    </message>
    <message>
        <source>“%1” is not a function, so it cannot be called. Check the spelling.</source>
        <translation>„%1” nie jest funkcją, więc nie da się tego wywołać. Sprawdź pisownię.</translation>
    </message>
    <message>
        <source>This line uses a name before the line that makes it has run.</source>
        <translation>Ten wiersz używa nazwy, zanim wykona się wiersz, który ją tworzy.</translation>
    </message>
    <message>
        <source>The program stopped itself and said: %1</source>
        <extracomment>%1 is the program&apos;s own text.</extracomment>
        <translation>Program sam się zatrzymał i zostawił wiadomość: %1</translation>
    </message>
    <message>
        <source>The program could not carry out this line.</source>
        <translation>Program nie mógł wykonać tego wiersza.</translation>
    </message>
    <message>
        <source>The program cannot wait here. Move the waiting into an ordinary function.</source>
        <translation>Program nie może tu czekać. Przenieś kod, który czeka, do zwykłej funkcji.</translation>
    </message>
    <message>
        <source>This loop never ends and never takes a pause, so nothing else can happen.</source>
        <translation>Ta pętla nigdy się nie kończy i nie robi pauzy, więc nic innego nie może się wydarzyć.</translation>
    </message>
    <message>
        <source>A function keeps calling itself and never finishes.</source>
        <translation>Funkcja ciągle wywołuje samą siebie i nigdy się nie kończy.</translation>
    </message>
    <message>
        <source>The program has used up its memory. Does a list or a text keep growing?</source>
        <translation>Program zużył całą swoją pamięć. Może jakaś lista albo tekst ciągle rośnie?</translation>
    </message>
    <message>
        <source>The program has started too many things at once. Is a loop starting them?</source>
        <translation>Program uruchomił za dużo rzeczy naraz. Może uruchamia je pętla?</translation>
    </message>
    <message>
        <source>The program sends out too much text or sound at once. Add a pause, or send less.</source>
        <translation>Program wysyła za dużo tekstu lub dźwięków naraz. Dodaj pauzę albo wysyłaj mniej.</translation>
    </message>
    <message>
        <source>The program took so long that it was stopped. It may still be right, so try again.</source>
        <translation>Program potrzebował tak dużo czasu, że został zatrzymany. Mimo to może być poprawny, więc spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>Snake School could not go on running the program. Try again.</source>
        <translation>Aplikacja Snake School nie mogła dalej wykonywać programu. Spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>Snake School needs the program %1, which could not be started. Ask your teacher to install it.</source>
        <extracomment>%1 is the name of a helper program.</extracomment>
        <translation>Snake School potrzebuje programu %1, ale nie udało się go uruchomić. Poproś nauczyciela, żeby go zainstalował.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a line number in the code, %2 says what is wrong there.</extracomment>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>Only a variable can be given a value with “=”. To compare two things, write “==”.</source>
        <translation>Znakiem „=” można nadać wartość tylko zmiennej. Żeby porównać dwie rzeczy, napisz „==”.</translation>
    </message>
    <message>
        <source>“%1” was made inside other brackets, and is known only there. Make it outside those brackets.</source>
        <translation>Nazwa „%1” została utworzona wewnątrz innych nawiasów i jest znana tylko tam. Utwórz ją poza nimi.</translation>
    </message>
    <message>
        <source>One “=” changes a value. To compare two things, write “==”.</source>
        <translation>Pojedynczy znak „=” zmienia wartość. Żeby porównać dwie rzeczy, napisz „==”.</translation>
    </message>
    <message>
        <source>“==” only compares, so this line changes nothing. To set a value, write one “=”.</source>
        <translation>„==” tylko porównuje, więc ten wiersz niczego nie zmienia. Żeby nadać wartość, napisz jeden znak „=”.</translation>
    </message>
    <message>
        <source>This line does nothing. To call the function, write “%1()”.</source>
        <translation>Ten wiersz nic nie robi. Żeby wywołać funkcję, napisz „%1()”.</translation>
    </message>
    <message>
        <source>The function “%1” is never called, so it does nothing yet.</source>
        <translation>Funkcja „%1” nie jest nigdzie wywoływana, więc na razie nic nie robi.</translation>
    </message>
    <message>
        <source>The list has nothing at index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Na liście nie ma nic pod indeksem %1. Długość listy to %2, a indeksy liczymy od 0.</translation>
    </message>
    <message>
        <source>Write “%1” without () here.</source>
        <translation>Napisz tutaj „%1” bez ().</translation>
    </message>
    <message>
        <source>This call has too few or too many values. It should look like this: %1</source>
        <extracomment>%1 is a call as it should be, such as led.plot(x, y).</extracomment>
        <translation>To wywołanie ma za mało albo za dużo wartości. Powinno wyglądać tak: %1</translation>
    </message>
    <message>
        <source>“await” works only inside a function that has “async” before it.</source>
        <translation>„await” działa tylko w funkcji, przed którą stoi „async”.</translation>
    </message>
    <message>
        <source>“%1” needs a function to call later. Give it the name of a function, without () after the name.</source>
        <extracomment>%1 is a call such as setTimeout.</extracomment>
        <translation>„%1” potrzebuje funkcji, którą wywoła później. Podaj samą nazwę funkcji, bez () na końcu.</translation>
    </message>
    <message>
        <source>To run a sketch of your own, Snake School needs a C++ compiler. Ask your teacher to install the package g++.</source>
        <translation>Żeby uruchomić twój własny szkic, Snake School potrzebuje kompilatora C++. Poproś nauczyciela o zainstalowanie pakietu g++.</translation>
    </message>
    <message>
        <source>“%1” is given too few or too many values. Count what is between its ( ).</source>
        <extracomment>%1 is the name of a function.</extracomment>
        <translation>Funkcja „%1” dostaje za mało albo za dużo wartości. Policz, ile ich jest w nawiasach ( ).</translation>
    </message>
    <message>
        <source>A value here is of the wrong kind, such as a text where a number is needed.</source>
        <translation>Jedna z wartości ma tu zły typ, na przykład jest tekstem, a powinna być liczbą.</translation>
    </message>
    <message>
        <source>“%1” is a function. To call it, write “%1()”.</source>
        <translation>„%1” to funkcja. Żeby ją wywołać, napisz „%1()”.</translation>
    </message>
    <message>
        <source>Something made with “const” cannot be changed. Remove “const” where it is made.</source>
        <translation>Tego, co utworzono słowem „const”, nie można zmieniać. Usuń „const” z wiersza, który to tworzy.</translation>
    </message>
    <message>
        <source>Every sketch needs a function that begins “void %1()”. This one has none.</source>
        <extracomment>%1 is setup or loop. A sketch is an Arduino program.</extracomment>
        <translation>Każdy szkic musi mieć funkcję, która zaczyna się od „void %1()”. Tutaj jej brakuje.</translation>
    </message>
    <message>
        <source>This line must be inside a function, such as setup or loop. Is there a “}” too many above it?</source>
        <translation>Ten wiersz musi być wewnątrz funkcji, na przykład „setup” lub „loop”. Może wyżej jest o jeden nawias „}” za dużo?</translation>
    </message>
    <message>
        <source>There are more values here than there is room for.</source>
        <translation>Jest tu więcej wartości, niż może się zmieścić.</translation>
    </message>
    <message>
        <source>The length of this array must be a number, or a name made with “const”.</source>
        <translation>Długość tej tablicy musi być liczbą albo nazwą utworzoną słowem „const”.</translation>
    </message>
    <message>
        <source>The “case” above this one makes a variable. Put { } around its lines.</source>
        <translation>Poprzedni „case” tworzy zmienną. Otocz jego wiersze nawiasami { }.</translation>
    </message>
    <message>
        <source>Something here is not right C++. Look closely at this line and the one before it.</source>
        <translation>Coś tu nie jest poprawnym kodem C++. Przyjrzyj się temu wierszowi i poprzedniemu.</translation>
    </message>
    <message>
        <source>“%1” needs this line at the top of the sketch: #include &quot;%2&quot;</source>
        <extracomment>%1 is a name in the code, %2 a file name.</extracomment>
        <translation>„%1” wymaga takiego wiersza na początku szkicu: #include &quot;%2&quot;</translation>
    </message>
    <message>
        <source>“%1” is made too far down. Move it up, above this line and above the first function.</source>
        <translation>Nazwa „%1” jest tworzona za nisko. Przenieś ją wyżej, nad ten wiersz i nad pierwszą funkcję.</translation>
    </message>
    <message>
        <source>“%1” is announced here, but it is never written out anywhere.</source>
        <translation>Nazwa „%1” jest tu zapowiedziana, ale nigdzie nie ma jej kodu.</translation>
    </message>
    <message>
        <source>This sketch is too large for the board. Is an array very long?</source>
        <translation>Ten szkic nie zmieści się na płytce. Może jakaś tablica jest bardzo długa?</translation>
    </message>
    <message>
        <source>This line goes past the end of an array. Is the array too short?</source>
        <translation>Ten wiersz sięga poza koniec tablicy. Może tablica jest za krótka?</translation>
    </message>
    <message>
        <source>The array has no place with index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>W tablicy nie ma miejsca o indeksie %1. Jej długość to %2, a indeksy liczymy od 0.</translation>
    </message>
    <message>
        <source>The function on line %1 has ended without giving back a value. Is a “return” missing?</source>
        <extracomment>%1 is a line number. “return” is a word of the code, and stays as it is.</extracomment>
        <translation>Funkcja z wiersza %1 skończyła się, ale nie zwróciła wartości. Może brakuje „return”?</translation>
    </message>
    <message>
        <source>This line divides by 0, with “/” or “%”. That has no answer.</source>
        <translation>Ten wiersz dzieli przez 0 znakiem „/” lub „%”. Takie działanie nie ma wyniku.</translation>
    </message>
    <message>
        <source>The sketch crashed here: it used memory that is not its own. Check its pointers and arrays.</source>
        <translation>Tutaj szkic przestał działać, bo użył nie swojej pamięci. Sprawdź wskaźniki i tablice.</translation>
    </message>
    <message>
        <source>“%1” is made with “const”, so it cannot be changed. Make it with “let” instead.</source>
        <translation>„%1” utworzono słowem „const”, więc nie można tego zmieniać. Zamiast „const” użyj „let”.</translation>
    </message>
    <message>
        <source>“%1” is made with “const”, so it cannot be changed. Remove “const” where it is made.</source>
        <translation>„%1” utworzono słowem „const”, więc nie można tego zmieniać. Usuń „const” z wiersza, który to tworzy.</translation>
    </message>
    <message>
        <source>The compiler gave up, because it ran out of memory. Does something grow very large, such as a “#define” made of other ones?</source>
        <extracomment>“#define” is a word of the code, and stays as it is.</extracomment>
        <translation>Kompilator się poddał, bo zabrakło mu pamięci. Czy coś robi się bardzo duże, na przykład „#define” złożone z innych?</translation>
    </message>
    <message>
        <source>The compiler gave up, because the sketch took too long to compile. Try again, or make the sketch simpler.</source>
        <translation>Kompilator się poddał, bo praca nad szkicem trwała za długo. Spróbuj jeszcze raz albo uprość szkic.</translation>
    </message>
    <message>
        <source>This draws more than Snake School can show at once, so the oldest part is left out. Draw less, or clear the canvas first.</source>
        <translation>Program rysuje tu więcej, niż Snake School może pokazać naraz, więc najstarsza część znika. Rysuj mniej albo najpierw wyczyść płótno.</translation>
    </message>
    <message>
        <source>This line draws all the earlier shapes again, and now there are too many to show. Call “beginPath()” before each new shape.</source>
        <translation>Ten wiersz rysuje od nowa wszystkie wcześniejsze kształty i jest ich już za dużo, żeby je pokazać. Wywołaj „beginPath()” przed każdym nowym kształtem.</translation>
    </message>
    <message>
        <source>In code, a number has a point, not a comma. Write %2 instead of %1.</source>
        <extracomment>%1 is a number such as 0,95, and %2 the same number as 0.95.</extracomment>
        <translation>W kodzie liczby pisze się z kropką, a nie z przecinkiem. Napisz %2 zamiast %1.</translation>
    </message>
    <message>
        <source>This looks like Python. In this course, you write %1.</source>
        <extracomment>%1 is a programming language, such as JavaScript.</extracomment>
        <translation>To wygląda jak Python. W tym kursie piszesz w języku %1.</translation>
    </message>
    <message>
        <source>A number is needed here, but %1 is a text. Take away the quotation marks.</source>
        <extracomment>%1 is a text in the code, with its quotation marks.</extracomment>
        <translation>Tu potrzebna jest liczba, a %1 to tekst. Usuń cudzysłowy.</translation>
    </message>
    <message>
        <source>This line only names something, so it does nothing. Put it in a call, like this: %1</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>W tym wierszu jest tylko nazwa, więc nic się nie dzieje. Wstaw ją do wywołania, na przykład tak: %1</translation>
    </message>
    <message>
        <source>The LEDs have no picture for “%1”, so they stay dark there. They know the letters A to Z, the digits and some signs.</source>
        <extracomment>%1 is one or more letters.</extracomment>
        <translation>Diody LED nie mają obrazka dla „%1”, więc w tym miejscu nic nie świeci. Znają litery od A do Z bez ogonków i kresek, cyfry oraz kilka znaków.</translation>
    </message>
</context>
<context>
    <name>Diploma</name>
    <message>
        <source>Diploma</source>
        <translation>Dyplom</translation>
    </message>
    <message>
        <source>for completing the course</source>
        <extracomment>On the diploma, between the pupil&apos;s name (or two names) and the course&apos;s title.</extracomment>
        <translation>za ukończenie kursu</translation>
    </message>
</context>
<context>
    <name>EditableFiles</name>
    <message>
        <source>The whole course</source>
        <translation>Cały kurs</translation>
    </message>
    <message>
        <source>Text (%1)</source>
        <extracomment>%1 is the name of a language.</extracomment>
        <translation>Tekst (%1)</translation>
    </message>
    <message>
        <source>List of steps</source>
        <translation>Lista kroków</translation>
    </message>
    <message>
        <source>List of stages</source>
        <translation>Lista etapów</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <extracomment>%1 is the title of a step.</extracomment>
        <translation>Program: %1</translation>
    </message>
</context>
<context>
    <name>Exercises</name>
    <message>
        <source>Name:</source>
        <extracomment>Followed by a line to write on.</extracomment>
        <translation>Imię i nazwisko:</translation>
    </message>
    <message>
        <source>Fill in the gaps.</source>
        <translation>Uzupełnij luki.</translation>
    </message>
    <message>
        <source>(You find this code on your screen.)</source>
        <extracomment>Stands on paper in the place of an example that would give the solution away.</extracomment>
        <translation>(Ten kod znajdziesz na ekranie.)</translation>
    </message>
    <message>
        <source>Example</source>
        <extracomment>A heading over some code that is like what the pupil must write.</extracomment>
        <translation>Przykład</translation>
    </message>
    <message>
        <source>Before you run it</source>
        <translation>Zanim uruchomisz</translation>
    </message>
    <message>
        <source>Colour in the cells, and write why.</source>
        <translation>Pokoloruj pola i napisz, dlaczego właśnie te.</translation>
    </message>
    <message>
        <source>Look closely</source>
        <extracomment>A heading over a question for a pupil who watches a program run.</extracomment>
        <translation>Przyjrzyj się</translation>
    </message>
    <message>
        <source>What does the new code do? Write it in your own words.</source>
        <translation>Co robi nowy kod? Napisz to własnymi słowami.</translation>
    </message>
    <message>
        <source>Which one was left over, and why does it not belong?</source>
        <extracomment>About the piece of a puzzle, a line or a block, that is left over.</extracomment>
        <translation>Który został i dlaczego nie pasuje?</translation>
    </message>
    <message>
        <source>Tick each step that you have done. A playfield shows one moment of the finished step, or the moment at which a question is asked.</source>
        <translation>Zaznacz każdy skończony krok. Plansza pokazuje jedną chwilę z gotowego kroku albo chwilę, w której pada pytanie.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is already a file called %1.</source>
        <translation>Plik o nazwie %1 już istnieje.</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>These LEDs should be lit: %1. Your program lit these: %2.</source>
        <extracomment>%1 and %2 are lists of LEDs, such as (2, 2) (2, 3).</extracomment>
        <translation>Powinny świecić diody: %1. Twój program zapalił diody: %2.</translation>
    </message>
    <message>
        <source>These LEDs should be lit: %1. But the playfield was empty.</source>
        <translation>Powinny świecić diody: %1. Plansza była jednak pusta.</translation>
    </message>
    <message>
        <source>The snake moved, but its old tail stayed lit. It should go dark.</source>
        <translation>Wąż się przesunął, ale dioda w miejscu starego ogona nadal świeciła. Powinna zgasnąć.</translation>
    </message>
    <message>
        <source>The snake should have moved, but it stood still.</source>
        <translation>Wąż powinien się przesunąć, ale stał w miejscu.</translation>
    </message>
    <message>
        <source>No button was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Nikt nie nacisnął przycisku, więc głowa powinna pójść prosto, na pole %1. Trafiła jednak na pole %2.</translation>
    </message>
    <message>
        <source>The program should show a start screen and wait, but the playfield was empty.</source>
        <translation>Program powinien pokazać ekran startowy i czekać, ale plansza była pusta.</translation>
    </message>
    <message>
        <source>The start screen should stay until a button is pressed, but the snake came by itself.</source>
        <translation>Ekran startowy powinien być widoczny aż do naciśnięcia przycisku, ale wąż pojawił się sam.</translation>
    </message>
    <message>
        <source>Button %1 should start the game, but the snake did not appear.</source>
        <extracomment>%1 is A or B.</extracomment>
        <translation>Przycisk %1 powinien rozpocząć grę, ale wąż się nie pojawił.</translation>
    </message>
    <message>
        <source>Button %1 was pressed, but the snake went straight on.</source>
        <translation>Mimo naciśnięcia przycisku %1 wąż poszedł dalej prosto.</translation>
    </message>
    <message>
        <source>Button %1 turned the snake the wrong way. A turns left, and B turns right.</source>
        <translation>Po naciśnięciu przycisku %1 wąż skręcił w złą stronę. A to skręt w lewo, a B to skręt w prawo.</translation>
    </message>
    <message>
        <source>Button %1 was pressed twice between two moves. The snake should turn only once.</source>
        <translation>Przycisk %1 został naciśnięty dwa razy między jednym ruchem a drugim. Wąż powinien skręcić tylko raz.</translation>
    </message>
    <message>
        <source>Your snake went through the top wall. The game should end there.</source>
        <translation>Twój wąż przeszedł przez górną ścianę. Gra powinna się wtedy skończyć.</translation>
    </message>
    <message>
        <source>Your snake went through the right wall. The game should end there.</source>
        <translation>Twój wąż przeszedł przez prawą ścianę. Gra powinna się wtedy skończyć.</translation>
    </message>
    <message>
        <source>Your snake went through the bottom wall. The game should end there.</source>
        <translation>Twój wąż przeszedł przez dolną ścianę. Gra powinna się wtedy skończyć.</translation>
    </message>
    <message>
        <source>Your snake went through the left wall. The game should end there.</source>
        <translation>Twój wąż przeszedł przez lewą ścianę. Gra powinna się wtedy skończyć.</translation>
    </message>
    <message>
        <source>Your snake went through itself. The game should end when it bites itself.</source>
        <translation>Twój wąż przeszedł przez własne ciało. Gdy ugryzie sam siebie, gra powinna się skończyć.</translation>
    </message>
    <message>
        <source>The snake crashed, but no skull appeared.</source>
        <translation>Wąż się rozbił, ale czaszka się nie pojawiła.</translation>
    </message>
    <message>
        <source>The skull should stay for about two seconds, but it was gone after %1 ms.</source>
        <translation>Czaszka powinna być widoczna przez około dwie sekundy, ale zniknęła po %1 ms.</translation>
    </message>
    <message>
        <source>After the skull, the start screen should come back. It did not.</source>
        <translation>Po czaszce powinien wrócić ekran startowy, ale się nie pojawił.</translation>
    </message>
    <message>
        <source>The second game should begin just like the first, but the snake had another place, length or direction.</source>
        <translation>Druga gra powinna zacząć się tak samo jak pierwsza, ale wąż miał inne położenie, długość lub kierunek.</translation>
    </message>
    <message>
        <source>Every move should make a sound, but the snake moved in silence.</source>
        <translation>Przy każdym ruchu powinno być słychać dźwięk, ale wąż poruszał się w ciszy.</translation>
    </message>
    <message>
        <source>There should be one short sound for each move, but sounds played all the time.</source>
        <translation>Przy każdym ruchu powinno być słychać jeden krótki dźwięk, ale program grał bez przerwy.</translation>
    </message>
    <message>
        <source>The game should end with a tune of its own, but none played.</source>
        <translation>Na koniec gry powinna zagrać osobna melodia, ale nie było jej słychać.</translation>
    </message>
    <message>
        <source>Eating should have a sound of its own, but none played.</source>
        <translation>Gdy wąż je, powinno być słychać osobny dźwięk, ale go zabrakło.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it jumped to %2.</source>
        <translation>Jedzenie powinno leżeć na polu %1, dopóki wąż go nie zje, ale przeskoczyło na pole %2.</translation>
    </message>
    <message>
        <source>The snake reached the food, but it did not grow.</source>
        <translation>Wąż dotarł do jedzenia, ale nie urósł.</translation>
    </message>
    <message>
        <source>Eating should make the snake faster. A move took %1 ms without food, and %2 ms after eating.</source>
        <translation>Po jedzeniu wąż powinien przyspieszyć. Bez jedzenia ruch trwał %1 ms, a po jedzeniu %2 ms.</translation>
    </message>
    <message>
        <source>The snake should get a little faster with every move. A move took %1 ms at first, and %2 ms much later.</source>
        <translation>Wąż powinien trochę przyspieszać z każdym ruchem. Na początku ruch trwał %1 ms, a dużo później %2 ms.</translation>
    </message>
    <message>
        <source>The snake should get faster little by little, but a move went from %1 ms to %2 ms at once.</source>
        <translation>Wąż powinien przyspieszać stopniowo, ale czas ruchu zmienił się nagle z %1 ms na %2 ms.</translation>
    </message>
    <message>
        <source>A new game should start at the first speed. A move took %1 ms in the first game, but %2 ms in the second.</source>
        <translation>Nowa gra powinna zaczynać się w takim tempie jak pierwsza. W pierwszej grze ruch trwał %1 ms, a w drugiej %2 ms.</translation>
    </message>
    <message>
        <source>The food should blink, but it was lit all the time.</source>
        <translation>Jedzenie powinno migać, ale świeciło cały czas.</translation>
    </message>
    <message>
        <source>The snake went up, but its sound did not get higher.</source>
        <translation>Wąż szedł w górę, ale dźwięk nie stawał się wyższy.</translation>
    </message>
    <message>
        <source>The food should be dimmer than the snake, but it was just as bright.</source>
        <translation>Jedzenie powinno świecić słabiej niż wąż, ale było tak samo jasne.</translation>
    </message>
    <message>
        <source>At the start, a move should take about %1 ms. It took %2 ms.</source>
        <translation>Na początku ruch powinien trwać około %1 ms, a trwał %2 ms.</translation>
    </message>
    <message>
        <source>After this game the score %1 should be shown, but it was not.</source>
        <translation>Po tej grze powinien pojawić się wynik %1, ale się nie pojawił.</translation>
    </message>
    <message>
        <source>A new high score should get a fanfare, and a lower score should not. Both games ended with the same sounds.</source>
        <translation>Fanfara powinna zagrać po nowym rekordzie, a po niższym wyniku już nie. Obie gry skończyły się tymi samymi dźwiękami.</translation>
    </message>
    <message>
        <source>With no buttons pressed, the snake should eat three pieces of food. It did not.</source>
        <translation>Wąż powinien sam zjeść trzy porcje jedzenia, gdy nikt nie naciska przycisków. Nie udało mu się to.</translation>
    </message>
    <message>
        <source>These cells should be coloured: %1. Your program coloured these: %2.</source>
        <extracomment>%1 and %2 are lists of cells, such as (2, 2) (2, 3).</extracomment>
        <translation>Pokolorowane powinny być pola: %1. Twój program pokolorował pola: %2.</translation>
    </message>
    <message>
        <source>These cells should be coloured: %1. But the playfield was empty.</source>
        <translation>Pokolorowane powinny być pola: %1. Plansza była jednak pusta.</translation>
    </message>
    <message>
        <source>The snake moved, but it left a trail. Its old tail should be wiped out.</source>
        <translation>Wąż się przesunął, ale zostawił ślad. Stary ogon trzeba wymazać.</translation>
    </message>
    <message>
        <source>No key was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 and %2 are cells, such as (2, 1).</extracomment>
        <translation>Nikt nie nacisnął klawisza, więc głowa powinna pójść prosto, na pole %1. Trafiła jednak na pole %2.</translation>
    </message>
    <message>
        <source>A crash should have a sound of its own, but none played.</source>
        <translation>Przy zderzeniu powinno być słychać osobny dźwięk, ale go zabrakło.</translation>
    </message>
    <message>
        <source>With no keys pressed, the snake should eat three times. It did not.</source>
        <translation>Wąż powinien sam zjeść trzy porcje jedzenia, gdy nikt nie naciska klawiszy. Nie udało mu się to.</translation>
    </message>
    <message>
        <source>These cells should be coloured too: %1.</source>
        <extracomment>%1 is a list of cells, such as (2, 2) (2, 3).</extracomment>
        <translation>Te pola też powinny być pokolorowane: %1.</translation>
    </message>
    <message>
        <source>These cells should be empty, but your program coloured them: %1.</source>
        <translation>Te pola powinny być puste, ale twój program je pokolorował: %1.</translation>
    </message>
    <message>
        <source>Your program coloured %2. It should have coloured %1 instead.</source>
        <translation>Twój program pokolorował %2, a powinien pokolorować %1.</translation>
    </message>
    <message>
        <source>The cell %1 does not have the colour that the task asks for.</source>
        <translation>Pole %1 ma inny kolor, niż podano w zadaniu.</translation>
    </message>
    <message>
        <source>The border should go all the way round. These cells are missing: %1</source>
        <translation>Ramka powinna otaczać całą planszę. Brakuje tych pól: %1</translation>
    </message>
    <message>
        <source>The head should have a colour of its own, but it looked like the body.</source>
        <translation>Głowa powinna mieć własny kolor, ale wyglądała tak samo jak ciało.</translation>
    </message>
    <message>
        <source>The food should have a colour of its own, but it looked like the snake.</source>
        <translation>Jedzenie powinno mieć własny kolor, ale wyglądało tak samo jak wąż.</translation>
    </message>
    <message>
        <source>%1 was pressed, but the snake went straight on.</source>
        <extracomment>%1 is an arrow, such as ↑. It is a key, or a button on the Arduino.</extracomment>
        <translation>Mimo naciśnięcia %1 wąż poszedł dalej prosto.</translation>
    </message>
    <message>
        <source>%1 was pressed, but the snake turned another way.</source>
        <translation>Po naciśnięciu %1 wąż skręcił w inną stronę.</translation>
    </message>
    <message>
        <source>%1 was pressed, and the snake went diagonally. A turn must also stop it going the old way.</source>
        <translation>Po naciśnięciu %1 wąż poszedł na ukos. Skręt musi też zatrzymać ruch w starym kierunku.</translation>
    </message>
    <message>
        <source>A short press between two moves was lost. The buttons must be read all the time.</source>
        <translation>Program przegapił krótkie naciśnięcie między dwoma ruchami. Przyciski trzeba odczytywać cały czas.</translation>
    </message>
    <message>
        <source>The arrow that points backwards was pressed. The snake should ignore it and keep going straight on.</source>
        <translation>Naciśnięto strzałkę przeciwną do kierunku ruchu. Wąż powinien ją zignorować i iść dalej prosto.</translation>
    </message>
    <message>
        <source>The arrow that points backwards was pressed. In this game the snake should turn straight back, but it did not.</source>
        <translation>Naciśnięto strzałkę przeciwną do kierunku ruchu. W tej grze wąż powinien od razu zawrócić, ale tego nie zrobił.</translation>
    </message>
    <message>
        <source>The key %1 should do nothing, but it changed the game.</source>
        <extracomment>%1 is a key, such as 5 or X.</extracomment>
        <translation>Klawisz %1 nie powinien nic robić, ale zmienił coś w grze.</translation>
    </message>
    <message>
        <source>The space bar should do nothing during a game, but it changed the game.</source>
        <translation>W trakcie gry spacja nie powinna nic robić, ale coś zmieniła.</translation>
    </message>
    <message>
        <source>The snake stopped at %1, but it had not hit anything. It should have gone on.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Wąż zatrzymał się na polu %1, choć w nic nie uderzył. Powinien iść dalej.</translation>
    </message>
    <message>
        <source>From the last cell before an edge, the snake&apos;s next move should take it to the first cell on the other side. It did not.</source>
        <translation>Z ostatniego pola przy krawędzi wąż powinien w następnym ruchu trafić na pierwsze pole po drugiej stronie. Tak się nie stało.</translation>
    </message>
    <message>
        <source>The program should run until Q is pressed, and then end. It did not.</source>
        <translation>Program powinien działać aż do naciśnięcia Q, a potem się zakończyć. Tak się nie stało.</translation>
    </message>
    <message>
        <source>The space bar should stop the snake, and then let it go on. It did not.</source>
        <translation>Spacja powinna zatrzymać węża, a potem puścić go dalej. Tak się nie stało.</translation>
    </message>
    <message>
        <source>The snake is too short to bite itself. It needs at least five cells.</source>
        <translation>Wąż jest za krótki, żeby ugryźć sam siebie. Musi zajmować co najmniej pięć pól.</translation>
    </message>
    <message>
        <source>The snake crashed, but it could still be steered away. The game should be over.</source>
        <translation>Wąż się rozbił, ale nadal dało się nim sterować. Gra powinna się skończyć.</translation>
    </message>
    <message>
        <source>The snake should flash when the game ends, but it did not.</source>
        <translation>Na koniec gry wąż powinien migać, ale nie migał.</translation>
    </message>
    <message>
        <source>The playfield should blink when the game ends, but it did not.</source>
        <translation>Na koniec gry plansza powinna migać, ale nie migała.</translation>
    </message>
    <message>
        <source>The program should end after a crash, but it was still running.</source>
        <translation>Po zderzeniu program powinien się zakończyć, ale nadal działał.</translation>
    </message>
    <message>
        <source>After a crash, the button → should start a new game. It did not.</source>
        <translation>Po zderzeniu przycisk → powinien rozpocząć nową grę. Tak się nie stało.</translation>
    </message>
    <message>
        <source>After a crash, the space bar should start a new game. It did not.</source>
        <translation>Po zderzeniu spacja powinna rozpocząć nową grę. Tak się nie stało.</translation>
    </message>
    <message>
        <source>A turn should have a sound of its own, but none played.</source>
        <translation>Przy skręcie powinno być słychać osobny dźwięk, ale go zabrakło.</translation>
    </message>
    <message>
        <source>The game should begin with a sound of its own, but none played.</source>
        <translation>Na początku gry powinno być słychać osobny dźwięk, ale go zabrakło.</translation>
    </message>
    <message>
        <source>The snake grew as it ate. In this game it should grow on the move after.</source>
        <translation>Wąż urósł od razu, gdy zjadł. W tej grze powinien rosnąć dopiero w następnym ruchu.</translation>
    </message>
    <message>
        <source>The food had not been eaten yet, but more appeared at %1.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Jedzenie wciąż leżało na planszy, a na polu %1 pojawiła się już następna porcja.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, and the program froze. Is it still looking for a free cell?</source>
        <translation>Wąż wypełnił planszę i program się zawiesił. Może ciągle szuka wolnego pola?</translation>
    </message>
    <message>
        <source>The snake ate five times, but no bonus food appeared.</source>
        <translation>Wąż zjadł pięć porcji, ale bonusowe jedzenie się nie pojawiło.</translation>
    </message>
    <message>
        <source>The program should write “%1”, but it wrote “%2”.</source>
        <translation>Program powinien wypisać „%1”, ale wypisał „%2”.</translation>
    </message>
    <message>
        <source>The snake ate, so the score %1 should be shown. It was not.</source>
        <translation>Wąż zjadł, więc powinien pojawić się wynik %1. Tak się nie stało.</translation>
    </message>
    <message>
        <source>The line “Speed” should now show %1, but it did not.</source>
        <extracomment>&quot;Speed&quot; is a word in the pupil&apos;s program, and stays in English.</extracomment>
        <translation>Przy napisie „Speed” powinno być teraz widać %1, ale tak nie było.</translation>
    </message>
    <message>
        <source>The snake should first be seen in its starting cells. It had already moved.</source>
        <translation>Węża powinno być najpierw widać na polach startowych. Zdążył się już jednak przesunąć.</translation>
    </message>
    <message>
        <source>The task asks for this colour: %1. The cell %3 had this colour: %2.</source>
        <extracomment>%1 and %2 are colours, such as &quot;green&quot;. %3 is a cell, such as (2, 1).</extracomment>
        <translation>W zadaniu podano kolor: %1. Pole %3 miało kolor: %2.</translation>
    </message>
    <message>
        <source>The square&apos;s x, y, width and height should be %1. They were %2.</source>
        <extracomment>%1 and %2 are four numbers each, such as 120, 150, 30, 30.</extracomment>
        <translation>Wartości x, y, szerokości i wysokości kwadratu powinny wynosić %1. Wynosiły %2.</translation>
    </message>
    <message>
        <source>The start screen should be the picture of %1, but it was another one.</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>Ekranem startowym powinien być obrazek z %1, ale pojawił się inny.</translation>
    </message>
    <message>
        <source>A crash should bring the picture of %1, but it brought another one.</source>
        <translation>Po zderzeniu powinien pojawić się obrazek z %1, ale pojawił się inny.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, but the picture of %1 did not appear.</source>
        <translation>Wąż wypełnił planszę, ale obrazek z %1 się nie pojawił.</translation>
    </message>
    <message>
        <source>The picture should stay for about %1 ms. It stayed for %2 ms.</source>
        <translation>Obrazek powinien być widoczny przez około %1 ms, a był widoczny przez %2 ms.</translation>
    </message>
    <message>
        <source>After the happy face, the start screen should come back and stay. It did not.</source>
        <translation>Po uśmiechniętej buźce ekran startowy powinien wrócić i pozostać widoczny. Tak się nie stało.</translation>
    </message>
    <message>
        <source>The game ended before the playfield was full. One cell was still empty.</source>
        <translation>Gra się skończyła, zanim plansza się zapełniła. Jedno pole było jeszcze puste.</translation>
    </message>
    <message>
        <source>The game should stop at the skull, but the snake came back by itself.</source>
        <translation>Gra powinna zatrzymać się na czaszce, ale wąż sam wrócił.</translation>
    </message>
    <message>
        <source>The snake should stop in front of the wall and stay as it is. But the cell %1 changed.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Wąż powinien zatrzymać się przed ścianą i pozostać bez zmian. Pole %1 jednak się zmieniło.</translation>
    </message>
    <message>
        <source>After a crash, the snake should get this colour and lose it again: %3. Times asked for: %1. Times seen: %2.</source>
        <extracomment>%1 and %2 are numbers. %3 is a colour, such as &quot;red&quot;.</extracomment>
        <translation>Po zderzeniu wąż powinien przybierać i znów tracić ten kolor: %3. Wymagana liczba powtórzeń: %1. Liczba zauważonych powtórzeń: %2.</translation>
    </message>
    <message>
        <source>Each half of a flash should last %1 ms. One lasted %2 ms.</source>
        <translation>Każda połowa mignięcia powinna trwać %1 ms. Jedna trwała %2 ms.</translation>
    </message>
    <message>
        <source>The blinking should go on and on, but it did not.</source>
        <translation>Miganie powinno trwać bez końca, ale tak nie było.</translation>
    </message>
    <message>
        <source>The food should light up once every %1 ms. It did so every %2 ms.</source>
        <translation>Jedzenie powinno zapalać się co %1 ms, a zapalało się co %2 ms.</translation>
    </message>
    <message>
        <source>The button → was pressed %1 ms after the crash. A new game should have begun then, but it did not.</source>
        <translation>Przycisk → został naciśnięty %1 ms po zderzeniu. Powinna się wtedy zacząć nowa gra, ale się nie zaczęła.</translation>
    </message>
    <message>
        <source>A move should take about %1 ms. It took %2 ms.</source>
        <translation>Ruch powinien trwać około %1 ms, a trwał %2 ms.</translation>
    </message>
    <message>
        <source>This step should have no pause yet, but a move took %1 ms.</source>
        <translation>W tym kroku nie powinno być jeszcze pauzy, ale ruch trwał %1 ms.</translation>
    </message>
    <message>
        <source>Meals so far: %3. A move should now take about %1 ms, but it took %2 ms.</source>
        <extracomment>%3 is a number.</extracomment>
        <translation>Liczba zjedzonych dotąd porcji: %3. Ruch powinien teraz trwać około %1 ms, ale trwał %2 ms.</translation>
    </message>
    <message>
        <source>Each move should take %1 ms less than the one before. It took about %2 ms less.</source>
        <translation>Każdy ruch powinien trwać o %1 ms krócej niż poprzedni. Trwał krócej o około %2 ms.</translation>
    </message>
    <message>
        <source>A meal should make the snake only a little faster. One meal took a move from %1 ms to %2 ms.</source>
        <translation>Po zjedzeniu porcji wąż powinien przyspieszyć tylko trochę. Jedna porcja zmieniła czas ruchu z %1 ms na %2 ms.</translation>
    </message>
    <message>
        <source>A move should never take less than %1 ms. It got down to %2 ms.</source>
        <translation>Ruch nigdy nie powinien trwać krócej niż %1 ms. Jego czas spadł do %2 ms.</translation>
    </message>
    <message>
        <source>The snake should get faster until a move takes %1 ms. It stayed at %2 ms.</source>
        <translation>Wąż powinien przyspieszać, aż ruch będzie trwał %1 ms. Czas ruchu zatrzymał się na %2 ms.</translation>
    </message>
    <message>
        <source>“%3” should begin at this column and row: %1. It began here: %2.</source>
        <extracomment>%1 and %2 are a column and a row, such as 20, 10.</extracomment>
        <translation>Napis „%3” powinien zaczynać się w tej kolumnie i tym rzędzie: %1. Zaczynał się tutaj: %2.</translation>
    </message>
    <message>
        <source>“%3” should stand below row %1. It stood on row %2.</source>
        <translation>Napis „%3” powinien być poniżej rzędu %1. Był w rzędzie %2.</translation>
    </message>
    <message>
        <source>The snake ate, so row %3 should now have the number %1. It said “%2”.</source>
        <translation>Wąż zjadł, więc w rzędzie %3 powinna teraz być liczba %1. Było tam „%2”.</translation>
    </message>
    <message>
        <source>After the crash, the page itself should show the score. It did not.</source>
        <translation>Po zderzeniu wynik powinien pojawić się na samej stronie. Tak się nie stało.</translation>
    </message>
    <message>
        <source>After this game the high score %1 should be shown, but it was not.</source>
        <translation>Po tej grze powinien pojawić się rekord %1, ale się nie pojawił.</translation>
    </message>
    <message>
        <source>After this game the number of moves, %1, should be shown, but it was not.</source>
        <translation>Po tej grze powinna pojawić się liczba ruchów, czyli %1, ale się nie pojawiła.</translation>
    </message>
    <message>
        <source>Nothing should be printed before the game ends, but the program wrote “%1”.</source>
        <translation>Przed końcem gry program nie powinien nic wypisywać, ale wypisał „%1”.</translation>
    </message>
    <message>
        <source>The program wrote “%2” before the button %1 was pressed. It should wait.</source>
        <extracomment>%1 is an arrow, such as ↑.</extracomment>
        <translation>Program wypisał „%2” przed naciśnięciem przycisku %1. Powinien poczekać.</translation>
    </message>
    <message>
        <source>A move should have one tone. Tones heard in one move: %1.</source>
        <translation>Przy ruchu powinno być słychać jeden dźwięk. Liczba dźwięków w jednym ruchu: %1.</translation>
    </message>
    <message>
        <source>The tone of a move should be short, but it lasted %1 ms.</source>
        <translation>Dźwięk ruchu powinien być krótki, ale trwał %1 ms.</translation>
    </message>
    <message>
        <source>An ordinary move should be silent, but there was a sound.</source>
        <translation>Zwykły ruch powinien odbywać się w ciszy, ale było słychać dźwięk.</translation>
    </message>
    <message>
        <source>The tone of a move should not play when the snake hits a wall, but it did.</source>
        <translation>Gdy wąż uderza w ścianę, nie powinno być słychać dźwięku ruchu, ale było go słychać.</translation>
    </message>
    <message>
        <source>A crash should have a tune, with one tone after another. That was not heard.</source>
        <translation>Przy zderzeniu powinna zabrzmieć melodia, dźwięk po dźwięku. Nie było jej słychać.</translation>
    </message>
    <message>
        <source>The skull and the tune should come together, but one came after the other.</source>
        <translation>Czaszka i melodia powinny pojawić się jednocześnie, ale pojawiły się jedna po drugiej.</translation>
    </message>
    <message>
        <source>Each flash should have a tone that the moves do not have. This one had none.</source>
        <translation>Przy każdym mignięciu powinno być słychać dźwięk inny niż przy ruchach. Przy tym mignięciu go zabrakło.</translation>
    </message>
    <message>
        <source>The start should have one sound of its own. Sounds heard: %1.</source>
        <translation>Na początku gry powinno być słychać jeden osobny dźwięk. Liczba usłyszanych dźwięków: %1.</translation>
    </message>
    <message>
        <source>The buzzer is on pin %1, but no tone was sent to that pin.</source>
        <translation>Brzęczyk jest podłączony do pinu %1, ale na ten pin nie wysłano żadnego dźwięku.</translation>
    </message>
    <message>
        <source>The score %2 did not beat the high score %1, but this game ended with extra sounds.</source>
        <translation>Wynik %2 nie pobił rekordu %1, ale ta gra skończyła się dodatkowymi dźwiękami.</translation>
    </message>
    <message>
        <source>Extra bells that a new high score should get: %1. Extra bells heard: %2.</source>
        <translation>Liczba dodatkowych dzwonków za nowy rekord powinna wynosić: %1. Liczba usłyszanych dodatkowych dzwonków: %2.</translation>
    </message>
    <message>
        <source>The food should be able to land on any cell. Games played: %3. It always kept between %1 and %2.</source>
        <extracomment>%1 and %2 are cells, such as (2, 1). %3 is a number from 45 to 630.</extracomment>
        <translation>Jedzenie powinno móc trafić na dowolne pole. Liczba rozegranych gier: %3. Zawsze leżało między polami %1 i %2.</translation>
    </message>
    <message>
        <source>Every new game should choose a new cell for the food. It was always at %1.</source>
        <translation>Każda nowa gra powinna wybierać nowe pole dla jedzenia. Zawsze leżało ono na polu %1.</translation>
    </message>
    <message>
        <source>Two buttons were pressed between two moves. Only the first press should count.</source>
        <translation>Między jednym ruchem a drugim naciśnięto dwa przyciski. Powinno się liczyć tylko pierwsze naciśnięcie.</translation>
    </message>
    <message>
        <source>Ctrl+C was pressed, but the program did not end.</source>
        <translation>Mimo naciśnięcia Ctrl+C program się nie zakończył.</translation>
    </message>
    <message>
        <source>The snake must not move diagonally, but it did.</source>
        <translation>Wąż nie może poruszać się na ukos, ale tak się poruszył.</translation>
    </message>
    <message>
        <source>It looks right, but it must all come from a list. The check emptied your lists, and some of it was still there.</source>
        <translation>Wygląda to dobrze, ale wszystko musi pochodzić z listy. Podczas sprawdzenia twoje listy zostały opróżnione, a część nadal było widać.</translation>
    </message>
    <message>
        <source>The picture is right, but the check found no loop that draws the snake cell by cell.</source>
        <translation>Obrazek jest poprawny, ale sprawdzenie nie wykryło pętli, która rysuje węża pole po polu.</translation>
    </message>
    <message>
        <source>It looks right, but the check found no function of your own that does this work. Write the function, and call it.</source>
        <translation>Wygląda to dobrze, ale sprawdzenie nie wykryło twojej własnej funkcji, która to robi. Napisz tę funkcję i ją wywołaj.</translation>
    </message>
    <message>
        <source>The picture is right, but the task asks for two functions, and both must help to draw it.</source>
        <translation>Obrazek jest poprawny, ale zadanie wymaga dwóch funkcji i obie muszą pomagać go rysować.</translation>
    </message>
    <message>
        <source>The picture is right, but the check found no function of your own with the loop that draws it.</source>
        <translation>Obrazek jest poprawny, ale sprawdzenie nie wykryło twojej własnej funkcji z pętlą, która go rysuje.</translation>
    </message>
    <message>
        <source>The picture is right, but both functions need parameters, and must use them all.</source>
        <translation>Obrazek jest poprawny, ale obie funkcje muszą mieć parametry i używać ich wszystkich.</translation>
    </message>
    <message>
        <source>The picture is right, but your function should be given the cell&apos;s x and y. It must work out the pixels itself.</source>
        <translation>Obrazek jest poprawny, ale twoja funkcja powinna dostawać x i y pola. Piksele musi obliczyć sama.</translation>
    </message>
    <message>
        <source>The picture is right, but it should be drawn from setup, not from loop.</source>
        <extracomment>&quot;setup&quot; and &quot;loop&quot; are names in the program.</extracomment>
        <translation>Obrazek jest poprawny, ale powinien być rysowany z funkcji setup, a nie z loop.</translation>
    </message>
    <message>
        <source>The snake moves, but it is not basic.forever that moves it.</source>
        <translation>Wąż się porusza, ale to nie basic.forever go przesuwa.</translation>
    </message>
    <message>
        <source>The game looks right, but two variables must decide the direction. The check found no two that turn the snake when their values are swapped.</source>
        <translation>Gra wygląda dobrze, ale o kierunku muszą decydować dwie zmienne. Sprawdzenie nie wykryło takich dwóch, które po zamianie wartości sprawiają, że wąż skręca.</translation>
    </message>
    <message>
        <source>The game looks right, but the clock must decide when to move. The check made the clock run faster, and the snake did not keep up with it.</source>
        <translation>Gra wygląda dobrze, ale to zegar musi decydować, kiedy zrobić ruch. Podczas sprawdzenia zegar został przyspieszony, a wąż za nim nie nadążył.</translation>
    </message>
    <message>
        <source>The dot moves as it should, but the check found no Point whose x and y both decide where it is drawn.</source>
        <extracomment>&quot;Point&quot; is a name in the program.</extracomment>
        <translation>Kropka porusza się tak, jak powinna, ale sprawdzenie nie wykryło wartości typu Point, w której i x, i y decydują o tym, gdzie kropka jest rysowana.</translation>
    </message>
    <message>
        <source>After the move, the list should be as long as before: with the new head, and without the old tail. It was not.</source>
        <translation>Po ruchu lista powinna być tak samo długa jak przedtem: z nową głową i bez starego ogona. Tak nie było.</translation>
    </message>
    <message>
        <source>After %1 ms, the list should get one new ID, and the page should show that ID. This did not happen.</source>
        <translation>Po %1 ms na listę powinien trafić jeden nowy identyfikator, a strona powinna go pokazać. Tak się nie stało.</translation>
    </message>
    <message>
        <source>The colours change as they should, but it must be a loop that repeats them.</source>
        <translation>Kolory zmieniają się tak, jak powinny, ale musi je powtarzać pętla.</translation>
    </message>
    <message>
        <source>The check pretended that the snake had just filled the playfield. The game should end right then, with a winning message and no new food. It did not.</source>
        <translation>Podczas sprawdzenia udawaliśmy, że wąż właśnie wypełnił planszę. Gra powinna się wtedy od razu skończyć, z komunikatem o wygranej i bez nowego jedzenia. Tak się nie stało.</translation>
    </message>
    <message>
        <source>The snake moves too fast: a move took only %1 ms. It needs to wait longer between moves.</source>
        <translation>Wąż porusza się za szybko: ruch trwał tylko %1 ms. Wąż musi dłużej czekać między ruchami.</translation>
    </message>
    <message>
        <source>The snake had hit nothing, but another picture took its place. Its head was moving to %1.</source>
        <translation>Wąż w nic nie uderzył, ale zamiast niego pojawił się inny obrazek. Głowa węża szła na pole %1.</translation>
    </message>
    <message>
        <source>Every game should work just like the first, but a later one did not. %1</source>
        <extracomment>%1 is a sentence about what went wrong.</extracomment>
        <translation>Każda gra powinna działać tak samo jak pierwsza, ale jedna z kolejnych działała inaczej. %1</translation>
    </message>
    <message>
        <source>No food could be seen on the playfield. Is it missing, outside the playfield, or hidden under the snake?</source>
        <translation>Na planszy nie było widać jedzenia. Może go brakuje, leży poza planszą albo jest schowane pod wężem?</translation>
    </message>
    <message>
        <source>The snake got faster until a move took only %1 ms. It needs a speed limit that stops it sooner.</source>
        <translation>Wąż przyspieszał, aż ruch trwał tylko %1 ms. Potrzebne jest ograniczenie prędkości, które wcześniej zatrzyma przyspieszanie.</translation>
    </message>
    <message>
        <source>The check could not play your game to the end, and cannot tell why. Watch the replay, or ask your teacher.</source>
        <translation>Podczas sprawdzenia nie udało się rozegrać twojej gry do końca i nie wiadomo dlaczego. Obejrzyj powtórkę albo zapytaj nauczyciela.</translation>
    </message>
    <message>
        <source>The check could not steer your snake. A move took only %1 ms, which is quicker than it can press.</source>
        <translation>Podczas sprawdzenia nie udało się sterować twoim wężem. Ruch trwał tylko %1 ms, a sprawdzenie nie potrafi naciskać tak szybko.</translation>
    </message>
    <message>
        <source>The check could not follow your snake. At %1 ms a move, the blinking food is dark for too long.</source>
        <translation>Podczas sprawdzenia nie udało się śledzić twojego węża. Przy %1 ms na ruch migające jedzenie jest zbyt długo zgaszone.</translation>
    </message>
    <message>
        <source>The food should land on a random cell. But game after game, it kept to the same cell or the same line of cells.</source>
        <translation>Jedzenie powinno trafiać na losowe pole. Jednak w kolejnych grach wciąż leżało na tym samym polu albo na tej samej linii pól.</translation>
    </message>
    <message>
        <source>The cursor should be hidden during the game, but it could be seen.</source>
        <translation>Kursor powinien być ukryty w trakcie gry, ale było go widać.</translation>
    </message>
    <message>
        <source>The program ended, but the cursor stayed hidden. It should be shown again.</source>
        <translation>Program się zakończył, ale kursor pozostał ukryty. Trzeba go znów pokazać.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it disappeared.</source>
        <translation>Jedzenie powinno leżeć na polu %1, dopóki wąż go nie zje, ale zniknęło.</translation>
    </message>
    <message>
        <source>Each move should have a short tone of its own, but the sound never stopped.</source>
        <translation>Każdy ruch powinien mieć własny krótki dźwięk, a słychać było jeden ciągły.</translation>
    </message>
    <message>
        <source>The game looks right, but one piece does not belong in this program.</source>
        <translation>Gra wygląda dobrze, ale jeden wiersz nie pasuje do tego programu.</translation>
    </message>
    <message>
        <source>These LEDs should be lit too: %1.</source>
        <translation>Te diody też powinny świecić: %1.</translation>
    </message>
    <message>
        <source>These LEDs should be dark, but your program lit them: %1.</source>
        <translation>Te diody powinny być zgaszone, ale twój program je zapalił: %1.</translation>
    </message>
    <message>
        <source>Your program lit %2. It should have lit %1 instead.</source>
        <translation>Twój program zapalił %2, a powinien zapalić %1.</translation>
    </message>
    <message>
        <source>Two arrows were pressed quickly between two moves. The snake should make the first turn, and never go backwards.</source>
        <translation>Między jednym ruchem a drugim szybko naciśnięto dwie strzałki. Wąż powinien wykonać pierwszy skręt i nigdy się nie cofać.</translation>
    </message>
    <message>
        <source>A new message should appear when the game ends, but none did.</source>
        <translation>Na koniec gry powinien pojawić się nowy komunikat, ale żaden się nie pojawił.</translation>
    </message>
    <message>
        <source>The program should write “%1”, but no text could be seen.</source>
        <translation>Program powinien wypisać „%1”, ale nie było widać żadnego tekstu.</translation>
    </message>
    <message>
        <source>There should be no text now, but “%1” could still be seen.</source>
        <translation>Teraz nie powinno być żadnego tekstu, ale nadal było widać „%1”.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, but the game did not end there.</source>
        <translation>Wąż wypełnił całą planszę, ale gra się wtedy nie skończyła.</translation>
    </message>
    <message>
        <source>The food turned up at %1, but the snake lay there when the food was due. Food must go on a free cell.</source>
        <translation>Jedzenie pojawiło się na polu %1, a tam leżał wąż, gdy trzeba było je położyć. Jedzenie musi trafić na wolne pole.</translation>
    </message>
    <message>
        <source>The snake crashed, but then it moved on. The game should be over.</source>
        <translation>Doszło do zderzenia, ale wąż ruszył dalej. Gra powinna się skończyć.</translation>
    </message>
    <message>
        <source>The playfield was nearly full, but the game did not go on as usual. It must go on until the snake covers every cell.</source>
        <translation>Plansza była prawie pełna, ale gra nie toczyła się dalej jak zwykle. Musi trwać, aż wąż zajmie wszystkie pola.</translation>
    </message>
    <message>
        <source>There was a sound, but it had the same pitch as a move. Give it a pitch of its own.</source>
        <translation>Dźwięk był, ale miał tę samą wysokość co dźwięk ruchu. Nadaj mu inną wysokość.</translation>
    </message>
    <message>
        <source>The food should lie in one cell. It was drawn partly in %1 and partly beside it.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Jedzenie powinno leżeć na jednym polu. Zostało narysowane częściowo na polu %1, a częściowo obok.</translation>
    </message>
    <message>
        <source>The snake should move one cell at a time, but it went two cells at once.</source>
        <translation>Wąż powinien przesuwać się o jedno pole, a przesunął się od razu o dwa.</translation>
    </message>
    <message>
        <source>The snake ate, and then its next move did not come in time.</source>
        <translation>Wąż zjadł, a potem jego następny ruch nie nastąpił na czas.</translation>
    </message>
    <message>
        <source>The picture went wrong when the snake reached the food. In this step it should just pass over it: eating comes later.</source>
        <translation>Obrazek przestał się zgadzać, gdy wąż dotarł do jedzenia. W tym kroku wąż ma tylko po nim przejść. Zjadanie będzie później.</translation>
    </message>
    <message>
        <source>This task asks you to use “%1”. The check found it in no code that ran.</source>
        <extracomment>%1 is a piece of code, such as &quot;forEach&quot;.</extracomment>
        <translation>W tym zadaniu trzeba użyć „%1”. Sprawdzenie nie znalazło tego w kodzie, który się wykonał.</translation>
    </message>
    <message>
        <source>The program works, but it has no comment yet. A comment is // and then some words.</source>
        <translation>Program działa, ale nie ma jeszcze komentarza. Komentarz to //, a po nim kilka słów.</translation>
    </message>
    <message>
        <source>The picture is right, but variables must decide it. The check changed the numbers in your variables, and the picture did not follow.</source>
        <translation>Obrazek jest poprawny, ale mają o nim decydować zmienne. Podczas sprawdzenia liczby w twoich zmiennych zostały zmienione, a obrazek się nie zmienił.</translation>
    </message>
    <message>
        <source>The game looks right, but the check found no function that calls itself.</source>
        <translation>Gra wygląda dobrze, ale sprawdzenie nie znalazło funkcji, która wywołuje samą siebie.</translation>
    </message>
    <message>
        <source>The picture is right, but the task asks for two variables. Only one of yours changes the picture.</source>
        <translation>Obraz jest dobry, ale w zadaniu potrzebne są dwie zmienne. Tylko jedna z twoich zmienia obraz.</translation>
    </message>
    <message>
        <source>The snake vanished when it reached the wall. It should stop in front of it.</source>
        <translation>Wąż zniknął, gdy dotarł do ściany. Powinien zatrzymać się przed nią.</translation>
    </message>
    <message>
        <source>The line “Speed” shows %2, but the snake&apos;s moves per second are about %1. The two should be the same.</source>
        <extracomment>&quot;Speed&quot; is a word in the pupil&apos;s program, and stays in English.</extracomment>
        <translation>Przy napisie „Speed” widać %2, ale liczba ruchów węża na sekundę to około %1. Obie liczby powinny być takie same.</translation>
    </message>
</context>
<context>
    <name>FailureWords</name>
    <message>
        <source>The snake is not drawn in the right place.</source>
        <translation>Wąż nie jest narysowany we właściwym miejscu.</translation>
    </message>
    <message>
        <source>The snake does not move as it should.</source>
        <translation>Wąż nie porusza się tak, jak powinien.</translation>
    </message>
    <message>
        <source>The snake moves at the wrong speed.</source>
        <translation>Wąż porusza się z niewłaściwą prędkością.</translation>
    </message>
    <message>
        <source>The picture is not the one that the task asks for.</source>
        <translation>Obrazek jest inny, niż podano w zadaniu.</translation>
    </message>
    <message>
        <source>A text is missing or wrong.</source>
        <translation>Brakuje tekstu lub jest on błędny.</translation>
    </message>
    <message>
        <source>The border has gaps.</source>
        <translation>W ramce są luki.</translation>
    </message>
    <message>
        <source>The head or the food looks like the rest of the snake.</source>
        <translation>Głowa lub jedzenie wygląda tak samo jak reszta węża.</translation>
    </message>
    <message>
        <source>The game does not wait for a press before it starts.</source>
        <translation>Gra zaczyna się bez czekania na naciśnięcie.</translation>
    </message>
    <message>
        <source>Button A does not turn the snake left.</source>
        <translation>Po naciśnięciu przycisku A wąż nie skręca w lewo.</translation>
    </message>
    <message>
        <source>Button B does not turn the snake right.</source>
        <translation>Po naciśnięciu przycisku B wąż nie skręca w prawo.</translation>
    </message>
    <message>
        <source>The arrows do not steer the snake.</source>
        <translation>Strzałki nie sterują wężem.</translation>
    </message>
    <message>
        <source>The backward arrow does the wrong thing.</source>
        <translation>Strzałka przeciwna do kierunku ruchu działa źle.</translation>
    </message>
    <message>
        <source>Two quick presses turn the snake twice.</source>
        <translation>Po dwóch szybkich naciśnięciach wąż skręca dwa razy.</translation>
    </message>
    <message>
        <source>A short press is lost.</source>
        <translation>Program nie zauważa krótkiego naciśnięcia.</translation>
    </message>
    <message>
        <source>The snake does not come back on the other side.</source>
        <translation>Wąż nie wraca po drugiej stronie planszy.</translation>
    </message>
    <message>
        <source>A key that should do nothing changes the game.</source>
        <translation>Klawisz, który nie powinien nic robić, zmienia coś w grze.</translation>
    </message>
    <message>
        <source>The program does not end when it should.</source>
        <translation>Program nie kończy się wtedy, kiedy powinien.</translation>
    </message>
    <message>
        <source>The space bar does not pause the game.</source>
        <translation>Spacja nie wstrzymuje gry.</translation>
    </message>
    <message>
        <source>Hitting a wall does not end the game as it should.</source>
        <translation>Uderzenie w ścianę nie kończy gry tak, jak powinno.</translation>
    </message>
    <message>
        <source>A new game does not start as it should.</source>
        <translation>Nowa gra nie zaczyna się tak, jak powinna.</translation>
    </message>
    <message>
        <source>The sound for moving or turning is missing or wrong.</source>
        <translation>Brakuje dźwięku ruchu lub skrętu albo jest on niewłaściwy.</translation>
    </message>
    <message>
        <source>Eating makes no sound.</source>
        <translation>Gdy wąż je, nie słychać dźwięku.</translation>
    </message>
    <message>
        <source>The food is missing, or does not stay in its place.</source>
        <translation>Jedzenia nie ma albo nie zostaje ono na swoim miejscu.</translation>
    </message>
    <message>
        <source>The food can land on the snake.</source>
        <translation>Jedzenie może pojawić się na wężu.</translation>
    </message>
    <message>
        <source>The snake does not grow as it should when it eats.</source>
        <translation>Po jedzeniu wąż nie rośnie tak, jak powinien.</translation>
    </message>
    <message>
        <source>The snake does not get faster as it should.</source>
        <translation>Wąż nie przyspiesza tak, jak powinien.</translation>
    </message>
    <message>
        <source>A new game does not start at the first speed.</source>
        <translation>Nowa gra nie zaczyna się z prędkością początkową.</translation>
    </message>
    <message>
        <source>The score is not shown as it should be.</source>
        <translation>Wynik nie wyświetla się tak, jak powinien.</translation>
    </message>
    <message>
        <source>The snake does not find the food by itself.</source>
        <translation>Wąż nie znajduje jedzenia samodzielnie.</translation>
    </message>
    <message>
        <source>A typing mistake, such as a missing bracket, stops the program.</source>
        <translation>Program nie działa przez błąd w zapisie, na przykład brak nawiasu.</translation>
    </message>
    <message>
        <source>A name in the program is misspelt or has not been made.</source>
        <translation>Nazwa w programie ma literówkę albo nie została utworzona.</translation>
    </message>
    <message>
        <source>The program uses something that Snake School does not have.</source>
        <translation>Program używa czegoś, czego nie ma w Snake School.</translation>
    </message>
    <message>
        <source>The program stops with an error.</source>
        <translation>Program zatrzymuje się z powodu błędu.</translation>
    </message>
    <message>
        <source>The program goes round and round without a pause.</source>
        <translation>Program działa w kółko bez żadnej pauzy.</translation>
    </message>
    <message>
        <source>The program is too large, or makes too much.</source>
        <translation>Program jest za duży albo tworzy za dużo rzeczy.</translation>
    </message>
    <message>
        <source>The laptop was too busy to run the program.</source>
        <translation>Laptop był zbyt obciążony, żeby wykonać program.</translation>
    </message>
    <message>
        <source>The laptop lacks a tool that this course needs.</source>
        <translation>Na laptopie brakuje narzędzia potrzebnego w tym kursie.</translation>
    </message>
    <message>
        <source>Biting itself does not end the game as it should.</source>
        <translation>Gdy wąż ugryzie sam siebie, gra nie kończy się tak, jak powinna.</translation>
    </message>
    <message>
        <source>The blinking at the end of a game is missing or wrong.</source>
        <translation>Brakuje migania na koniec gry albo jest ono niewłaściwe.</translation>
    </message>
    <message>
        <source>The tune at the start or the end is missing or wrong.</source>
        <translation>Brakuje melodii na początku lub na końcu albo jest ona niewłaściwa.</translation>
    </message>
    <message>
        <source>A full playfield does not end the game as it should.</source>
        <translation>Zapełnienie planszy nie kończy gry tak, jak powinno.</translation>
    </message>
    <message>
        <source>The food does not blink as it should.</source>
        <translation>Jedzenie nie miga tak, jak powinno.</translation>
    </message>
    <message>
        <source>The speed limit is missing or wrong.</source>
        <translation>Brakuje ograniczenia prędkości albo jest ono niewłaściwe.</translation>
    </message>
    <message>
        <source>The letter keys do not steer the snake.</source>
        <translation>Klawisze z literami nie sterują wężem.</translation>
    </message>
    <message>
        <source>The food is not placed at random all over the playfield.</source>
        <translation>Jedzenie nie jest rozmieszczane losowo na całej planszy.</translation>
    </message>
    <message>
        <source>The cursor is not hidden and shown as it should be.</source>
        <translation>Kursor nie jest ukrywany i pokazywany tak, jak powinien.</translation>
    </message>
    <message>
        <source>The score or the high score is not kept as it should be.</source>
        <translation>Wynik lub rekord nie jest zapamiętywany tak, jak powinien.</translation>
    </message>
    <message>
        <source>The code does not yet do it the way that the task asks.</source>
        <translation>Kod nie robi tego jeszcze w sposób podany w zadaniu.</translation>
    </message>
    <message>
        <source>The puzzle holds the piece that does not belong.</source>
        <translation>W układance jest wiersz, który do niej nie pasuje.</translation>
    </message>
    <message>
        <source>A real micro:bit would not accept the program.</source>
        <translation>Prawdziwy micro:bit nie przyjąłby tego programu.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1” nie jest liczbą.</translation>
    </message>
</context>
<context>
    <name>FileWords</name>
    <message>
        <source>Programs</source>
        <translation>Programy</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Otwórz program</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Zapisz program</translation>
    </message>
    <message>
        <source>Choose where to save your folder</source>
        <translation>Wybierz, gdzie zapisać folder</translation>
    </message>
    <message>
        <source>“%1” is a program for another board. Open it as a new game under My games.</source>
        <translation>„%1” to program na inne urządzenie. Otwórz go jako nową grę na ekranie „Moje gry”.</translation>
    </message>
    <message>
        <source>That folder already has another “%1”. Save your game in a folder of its own.</source>
        <extracomment>%1 is the name of a picture or a sound.</extracomment>
        <translation>W tym folderze jest już inny plik „%1”. Zapisz grę w osobnym folderze.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>Plik %1 nie istnieje.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 to folder, a nie plik.</translation>
    </message>
    <message>
        <source>Could not read %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>Nie udało się odczytać pliku %1 (%2).</translation>
    </message>
    <message>
        <source>The file %1 is too large.</source>
        <translation>Plik %1 jest za duży.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 nie jest plikiem tekstowym.</translation>
    </message>
    <message>
        <source>Could not save %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>Nie udało się zapisać pliku %1 (%2).</translation>
    </message>
    <message>
        <source>%1 is saved in an old way, so its letters cannot be read for certain. Open it in an editor, and save it as UTF-8.</source>
        <translation>Plik %1 zapisano w starym kodowaniu, więc nie da się na pewno odczytać jego liter. Otwórz go w edytorze i zapisz jako UTF-8.</translation>
    </message>
    <message>
        <source>another program has the file open, or you may not change it</source>
        <extracomment>The reason in &quot;Could not save %1 (%2).&quot;</extracomment>
        <translation>plik jest otwarty w innym programie albo nie masz prawa go zmieniać</translation>
    </message>
</context>
<context>
    <name>Flashing</name>
    <message>
        <source>The program did not reach the micro:bit in one piece. Push the cable in at both ends, and try again. Another cable may help.</source>
        <translation>Program nie dotarł do micro:bita w całości. Dociśnij kabel na obu końcach i spróbuj ponownie. Może pomóc inny kabel.</translation>
    </message>
    <message>
        <source>The micro:bit could not read the program. Try again. If that does not help, ask an adult to update the micro:bit&apos;s firmware.</source>
        <translation>Micro:bit nie mógł odczytać programu. Spróbuj ponownie. Jeśli to nie pomoże, poproś osobę dorosłą o aktualizację oprogramowania micro:bita.</translation>
    </message>
    <message>
        <source>The micro:bit could not store the program. Unplug its cable, its battery and all else, plug only the cable in, and try again.</source>
        <translation>Micro:bit nie mógł zapisać programu. Odłącz kabel, baterię i wszystko inne, podłącz sam kabel i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>The micro:bit did not take the program. Unplug it, plug it in, and try again.</source>
        <translation>Micro:bit nie przyjął programu. Odłącz go, podłącz i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>The micro:bit is in MAINTENANCE mode, and takes no programs. Unplug its cable and its battery. Then plug it in without touching the button on its back.</source>
        <extracomment>MAINTENANCE is the name of a drive.</extracomment>
        <translation>Micro:bit jest w trybie MAINTENANCE i nie przyjmuje programów. Odłącz kabel i baterię. Potem podłącz go, nie dotykając przycisku z tyłu.</translation>
    </message>
    <message>
        <source>It says: %1</source>
        <extracomment>%1 is the micro:bit&apos;s own message, in English.</extracomment>
        <translation>Jego komunikat: %1</translation>
    </message>
    <message>
        <source>The micro:bit has not said whether it got your game. If the game does not start, unplug it, plug it in, and try again.</source>
        <translation>Micro:bit nie potwierdził, że dostał twoją grę. Jeśli gra się nie uruchomi, odłącz go, podłącz i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Your game is on the micro:bit.</source>
        <translation>Twoja gra jest już na micro:bicie.</translation>
    </message>
</context>
<context>
    <name>FrameWords</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n pole</numerusform>
            <numerusform>%n pola</numerusform>
            <numerusform>%n pól</numerusform>
        </translation>
    </message>
    <message>
        <source>The playfield is empty.</source>
        <translation>Plansza jest pusta.</translation>
    </message>
    <message>
        <source>Dim</source>
        <extracomment>Said of LEDs. Their places follow, after a colon.</extracomment>
        <translation>Świecą słabo</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>Said of LEDs. Their places follow, after a colon.</extracomment>
        <translation>Świecą</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Czarne</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Białe</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Szare</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Czerwone</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zielone</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieskie</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Żółte</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Pomarańczowe</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Fioletowe</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Różowe</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brązowe</translation>
    </message>
</context>
<context>
    <name>GameQuestions</name>
    <message>
        <source>The name of the game</source>
        <translation>Nazwa gry</translation>
    </message>
    <message>
        <source>Do you want to erase “%1” for good?</source>
        <extracomment>%1 is the name of a game, a picture or a sound.</extracomment>
        <translation>Czy chcesz usunąć „%1” na zawsze?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Nie da się tego cofnąć.</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>The answer that deletes nothing.</extracomment>
        <translation>Zachowaj</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Zmień nazwę…</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Usuń na zawsze</translation>
    </message>
    <message>
        <source>Your game already has other files with these names: %1. Do you want to replace them?</source>
        <extracomment>%1 is a list of the names of pictures or sounds.</extracomment>
        <translation>Twoja gra ma już inne pliki o tych nazwach: %1. Czy chcesz je zastąpić?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
</context>
<context>
    <name>GardenWords</name>
    <message>
        <source>Garden</source>
        <extracomment>Our own Snake game, in free play.</extracomment>
        <translation>Ogród</translation>
    </message>
    <message>
        <source>The lawn</source>
        <extracomment>This and the next nine are the levels of the game Garden.</extracomment>
        <translation>Trawnik</translation>
    </message>
    <message>
        <source>Open gates</source>
        <translation>Otwarte furtki</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Kamienie</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>Kretowiska</translation>
    </message>
    <message>
        <source>Flower beds</source>
        <translation>Grządki</translation>
    </message>
    <message>
        <source>The meadow</source>
        <translation>Łąka</translation>
    </message>
    <message>
        <source>Two gardens</source>
        <translation>Dwa ogrody</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <translation>Cztery pokoje</translation>
    </message>
    <message>
        <source>Snail shell</source>
        <translation>Muszla ślimaka</translation>
    </message>
    <message>
        <source>The labyrinth</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>One player</source>
        <extracomment>This and the next three are ways to play, on buttons of about 22 letters.</extracomment>
        <translation>Jeden gracz</translation>
    </message>
    <message>
        <source>Two: together</source>
        <translation>Dwoje: razem</translation>
    </message>
    <message>
        <source>Against the autopilot</source>
        <translation>Kontra autopilot</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>Written above the pupil&apos;s own snake.</extracomment>
        <translation>Ty</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Gracz %1</translation>
    </message>
    <message>
        <source>Player 1 steers with W, A, S and D, and player 2 with the arrow keys.</source>
        <translation>Gracz 1 steruje klawiszami W, A, S i D, a gracz 2 strzałkami.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.</source>
        <translation>Steruj strzałkami, klawiszami W, A, S i D albo klikaj obok węża.</translation>
    </message>
    <message>
        <source>Collect points together. If one of you crashes, a meal for the other brings that snake back.</source>
        <translation>Zbierajcie punkty razem. Wąż, który się zderzy, wraca, gdy drugi coś zje.</translation>
    </message>
    <message>
        <source>The first to get %1 points wins. A snake that crashes loses.</source>
        <extracomment>%1 is 20.</extracomment>
        <translation>Wygrywa ten, kto pierwszy zdobędzie %1 punktów. Wąż, który się zderzy, przegrywa.</translation>
    </message>
    <message>
        <source>An apple gives 1 point. A golden pear gives 3, but it does not wait.</source>
        <translation>Jabłko daje 1 punkt. Złota gruszka daje 3, ale nie czeka.</translation>
    </message>
    <message>
        <source>You get the next star at %1 points.</source>
        <extracomment>%1 is 10, 20 or 35.</extracomment>
        <translation>Następną gwiazdkę dostaniesz za %1 punktów.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punkt</numerusform>
            <numerusform>%n punkty</numerusform>
            <numerusform>%n punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Remis!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>The autopilot won!</source>
        <translation>Autopilot wygrał!</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>Wygrywa gracz %1!</translation>
    </message>
    <message>
        <source>The goal of %1 points is reached.</source>
        <translation>Cel osiągnięty: %1 punktów.</translation>
    </message>
    <message>
        <source>There is no room for another apple.</source>
        <translation>Nie ma miejsca na kolejne jabłko.</translation>
    </message>
    <message>
        <source>The snakes met head to head.</source>
        <translation>Węże zderzyły się głowami.</translation>
    </message>
    <message>
        <source>Both snakes crashed at once.</source>
        <translation>Oba węże zderzyły się w tej samej chwili.</translation>
    </message>
    <message>
        <source>Then the points decide.</source>
        <translation>Wtedy decydują punkty.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Wąż uderzył w ścianę.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Wąż ugryzł sam siebie.</translation>
    </message>
    <message>
        <source>One snake hit the wall.</source>
        <translation>Jeden wąż uderzył w ścianę.</translation>
    </message>
    <message>
        <source>One snake bit itself.</source>
        <translation>Jeden wąż ugryzł sam siebie.</translation>
    </message>
    <message>
        <source>One snake ran into the other.</source>
        <translation>Jeden wąż wpadł na drugiego.</translation>
    </message>
    <message>
        <source>Snake %1</source>
        <extracomment>What a pupil is called on the projector when no names are shown.</extracomment>
        <translation>Wąż %1</translation>
    </message>
    <message>
        <source>Two: a duel</source>
        <translation>Dwoje: pojedynek</translation>
    </message>
</context>
<context>
    <name>GivenCourses</name>
    <message>
        <source>The class folder %1 cannot be reached.</source>
        <translation>Folder klasy %1 jest niedostępny.</translation>
    </message>
</context>
<context>
    <name>GivingQuestions</name>
    <message>
        <source>The course was not given. In these steps, the program fails its checks: %1</source>
        <extracomment>%1 is a list of steps.</extracomment>
        <translation>Kurs nie został udostępniony. W tych krokach program nie przechodzi sprawdzenia: %1</translation>
    </message>
    <message>
        <source>Look at these steps first:</source>
        <translation>Najpierw zajrzyj do tych kroków:</translation>
    </message>
    <message>
        <source>You have added or changed steps in: %1. Pupils who have finished such a stage may see it as begun again. Their big button then leads them to those steps.</source>
        <extracomment>%1 is a list of stages.</extracomment>
        <translation>Etapy z dodanymi lub zmienionymi krokami: %1. U uczniów, którzy ukończyli taki etap, może on znów być oznaczony jako rozpoczęty. Duży przycisk zaprowadzi ich wtedy do tych kroków.</translation>
    </message>
    <message>
        <source>In the original course, pupils are back at their old place, without the code and the passes from this one.</source>
        <translation>W oryginalnym kursie uczniowie wrócą na swoje dawne miejsce, bez kodu i zaliczeń z tego kursu.</translation>
    </message>
    <message>
        <source>Take “%1” back? Pupils cannot open it, or their work in it, until you give it again.</source>
        <translation>Wycofać „%1”? Uczniowie nie otworzą kursu ani swojej pracy w nim, dopóki nie udostępnisz go ponownie.</translation>
    </message>
    <message>
        <source>Delete “%1” for good? It is also taken back from the class, and pupils can no longer open their work in it.</source>
        <translation>Usunąć „%1” na zawsze? Kurs zostanie też wycofany z klasy, a uczniowie nie otworzą już swojej pracy w nim.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Take the first stage yourself: open the course, choose %1, and press %2 after each step.</source>
        <extracomment>%1 and %2 are the names of buttons.</extracomment>
        <translation>Przejdź samodzielnie pierwszy etap: otwórz kurs, wybierz %1 i po każdym kroku naciskaj %2.</translation>
    </message>
    <message>
        <source>Start Snake School on one of the pupils&apos; computers, and try the projector and the sound.</source>
        <translation>Uruchom Snake School na jednym z komputerów uczniów. Wypróbuj też projektor i dźwięk.</translation>
    </message>
    <message>
        <source>Create a class, if pupils may sit at another computer next time. Their work then follows them.</source>
        <translation>Utwórz klasę, jeśli następnym razem uczniowie mogą usiąść przy innych komputerach. Wtedy na każdym znajdą swoją pracę.</translation>
    </message>
    <message>
        <source>Put the pupils in pairs. One has the keyboard, the other reads aloud, and they swap after each stage.</source>
        <translation>Podziel uczniów na pary. Jedna osoba ma klawiaturę, druga czyta na głos, a po każdym etapie się zamieniają.</translation>
    </message>
    <message>
        <source>You do not need to know how to program. Snake School explains each step, gives hints and checks the pupils&apos; work.</source>
        <translation>Nie musisz umieć programować. Snake School objaśnia każdy krok, daje podpowiedzi i sprawdza pracę uczniów.</translation>
    </message>
    <message>
        <source>Three ways to take a step</source>
        <translation>Trzy sposoby na każdy krok</translation>
    </message>
    <message>
        <source>When a pupil is stuck</source>
        <translation>Gdy uczeń utknie</translation>
    </message>
    <message>
        <source>Ask: what did you expect, and what happened? Let them press %1 and read the message aloud, then %2. As a last resort, %3 and %4 give them a program that works, and their own is kept.</source>
        <extracomment>%1, %2, %3 and %4 are the names of buttons.</extracomment>
        <translation>Zapytaj: co miało się stać, a co się stało? Niech uczeń naciśnie %1 i przeczyta komunikat na głos, a potem naciśnie %2. W ostateczności przyciski %3 i %4 dadzą mu działający program, a jego własny zostanie zachowany.</translation>
    </message>
    <message>
        <source>Ask a pair to show you their game and explain one step. Choose the level that fits best in each row.</source>
        <translation>Poproś parę, żeby pokazała swoją grę i objaśniła jeden krok. W każdym wierszu wybierz poziom, który pasuje najlepiej.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>What to say</source>
        <extracomment>What the teacher can say to the class.</extracomment>
        <translation>Co powiedzieć</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Typowe błędy</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Przewidywanie</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Odpowiedź</translation>
    </message>
    <message>
        <source>Last hint</source>
        <translation>Ostatnia podpowiedź</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pytanie</translation>
    </message>
    <message>
        <source>The playfield shows it when the step runs.</source>
        <translation>Widać to na planszy po uruchomieniu kroku.</translation>
    </message>
    <message>
        <source>Teacher&apos;s guide</source>
        <translation>Przewodnik nauczyciela</translation>
    </message>
    <message>
        <source>Before the first lesson</source>
        <translation>Przed pierwszą lekcją</translation>
    </message>
    <message>
        <source>Rubric</source>
        <extracomment>A table for judging pupils&apos; skills.</extracomment>
        <translation>Kryteria oceny</translation>
    </message>
    <message>
        <source>Not checked</source>
        <extracomment>A heading over the part of a task that the Check button cannot judge.</extracomment>
        <translation>Nie jest sprawdzane</translation>
    </message>
    <message>
        <source>Choose the taster or the whole course, and read the stages of its first lesson.</source>
        <translation>Wybierz lekcję próbną albo cały kurs i przeczytaj etapy z pierwszej lekcji.</translation>
    </message>
    <message>
        <source>No real boards are needed. If you have some, bring them and their USB cables to the lessons that the plan marks.</source>
        <translation>Prawdziwe płytki nie są potrzebne. Jeśli je masz, przynieś je razem z kablami USB na lekcje zaznaczone w planie.</translation>
    </message>
    <message>
        <source>Print the teacher&apos;s guide for yourself. In each plan, %1 gives the pupils a handout of at most two sheets.</source>
        <extracomment>%1 is the name of a link.</extracomment>
        <translation>Wydrukuj dla siebie przewodnik nauczyciela. W każdym planie %1 daje uczniom kartę pracy na najwyżej dwóch kartkach.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Pupil&apos;s handout</source>
        <translation>Karta pracy</translation>
    </message>
</context>
<context>
    <name>HexFile</name>
    <message>
        <source>This .hex file is damaged, so its program cannot be read. Download or copy it again.</source>
        <translation>Ten plik .hex jest uszkodzony, więc nie da się odczytać programu. Pobierz go lub skopiuj ponownie.</translation>
    </message>
    <message>
        <source>The end of this .hex file is missing. Download or copy it again.</source>
        <translation>Brakuje końca tego pliku .hex. Pobierz go lub skopiuj ponownie.</translation>
    </message>
    <message>
        <source>This file is too large to be a program for the micro:bit.</source>
        <translation>Ten plik jest za duży jak na program dla micro:bita.</translation>
    </message>
    <message>
        <source>The project in this .hex file has no JavaScript. Open it in MakeCode, choose JavaScript, and download it again.</source>
        <translation>Projekt w tym pliku .hex nie ma kodu JavaScript. Otwórz go w MakeCode, wybierz JavaScript i pobierz ponownie.</translation>
    </message>
    <message>
        <source>This .hex file is for another device than the micro:bit.</source>
        <translation>Ten plik .hex jest dla innego urządzenia niż micro:bit.</translation>
    </message>
    <message>
        <source>This project uses extensions that Snake School does not have: %1. The lines that need them only work in MakeCode.</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>Ten projekt używa rozszerzeń, których Snake School nie ma: %1. Wiersze, które ich potrzebują, działają tylko w MakeCode.</translation>
    </message>
    <message>
        <source>This is not a .hex file for the micro:bit.</source>
        <translation>To nie jest plik .hex dla micro:bita.</translation>
    </message>
    <message>
        <source>This .hex file holds a MicroPython program. Snake School can only open those that were made here or in MakeCode.</source>
        <translation>Ten plik .hex zawiera program w języku MicroPython. Snake School otwiera tylko pliki utworzone tutaj lub w MakeCode.</translation>
    </message>
    <message>
        <source>This .hex file holds only machine code, and no program that people can read. Snake School can only open those that were made here or in MakeCode.</source>
        <translation>Ten plik .hex zawiera tylko kod maszynowy, a nie program czytelny dla ludzi. Snake School otwiera tylko pliki utworzone tutaj lub w MakeCode.</translation>
    </message>
</context>
<context>
    <name>HighScores</name>
    <message>
        <source>The high scores were damaged, so the list starts afresh. The old file is kept as %1.</source>
        <translation>Lista rekordów była uszkodzona, więc zaczynamy ją od nowa. Stary plik zachowano jako %1.</translation>
    </message>
    <message>
        <source>The high scores come from a newer Snake School. They are left alone, and new ones are not saved.</source>
        <translation>Rekordy pochodzą z nowszej wersji Snake School. Zostaną bez zmian, a nowe nie będą zapisywane.</translation>
    </message>
    <message>
        <source>The high scores could not be saved in %1.</source>
        <translation>Nie udało się zapisać rekordów w %1.</translation>
    </message>
</context>
<context>
    <name>HomeGuide</name>
    <message>
        <source>Save to micro:bit</source>
        <translation>Zapisz na micro:bicie</translation>
    </message>
    <message>
        <source>Copy for MakeCode</source>
        <translation>Kopiuj do MakeCode</translation>
    </message>
    <message>
        <source>Play your game on a real micro:bit</source>
        <translation>Zagraj w swoją grę na prawdziwym micro:bicie</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Zapisz jako plik…</translation>
    </message>
    <message>
        <source>Plug the micro:bit into this computer with its USB cable.</source>
        <translation>Podłącz micro:bita do tego komputera kablem USB.</translation>
    </message>
    <message>
        <source>Press “%1”.</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Naciśnij „%1”.</translation>
    </message>
    <message>
        <source>Wait until the yellow light on the back stops blinking. Then play!</source>
        <translation>Poczekaj, aż żółte światełko z tyłu przestanie migać. Potem graj!</translation>
    </message>
    <message>
        <source>No micro:bit here? Save %1 and take it with you. At home, drag it onto the drive called MICROBIT.</source>
        <extracomment>%1 is a file name. MICROBIT is the name of the drive, and is not translated.</extracomment>
        <translation>Nie masz tu micro:bita? Zapisz plik %1 i zabierz go ze sobą. W domu przeciągnij go na dysk o nazwie MICROBIT.</translation>
    </message>
    <message>
        <source>Save the folder…</source>
        <translation>Zapisz folder…</translation>
    </message>
    <message>
        <source>Press “%1” and choose a place, such as a USB stick. You get a folder called %2.</source>
        <extracomment>%1 is the name of a button, %2 the name of a folder.</extracomment>
        <translation>Naciśnij „%1” i wybierz miejsce, na przykład pamięć USB. Powstanie tam folder o nazwie %2.</translation>
    </message>
    <message>
        <source>Play your game on a real Arduino</source>
        <translation>Zagraj w swoją grę na prawdziwym Arduino</translation>
    </message>
    <message>
        <source>Open %1 in the Arduino IDE. That program is free, at arduino.cc.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>Otwórz plik %1 w Arduino IDE. Ten program pobierzesz za darmo ze strony arduino.cc.</translation>
    </message>
    <message>
        <source>At the top of the IDE, choose the board “%1”. Say yes if the IDE wants to install something for it.</source>
        <extracomment>%1 is the name of a kind of Arduino.</extracomment>
        <translation>U góry okna IDE wybierz płytkę „%1”. Jeśli IDE zechce coś do niej zainstalować, zgódź się.</translation>
    </message>
    <message>
        <source>Press the round button with the arrow → to upload your program. Then play!</source>
        <translation>Naciśnij okrągły przycisk ze strzałką →, żeby wgrać swój program. Potem graj!</translation>
    </message>
    <message>
        <source>Does your game show text on the LEDs? Then first install “%1” in the IDE&apos;s Library Manager.</source>
        <extracomment>%1 is the name of a library of code. Library Manager is a part of the Arduino IDE.</extracomment>
        <translation>Czy twoja gra pokazuje tekst na diodach? W takim razie najpierw zainstaluj „%1” w menedżerze bibliotek IDE.</translation>
    </message>
    <message>
        <source>Play your game in a real terminal</source>
        <translation>Zagraj w swoją grę w prawdziwym terminalu</translation>
    </message>
    <message>
        <source>At home, install Node.js. It is free, at nodejs.org.</source>
        <translation>W domu zainstaluj Node.js. Pobierzesz go za darmo ze strony nodejs.org.</translation>
    </message>
    <message>
        <source>Open a terminal in your folder.</source>
        <translation>Otwórz terminal w swoim folderze.</translation>
    </message>
    <message>
        <source>Type “%1” and press Enter. Then play!</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>Wpisz „%1” i naciśnij Enter. Potem graj!</translation>
    </message>
    <message>
        <source>Play your game in a real browser</source>
        <translation>Zagraj w swoją grę w prawdziwej przeglądarce</translation>
    </message>
    <message>
        <source>The game opens in your browser. You need no internet to play!</source>
        <translation>Gra otworzy się w przeglądarce. Do grania nie potrzebujesz internetu!</translation>
    </message>
    <message>
        <source>Connect the buttons, and the piezo with its resistor, as in the lessons. Then plug in the Arduino with its USB cable.</source>
        <translation>Podłącz przyciski oraz brzęczyk piezo z rezystorem tak jak na lekcjach. Potem podłącz Arduino kablem USB.</translation>
    </message>
    <message>
        <source>Save as one file…</source>
        <translation>Zapisz jako jeden plik…</translation>
    </message>
    <message>
        <source>The folder holds the two packages that your game needs, so you do not have to type “%1”.</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>W folderze są już oba pakiety potrzebne twojej grze, więc nie musisz wpisywać „%1”.</translation>
    </message>
    <message>
        <source>Press “%1” and choose a place, such as a USB stick. The file %2 holds your whole game.</source>
        <extracomment>%1 is the name of a button, %2 a file name.</extracomment>
        <translation>Naciśnij „%1” i wybierz miejsce, na przykład pamięć USB. W pliku %2 jest cała twoja gra.</translation>
    </message>
    <message>
        <source>Take the file home, or send it to a friend. Then double-click it.</source>
        <translation>Zabierz plik do domu albo wyślij go znajomym. Potem kliknij go dwa razy.</translation>
    </message>
    <message>
        <source>Do you want to go on with the code at home? Save the folder too, and open %1 in it to play.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>Chcesz dalej pisać kod w domu? Zapisz też folder. Żeby zagrać, otwórz w nim %1.</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>Steer by tilting</source>
        <translation>Steruj przechylaniem</translation>
    </message>
    <message>
        <source>Tip the micro:bit, and the snake slides that way.</source>
        <translation>Przechyl micro:bit, a wąż zsunie się w tę stronę.</translation>
    </message>
    <message>
        <source>Read the acceleration along X and along Y before each move.</source>
        <translation>Przed każdym ruchem odczytaj przyspieszenie wzdłuż osi X i osi Y.</translation>
    </message>
    <message>
        <source>Go the way that is tilted most. Let small tilts pass.</source>
        <translation>Idź tam, gdzie przechył jest największy. Małe przechyły pomijaj.</translation>
    </message>
    <message>
        <source>Here, tilt with the arrow keys.</source>
        <translation>Tutaj przechylasz klawiszami strzałek.</translation>
    </message>
    <message>
        <source>A second player</source>
        <translation>Drugi gracz</translation>
    </message>
    <message>
        <source>Play against a friend, with a snake each.</source>
        <translation>Zagraj z drugą osobą, każdy swoim wężem.</translation>
    </message>
    <message>
        <source>Give the second snake a place and a direction of its own.</source>
        <translation>Daj drugiemu wężowi własne miejsce i własny kierunek.</translation>
    </message>
    <message>
        <source>Give each player two of the buttons.</source>
        <translation>Daj każdemu graczowi dwa przyciski.</translation>
    </message>
    <message>
        <source>Let W, A, S and D steer it.</source>
        <translation>Niech sterują nim klawisze W, A, S i D.</translation>
    </message>
    <message>
        <source>Move both snakes in the same round. What happens when they meet?</source>
        <translation>Przesuwaj oba węże w tej samej rundzie. Co się stanie, gdy się spotkają?</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Ściany</translation>
    </message>
    <message>
        <source>Build a maze that the snake must find its way through.</source>
        <translation>Zbuduj labirynt, w którym wąż musi znaleźć drogę.</translation>
    </message>
    <message>
        <source>Keep the cells of the walls in a list, and draw them.</source>
        <translation>Trzymaj pola ścian na liście i narysuj je.</translation>
    </message>
    <message>
        <source>Before each move, look whether the next cell is a wall.</source>
        <translation>Przed każdym ruchem sprawdź, czy następne pole to ściana.</translation>
    </message>
    <message>
        <source>Make sure that food never lands in a wall.</source>
        <translation>Dopilnuj, żeby jedzenie nigdy nie trafiło w ścianę.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Make the game harder as the player gets better.</source>
        <translation>Niech gra będzie tym trudniejsza, im lepiej idzie graczowi.</translation>
    </message>
    <message>
        <source>Make a variable for the level, and count the meals.</source>
        <translation>Utwórz zmienną na poziom i licz zjedzone porcje.</translation>
    </message>
    <message>
        <source>After a few meals, go up a level and show it to the player.</source>
        <translation>Po kilku porcjach przejdź na wyższy poziom i pokaż go graczowi.</translation>
    </message>
    <message>
        <source>Let the level decide the speed, the colours or the walls.</source>
        <translation>Niech od poziomu zależą prędkość, kolory albo ściany.</translation>
    </message>
    <message>
        <source>Steer with the mouse</source>
        <translation>Steruj myszą</translation>
    </message>
    <message>
        <source>Click or touch where the snake should go. Then it works on a phone too.</source>
        <translation>Kliknij lub dotknij tam, dokąd ma iść wąż. Wtedy gra działa też na telefonie.</translation>
    </message>
    <message>
        <source>Listen for clicks, and work out which cell was hit.</source>
        <translation>Nasłuchuj kliknięć i oblicz, które pole zostało kliknięte.</translation>
    </message>
    <message>
        <source>Before each move, turn towards that cell.</source>
        <translation>Przed każdym ruchem skręć w stronę tego pola.</translation>
    </message>
    <message>
        <source>Your own pictures</source>
        <translation>Własne obrazki</translation>
    </message>
    <message>
        <source>Let the snake eat something that you have drawn.</source>
        <translation>Niech wąż zjada coś z twojego rysunku.</translation>
    </message>
    <message>
        <source>Add a picture under “Pictures and sounds”.</source>
        <translation>Dodaj obrazek w panelu „Obrazki i dźwięki”.</translation>
    </message>
    <message>
        <source>Make an “Image”, and give it the name of the picture.</source>
        <translation>Utwórz obiekt „Image” i podaj mu nazwę obrazka.</translation>
    </message>
    <message>
        <source>Draw it with “drawImage” where the food is.</source>
        <translation>Narysuj go przez „drawImage” tam, gdzie jest jedzenie.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>%1 is missing. Choose from: %2</source>
        <translation>Brakuje opcji %1. Do wyboru: %2</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Choose from: %3</source>
        <translation>Opcja %1 nie może mieć wartości „%2”. Do wyboru: %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>Wartość %1 musi być liczbą całkowitą od 0 do %2, a nie „%3”.</translation>
    </message>
</context>
<context>
    <name>Judgement</name>
    <message>
        <source>Look at line %1.</source>
        <extracomment>Follows what a check found wrong. %1 is a line number in the code.</extracomment>
        <translation>Spójrz na wiersz %1.</translation>
    </message>
</context>
<context>
    <name>LanguageButton</name>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
</context>
<context>
    <name>LessonSheet</name>
    <message>
        <source>To fit on two sheets, the handout leaves out the examples.</source>
        <translation>Aby zmieścić się na dwóch kartkach, karta pracy pomija przykłady.</translation>
    </message>
    <message>
        <source>To fit on two sheets, the handout has only the tasks.</source>
        <translation>Aby zmieścić się na dwóch kartkach, karta pracy zawiera tylko zadania.</translation>
    </message>
    <message>
        <source>To fit on two sheets, the handout has only the names of the steps.</source>
        <translation>Aby zmieścić się na dwóch kartkach, karta pracy zawiera tylko nazwy kroków.</translation>
    </message>
    <message>
        <source>The rest is on your screen.</source>
        <translation>Resztę znajdziesz na ekranie.</translation>
    </message>
    <message>
        <source>Press “%1” to save your game. What would you like to add to it next?</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Naciśnij „%1”, aby zapisać swoją grę. Co chcesz do niej jeszcze dodać?</translation>
    </message>
    <message>
        <source>An example is not the solution: it only shows the idea.</source>
        <translation>Przykład to nie rozwiązanie: pokazuje tylko pomysł.</translation>
    </message>
    <message>
        <source>Finished early? Take an extra:</source>
        <extracomment>Followed by the names of extra tasks.</extracomment>
        <translation>Masz jeszcze czas? Wybierz zadanie dodatkowe:</translation>
    </message>
    <message>
        <source>Choose your course’s game in the top bar, and change one of its rules. What did you change, and what happened?</source>
        <translation>Wybierz grę ze swojego kursu na górnym pasku i zmień jedną z jej zasad. Co się zmieniło i co z tego wynikło?</translation>
    </message>
</context>
<context>
    <name>Material</name>
    <message>
        <source>Stage %1: %2</source>
        <extracomment>%1 is a number, %2 the stage&apos;s name.</extracomment>
        <translation>Etap %1: %2</translation>
    </message>
    <message>
        <source>Extra: %1</source>
        <extracomment>A task for those who finish early; %1 is its name.</extracomment>
        <translation>Dla chętnych: %1</translation>
    </message>
    <message>
        <source>The whole program after stage %1</source>
        <translation>Cały program po etapie %1</translation>
    </message>
    <message>
        <source>In the code, a green line with + is new, and a line that is crossed out must go. The numbers show where each line belongs.</source>
        <translation>Zielony wiersz kodu ze znakiem + jest nowy, a przekreślony trzeba usunąć. Numery pokazują, gdzie jest miejsce każdego wiersza.</translation>
    </message>
    <message>
        <source>A block with + beside it is new or changed. Three dots stand for blocks that stay as they are.</source>
        <translation>Blok ze znakiem + jest nowy lub zmieniony. Trzy kropki oznaczają bloki, które zostają bez zmian.</translation>
    </message>
    <message>
        <source>The spare piece</source>
        <extracomment>The piece of a puzzle, a line or a block, that does not belong in the program.</extracomment>
        <translation>Zbędny element</translation>
    </message>
</context>
<context>
    <name>MediaNotes</name>
    <message>
        <source>The picture “%1” is missing, or cannot be read. Check its name, and that your game has the file.</source>
        <translation>Obrazka „%1” nie ma albo nie da się go odczytać. Sprawdź nazwę i to, czy twoja gra ma ten plik.</translation>
    </message>
    <message>
        <source>The sound “%1” is missing, or cannot be read. Check its name, and that your game has the file.</source>
        <translation>Dźwięku „%1” nie ma albo nie da się go odczytać. Sprawdź nazwę i to, czy twoja gra ma ten plik.</translation>
    </message>
    <message>
        <source>Your game has no file “%1”. Did you mean “%2”?</source>
        <translation>Twoja gra nie ma pliku „%1”. Czy chodzi o „%2”?</translation>
    </message>
    <message>
        <source>“%1” is on the internet, and cannot be fetched here. Save the file with your game, and write only its name.</source>
        <translation>Plik „%1” jest w internecie i nie da się go tu pobrać. Zapisz go razem z grą i wpisz tylko jego nazwę.</translation>
    </message>
    <message>
        <source>The picture “%1” is missing, or cannot be read. Here you see a crossed box, but a browser stops when it is drawn.</source>
        <translation>Obrazka „%1” nie ma albo nie da się go odczytać. Tutaj widzisz przekreślony prostokąt, ale przeglądarka zatrzyma się przy jego rysowaniu.</translation>
    </message>
    <message>
        <source>The picture “%1” had not loaded yet, so nothing was drawn. Draw it in the picture&apos;s %2 function.</source>
        <extracomment>%2 is a word of code.</extracomment>
        <translation>Obrazek „%1” jeszcze się nie wczytał, więc nic nie zostało narysowane. Narysuj go w jego funkcji %2.</translation>
    </message>
    <message>
        <source>A browser plays no sound until the player has pressed a key or clicked. Start “%1” after that.</source>
        <translation>Przeglądarka nie odtworzy dźwięku, dopóki gracz nie naciśnie klawisza albo nie kliknie. Włącz „%1” dopiero potem.</translation>
    </message>
    <message>
        <source>%1 cannot go all the way to 0, so a browser stops here. Use a small number, such as %2.</source>
        <extracomment>%1 is the name of a call, %2 a number as it is written in code.</extracomment>
        <translation>%1 nie może dojść aż do 0, więc przeglądarka się tu zatrzyma. Użyj małej liczby, na przykład %2.</translation>
    </message>
</context>
<context>
    <name>MinuteWords</name>
    <message>
        <source>Estimated minutes: %1</source>
        <extracomment>%1 is such as &quot;Watch 4 · Puzzle 6 · Build 9&quot;.</extracomment>
        <translation>Szacowany czas w minutach: %1</translation>
    </message>
</context>
<context>
    <name>Modules</name>
    <message>
        <source>The program needs the file %1, which has a mistake in line %2.</source>
        <extracomment>%1 is a file name, %2 a line number.</extracomment>
        <translation>Program potrzebuje pliku %1, w którym jest błąd w wierszu %2.</translation>
    </message>
    <message>
        <source>The program needs the file %1, which lies outside its folder. Move it in beside the program.</source>
        <translation>Program potrzebuje pliku %1, który leży poza jego folderem. Przenieś go obok programu.</translation>
    </message>
</context>
<context>
    <name>MoreChanges</name>
    <message numerus="yes">
        <source>%n more new line(s)</source>
        <extracomment>On a button that scrolls to new lines of code that are out of sight.</extracomment>
        <translation>
            <numerusform>Jeszcze %n nowy wiersz</numerusform>
            <numerusform>Jeszcze %n nowe wiersze</numerusform>
            <numerusform>Jeszcze %n nowych wierszy</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NameList</name>
    <message>
        <source>This is too long to be a list of names.</source>
        <translation>To jest za długie jak na listę imion.</translation>
    </message>
    <message numerus="yes">
        <source>The list is too long. A class can have at most %n pupil(s).</source>
        <translation>
            <numerusform>Lista jest za długa. Klasa może mieć najwyżej %n ucznia.</numerusform>
            <numerusform>Lista jest za długa. Klasa może mieć najwyżej %n uczniów.</numerusform>
            <numerusform>Lista jest za długa. Klasa może mieć najwyżej %n uczniów.</numerusform>
        </translation>
    </message>
    <message>
        <source>No names were found. Put one name on each line.</source>
        <translation>Nie znaleziono imion. Wpisz każde w osobnym wierszu.</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet. Save it as CSV, or copy the names and paste them here.</source>
        <translation>%1 to arkusz kalkulacyjny. Zapisz go jako CSV albo skopiuj imiona i wklej je tutaj.</translation>
    </message>
</context>
<context>
    <name>Naming</name>
    <message>
        <source>A name must begin with a letter.</source>
        <translation>Nazwa musi zaczynać się od litery.</translation>
    </message>
    <message>
        <source>A name can have only letters and digits.</source>
        <translation>W nazwie mogą być tylko litery i cyfry.</translation>
    </message>
    <message>
        <source>The micro:bit already uses “%1”. Choose another name.</source>
        <translation>Nazwy „%1” używa już micro:bit. Wybierz inną.</translation>
    </message>
    <message>
        <source>Your program already has a “%1”. Choose another name.</source>
        <translation>W twoim programie jest już nazwa „%1”. Wybierz inną.</translation>
    </message>
</context>
<context>
    <name>OpenInBrowser</name>
    <message>
        <source>Open in the browser now</source>
        <translation>Otwórz teraz w przeglądarce</translation>
    </message>
    <message>
        <source>No browser could be started. Save the game as a file, and open that yourself.</source>
        <translation>Nie udało się uruchomić przeglądarki. Zapisz grę jako plik i otwórz go samodzielnie.</translation>
    </message>
</context>
<context>
    <name>OwnCourses</name>
    <message>
        <source>An id has up to 60 small letters from a to z, digits and hyphens.</source>
        <translation>Identyfikator może mieć do 60 znaków: małych liter od a do z, cyfr i łączników.</translation>
    </message>
    <message>
        <source>Another course has the id “%1”.</source>
        <translation>Inny kurs ma już identyfikator „%1”.</translation>
    </message>
</context>
<context>
    <name>OwnGames</name>
    <message>
        <source>This game was made with a newer Snake School, and cannot be used here.</source>
        <translation>Ta gra powstała w nowszej wersji Snake School i nie da się jej tutaj użyć.</translation>
    </message>
    <message>
        <source>My game</source>
        <extracomment>The name of a new game, until the pupil gives it one.</extracomment>
        <translation>Moja gra</translation>
    </message>
    <message>
        <source>There is room for %1 games, and you have that many. Delete one from the bin first.</source>
        <translation>Jest miejsce na %1 gier i tyle już masz. Najpierw usuń jedną z kosza.</translation>
    </message>
    <message>
        <source>Some of the game’s pictures or sounds have not come to this computer yet. Try again in a moment.</source>
        <translation>Niektóre obrazki lub dźwięki tej gry nie dotarły jeszcze na ten komputer. Spróbuj za chwilę.</translation>
    </message>
</context>
<context>
    <name>OwnRules</name>
    <message>
        <source>There is no room to turn. The width and the height must be at least %1.</source>
        <translation>Nie ma miejsca, żeby skręcić. Szerokość i wysokość muszą wynosić co najmniej %1.</translation>
    </message>
    <message>
        <source>The cells would be too small to see. The width and the height can be at most %1.</source>
        <translation>Tak małych pól nie byłoby widać. Szerokość i wysokość mogą wynosić najwyżej %1.</translation>
    </message>
    <message numerus="yes">
        <source>The snake starts with %n cell(s) and needs room to move. Make the playfield larger.</source>
        <translation>
            <numerusform>Wąż zajmuje na początku %n pole i potrzebuje miejsca, żeby się ruszać. Powiększ planszę.</numerusform>
            <numerusform>Wąż zajmuje na początku %n pola i potrzebuje miejsca, żeby się ruszać. Powiększ planszę.</numerusform>
            <numerusform>Wąż zajmuje na początku %n pól i potrzebuje miejsca, żeby się ruszać. Powiększ planszę.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody can steer that fast. A move must take at least %1 ms.</source>
        <translation>Nikt nie da rady sterować tak szybko. Ruch musi trwać co najmniej %1 ms.</translation>
    </message>
    <message>
        <source>The snake would seem to stand still. A move can take at most %1 ms.</source>
        <translation>Wąż wyglądałby, jakby stał w miejscu. Ruch może trwać najwyżej %1 ms.</translation>
    </message>
</context>
<context>
    <name>PageNotes</name>
    <message>
        <source>A browser&apos;s window already uses the name “%1”, so this will go wrong in a browser. Choose another name.</source>
        <translation>Okno przeglądarki już używa nazwy „%1”, więc w przeglądarce to nie zadziała. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>The page has no element “%1”. Did you mean “%2”?</source>
        <translation>Na stronie nie ma elementu „%1”. Czy chodziło o „%2”?</translation>
    </message>
    <message>
        <source>The page has no element “%1”. Check the name, or add the element to the page.</source>
        <translation>Na stronie nie ma elementu „%1”. Sprawdź nazwę albo dodaj ten element do strony.</translation>
    </message>
    <message>
        <source>The script runs before the page has got to “%1”. Move the script below that element.</source>
        <translation>Skrypt uruchamia się, zanim strona dojdzie do „%1”. Przenieś skrypt pod ten element.</translation>
    </message>
    <message>
        <source>The page needs the file “%1”, which is missing. Open the page from the folder that has the file, or paste the file&apos;s text into the page.</source>
        <translation>Strona potrzebuje pliku „%1”, którego brakuje. Otwórz stronę z folderu, w którym jest ten plik, albo wklej jego tekst do strony.</translation>
    </message>
    <message>
        <source>The page uses jQuery without loading it, so a browser stops here. Put this above your script: %1</source>
        <extracomment>%1 is a line of HTML.</extracomment>
        <translation>Strona używa jQuery, ale go nie wczytuje, więc przeglądarka się tu zatrzyma. Wstaw to nad swoim skryptem: %1</translation>
    </message>
    <message>
        <source>In a browser, the keys do not reach %1. Listen for them on “%2” instead.</source>
        <extracomment>%1 is an HTML tag, %2 a word of code.</extracomment>
        <translation>W przeglądarce naciśnięcia klawiszy nie docierają do %1. Nasłuchuj ich na „%2”.</translation>
    </message>
    <message>
        <source>%1 does not work here, so the page goes on without it.</source>
        <extracomment>%1 is an HTML tag.</extracomment>
        <translation>%1 tutaj nie działa, więc strona działa dalej bez tego.</translation>
    </message>
    <message>
        <source>The game wants to open “%1”, but only one page can be shown here.</source>
        <translation>Gra chce otworzyć „%1”, ale tutaj można pokazać tylko jedną stronę.</translation>
    </message>
    <message>
        <source>The page has nothing to show. Give an element a text, or a size and a colour.</source>
        <translation>Strona nie ma nic do pokazania. Nadaj jakiemuś elementowi tekst albo rozmiar i kolor.</translation>
    </message>
</context>
<context>
    <name>PageWriter</name>
    <message>
        <source>The pages could not be printed. Check the printer, and try again.</source>
        <translation>Nie udało się wydrukować stron. Sprawdź drukarkę i spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Strona %1 z %2</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Tekst lekcji</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Twoje zadanie</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Spróbuj</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>Poza aplikacją</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nie jest sprawdzane</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>Jak myślisz?</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>Pytanie na koniec</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Poprawna odpowiedź</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Błędna odpowiedź</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Wyjaśnienie</translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Co powiedzieć</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Typowe błędy</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Odpowiedź</translation>
    </message>
</context>
<context>
    <name>Pickers</name>
    <message>
        <source>Pitch in Hz</source>
        <translation>Wysokość dźwięku w Hz</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN needs from %1 to %2 digits or letters.</source>
        <translation>PIN musi mieć od %1 do %2 cyfr lub liter.</translation>
    </message>
    <message>
        <source>The PIN could not be set (%1).</source>
        <translation>Nie udało się ustawić kodu PIN (%1).</translation>
    </message>
</context>
<context>
    <name>PinFields</name>
    <message>
        <source>The teacher’s PIN</source>
        <translation>PIN nauczyciela</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>It keeps pupils out of the teacher’s pages. Choose one that you use nowhere else.</source>
        <translation>Chroni strony nauczyciela przed uczniami. Wybierz taki, którego nie używasz nigdzie indziej.</translation>
    </message>
    <message>
        <source>The two PINs are not the same.</source>
        <translation>Te dwa kody nie są takie same.</translation>
    </message>
</context>
<context>
    <name>PlanWriter</name>
    <message>
        <source>Pupils watch and solve puzzles, with hardly any typing. Quick pairs take the extras.</source>
        <translation>Uczniowie oglądają kroki i rozwiązują układanki, prawie bez pisania. Szybsze pary robią zadania dodatkowe.</translation>
    </message>
    <message>
        <source>Pupils type their own game and take it home. A pair that falls behind catches up with puzzles.</source>
        <translation>Uczniowie piszą własną grę i zabierają ją do domu. Para, która zostaje w tyle, nadrabia dzięki układankom.</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <extracomment>A school period of 45 minutes.</extracomment>
        <translation>Lekcja %1</translation>
    </message>
    <message>
        <source>Time is short: show some steps on the projector.</source>
        <translation>Czasu jest mało: część kroków pokaż na projektorze.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuty</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Co</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Jak</translation>
    </message>
    <message>
        <source>Start up</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Pairs open their work, and say what they built last time.</source>
        <translation>Pary otwierają swoją pracę i mówią, co zbudowały ostatnio.</translation>
    </message>
    <message>
        <source>Agree together on what the game must do.</source>
        <translation>Ustalcie wspólnie, co ma robić gra.</translation>
    </message>
    <message>
        <source>Catch up, or extras</source>
        <translation>Zaległości lub zadania dodatkowe</translation>
    </message>
    <message>
        <source>Own ideas</source>
        <translation>Własne pomysły</translation>
    </message>
    <message>
        <source>Pairs save their game, and run it outside Snake School.</source>
        <translation>Pary zapisują swoje gry i uruchamiają je poza Snake School.</translation>
    </message>
    <message>
        <source>Pack up</source>
        <translation>Zakończenie</translation>
    </message>
    <message>
        <source>One pair shows their game. Work is saved by itself.</source>
        <translation>Jedna para pokazuje swoją grę. Praca zapisuje się sama.</translation>
    </message>
    <message>
        <source>Taster: one lesson</source>
        <extracomment>A plan for a single school period, to try programming.</extracomment>
        <translation>Jedna lekcja próbna</translation>
    </message>
    <message>
        <source>Whole course: %1</source>
        <extracomment>The name of a plan. %1 is Puzzle or Build.</extracomment>
        <translation>Cały kurs: %1</translation>
    </message>
    <message>
        <source>This plan takes %1 × 45 minutes.</source>
        <extracomment>%1 is a number of lessons.</extracomment>
        <translation>Ten plan zajmuje %1 × 45 minut.</translation>
    </message>
    <message>
        <source>Pupils begin the course, and then play the finished game.</source>
        <translation>Uczniowie zaczynają kurs, a potem grają w gotową grę.</translation>
    </message>
    <message>
        <source>There is time for %1 of the %2 steps; the others are skipped.</source>
        <extracomment>%1 and %2 are numbers of steps.</extracomment>
        <translation>Czasu wystarczy na %1 z %2 kroków; pozostałe się pomija.</translation>
    </message>
    <message>
        <source>Only quick pairs have time for “%1”.</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Tylko szybsze pary zdążą zrobić „%1”.</translation>
    </message>
    <message>
        <source>Leave out the requirements at the start.</source>
        <translation>Pomiń wymagania na początku kursu.</translation>
    </message>
    <message>
        <source>The times are estimates, and have not been tried with a class. They assume pairs who read %1 words and type %2 characters a minute, and answer each question. Long explanations of your own come on top.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Czasy są szacunkowe i nie zostały sprawdzone w klasie. Zakładają, że pary czytają %1 słów i piszą %2 znaków na minutę oraz odpowiadają na każde pytanie. Na własne dłuższe objaśnienia dolicz czas.</translation>
    </message>
    <message>
        <source>Where the course gives a step&apos;s minutes, those are used.</source>
        <translation>Jeśli kurs podaje czas kroku, plan go używa.</translation>
    </message>
    <message>
        <source>Bring the boards, if you have some.</source>
        <translation>Przynieś płytki, jeśli je masz.</translation>
    </message>
    <message>
        <source>Slower pairs catch up. The others experiment with the code.</source>
        <translation>Pary, które potrzebują więcej czasu, nadrabiają zaległości. Pozostałe eksperymentują z kodem.</translation>
    </message>
    <message>
        <source>Pairs put their game on a real board and play it. With no boards, they catch up or take extras.</source>
        <translation>Pary wgrywają swoje gry na prawdziwe płytki i grają. Bez płytek nadrabiają zaległości lub robią zadania dodatkowe.</translation>
    </message>
    <message>
        <source>Pairs save their game, and put it on a real board if there is one.</source>
        <translation>Pary zapisują swoje gry i wgrywają je na prawdziwe płytki, jeśli je mają.</translation>
    </message>
    <message>
        <source>Diploma</source>
        <translation>Dyplom</translation>
    </message>
    <message>
        <source>Pairs get their diplomas, and play each other&apos;s games.</source>
        <translation>Pary dostają dyplomy i grają w gry innych par.</translation>
    </message>
    <message>
        <source>How it goes on</source>
        <translation>Co dalej</translation>
    </message>
    <message>
        <source>On the projector, run the last step of each stage that is left.</source>
        <translation>Uruchom na projektorze ostatni krok każdego z pozostałych etapów.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Swobodna gra</translation>
    </message>
    <message>
        <source>Print this lesson</source>
        <extracomment>A link under the heading of a school period of 45 minutes.</extracomment>
        <translation>Drukuj tę lekcję</translation>
    </message>
    <message>
        <source>Pupils build their own game from blocks and take it home. A pair that falls behind catches up with puzzles.</source>
        <translation>Uczniowie budują własną grę z bloków i zabierają ją do domu. Para, która zostaje w tyle, nadrabia dzięki układankom.</translation>
    </message>
    <message>
        <source>Show the finished game: in Free play, choose the course’s game in the top bar. Pairs enter their names and open the course.</source>
        <translation>Pokaż gotową grę: w trybie „Swobodna gra” wybierz grę z kursu na górnym pasku. Pary wpisują imiona i otwierają kurs.</translation>
    </message>
    <message>
        <source>Pairs choose the course’s game in the top bar, play it, and change its size, walls and speed.</source>
        <translation>Pary wybierają grę z kursu na górnym pasku, grają i zmieniają jej rozmiar, ściany i prędkość.</translation>
    </message>
</context>
<context>
    <name>PupilReport</name>
    <message>
        <source>Giving a computer exact instructions, and naming a place on the screen with numbers.</source>
        <translation>Wydawanie komputerowi dokładnych poleceń i określanie miejsca na ekranie za pomocą liczb.</translation>
    </message>
    <message>
        <source>Making a program remember things and repeat its steps, so that a picture moves.</source>
        <translation>Zapamiętywanie danych i powtarzanie poleceń w programie, tak aby obraz się poruszał.</translation>
    </message>
    <message>
        <source>Making a program respond when a key or a button is pressed.</source>
        <translation>Reagowanie programu na naciśnięcie klawisza lub przycisku.</translation>
    </message>
    <message>
        <source>Letting a program decide: if this happens, the game ends.</source>
        <translation>Podejmowanie decyzji przez program: jeśli coś się stanie, gra się kończy.</translation>
    </message>
    <message>
        <source>Adding sound at the right moments in a program that already works.</source>
        <translation>Dodawanie dźwięku we właściwych chwilach do programu, który już działa.</translation>
    </message>
    <message>
        <source>Using chance, and checking whether two things are in the same place.</source>
        <translation>Korzystanie z losowania i sprawdzanie, czy dwie rzeczy są w tym samym miejscu.</translation>
    </message>
    <message>
        <source>Changing a number while the game runs, so that it gets harder.</source>
        <translation>Zmienianie liczby w trakcie gry, tak aby gra stawała się trudniejsza.</translation>
    </message>
    <message>
        <source>Steps solved without hints: %1 of %2</source>
        <translation>Kroki rozwiązane bez podpowiedzi: %1 z %2</translation>
    </message>
    <message>
        <source>Steps solved with hints: %1 of %2</source>
        <translation>Kroki rozwiązane z podpowiedziami: %1 z %2</translation>
    </message>
    <message>
        <source>Steps watched or shown: %1 of %2</source>
        <translation>Kroki obejrzane lub pokazane: %1 z %2</translation>
    </message>
    <message>
        <source>Of those solved, as puzzles: %1</source>
        <translation>Wśród rozwiązanych układanki: %1</translation>
    </message>
    <message>
        <source>Extra tasks solved: %1</source>
        <translation>Rozwiązane zadania dodatkowe: %1</translation>
    </message>
    <message>
        <source>Partly or wholly with a partner.</source>
        <translation>Częściowo lub w całości w parze.</translation>
    </message>
    <message>
        <source>This program passed the check of the step “%1” in the stage “%2”.</source>
        <extracomment>%1 is the name of a step, %2 of a stage.</extracomment>
        <translation>Ten program przeszedł sprawdzenie w kroku „%1” na etapie „%2”.</translation>
    </message>
    <message>
        <source>It is the lesson&apos;s code, put together as a puzzle: the task was to fill gaps and to put given lines in order.</source>
        <translation>To kod z lekcji złożony jak układanka: zadanie polegało na uzupełnieniu luk i ułożeniu gotowych wierszy we właściwej kolejności.</translation>
    </message>
    <message>
        <source>Not finished yet.</source>
        <translation>Jeszcze nieukończony.</translation>
    </message>
    <message>
        <source>No work in this course has been saved yet.</source>
        <translation>W tym kursie nie zapisano jeszcze żadnej pracy.</translation>
    </message>
    <message>
        <source>The lesson&apos;s code, as a puzzle</source>
        <translation>Kod z lekcji jako układanka</translation>
    </message>
    <message>
        <source>No program of the pupil&apos;s own has passed a check yet, so none is shown here.</source>
        <translation>Żaden własny program ucznia nie przeszedł jeszcze sprawdzenia, dlatego nie ma tu programu.</translation>
    </message>
    <message>
        <source>Some work was shared with a partner, so parts of the program may be the partner&apos;s.</source>
        <translation>Część pracy była wspólna, więc fragmenty programu mogą pochodzić od drugiej osoby z pary.</translation>
    </message>
    <message>
        <source>Classmates&apos; names are replaced by ___.</source>
        <translation>Imiona i nazwiska osób z klasy zastąpiono znakami ___.</translation>
    </message>
    <message>
        <source>It follows the lessons, and may contain code that they supplied.</source>
        <translation>Powstał według lekcji i może zawierać podany w nich kod.</translation>
    </message>
    <message>
        <source>Steps up to here that the pupil built: %1.</source>
        <translation>Kroki do tego miejsca zbudowane przez ucznia: %1.</translation>
    </message>
    <message>
        <source>Solved as puzzles: %1.</source>
        <translation>Rozwiązane jako układanki: %1.</translation>
    </message>
    <message>
        <source>Watched or shown: %1.</source>
        <translation>Obejrzane lub pokazane: %1.</translation>
    </message>
    <message>
        <source>Not done: %1.</source>
        <translation>Niezrobione: %1.</translation>
    </message>
    <message>
        <source>In this course, pupils learn to program by making the game Snake in small steps. A step is watched, solved as a puzzle of given lines, or built by the pupil.</source>
        <translation>W tym kursie uczniowie uczą się programować, tworząc małymi krokami grę Snake. Każdy krok można obejrzeć, rozwiązać jako układankę z gotowych wierszy albo zbudować samodzielnie.</translation>
    </message>
    <message>
        <source>Steps done so far: %1.</source>
        <translation>Dotąd zrobione kroki: %1.</translation>
    </message>
    <message>
        <source>Stages finished: %1 of %2.</source>
        <translation>Ukończone etapy: %1 z %2.</translation>
    </message>
    <message>
        <source>Stages in progress: %1.</source>
        <translation>Rozpoczęte etapy: %1.</translation>
    </message>
    <message>
        <source>The saved programs are mixed with a partner&apos;s, and it is not known which are the pupil&apos;s own, so none is shown here.</source>
        <translation>Zapisane programy są wymieszane z programami drugiej osoby z pary i nie wiadomo, które napisał uczeń, dlatego nie ma tu programu.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>The teacher&apos;s comment</source>
        <translation>Komentarz nauczyciela</translation>
    </message>
    <message>
        <source>Levels: %1</source>
        <extracomment>%1 is a list of three levels.</extracomment>
        <translation>Poziomy: %1</translation>
    </message>
    <message>
        <source>The teacher&apos;s assessment</source>
        <translation>Ocena nauczyciela</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Co to znaczy</translation>
    </message>
    <message>
        <source>Learning, stage by stage</source>
        <translation>Nauka, etap po etapie</translation>
    </message>
    <message>
        <source>What it teaches</source>
        <translation>Czego uczy</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Jak poszło</translation>
    </message>
    <message>
        <source>The game in pictures</source>
        <translation>Gra na obrazkach</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>The program is too long to print whole. This is its beginning.</source>
        <translation>Program jest za długi, aby wydrukować go w całości. To jego początek.</translation>
    </message>
</context>
<context>
    <name>PuzzleHint</name>
    <message>
        <source>This line does not belong. Leave it out:</source>
        <translation>Ten wiersz tu nie pasuje. Pomiń go:</translation>
    </message>
    <message>
        <source>Put this in the gap at line %1:</source>
        <translation>Wstaw to w lukę w wierszu %1:</translation>
    </message>
    <message>
        <source>This block does not belong. Leave it out:</source>
        <translation>Ten blok tu nie pasuje. Pomiń go:</translation>
    </message>
    <message>
        <source>Put this block in the marked gap:</source>
        <translation>Wstaw ten blok w zaznaczoną lukę:</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>Nieznana opcja „%1”.</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>Nieznane opcje: %1.</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>Brakuje wartości po „%1”.</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>Nieoczekiwana wartość po „%1”.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Szukaj w:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Nazwa pliku:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Pliki typu:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Otwórz</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Folder nadrzędny</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Utwórz nowy folder</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Nowy folder</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Widok listy</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Widok szczegółów</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>Plik %1 już istnieje.
Czy chcesz go zastąpić?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Nie znaleziono pliku.
Sprawdź, czy jego nazwa jest poprawna.</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Folder:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Foldery</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Wybierz</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Data modyfikacji</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>Permission denied</source>
        <translation>Brak uprawnień</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Nie ma takiego pliku ani folderu</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Brak miejsca na urządzeniu</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Wy&amp;tnij</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiuj</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Wklej</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Zaznacz wszystko</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Tak</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nie</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>Przewiń tutaj</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Na samą górę</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Na sam dół</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Do lewej krawędzi</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Do prawej krawędzi</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Strona w górę</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Strona w dół</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Strona w lewo</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Strona w prawo</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Przewiń w górę</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Przewiń w dół</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Przewiń w lewo</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Przewiń w prawo</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Wy&amp;tnij</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiuj</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Wklej</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Zaznacz wszystko</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Switches all the LEDs off.</source>
        <translation>Gasi wszystkie diody.</translation>
    </message>
    <message>
        <source>Calls a function again and again.</source>
        <translation>Wywołuje funkcję raz za razem.</translation>
    </message>
    <message>
        <source>Waits. 1000 milliseconds are one second.</source>
        <translation>Czeka. 1000 milisekund to jedna sekunda.</translation>
    </message>
    <message>
        <source>Shows a picture, and waits a moment.</source>
        <translation>Pokazuje obrazek i chwilę czeka.</translation>
    </message>
    <message>
        <source>Shows a number on the LEDs.</source>
        <translation>Pokazuje liczbę na diodach.</translation>
    </message>
    <message>
        <source>Scrolls a text across the LEDs.</source>
        <translation>Pokazuje na diodach przesuwający się tekst.</translation>
    </message>
    <message>
        <source>Switches one LED on.</source>
        <translation>Zapala jedną diodę.</translation>
    </message>
    <message>
        <source>Switches one LED off.</source>
        <translation>Gasi jedną diodę.</translation>
    </message>
    <message>
        <source>Switches an LED on if it is off, and off if it is on.</source>
        <translation>Zapala diodę, jeśli jest zgaszona, a gasi, jeśli świeci.</translation>
    </message>
    <message>
        <source>Tells whether an LED is on.</source>
        <translation>Mówi, czy dioda świeci.</translation>
    </message>
    <message>
        <source>Lights one LED, from 0 (off) to 255 (brightest).</source>
        <translation>Zapala jedną diodę z jasnością od 0 (zgaszona) do 255 (świeci najmocniej).</translation>
    </message>
    <message>
        <source>Calls a function each time a button is pressed.</source>
        <translation>Wywołuje funkcję po każdym naciśnięciu przycisku.</translation>
    </message>
    <message>
        <source>Tells whether a button is down right now.</source>
        <translation>Mówi, czy przycisk jest teraz wciśnięty.</translation>
    </message>
    <message>
        <source>The milliseconds since the program started.</source>
        <translation>Liczba milisekund od startu programu.</translation>
    </message>
    <message>
        <source>Plays a tone or a tune.</source>
        <translation>Odtwarza dźwięk lub melodię.</translation>
    </message>
    <message>
        <source>Makes a tone that can be played.</source>
        <translation>Tworzy dźwięk, który można odtworzyć.</translation>
    </message>
    <message>
        <source>Picks a ready-made tune that can be played.</source>
        <translation>Wybiera gotową melodię, którą można odtworzyć.</translation>
    </message>
    <message>
        <source>Plays one tone, and waits until it ends.</source>
        <translation>Odtwarza jeden dźwięk i czeka, aż się skończy.</translation>
    </message>
    <message>
        <source>Makes everything quiet.</source>
        <translation>Zatrzymuje wszystkie dźwięki.</translation>
    </message>
    <message>
        <source>A random whole number. It can also be the lowest or the highest.</source>
        <translation>Losowa liczba całkowita z podanego zakresu. Może wypaść też najmniejsza lub największa.</translation>
    </message>
    <message>
        <source>A number without its minus sign.</source>
        <translation>Liczba bez znaku minus.</translation>
    </message>
    <message>
        <source>The bigger of two numbers.</source>
        <translation>Większa z dwóch liczb.</translation>
    </message>
    <message>
        <source>The smaller of two numbers.</source>
        <translation>Mniejsza z dwóch liczb.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>Najbliższa liczba całkowita.</translation>
    </message>
    <message>
        <source>Writes a value under the playfield.</source>
        <translation>Wypisuje wartość pod planszą.</translation>
    </message>
    <message>
        <source>How many things are in the list.</source>
        <translation>Liczba elementów na liście.</translation>
    </message>
    <message>
        <source>Puts something at the front of the list.</source>
        <translation>Dodaje element na początek listy.</translation>
    </message>
    <message>
        <source>Puts something at the end of the list.</source>
        <translation>Dodaje element na koniec listy.</translation>
    </message>
    <message>
        <source>Removes the first thing in the list.</source>
        <translation>Usuwa pierwszy element listy.</translation>
    </message>
    <message>
        <source>Removes the last thing in the list.</source>
        <translation>Usuwa ostatni element listy.</translation>
    </message>
    <message>
        <source>Where something is in the list, or -1 if it is not there.</source>
        <translation>Indeks elementu na liście albo -1, jeśli go tam nie ma.</translation>
    </message>
    <message>
        <source>Rounds a number down.</source>
        <translation>Zaokrągla liczbę w dół.</translation>
    </message>
    <message>
        <source>A random number from 0 up to, but never, 1.</source>
        <translation>Losowa liczba od 0 do 1, ale zawsze mniejsza niż 1.</translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1, by the sign of a number.</source>
        <translation>Zwraca -1, 0 lub 1, zależnie od znaku liczby.</translation>
    </message>
    <message>
        <source>Reads a whole number from a text.</source>
        <translation>Odczytuje z tekstu liczbę całkowitą.</translation>
    </message>
    <message>
        <source>Calls a function once, after a wait.</source>
        <translation>Wywołuje funkcję jeden raz, po podanym czasie.</translation>
    </message>
    <message>
        <source>Stops a timer.</source>
        <translation>Zatrzymuje timer.</translation>
    </message>
    <message>
        <source>Tells whether something is in the list.</source>
        <translation>Mówi, czy element jest na liście.</translation>
    </message>
    <message>
        <source>A copy of the list, or of a part of it.</source>
        <translation>Kopia listy albo jej części.</translation>
    </message>
    <message>
        <source>Removes things from the list.</source>
        <translation>Usuwa elementy z listy.</translation>
    </message>
    <message>
        <source>Cuts a text into a list of pieces.</source>
        <translation>Tnie tekst na kawałki i tworzy z nich listę.</translation>
    </message>
    <message>
        <source>Fetches a package that others have written.</source>
        <translation>Wczytuje pakiet napisany przez kogoś innego.</translation>
    </message>
    <message>
        <source>Makes a cursor that you can move and colour.</source>
        <translation>Tworzy kursor, który możesz przesuwać i kolorować.</translation>
    </message>
    <message>
        <source>Makes the terminal tell you about each key.</source>
        <translation>Sprawia, że terminal informuje o każdym klawiszu.</translation>
    </message>
    <message>
        <source>Moves the cursor. The top left corner is 1, 1.</source>
        <translation>Przesuwa kursor. Lewy górny róg to 1, 1.</translation>
    </message>
    <message>
        <source>Writes a text where the cursor is.</source>
        <translation>Wypisuje tekst tam, gdzie stoi kursor.</translation>
    </message>
    <message>
        <source>Hides the cursor.</source>
        <translation>Ukrywa kursor.</translation>
    </message>
    <message>
        <source>Shows the cursor again.</source>
        <translation>Znowu pokazuje kursor.</translation>
    </message>
    <message>
        <source>Rings the bell.</source>
        <translation>Dzwoni dzwonkiem.</translation>
    </message>
    <message>
        <source>Sets the background colour of what is written next.</source>
        <translation>Ustawia kolor tła dla tego, co zostanie potem wypisane.</translation>
    </message>
    <message>
        <source>Goes back to the usual background.</source>
        <translation>Przywraca zwykłe tło.</translation>
    </message>
    <message>
        <source>Empties the terminal.</source>
        <translation>Czyści terminal.</translation>
    </message>
    <message>
        <source>Ends the program.</source>
        <translation>Kończy program.</translation>
    </message>
    <message>
        <source>Calls a function each time a key is pressed.</source>
        <translation>Wywołuje funkcję po każdym naciśnięciu klawisza.</translation>
    </message>
    <message>
        <source>Passes keys on at once, without waiting for Enter.</source>
        <translation>Przekazuje naciśnięcia klawiszy od razu, bez czekania na Enter.</translation>
    </message>
    <message>
        <source>Finds a part of the page by its id.</source>
        <translation>Znajduje część strony po jej identyfikatorze.</translation>
    </message>
    <message>
        <source>Makes a volume control.</source>
        <translation>Tworzy regulator głośności.</translation>
    </message>
    <message>
        <source>Switches sound on. A browser allows it after a key press.</source>
        <translation>Włącza dźwięk. Przeglądarka pozwala na to po naciśnięciu klawisza.</translation>
    </message>
    <message>
        <source>Sends the sound on, as through a cable.</source>
        <translation>Przesyła dźwięk dalej, jak przez kabel.</translation>
    </message>
    <message>
        <source>Starts the tone.</source>
        <translation>Włącza dźwięk.</translation>
    </message>
    <message>
        <source>Stops the tone at that time.</source>
        <translation>Wyłącza dźwięk w podanej chwili.</translation>
    </message>
    <message>
        <source>Gives you the pen that draws on the canvas.</source>
        <translation>Daje ci pisak, który rysuje na płótnie.</translation>
    </message>
    <message>
        <source>The colour that the pen fills with.</source>
        <translation>Kolor, którym pisak wypełnia kształty.</translation>
    </message>
    <message>
        <source>Paints a rectangle. It is measured in pixels.</source>
        <translation>Maluje prostokąt. Wymiary podaje się w pikselach.</translation>
    </message>
    <message>
        <source>Rubs out a rectangle.</source>
        <translation>Wymazuje prostokąt.</translation>
    </message>
    <message>
        <source>Paints a text.</source>
        <translation>Maluje tekst.</translation>
    </message>
    <message>
        <source>Changes how a part of the page looks.</source>
        <translation>Zmienia wygląd części strony.</translation>
    </message>
    <message>
        <source>Changes the text in a part of the page.</source>
        <translation>Zmienia tekst w części strony.</translation>
    </message>
    <message>
        <source>Starts the LED matrix. Nothing shows before this.</source>
        <translation>Uruchamia matrycę LED. Wcześniej nic się na niej nie pokaże.</translation>
    </message>
    <message>
        <source>Shows an array on the LEDs.</source>
        <translation>Pokazuje tablicę na diodach.</translation>
    </message>
    <message>
        <source>Picks the size of the letters.</source>
        <translation>Wybiera wielkość liter.</translation>
    </message>
    <message>
        <source>Sets the delay between two moves of a scrolling text.</source>
        <translation>Ustawia opóźnienie między ruchami przewijanego tekstu.</translation>
    </message>
    <message>
        <source>Begins a text on the LEDs.</source>
        <translation>Rozpoczyna tekst na diodach.</translation>
    </message>
    <message>
        <source>Adds something to the text.</source>
        <translation>Dopisuje coś do tekstu.</translation>
    </message>
    <message>
        <source>Says what a pin is used for.</source>
        <translation>Ustala, do czego służy pin.</translation>
    </message>
    <message>
        <source>Reads a pin. A pressed button gives LOW.</source>
        <translation>Odczytuje pin. Wciśnięty przycisk daje LOW.</translation>
    </message>
    <message>
        <source>Starts a tone, and does not wait for it.</source>
        <translation>Włącza dźwięk i nie czeka, aż się skończy.</translation>
    </message>
    <message>
        <source>A random whole number from 0 up to, but never, the limit.</source>
        <translation>Losowa liczba całkowita od 0 do podanej granicy, ale zawsze od niej mniejsza.</translation>
    </message>
    <message>
        <source>Opens the line to the computer.</source>
        <translation>Otwiera połączenie z komputerem.</translation>
    </message>
    <message>
        <source>The names of the buttons.</source>
        <translation>Nazwy przycisków.</translation>
    </message>
    <message>
        <source>The names of the ready-made pictures.</source>
        <translation>Nazwy gotowych obrazków.</translation>
    </message>
    <message>
        <source>The names of the ready-made tunes.</source>
        <translation>Nazwy gotowych melodii.</translation>
    </message>
    <message>
        <source>The names of the notes.</source>
        <translation>Nazwy nut.</translation>
    </message>
    <message>
        <source>Says whether the program waits until the sound ends.</source>
        <translation>Określa, czy program czeka na koniec dźwięku.</translation>
    </message>
    <message>
        <source>Calls a function once for each thing in the list.</source>
        <translation>Wywołuje funkcję raz dla każdego elementu listy.</translation>
    </message>
    <message>
        <source>Stands for something that is finished later. You can wait for it.</source>
        <translation>Oznacza coś, co skończy się później. Możesz na to poczekać.</translation>
    </message>
    <message>
        <source>Holds the background colours. You pick one by its name.</source>
        <translation>Zawiera kolory tła. Wybierasz kolor po nazwie.</translation>
    </message>
    <message>
        <source>Writes a line in the terminal.</source>
        <translation>Wypisuje wiersz w terminalu.</translation>
    </message>
    <message>
        <source>The way in: what is typed in the terminal.</source>
        <translation>Wejście: to, co wpisujesz w terminalu.</translation>
    </message>
    <message>
        <source>The way out: what is written in the terminal.</source>
        <translation>Wyjście: to, co program wypisuje w terminalu.</translation>
    </message>
    <message>
        <source>The name of the key that was pressed.</source>
        <translation>Nazwa naciśniętego klawisza.</translation>
    </message>
    <message>
        <source>The text in a part of the page.</source>
        <translation>Tekst w części strony.</translation>
    </message>
    <message>
        <source>Makes the sound system that tones are played on.</source>
        <translation>Tworzy system audio, który odtwarza dźwięki.</translation>
    </message>
    <message>
        <source>The sound system&apos;s clock, in seconds.</source>
        <translation>Zegar systemu audio, w sekundach.</translation>
    </message>
    <message>
        <source>The loudspeaker.</source>
        <translation>Głośnik.</translation>
    </message>
    <message>
        <source>How high the tone is. A bigger number is higher.</source>
        <translation>Wysokość dźwięku. Większa liczba to wyższy dźwięk.</translation>
    </message>
    <message>
        <source>How loud it is on a real page, from 0 (silent) to 1.</source>
        <translation>Głośność na prawdziwej stronie, od 0 (cisza) do 1.</translation>
    </message>
    <message>
        <source>How far the micro:bit leans: 0 is flat, and 1023 is on its edge.</source>
        <translation>Jak mocno micro:bit jest przechylony: 0 to płasko, a 1023 to na krawędzi.</translation>
    </message>
    <message>
        <source>How far the micro:bit leans, in degrees.</source>
        <translation>Jak mocno micro:bit jest przechylony, w stopniach.</translation>
    </message>
    <message>
        <source>Calls a function each time the micro:bit is moved so.</source>
        <translation>Wywołuje funkcję po każdym takim ruchu micro:bita.</translation>
    </message>
    <message>
        <source>How light it is, from 0 (dark) to 255.</source>
        <translation>Jak jest jasno, od 0 (ciemno) do 255.</translation>
    </message>
    <message>
        <source>How warm the micro:bit is, in degrees Celsius.</source>
        <translation>Jak ciepły jest micro:bit, w stopniach Celsjusza.</translation>
    </message>
    <message>
        <source>Where the micro:bit points: 0 is north, and 90 is east.</source>
        <translation>Dokąd wskazuje micro:bit: 0 to północ, a 90 to wschód.</translation>
    </message>
    <message>
        <source>How strongly the micro:bit feels a magnet.</source>
        <translation>Jak mocno micro:bit wyczuwa magnes.</translation>
    </message>
    <message>
        <source>How loud it is, from 0 (silent) to 255.</source>
        <translation>Jak jest głośno, od 0 (cisza) do 255.</translation>
    </message>
    <message>
        <source>Calls a function each time it gets loud, or quiet.</source>
        <translation>Wywołuje funkcję za każdym razem, gdy robi się głośno albo cicho.</translation>
    </message>
    <message>
        <source>Picks a ready-made sound that can be played.</source>
        <translation>Wybiera gotowy dźwięk, który można odtworzyć.</translation>
    </message>
    <message>
        <source>Makes a sound that glides from one tone to another.</source>
        <translation>Tworzy dźwięk, który płynnie zmienia wysokość.</translation>
    </message>
    <message>
        <source>Calls a function when a tune begins, goes on or ends.</source>
        <translation>Wywołuje funkcję, gdy melodia się zaczyna, trwa lub kończy.</translation>
    </message>
    <message>
        <source>Waits. 1000 microseconds are one millisecond.</source>
        <translation>Czeka. 1000 mikrosekund to jedna milisekunda.</translation>
    </message>
    <message>
        <source>Tells whether a pin is on (1) or off (0).</source>
        <translation>Mówi, czy pin jest włączony (1), czy wyłączony (0).</translation>
    </message>
    <message>
        <source>Switches a pin on (1) or off (0).</source>
        <translation>Włącza (1) lub wyłącza (0) pin.</translation>
    </message>
    <message>
        <source>Measures a pin, from 0 (off) to 1023.</source>
        <translation>Mierzy napięcie na pinie, od 0 (brak) do 1023.</translation>
    </message>
    <message>
        <source>Switches a pin partly on, from 0 (off) to 1023.</source>
        <translation>Włącza pin częściowo, od 0 (wyłączony) do 1023.</translation>
    </message>
    <message>
        <source>Picks a group. Only those in one group hear each other.</source>
        <translation>Wybiera grupę. Słyszą się tylko urządzenia z tej samej grupy.</translation>
    </message>
    <message>
        <source>Sends a number by radio.</source>
        <translation>Wysyła liczbę przez radio.</translation>
    </message>
    <message>
        <source>Sends a short text by radio.</source>
        <translation>Wysyła krótki tekst przez radio.</translation>
    </message>
    <message>
        <source>Calls a function each time a number comes by radio.</source>
        <translation>Wywołuje funkcję po każdym odebraniu liczby przez radio.</translation>
    </message>
    <message>
        <source>Calls a function each time a text comes by radio.</source>
        <translation>Wywołuje funkcję po każdym odebraniu tekstu przez radio.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A real micro:bit does not accept “%1”. Write “%2” instead.</source>
        <extracomment>%1 and %2 are words of the programming language.</extracomment>
        <translation>Prawdziwy micro:bit nie przyjmuje „%1”. Zamiast tego napisz „%2”.</translation>
    </message>
    <message>
        <source>A real micro:bit cannot do “%1”. Try to write it another way.</source>
        <extracomment>%1 is a piece of the pupil&apos;s code.</extracomment>
        <translation>Prawdziwy micro:bit nie umie wykonać „%1”. Spróbuj napisać to inaczej.</translation>
    </message>
    <message>
        <source>A real micro:bit does not know the name “%1”.</source>
        <translation>Prawdziwy micro:bit nie zna nazwy „%1”.</translation>
    </message>
    <message>
        <source>On a real micro:bit, the value before the dot has no “%1”.</source>
        <translation>Na prawdziwym micro:bicie wartość przed kropką nie ma „%1”.</translation>
    </message>
    <message>
        <source>On a real micro:bit, the name “%1” is already taken. Choose another name.</source>
        <translation>Na prawdziwym micro:bicie nazwa „%1” jest już zajęta. Wybierz inną.</translation>
    </message>
    <message>
        <source>On a real micro:bit, “%1” must be made before it is used. Move it further up.</source>
        <translation>Na prawdziwym micro:bicie nazwę „%1” trzeba utworzyć, zanim się jej użyje. Przenieś ją wyżej.</translation>
    </message>
    <message>
        <source>A real micro:bit needs to know the type of “%1”. Write it after the name, such as “%2”, or “%3” for a list.</source>
        <extracomment>%1 is a name. %2 and %3 are examples of code.</extracomment>
        <translation>Prawdziwy micro:bit musi znać typ „%1”. Dopisz go po nazwie, na przykład „%2”, a dla listy „%3”.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this class needs a constructor. Add the line “%1” to it.</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>Na prawdziwym micro:bicie ta klasa potrzebuje konstruktora. Dodaj do niej wiersz „%1”.</translation>
    </message>
    <message>
        <source>A real micro:bit needs another type of value at “%1”. For example, a text cannot go where a number belongs.</source>
        <translation>Prawdziwy micro:bit potrzebuje w miejscu „%1” wartości innego typu. Nie można na przykład podać tekstu tam, gdzie ma być liczba.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept “%1”, because the two sides do not fit together.</source>
        <translation>Prawdziwy micro:bit nie przyjmuje „%1”, bo lewa i prawa strona do siebie nie pasują.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept “%1”: there are too many or too few values in the brackets.</source>
        <translation>Prawdziwy micro:bit nie przyjmuje „%1”: w nawiasach jest za dużo albo za mało wartości.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this function must always end with “%1” and a value.</source>
        <extracomment>%1 is a word of the programming language.</extracomment>
        <translation>Na prawdziwym micro:bicie ta funkcja musi zawsze kończyć się słowem „%1” i wartością.</translation>
    </message>
    <message>
        <source>The program is too big for a real micro:bit.</source>
        <translation>Ten program jest za duży dla prawdziwego micro:bita.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept this code (MakeCode&apos;s error %1). Try to write it another way.</source>
        <translation>Prawdziwy micro:bit nie przyjmuje tego kodu (błąd MakeCode %1). Spróbuj napisać go inaczej.</translation>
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
        <translation>Pierwsze odpowiedzi</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Uczeń</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etap</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>How a pupil finished a stage: with no hints, and without being shown.</extracomment>
        <translation>Samodzielnie</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Z podpowiedziami</translation>
    </message>
    <message>
        <source>Shown</source>
        <extracomment>How a pupil finished a stage: the solution was shown to them.</extracomment>
        <translation>Pokazany</translation>
    </message>
    <message>
        <source>Begun</source>
        <extracomment>A stage that a pupil has not finished.</extracomment>
        <translation>Rozpoczęty</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nierozpoczęty</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>Of a pupil&apos;s answer: correct, or not.</extracomment>
        <translation>Dobrze</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Źle</translation>
    </message>
    <message>
        <source>Marked cells on the playfield</source>
        <extracomment>Stands for a pupil&apos;s answer.</extracomment>
        <translation>Pola zaznaczone na planszy</translation>
    </message>
    <message>
        <source>A choice that the course no longer has</source>
        <translation>Odpowiedź, której nie ma już w kursie</translation>
    </message>
    <message>
        <source>Steps done alone</source>
        <translation>Kroki samodzielne</translation>
    </message>
    <message>
        <source>Steps with hints</source>
        <translation>Kroki z podpowiedziami</translation>
    </message>
    <message>
        <source>Steps shown</source>
        <translation>Kroki pokazane</translation>
    </message>
    <message>
        <source>Extra tasks</source>
        <translation>Zadania dodatkowe</translation>
    </message>
    <message>
        <source>Questions answered</source>
        <translation>Udzielone odpowiedzi</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Dobrze za pierwszym razem</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read, so some work may be missing here. The first is %1.</source>
        <translation>
            <numerusform>Nie udało się odczytać %n pliku, więc może tu brakować części prac. Ten plik to %1.</numerusform>
            <numerusform>Nie udało się odczytać %n plików, więc może tu brakować części prac. Pierwszy z nich to %1.</numerusform>
            <numerusform>Nie udało się odczytać %n plików, więc może tu brakować części prac. Pierwszy z nich to %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <extracomment>How a pupil finished a stage: they watched it, as the class&apos;s plan says.</extracomment>
        <translation>Obejrzany</translation>
    </message>
    <message>
        <source>Steps watched</source>
        <translation>Kroki obejrzane</translation>
    </message>
    <message>
        <source>Stages finished</source>
        <translation>Ukończone etapy</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nazwisko</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komentarz</translation>
    </message>
    <message>
        <source>Some marks may be missing, since %1 is damaged or from a newer Snake School.</source>
        <translation>Może brakować niektórych ocen, ponieważ plik %1 jest uszkodzony lub pochodzi z nowszej wersji Snake School.</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Results for %1</source>
        <extracomment>%1 is the name of a class.</extracomment>
        <translation>Wyniki klasy %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pytanie</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>Pierwsza odpowiedź</translation>
    </message>
    <message>
        <source>A stage counts as the most help that any of its steps needed. A step that was only watched, or skipped, counts as shown.</source>
        <translation>O wyniku etapu decyduje krok, który wymagał najwięcej pomocy. Krok tylko obejrzany lub pominięty liczy się jako pokazany.</translation>
    </message>
    <message>
        <source>No questions answered yet.</source>
        <translation>Nie ma jeszcze odpowiedzi na pytania.</translation>
    </message>
    <message>
        <source>Right first time: %1 of %2</source>
        <translation>Dobrze za pierwszym razem: %1 z %2</translation>
    </message>
    <message>
        <source>Steps that the class is meant to watch are the exception: they do not lower the result, and are counted beside %1.</source>
        <extracomment>%1 is a sign.</extracomment>
        <translation>Wyjątkiem są kroki, które klasa ma obejrzeć: nie obniżają wyniku, a ich liczba stoi obok znaku %1.</translation>
    </message>
</context>
<context>
    <name>Rubric</name>
    <message>
        <source>Skill</source>
        <translation>Umiejętność</translation>
    </message>
    <message>
        <source>Getting started</source>
        <extracomment>The lowest of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Zaczyna</translation>
    </message>
    <message>
        <source>On the way</source>
        <extracomment>The middle of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Robi postępy</translation>
    </message>
    <message>
        <source>Confident</source>
        <extracomment>The highest of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Działa pewnie</translation>
    </message>
    <message>
        <source>Reading code</source>
        <translation>Czytanie kodu</translation>
    </message>
    <message>
        <source>Says what the game does after running it.</source>
        <translation>Po uruchomieniu gry mówi, co ona robi.</translation>
    </message>
    <message>
        <source>Points to the line that makes something happen.</source>
        <translation>Wskazuje wiersz, który odpowiada za dane działanie.</translation>
    </message>
    <message>
        <source>Predicts what a change will do, and says why.</source>
        <translation>Przewiduje skutek zmiany i potrafi to uzasadnić.</translation>
    </message>
    <message>
        <source>Writing code</source>
        <translation>Pisanie kodu</translation>
    </message>
    <message>
        <source>Changes a number, or copies the lines that are shown.</source>
        <translation>Zmienia liczbę lub przepisuje pokazane wiersze.</translation>
    </message>
    <message>
        <source>Puts given lines in order, or writes them with hints.</source>
        <translation>Układa podane wiersze w kolejności lub pisze je z podpowiedziami.</translation>
    </message>
    <message>
        <source>Writes a step alone, or adds an idea of their own.</source>
        <translation>Samodzielnie pisze kod kroku lub dodaje własny pomysł.</translation>
    </message>
    <message>
        <source>Finding mistakes</source>
        <translation>Szukanie błędów</translation>
    </message>
    <message>
        <source>Notices that something is wrong, and asks for help.</source>
        <translation>Zauważa, że coś jest nie tak, i prosi o pomoc.</translation>
    </message>
    <message>
        <source>Reads the message, and finds the line that it is about.</source>
        <translation>Czyta komunikat i znajduje wiersz, którego on dotyczy.</translation>
    </message>
    <message>
        <source>Tests one idea at a time until the mistake is fixed.</source>
        <translation>Sprawdza pomysły jeden po drugim, aż naprawi błąd.</translation>
    </message>
    <message>
        <source>Working together</source>
        <translation>Współpraca</translation>
    </message>
    <message>
        <source>Takes turns when reminded.</source>
        <translation>Zamienia się rolami po przypomnieniu.</translation>
    </message>
    <message>
        <source>Takes turns, and listens to the partner&apos;s ideas.</source>
        <translation>Zamienia się rolami i słucha pomysłów drugiej osoby.</translation>
    </message>
    <message>
        <source>Explains, so that both partners understand each step.</source>
        <translation>Tłumaczy tak, żeby obie osoby rozumiały każdy krok.</translation>
    </message>
</context>
<context>
    <name>ScriptNotes</name>
    <message>
        <source>There is no colour called “%1” here. Check the spelling: colours have English names, such as “%2”.</source>
        <extracomment>%2 is a colour&apos;s name in code, such as green.</extracomment>
        <translation>Nie ma tu koloru „%1”. Sprawdź pisownię: kolory mają angielskie nazwy, na przykład „%2”.</translation>
    </message>
    <message>
        <source>“%1” is a function. To get a number from it, write “%1()”.</source>
        <extracomment>%1 is the name of a function, such as Math.random.</extracomment>
        <translation>„%1” to funkcja. Żeby dostać z niej liczbę, napisz „%1()”.</translation>
    </message>
</context>
<context>
    <name>SeatWords</name>
    <message>
        <source>Away</source>
        <extracomment>No laptop has picked this pupil&apos;s name. One short word.</extracomment>
        <translation>Nieobecność</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>The pupil&apos;s laptop has not been heard from. About 16 letters fit.</extracomment>
        <translation>Brak połączenia</translation>
    </message>
    <message>
        <source>Help: no. %1</source>
        <extracomment>%1 is the place in the queue for help. About 16 letters fit.</extracomment>
        <translation>Pomoc: nr %1</translation>
    </message>
    <message numerus="yes">
        <source>Stuck for %n min</source>
        <extracomment>The pupil has been on one step for so long. About 16 letters fit.</extracomment>
        <translation>
            <numerusform>Problem od %n min</numerusform>
            <numerusform>Problem od %n min</numerusform>
            <numerusform>Problem od %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>First screen</source>
        <extracomment>Where in the app a pupil is.</extracomment>
        <translation>Ekran główny</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Swobodna gra</translation>
    </message>
    <message>
        <source>Code is broken</source>
        <extracomment>The pupil&apos;s program does not run. About 16 letters fit.</extracomment>
        <translation>Błąd w kodzie</translation>
    </message>
    <message>
        <source>Own game</source>
        <extracomment>Where in the app a pupil is: at work on a game of their own.</extracomment>
        <translation>Własna gra</translation>
    </message>
</context>
<context>
    <name>Senses</name>
    <message>
        <source>Light level</source>
        <extracomment>The names of a micro:bit&apos;s senses have about twelve letters of room.</extracomment>
        <translation>Światło</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompas</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnes</translation>
    </message>
    <message>
        <source>Sound level</source>
        <translation>Głośność</translation>
    </message>
    <message>
        <source>“%1” can be set only on the micro:bit.</source>
        <translation>„%1” można ustawić tylko na micro:bicie.</translation>
    </message>
    <message>
        <source>The micro:bit has nothing called “%1” to set. It has: %2</source>
        <translation>Micro:bit nie ma ustawienia o nazwie „%1”. Ma takie: %2</translation>
    </message>
    <message>
        <source>%1 must be two whole numbers from %2 to %3 with a comma between them, not “%4”.</source>
        <translation>%1 to muszą być dwie liczby całkowite od %2 do %3 rozdzielone przecinkiem, a nie „%4”.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 musi być liczbą całkowitą od %2 do %3, a nie „%4”.</translation>
    </message>
</context>
<context>
    <name>SketchNotes</name>
    <message>
        <source>A real Arduino already uses the name “%1” for something else. Choose another name, such as “%2”.</source>
        <translation>Prawdziwe Arduino używa już nazwy „%1” do czegoś innego. Wybierz inną nazwę, na przykład „%2”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “%2” uses the name “%1” itself. Move this line below the “#include” lines.</source>
        <translation>Na prawdziwym Arduino plik „%2” sam używa nazwy „%1”. Przenieś ten wiersz pod wiersze z „#include”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “#include” must be on a line of its own.</source>
        <translation>Na prawdziwym Arduino „#include” musi stać w osobnym wierszu.</translation>
    </message>
    <message>
        <source>The Arduino IDE allows only the letters A to Z, digits and “_” in a name. Instead of “%1”, write for example “%2”.</source>
        <translation>Arduino IDE pozwala w nazwie tylko na litery od A do Z bez polskich znaków, cyfry i „_”. Zamiast „%1” napisz na przykład „%2”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “long” and “int” are different types, and here one stands where the other is needed. Use the same type in both places. There, “int32_t” and “uint32_t” are kinds of “long”.</source>
        <translation>Na prawdziwym Arduino „long” i „int” to różne typy, a tutaj jeden stoi tam, gdzie potrzebny jest drugi. Użyj tego samego typu w obu miejscach. „int32_t” i „uint32_t” są tam odmianami „long”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “set” needs three numbers for the colour. Write “%1”.</source>
        <translation>Na prawdziwym Arduino „set” potrzebuje trzech liczb dla koloru. Napisz „%1”.</translation>
    </message>
    <message>
        <source>On a real Arduino, this needs a number of milliseconds. Write “%1”.</source>
        <translation>Na prawdziwym Arduino trzeba tu podać liczbę milisekund. Napisz „%1”.</translation>
    </message>
    <message>
        <source>On a real Arduino, the last value here cannot be a plain number. Write one of these: %1.</source>
        <translation>Na prawdziwym Arduino ostatnia wartość nie może tu być zwykłą liczbą. Napisz jedną z tych: %1.</translation>
    </message>
    <message>
        <source>On a real Arduino, a number or a single character must first be made into a text. Put it inside “%1”.</source>
        <translation>Na prawdziwym Arduino liczbę albo pojedynczy znak trzeba najpierw zamienić na tekst. Wstaw to do „%1”.</translation>
    </message>
    <message>
        <source>A real Arduino cannot make a text of a number with 64 bits in this way. Use the type “%1”.</source>
        <translation>Prawdziwe Arduino nie umie w ten sposób zamienić na tekst liczby, która ma 64 bity. Użyj typu „%1”.</translation>
    </message>
    <message>
        <source>A real Arduino cannot tell whether this 0 is a number or a text. Write “%1”.</source>
        <translation>Prawdziwe Arduino nie wie, czy to 0 jest liczbą, czy tekstem. Napisz „%1”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “write” takes only one character here. For a text, use “print”.</source>
        <translation>Na prawdziwym Arduino „write” przyjmuje tu tylko jeden znak. Do tekstu użyj „print”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “%1” needs this line at the top: %2</source>
        <translation>Na prawdziwym Arduino „%1” wymaga tego wiersza na górze: %2</translation>
    </message>
    <message>
        <source>A real Arduino does not know the type “%1”. Write “%2”.</source>
        <translation>Prawdziwe Arduino nie zna typu „%1”. Napisz „%2”.</translation>
    </message>
    <message>
        <source>On a real Arduino, pin %1 has no interrupt, so this function would never be called. Read the button with “digitalRead”, or move it to one of these pins: %2.</source>
        <translation>Na prawdziwym Arduino pin %1 nie ma przerwania, więc ta funkcja nigdy nie zostałaby wywołana. Odczytaj przycisk przez „digitalRead” albo przenieś go na jeden z tych pinów: %2.</translation>
    </message>
    <message>
        <source>On a real Arduino, pins %1 and %2 share one interrupt, so they cannot have a function each. Choose among these pins: %3.</source>
        <translation>Na prawdziwym Arduino piny %1 i %2 mają wspólne przerwanie, więc nie mogą mieć osobnych funkcji. Wybierz spośród tych pinów: %3.</translation>
    </message>
    <message>
        <source>The variables of this sketch need about %2 KB or more, and a real Arduino has less than 23 KB for them. Make “%1” smaller.</source>
        <translation>Zmienne tego szkicu potrzebują około %2 KB lub więcej, a prawdziwe Arduino ma na nie mniej niż 23 KB. Zmniejsz „%1”.</translation>
    </message>
    <message>
        <source>The end of this text does not fit in the animation. Make the number in “TEXT_ANIMATION_DEFINE” at least %1.</source>
        <translation>Koniec tego tekstu nie mieści się w animacji. Zwiększ liczbę w „TEXT_ANIMATION_DEFINE” co najmniej do %1.</translation>
    </message>
    <message>
        <source>Snake School shows a moving line in place of “%1”. A real Arduino shows the real animation, which takes just as long.</source>
        <translation>Snake School pokazuje ruchomą kreskę zamiast „%1”. Prawdziwe Arduino pokaże właściwą animację, która trwa tak samo długo.</translation>
    </message>
    <message>
        <source>“%1” does not say where a button is. Write the line like this: %2</source>
        <translation>„%1” nie mówi, gdzie jest przycisk. Napisz ten wiersz tak: %2</translation>
    </message>
    <message>
        <source>“%1” names a pin that the Arduino does not have. Its pins are 0 to 13 and A0 to A5.</source>
        <translation>„%1” wskazuje pin, którego Arduino nie ma. Są piny od 0 do 13 i od A0 do A5.</translation>
    </message>
    <message>
        <source>“%1” does not work: a joystick needs one of the pins A0 to A5.</source>
        <translation>„%1” nie zadziała: dżojstik potrzebuje jednego z pinów od A0 do A5.</translation>
    </message>
    <message>
        <source>“%1” repeats a button or a pin of this line. Give each button one pin of its own.</source>
        <translation>„%1” powtarza przycisk albo pin z tego wiersza. Daj każdemu przyciskowi jeden własny pin.</translation>
    </message>
</context>
<context>
    <name>SnakeLook</name>
    <message>
        <source>Grass snake</source>
        <extracomment>This and the next seven are looks that a snake can have.</extracomment>
        <translation>Zaskroniec</translation>
    </message>
    <message>
        <source>Bumblebee</source>
        <translation>Trzmiel</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Serduszka</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Diamenty</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Kwiatki</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>Gwiaździsta noc</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Tęcza</translation>
    </message>
    <message>
        <source>Golden master</source>
        <translation>Złoty mistrz</translation>
    </message>
</context>
<context>
    <name>Snippets</name>
    <message>
        <source>Runs once, when the board starts.</source>
        <translation>Wykonuje się raz, gdy płytka się uruchamia.</translation>
    </message>
    <message>
        <source>Runs again and again, after setup.</source>
        <translation>Wykonuje się w kółko, po funkcji setup.</translation>
    </message>
    <message>
        <source>A comment: a note for people. The computer skips it.</source>
        <translation>Komentarz: notatka dla ludzi. Komputer go pomija.</translation>
    </message>
    <message>
        <source>What a program needs before it can use the LEDs.</source>
        <translation>To, czego program potrzebuje, żeby używać diod LED.</translation>
    </message>
    <message>
        <source>Marks one LED as on: first the row, then the column.</source>
        <translation>Oznacza jedną diodę jako zapaloną: najpierw rząd, potem kolumna.</translation>
    </message>
    <message>
        <source>Repeats some lines, and counts the rounds from 0.</source>
        <translation>Powtarza kilka wierszy i liczy powtórzenia od 0.</translation>
    </message>
    <message>
        <source>Repeats some lines for each thing in a list.</source>
        <translation>Powtarza kilka wierszy dla każdego elementu listy.</translation>
    </message>
    <message>
        <source>Repeats some lines for each thing in an array.</source>
        <translation>Powtarza kilka wierszy dla każdego elementu tablicy.</translation>
    </message>
    <message>
        <source>Repeats some lines as long as a condition is true.</source>
        <translation>Powtarza kilka wierszy, dopóki warunek jest spełniony.</translation>
    </message>
    <message>
        <source>Runs some lines once, then again as long as a condition is true.</source>
        <translation>Wykonuje kilka wierszy raz, a potem je powtarza, dopóki warunek jest spełniony.</translation>
    </message>
    <message>
        <source>Leaves the loop at once.</source>
        <translation>Od razu kończy pętlę.</translation>
    </message>
    <message>
        <source>Runs some lines only if a condition is true.</source>
        <translation>Wykonuje kilka wierszy tylko wtedy, gdy warunek jest spełniony.</translation>
    </message>
    <message>
        <source>Does one thing if a condition is true, and another if it is not.</source>
        <translation>Robi jedną rzecz, gdy warunek jest spełniony, a inną, gdy nie jest.</translation>
    </message>
    <message>
        <source>True if the two are equal.</source>
        <translation>Prawda, gdy obie wartości są równe.</translation>
    </message>
    <message>
        <source>True if the two are different.</source>
        <translation>Prawda, gdy wartości są różne.</translation>
    </message>
    <message>
        <source>True if the first is smaller.</source>
        <translation>Prawda, gdy pierwsza wartość jest mniejsza.</translation>
    </message>
    <message>
        <source>True if the first is bigger.</source>
        <translation>Prawda, gdy pierwsza wartość jest większa.</translation>
    </message>
    <message>
        <source>And: true if both conditions are true.</source>
        <translation>„I”: prawda, gdy oba warunki są spełnione.</translation>
    </message>
    <message>
        <source>Or: true if at least one condition is true.</source>
        <translation>„Lub”: prawda, gdy co najmniej jeden warunek jest spełniony.</translation>
    </message>
    <message>
        <source>Not: turns true into false, and false into true.</source>
        <translation>„Nie”: zmienia prawdę w fałsz, a fałsz w prawdę.</translation>
    </message>
    <message>
        <source>Makes a variable that holds a number.</source>
        <translation>Tworzy zmienną, która przechowuje liczbę.</translation>
    </message>
    <message>
        <source>Makes a variable that is true or false.</source>
        <translation>Tworzy zmienną, która przechowuje prawdę lub fałsz.</translation>
    </message>
    <message>
        <source>Gives a variable a new value.</source>
        <translation>Nadaje zmiennej nową wartość.</translation>
    </message>
    <message>
        <source>Adds something to a variable.</source>
        <translation>Dodaje coś do zmiennej.</translation>
    </message>
    <message>
        <source>Gives a name to a value that never changes.</source>
        <translation>Nadaje nazwę wartości, która nigdy się nie zmienia.</translation>
    </message>
    <message>
        <source>Adds two numbers.</source>
        <translation>Dodaje dwie liczby.</translation>
    </message>
    <message>
        <source>Takes one number away from another.</source>
        <translation>Odejmuje jedną liczbę od drugiej.</translation>
    </message>
    <message>
        <source>Multiplies two numbers.</source>
        <translation>Mnoży dwie liczby.</translation>
    </message>
    <message>
        <source>Divides one number by another.</source>
        <translation>Dzieli jedną liczbę przez drugą.</translation>
    </message>
    <message>
        <source>What is left over after dividing.</source>
        <translation>Reszta, która zostaje z dzielenia.</translation>
    </message>
    <message>
        <source>Makes a function: some lines with a name.</source>
        <translation>Tworzy funkcję: grupę wierszy, która ma nazwę.</translation>
    </message>
    <message>
        <source>Calls a function, so that its lines run.</source>
        <translation>Wywołuje funkcję, żeby wykonały się jej wiersze.</translation>
    </message>
    <message>
        <source>Makes a function that takes a value and gives an answer.</source>
        <translation>Tworzy funkcję, która dostaje wartość i zwraca odpowiedź.</translation>
    </message>
    <message>
        <source>Calls a function, and uses its answer.</source>
        <translation>Wywołuje funkcję i używa jej odpowiedzi.</translation>
    </message>
    <message>
        <source>Leaves the function with an answer.</source>
        <translation>Kończy funkcję i zwraca odpowiedź.</translation>
    </message>
    <message>
        <source>Leaves the function at once.</source>
        <translation>Od razu kończy funkcję.</translation>
    </message>
    <message>
        <source>Makes a list of things.</source>
        <translation>Tworzy listę elementów.</translation>
    </message>
    <message>
        <source>One thing in a list. The first has the index 0.</source>
        <translation>Jeden element listy. Pierwszy ma indeks 0.</translation>
    </message>
    <message>
        <source>Changes one thing in a list.</source>
        <translation>Zmienia jeden element listy.</translation>
    </message>
    <message>
        <source>Makes an array: a list with a fixed length.</source>
        <translation>Tworzy tablicę: listę o stałej długości.</translation>
    </message>
    <message>
        <source>One thing in an array. The first has the index 0.</source>
        <translation>Jeden element tablicy. Pierwszy ma indeks 0.</translation>
    </message>
    <message>
        <source>Changes one thing in an array.</source>
        <translation>Zmienia jeden element tablicy.</translation>
    </message>
    <message>
        <source>A text. It stands between quotes.</source>
        <translation>Tekst. Zapisujemy go w cudzysłowie.</translation>
    </message>
    <message>
        <source>Joins a text and a value into one text.</source>
        <translation>Łączy tekst i wartość w jeden tekst.</translation>
    </message>
</context>
<context>
    <name>StageWriting</name>
    <message>
        <source>The course has been changed elsewhere meanwhile.</source>
        <translation>W międzyczasie kurs zmieniono w innym miejscu.</translation>
    </message>
    <message>
        <source>This is too long to be saved in a course.</source>
        <translation>To jest za długie, aby zapisać to w kursie.</translation>
    </message>
</context>
<context>
    <name>StepEditor</name>
    <message>
        <source>The course no longer has this step.</source>
        <translation>W kursie nie ma już tego kroku.</translation>
    </message>
    <message>
        <source>No other step checks this requirement of the course: %1</source>
        <translation>Żaden inny krok nie sprawdza tego wymagania kursu: %1</translation>
    </message>
    <message>
        <source>A step needs a title and a text.</source>
        <translation>Krok musi mieć tytuł i tekst.</translation>
    </message>
    <message>
        <source>New step</source>
        <translation>Nowy krok</translation>
    </message>
    <message>
        <source>Tell the pupils what this step is about.</source>
        <translation>Napisz uczniom, o czym jest ten krok.</translation>
    </message>
    <message>
        <source>A stage has no room for more steps.</source>
        <translation>W tym etapie nie ma miejsca na więcej kroków.</translation>
    </message>
    <message>
        <source>A step stays in its stage.</source>
        <translation>Krok zostaje w swoim etapie.</translation>
    </message>
    <message>
        <source>A stage needs at least one step.</source>
        <translation>Etap musi mieć co najmniej jeden krok.</translation>
    </message>
    <message>
        <source>The course has been changed elsewhere meanwhile.</source>
        <translation>W międzyczasie kurs zmieniono w innym miejscu.</translation>
    </message>
</context>
<context>
    <name>StepReview</name>
    <message>
        <source>Its program fails its checks.</source>
        <translation>Jego program nie przechodzi sprawdzenia.</translation>
    </message>
    <message>
        <source>Its title or text is not written yet.</source>
        <translation>Jego tytuł lub tekst nie jest jeszcze napisany.</translation>
    </message>
    <message>
        <source>Pupils pass it without doing anything.</source>
        <translation>Uczniowie zaliczą go, nic nie robiąc.</translation>
    </message>
    <message>
        <source>Its program cannot be tried on this computer.</source>
        <translation>Jego programu nie da się wypróbować na tym komputerze.</translation>
    </message>
    <message>
        <source>Something in it may not fit your changes.</source>
        <translation>Coś w nim może nie pasować do twoich zmian.</translation>
    </message>
</context>
<context>
    <name>TeachingVerifier</name>
    <message>
        <source>The program needs code that no text or task has shown in an example: %1</source>
        <translation>Program wymaga kodu, którego żaden tekst ani zadanie nie pokazuje w przykładzie: %1</translation>
    </message>
    <message>
        <source>The answers to a question differ too much in length: from %1 to %2 letters.</source>
        <translation>Odpowiedzi na pytanie za bardzo różnią się długością: od %1 do %2 znaków.</translation>
    </message>
    <message>
        <source>The length gives the right answer away. Closing questions: %1. It is the longest in %2, and the shortest in %3.</source>
        <translation>Długość zdradza dobrą odpowiedź. Pytania końcowe: %1. Jest najdłuższa w %2, a najkrótsza w %3.</translation>
    </message>
</context>
<context>
    <name>TextLimits</name>
    <message numerus="yes">
        <source>The text under this heading is too long. It can have at most %n character(s).</source>
        <translation>
            <numerusform>Tekst pod tym nagłówkiem jest za długi. Może mieć najwyżej %n znak.</numerusform>
            <numerusform>Tekst pod tym nagłówkiem jest za długi. Może mieć najwyżej %n znaki.</numerusform>
            <numerusform>Tekst pod tym nagłówkiem jest za długi. Może mieć najwyżej %n znaków.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many headings here.</source>
        <translation>Jest tu za dużo nagłówków.</translation>
    </message>
</context>
<context>
    <name>TextVerifier</name>
    <message>
        <source>The course has this language, but this stage does not.</source>
        <translation>Kurs jest dostępny w tym języku, ale ten etap nie.</translation>
    </message>
    <message>
        <source>The text must begin with a title, such as “# Move”.</source>
        <translation>Tekst musi zaczynać się od tytułu, na przykład „# Ruch”.</translation>
    </message>
    <message>
        <source>The step “%1” has no text.</source>
        <translation>Krok „%1” nie ma tekstu.</translation>
    </message>
    <message>
        <source>This heading names no step of the stage.</source>
        <translation>Ten nagłówek nie wskazuje żadnego kroku tego etapu.</translation>
    </message>
    <message>
        <source>There is no kind of section called “%1”.</source>
        <translation>Nie ma rodzaju sekcji o nazwie „%1”.</translation>
    </message>
    <message>
        <source>There is no button called “%1”.</source>
        <translation>Nie ma przycisku o nazwie „%1”.</translation>
    </message>
    <message>
        <source>This step differs from the English one in: %1</source>
        <translation>Ten krok różni się od wersji angielskiej. Różnice: %1</translation>
    </message>
    <message>
        <source>The requirement “%1” needs a heading with a gap, one right answer and a wrong one.</source>
        <translation>Wymaganie „%1” musi mieć nagłówek z luką, jedną poprawną odpowiedź i odpowiedź błędną.</translation>
    </message>
    <message>
        <source>No step has all the checks of the requirement “%1”.</source>
        <translation>Żaden krok nie zawiera wszystkich sprawdzeń wymagania „%1”.</translation>
    </message>
    <message>
        <source>The section “%1” needs a sentence, and cannot show a picture.</source>
        <translation>Sekcja „%1” musi zawierać zdanie i nie może zawierać obrazka.</translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>There is no board called “%1”.</source>
        <translation>Nie ma płytki o nazwie „%1”.</translation>
    </message>
    <message>
        <source>This step changes nothing.</source>
        <translation>Ten krok niczego nie zmienia.</translation>
    </message>
    <message>
        <source>There is no rule set called “%1”.</source>
        <translation>Nie ma zestawu zasad o nazwie „%1”.</translation>
    </message>
    <message>
        <source>There is no check or rule called “%1”.</source>
        <translation>Nie ma sprawdzenia ani zasady o nazwie „%1”.</translation>
    </message>
    <message>
        <source>The program from before this step passes its checks too.</source>
        <translation>Program sprzed tego kroku też przechodzi jego sprawdzenia.</translation>
    </message>
    <message>
        <source>A task cannot ask for “%1”, or not with this value.</source>
        <translation>Zadanie nie może wymagać „%1” albo nie może tego wymagać z tą wartością.</translation>
    </message>
    <message>
        <source>The puzzle also passes with its wrong line, “%1”, in place of this one.</source>
        <translation>Układanka przechodzi sprawdzenie także z błędnym wierszem „%1” w miejscu tego wiersza.</translation>
    </message>
    <message>
        <source>The playfield is blank while the prediction is asked.</source>
        <translation>Plansza jest pusta, gdy uczniowie mają przewidzieć, co się stanie.</translation>
    </message>
</context>
<context>
    <name>ViewButtons</name>
    <message numerus="yes">
        <source>%n more block(s)</source>
        <extracomment>On a button that scrolls to new blocks that are out of sight.</extracomment>
        <translation>
            <numerusform>Jeszcze %n blok</numerusform>
            <numerusform>Jeszcze %n bloki</numerusform>
            <numerusform>Jeszcze %n bloków</numerusform>
        </translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Pomniejsz</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Uporządkuj</translation>
    </message>
</context>
<context>
    <name>WorkFolder</name>
    <message>
        <source>Could not write to %1.</source>
        <translation>Nie udało się zapisać w %1.</translation>
    </message>
</context>
<context>
    <name>snake::AskPanel</name>
    <message>
        <source>Your answer has been sent. You can still change it.</source>
        <translation>Twoja odpowiedź została wysłana. Możesz ją jeszcze zmienić.</translation>
    </message>
    <message>
        <source>Your teacher asks</source>
        <translation>Pytanie do klasy</translation>
    </message>
    <message>
        <source>Send my answer</source>
        <translation>Wyślij odpowiedź</translation>
    </message>
</context>
<context>
    <name>snake::AssessPage</name>
    <message>
        <source>Save as PDF</source>
        <translation>Zapisz jako PDF</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Zapisz jako CSV</translation>
    </message>
    <message>
        <source>Delete the pupil…</source>
        <translation>Usuń ucznia…</translation>
    </message>
    <message>
        <source>Get the latest results</source>
        <translation>Odśwież wyniki</translation>
    </message>
    <message>
        <source>Delete the class…</source>
        <translation>Usuń klasę…</translation>
    </message>
    <message>
        <source>Choose a pupil to see their first answers.</source>
        <translation>Wybierz ucznia, żeby zobaczyć jego pierwsze odpowiedzi.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>The class&apos;s plan</source>
        <translation>Plan klasy</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <extracomment>Of the class&apos;s plan.</extracomment>
        <translation>Nie wybrano</translation>
    </message>
    <message>
        <source>Read code and mark</source>
        <translation>Czytaj kod i oceń</translation>
    </message>
    <message>
        <source>CSV, one row a pupil…</source>
        <translation>CSV, wiersz na ucznia…</translation>
    </message>
    <message>
        <source>Pages for all parents…</source>
        <translation>Strony dla wszystkich rodziców…</translation>
    </message>
    <message>
        <source>Stop making pages</source>
        <translation>Przerwij tworzenie stron</translation>
    </message>
    <message>
        <source>Order of the pupils</source>
        <translation>Kolejność uczniów</translation>
    </message>
    <message>
        <source>By first name</source>
        <translation>Według imienia</translation>
    </message>
    <message>
        <source>By family name</source>
        <translation>Według nazwiska</translation>
    </message>
    <message>
        <source>%1 by pupil</source>
        <extracomment>%1 is the name of a class and a date. It becomes the name of a file.</extracomment>
        <translation>%1 według uczniów</translation>
    </message>
    <message>
        <source>Choose where to save the folder of pages</source>
        <translation>Wybierz, gdzie zapisać folder ze stronami</translation>
    </message>
    <message>
        <source>Games handed in: %1</source>
        <extracomment>A button that shows them. %1 is how many there are.</extracomment>
        <translation>Oddane gry: %1</translation>
    </message>
</context>
<context>
    <name>snake::AttentionPanel</name>
    <message>
        <source>Nobody is waiting.</source>
        <translation>Nikt nie czeka.</translation>
    </message>
    <message>
        <source>Helped</source>
        <extracomment>Takes the chosen pupil out of the queue: the teacher has helped them.</extracomment>
        <translation>Załatwione</translation>
    </message>
    <message>
        <source>Waiting for help</source>
        <translation>Czekają na pomoc</translation>
    </message>
    <message>
        <source>Most common problem</source>
        <translation>Najczęstszy problem</translation>
    </message>
    <message>
        <source>None right now.</source>
        <translation>W tej chwili brak.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s): %1</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>
            <numerusform>%n uczeń: %1</numerusform>
            <numerusform>%n uczniów: %1</numerusform>
            <numerusform>%n uczniów: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. %2 (%n min)</source>
        <extracomment>A place in the queue, a name, and how long they have waited.</extracomment>
        <translation>
            <numerusform>%1. %2 (%n min)</numerusform>
            <numerusform>%1. %2 (%n min)</numerusform>
            <numerusform>%1. %2 (%n min)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>snake::Banner</name>
    <message>
        <source>Watch the ending</source>
        <translation>Zobacz końcówkę</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Zaczynamy?</translation>
    </message>
    <message>
        <source>The space bar starts and pauses the game.</source>
        <translation>Spacja uruchamia i wstrzymuje grę.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nowy rekord!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Zagraj ponownie</translation>
    </message>
</context>
<context>
    <name>snake::BinDialog</name>
    <message>
        <source>The bin</source>
        <translation>Kosz</translation>
    </message>
    <message>
        <source>A deleted pupil lies here for %1 days, with all their work.</source>
        <translation>Usunięci uczniowie zostają tu przez %1 dni wraz z całą swoją pracą.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>%1, kept until %2</source>
        <extracomment>%1 is a deleted pupil&apos;s name, and %2 a date.</extracomment>
        <translation>%1, w koszu do %2</translation>
    </message>
</context>
<context>
    <name>snake::BlockCommands</name>
    <message>
        <source>Move only this block</source>
        <translation>Przenieś tylko ten blok</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Odłóż na bok</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień nazwę</translation>
    </message>
    <message>
        <source>Show in the text</source>
        <translation>Pokaż w tekście</translation>
    </message>
    <message>
        <source>Add a block</source>
        <translation>Dodaj blok</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Uporządkuj</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Wytnij</translation>
    </message>
</context>
<context>
    <name>snake::BlockEditor</name>
    <message>
        <source>Your program, as blocks</source>
        <translation>Twój program w postaci bloków</translation>
    </message>
    <message>
        <source>The arrow keys go through the blocks. Enter changes one, the space bar moves it, and T opens the toolbox.</source>
        <translation>Strzałkami przechodzisz między blokami. Enter zmienia blok, spacja go przenosi, a T otwiera przybornik.</translation>
    </message>
</context>
<context>
    <name>snake::BlockHand</name>
    <message>
        <source>Click a dot, or choose one with the arrow keys and press Enter.</source>
        <translation>Kliknij kropkę albo wybierz ją strzałkami i naciśnij Enter.</translation>
    </message>
</context>
<context>
    <name>snake::BlockInput</name>
    <message>
        <source>Click to make the program stop at this block.</source>
        <translation>Kliknij, żeby program zatrzymał się na tym bloku.</translation>
    </message>
    <message>
        <source>This block is set aside, so it does not run.</source>
        <translation>Ten blok jest odłożony na bok, więc się nie wykonuje.</translation>
    </message>
    <message>
        <source>There is no block for this code. You can change it in the text.</source>
        <translation>Dla tego kodu nie ma bloku. Możesz zmienić ten kod w tekście.</translation>
    </message>
</context>
<context>
    <name>snake::BlockPuzzleView</name>
    <message>
        <source>Blocks with gaps</source>
        <translation>Bloki z lukami</translation>
    </message>
    <message>
        <source>Blocks to place</source>
        <translation>Bloki do wstawienia</translation>
    </message>
    <message>
        <source>Drag or click a block to put it in a gap.</source>
        <translation>Przeciągnij lub kliknij blok, żeby wstawić go w lukę.</translation>
    </message>
    <message>
        <source>Drag or click a block to put it in a gap. One block does not belong.</source>
        <translation>Przeciągnij lub kliknij blok, żeby wstawić go w lukę. Jeden blok tu nie pasuje.</translation>
    </message>
</context>
<context>
    <name>snake::BlockToolbox</name>
    <message>
        <source>No block has those words.</source>
        <translation>Na żadnym bloku nie ma takich słów.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Toolbox</source>
        <translation>Przybornik</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Mniej</translation>
    </message>
</context>
<context>
    <name>snake::CallHelp</name>
    <message>
        <source>Example (F1)</source>
        <extracomment>On a button. F1 is a key.</extracomment>
        <translation>Przykład (F1)</translation>
    </message>
</context>
<context>
    <name>snake::Card</name>
    <message>
        <source>Hide the panel “%1”</source>
        <extracomment>%1 is the title of a panel: Lesson, Code or Playfield.</extracomment>
        <translation>Ukryj panel „%1”</translation>
    </message>
    <message>
        <source>Show the panel “%1”</source>
        <translation>Pokaż panel „%1”</translation>
    </message>
</context>
<context>
    <name>snake::CategoryRail</name>
    <message>
        <source>Categories</source>
        <translation>Kategorie</translation>
    </message>
</context>
<context>
    <name>snake::CheckList</name>
    <message>
        <source>Tick what a pupil&apos;s program must do. With no tick, it only has to run.</source>
        <translation>Zaznacz, co ma robić program ucznia. Bez zaznaczenia wystarczy, że działa.</translation>
    </message>
    <message>
        <source>The original task&apos;s details, such as its speed, pictures or code</source>
        <translation>Szczegóły pierwotnego zadania, np. prędkość, obrazki lub kod</translation>
    </message>
</context>
<context>
    <name>snake::ClassFrame</name>
    <message>
        <source>See your whole class at a glance</source>
        <translation>Cała klasa na jednym ekranie</translation>
    </message>
    <message>
        <source>Create a class…</source>
        <translation>Utwórz klasę…</translation>
    </message>
    <message>
        <source>Open a class…</source>
        <translation>Otwórz klasę…</translation>
    </message>
    <message>
        <source>Close this class (nothing is deleted)</source>
        <extracomment>Takes the class off this computer&apos;s list.</extracomment>
        <translation>Zamknij tę klasę (nic nie zostanie usunięte)</translation>
    </message>
    <message>
        <source>Choose the class folder</source>
        <translation>Wybierz folder klasy</translation>
    </message>
    <message>
        <source>Class %1. Choose another class</source>
        <translation>Klasa %1. Wybierz inną klasę</translation>
    </message>
    <message>
        <source>Restore the class list</source>
        <translation>Przywróć listę klasy</translation>
    </message>
    <message numerus="yes">
        <source>The class list in %1 is missing or damaged. This computer has a copy with %n pupil(s). Restoring it leaves the pupils’ work as it is.</source>
        <translation>
            <numerusform>Lista klasy w %1 zniknęła lub jest uszkodzona. Ten komputer ma jej kopię (%n osoba). Przywrócenie nie zmienia prac uczniów.</numerusform>
            <numerusform>Lista klasy w %1 zniknęła lub jest uszkodzona. Ten komputer ma jej kopię (%n osoby). Przywrócenie nie zmienia prac uczniów.</numerusform>
            <numerusform>Lista klasy w %1 zniknęła lub jest uszkodzona. Ten komputer ma jej kopię (%n osób). Przywrócenie nie zmienia prac uczniów.</numerusform>
        </translation>
    </message>
    <message>
        <source>See who needs help, steer the room, and get everyone’s results. All you need is the pupils’ names and a folder that every laptop reaches. Pupils need no accounts or passwords.</source>
        <translation>Zobacz, kto potrzebuje pomocy, kieruj pracą klasy i zbieraj wyniki wszystkich uczniów. Wystarczą ich imiona i folder dostępny z każdego laptopa. Uczniowie nie potrzebują kont ani haseł.</translation>
    </message>
    <message>
        <source>This class has no PIN, so any pupil can open these pages.</source>
        <translation>Ta klasa nie ma kodu PIN, więc każdy uczeń może otworzyć te strony.</translation>
    </message>
    <message>
        <source>Set a PIN…</source>
        <translation>Ustaw PIN…</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>Zmień PIN…</translation>
    </message>
    <message>
        <source>Deleted pupils…</source>
        <translation>Usunięci uczniowie…</translation>
    </message>
    <message>
        <source>This class lies in the bin. It can be brought back until %1.</source>
        <translation>Ta klasa jest w koszu. Można ją przywrócić do %1.</translation>
    </message>
    <message>
        <source>Delete the class…</source>
        <translation>Usuń klasę…</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Inny folder…</translation>
    </message>
</context>
<context>
    <name>snake::ClassPage</name>
    <message>
        <source>How pupils join</source>
        <translation>Jak dołączyć do klasy</translation>
    </message>
    <message>
        <source>Edit the list</source>
        <translation>Edytuj listę</translation>
    </message>
    <message>
        <source>There are no names on the list yet.</source>
        <translation>Na liście nie ma jeszcze imion.</translation>
    </message>
    <message>
        <source>Here now: %1 of %2</source>
        <extracomment>How many pupils are at a laptop, and how many the class has.</extracomment>
        <translation>Obecni: %1 z %2</translation>
    </message>
    <message>
        <source>Waiting for help: %1</source>
        <translation>Czekają na pomoc: %1</translation>
    </message>
</context>
<context>
    <name>snake::ClassPicker</name>
    <message>
        <source>Join a class</source>
        <translation>Dołącz do klasy</translation>
    </message>
    <message>
        <source>Do not wait</source>
        <extracomment>While a pupil&apos;s work is being fetched from a slow class folder.</extracomment>
        <translation>Nie czekaj</translation>
    </message>
    <message>
        <source>Choose the class folder</source>
        <translation>Wybierz folder klasy</translation>
    </message>
    <message>
        <source>Take this computer out of the class? No work is lost, but it needs the class folder to join again.</source>
        <translation>Odłączyć ten komputer od klasy? Żadna praca nie przepadnie, ale żeby dołączyć ponownie, trzeba będzie wskazać folder klasy.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Zostań</translation>
    </message>
    <message>
        <source>Pick your name</source>
        <translation>Wybierz swoje imię</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Imię drugiej osoby</translation>
    </message>
    <message>
        <source>No partner</source>
        <translation>Bez pary</translation>
    </message>
    <message>
        <source>I am not on the list</source>
        <translation>Nie ma mnie na liście</translation>
    </message>
    <message>
        <source>Looking for the class…</source>
        <translation>Szukamy klasy…</translation>
    </message>
    <message>
        <source>Fetching your work…</source>
        <translation>Pobieramy twoją pracę…</translation>
    </message>
    <message>
        <source>Work that you did on another computer may be missing for now.</source>
        <translation>Na razie może brakować twojej pracy z innego komputera.</translation>
    </message>
    <message>
        <source>Some of your work in the class folder cannot be read yet. Tell your teacher.</source>
        <translation>Części twojej pracy w folderze klasy nie da się jeszcze odczytać. Powiedz o tym osobie prowadzącej lekcję.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Leave the class</source>
        <translation>Opuść klasę</translation>
    </message>
    <message>
        <source>Pick your class</source>
        <translation>Wybierz swoją klasę</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Twoja klasa</translation>
    </message>
    <message>
        <source>I am in none of these classes</source>
        <translation>Nie jestem w żadnej z tych klas</translation>
    </message>
    <message>
        <source>The school’s folder %1 cannot be reached.</source>
        <translation>Folder szkoły %1 jest niedostępny.</translation>
    </message>
    <message>
        <source>Your teacher has deleted the class %1.</source>
        <translation>Klasa %1 została usunięta.</translation>
    </message>
    <message>
        <source>Your name is no longer on the class list. Ask your teacher.</source>
        <translation>Twojego imienia nie ma już na liście klasy. Zapytaj nauczyciela.</translation>
    </message>
</context>
<context>
    <name>snake::ClassStrip</name>
    <message>
        <source>Time to swap! Hand the keyboard to your partner.</source>
        <translation>Czas na zmianę! Oddaj klawiaturę drugiej osobie.</translation>
    </message>
    <message>
        <source>More to do</source>
        <translation>Więcej zadań</translation>
    </message>
    <message numerus="yes">
        <source>You swap in %n minute(s).</source>
        <translation>
            <numerusform>Zmiana za %n minutę.</numerusform>
            <numerusform>Zmiana za %n minuty.</numerusform>
            <numerusform>Zmiana za %n minut.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your work from another computer has arrived. Go to Home to get it.</source>
        <translation>Dotarła twoja praca z innego komputera. Przejdź na ekran główny, żeby ją wczytać.</translation>
    </message>
    <message>
        <source>Your teacher wants you to wait before you go on to that stage.</source>
        <translation>Osoba prowadząca lekcję prosi, żeby poczekać z przejściem do tego etapu.</translation>
    </message>
    <message>
        <source>The class folder is out of reach or full. Your work is saved on this computer, and is copied there later.</source>
        <translation>Folder klasy jest niedostępny lub pełny. Twoja praca zapisuje się na tym komputerze i trafi tam później.</translation>
    </message>
</context>
<context>
    <name>snake::CloseUp</name>
    <message>
        <source>Close-up of the snake</source>
        <extracomment>A button that enlarges the part of the playfield where the snake is.</extracomment>
        <translation>Zbliżenie na węża</translation>
    </message>
</context>
<context>
    <name>snake::CodeMenu</name>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Wcześniejsze wersje…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Otwórz plik…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Zapisz jako plik…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Znajdź</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Większy tekst</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Mniejszy tekst</translation>
    </message>
</context>
<context>
    <name>snake::CodeMessages</name>
    <message>
        <source>The program will run when you finish typing this. Stuck? Press %1.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Program ruszy, gdy dokończysz ten fragment. Nie wiesz, co dalej? Naciśnij %1.</translation>
    </message>
    <message>
        <source>The program will run when you finish typing this.</source>
        <translation>Program ruszy, gdy dokończysz ten fragment.</translation>
    </message>
</context>
<context>
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>This is a copy of the lesson&apos;s program. Nothing here changes yours.</source>
        <translation>To kopia programu z lekcji. Nic tutaj nie zmieni twojego.</translation>
    </message>
    <message>
        <source>Back to my program</source>
        <translation>Do mojego programu</translation>
    </message>
</context>
<context>
    <name>snake::CodeView</name>
    <message>
        <source>Click to make the program stop at this line.</source>
        <translation>Kliknij, żeby program zatrzymał się w tym wierszu.</translation>
    </message>
</context>
<context>
    <name>snake::ContestPage</name>
    <message>
        <source>Show names on the projector</source>
        <translation>Pokaż imiona na projektorze</translation>
    </message>
</context>
<context>
    <name>snake::ContestWindow</name>
    <message>
        <source>Close (Esc)</source>
        <translation>Zamknij (Esc)</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektor</translation>
    </message>
</context>
<context>
    <name>snake::ControlBar</name>
    <message>
        <source>Switch off</source>
        <translation>Wyłącz</translation>
    </message>
    <message>
        <source>Another course</source>
        <translation>Inny kurs</translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation>
            <numerusform>Co %n minutę</numerusform>
            <numerusform>Co %n minuty</numerusform>
            <numerusform>Co %n minut</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone to “%1”</source>
        <extracomment>%1 is a stage, such as &quot;Steer&quot;. Two lines of about 15 letters fit.</extracomment>
        <translation>Klasa do etapu „%1”</translation>
    </message>
    <message>
        <source>Bring everyone to a step</source>
        <extracomment>Two lines of about 15 letters fit, as on the buttons beside it.</extracomment>
        <translation>Przenieś klasę do kroku</translation>
    </message>
    <message>
        <source>Stop after “%1”</source>
        <extracomment>Pupils may finish the stage %1, but go no further.</extracomment>
        <translation>Stop po etapie „%1”</translation>
    </message>
    <message>
        <source>Stop at a stage</source>
        <translation>Zatrzymaj po etapie</translation>
    </message>
    <message>
        <source>Eyes to the front</source>
        <translation>Spójrz na tablicę</translation>
    </message>
    <message>
        <source>Mute all</source>
        <translation>Wycisz wszystkich</translation>
    </message>
    <message numerus="yes">
        <source>Swap in %n min</source>
        <extracomment>Partners swap places at the keyboard.</extracomment>
        <translation>
            <numerusform>Zmiana za %n min</numerusform>
            <numerusform>Zmiana za %n min</numerusform>
            <numerusform>Zmiana za %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Partner swap timer</source>
        <translation>Licznik czasu do zmiany w parach</translation>
    </message>
    <message numerus="yes">
        <source>On, %n min left</source>
        <extracomment>Under a switch, which ends by itself. About 22 letters fit.</extracomment>
        <translation>
            <numerusform>Wł., jeszcze %n min</numerusform>
            <numerusform>Wł., jeszcze %n min</numerusform>
            <numerusform>Wł., jeszcze %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wyłączone</translation>
    </message>
    <message>
        <source>How everyone works</source>
        <extracomment>Opens a menu of Watch, Puzzle, Build, Blocks and Text. Two lines of about 15 letters.</extracomment>
        <translation>Sposób pracy klasy</translation>
    </message>
    <message>
        <source>A question to the room</source>
        <translation>Pytanie do klasy</translation>
    </message>
    <message>
        <source>Set elsewhere, %1 min</source>
        <extracomment>Under a switch that another computer has switched on. About 22 letters fit.</extracomment>
        <translation>Inny komputer, %1 min</translation>
    </message>
    <message>
        <source>Lessons only</source>
        <extracomment>Closes Free play and My games. Two lines of about 15 letters.</extracomment>
        <translation>Tylko lekcje</translation>
    </message>
</context>
<context>
    <name>snake::CopyDialog</name>
    <message>
        <source>Copy a course</source>
        <translation>Kopiuj kurs</translation>
    </message>
    <message>
        <source>Copy the other languages too</source>
        <translation>Skopiuj też pozostałe języki</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Make the copy</source>
        <translation>Utwórz kopię</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Na podstawie</translation>
    </message>
    <message>
        <source>Title of your course</source>
        <translation>Tytuł twojego kursu</translation>
    </message>
    <message>
        <source>Pupils who use another language will get the lessons in yours.</source>
        <translation>Uczniowie, którzy używają innego języka, dostaną lekcje w twoim.</translation>
    </message>
</context>
<context>
    <name>snake::CourseEditor</name>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>The course&apos;s files</source>
        <translation>Pliki kursu</translation>
    </message>
    <message>
        <source>The course is in use as you see it here.</source>
        <translation>Kurs jest używany w wersji, którą tu widzisz.</translation>
    </message>
    <message>
        <source>Until this is mended, the last good version stays in use. Click a mistake to go to it.</source>
        <translation>Dopóki tego nie poprawisz, używana będzie ostatnia dobra wersja. Kliknij błąd, żeby do niego przejść.</translation>
    </message>
    <message>
        <source>The course cannot be used yet. Click a mistake to go to it.</source>
        <translation>Z kursu nie da się jeszcze korzystać. Kliknij błąd, żeby do niego przejść.</translation>
    </message>
    <message>
        <source>Playing every program of the course. This can take a minute…</source>
        <translation>Testujemy wszystkie programy kursu. To może potrwać minutę…</translation>
    </message>
    <message>
        <source>The check found no mistakes.</source>
        <translation>Sprawdzenie nie wykazało błędów.</translation>
    </message>
    <message numerus="yes">
        <source>The check found %n mistake(s). Click one to go to it.</source>
        <translation>
            <numerusform>Sprawdzenie wykazało %n błąd. Kliknij go, żeby do niego przejść.</numerusform>
            <numerusform>Sprawdzenie wykazało %n błędy. Kliknij błąd, żeby do niego przejść.</numerusform>
            <numerusform>Sprawdzenie wykazało %n błędów. Kliknij błąd, żeby do niego przejść.</numerusform>
        </translation>
    </message>
    <message>
        <source>Files</source>
        <extracomment>Shows the files that a course is made of, in place of the form.</extracomment>
        <translation>Pliki</translation>
    </message>
    <message>
        <source>Your changes are saved when you leave the step.</source>
        <translation>Zmiany zostaną zapisane, gdy opuścisz ten krok.</translation>
    </message>
</context>
<context>
    <name>snake::CourseGamePage</name>
    <message>
        <source>Replay of the ending</source>
        <translation>Powtórka końcówki</translation>
    </message>
    <message>
        <source>The blue dots are the autopilot&apos;s plan.</source>
        <translation>Niebieskie kropki to plan autopilota.</translation>
    </message>
    <message>
        <source>The autopilot won!</source>
        <translation>Autopilot wygrał!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>The snake fills the whole playfield.</source>
        <translation>Wąż zajmuje całą planszę.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Wąż uderzył w ścianę.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Wąż ugryzł sam siebie.</translation>
    </message>
</context>
<context>
    <name>snake::CoursesPage</name>
    <message>
        <source>Copy a course…</source>
        <translation>Kopiuj kurs…</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Otwórz folder</translation>
    </message>
    <message>
        <source>The course&apos;s files are in %1.</source>
        <translation>Pliki kursu są w folderze %1.</translation>
    </message>
    <message>
        <source>Give to the class</source>
        <translation>Udostępnij klasie</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>Takes a course away from the class again.</extracomment>
        <translation>Wycofaj</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Your courses</source>
        <translation>Twoje kursy</translation>
    </message>
    <message>
        <source>Create or open a class first, on the Class page.</source>
        <translation>Najpierw utwórz lub otwórz klasę na stronie „Klasa”.</translation>
    </message>
    <message>
        <source>Mend the mistakes before you give the course to the class.</source>
        <translation>Popraw błędy, zanim udostępnisz kurs klasie.</translation>
    </message>
    <message>
        <source>Copying the course to the class folder…</source>
        <translation>Kopiujemy kurs do folderu klasy…</translation>
    </message>
    <message>
        <source>The class does not have this course.</source>
        <translation>Klasa nie ma tego kursu.</translation>
    </message>
    <message>
        <source>Delete the course</source>
        <translation>Usuń kurs</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Zachowaj</translation>
    </message>
    <message>
        <source>Make a course your own: copy one, then add, change, move and remove steps.
The original stays as it is.</source>
        <translation>Stwórz własny kurs: skopiuj jeden, a potem dodawaj, zmieniaj, przesuwaj i usuwaj kroki.
Oryginał zostaje bez zmian.</translation>
    </message>
    <message>
        <source>The class has the course, and the pupils&apos; big button leads to it. Give it again after you change it.</source>
        <translation>Klasa ma ten kurs i prowadzi do niego duży przycisk uczniów. Jeśli go zmienisz, udostępnij go ponownie.</translation>
    </message>
    <message>
        <source>Look at the steps with a flag: something in them may not fit your changes.</source>
        <translation>Zajrzyj do kroków z flagą: coś w nich może nie pasować do twoich zmian.</translation>
    </message>
    <message>
        <source>Trying your steps before the class gets them…</source>
        <translation>Sprawdzanie twoich kroków, zanim dostanie je klasa…</translation>
    </message>
    <message>
        <source>The course was not given.</source>
        <translation>Kurs nie został udostępniony.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Jeszcze nie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>The class does not have the course now. Give it again, and pupils have their work in it back.</source>
        <translation>Klasa nie ma teraz tego kursu. Gdy udostępnisz go ponownie, uczniowie odzyskają swoją pracę w nim.</translation>
    </message>
</context>
<context>
    <name>snake::CupBox</name>
    <message>
        <source>Count my meals</source>
        <translation>Policz porcje</translation>
    </message>
    <message>
        <source>Your program plays %1 games of at most %2 moves, as in the autopilot cup. There the food lies in other places.</source>
        <translation>Twój program rozegra %1 gier po najwyżej %2 ruchów, tak jak w pucharze autopilotów. Tam jedzenie leży w innych miejscach.</translation>
    </message>
    <message>
        <source>The cup has another version of the program.</source>
        <translation>W pucharze jest inna wersja programu.</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s own solution. Can you beat it?</source>
        <translation>To rozwiązanie z lekcji. Potrafisz je pokonać?</translation>
    </message>
    <message>
        <source>In the cup</source>
        <translation>W pucharze</translation>
    </message>
    <message>
        <source>On its way…</source>
        <translation>W drodze…</translation>
    </message>
    <message>
        <source>Taking it back…</source>
        <translation>Wycofywanie…</translation>
    </message>
    <message>
        <source>Enter again</source>
        <translation>Zgłoś ponownie</translation>
    </message>
    <message>
        <source>Enter the cup</source>
        <translation>Zgłoś do pucharu</translation>
    </message>
    <message>
        <source>This happens as soon as this computer reaches the class folder.</source>
        <translation>Stanie się to, gdy tylko ten komputer połączy się z folderem klasy.</translation>
    </message>
    <message>
        <source>In the autopilot cup, the programs of the class race for the most meals.</source>
        <translation>W pucharze autopilotów programy z klasy ścigają się o to, który zje najwięcej porcji.</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Rozegrane gry: %1 z %2</translation>
    </message>
    <message>
        <source>Meals: %1 = %2.</source>
        <extracomment>%1 is a sum of the games, such as 3 + 5 + 4.</extracomment>
        <translation>Zjedzone porcje: %1 = %2.</translation>
    </message>
    <message>
        <source>Enter this version instead</source>
        <translation>Zgłoś tę wersję zamiast tamtej</translation>
    </message>
    <message>
        <source>Leave the cup</source>
        <translation>Wycofaj z pucharu</translation>
    </message>
    <message>
        <source>On the projector you are “%1”, unless your teacher shows names.</source>
        <translation>Na projektorze jesteś jako „%1”, chyba że nauczyciel pokaże imiona.</translation>
    </message>
</context>
<context>
    <name>snake::CupCard</name>
    <message>
        <source>Show on the projector</source>
        <translation>Pokaż na projektorze</translation>
    </message>
    <message>
        <source>The autopilot cup</source>
        <translation>Puchar autopilotów</translation>
    </message>
    <message>
        <source>Pupils enter their programs at the autopilot challenge. All get the same number of moves, and the most meals win.</source>
        <translation>Uczniowie zgłaszają programy w wyzwaniu z autopilotem. Każdy ma tyle samo ruchów, a wygrywa ten, który zje najwięcej.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Start a new cup</source>
        <translation>Zacznij nowy puchar</translation>
    </message>
    <message>
        <source>Start the cup</source>
        <translation>Zacznij puchar</translation>
    </message>
    <message>
        <source>Fetching the programs…</source>
        <translation>Pobieranie programów…</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Rozegrane gry: %1 z %2</translation>
    </message>
    <message>
        <source>Programs entered: %1</source>
        <translation>Zgłoszone programy: %1</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <extracomment>The number that decides where the food comes.</extracomment>
        <translation>Ziarno losowania: %1</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s own solution.</source>
        <translation>To rozwiązanie z lekcji.</translation>
    </message>
    <message>
        <source>Entered after this cup began: %1</source>
        <extracomment>%1 is a pupil&apos;s name, or a pair&apos;s.</extracomment>
        <translation>Zgłoszenie po rozpoczęciu tego pucharu: %1</translation>
    </message>
</context>
<context>
    <name>snake::CupShow</name>
    <message>
        <source>Skip to the table</source>
        <translation>Przejdź do tabeli</translation>
    </message>
    <message>
        <source>Watch the race</source>
        <translation>Obejrzyj wyścig</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Gra %1 z %2</translation>
    </message>
    <message>
        <source>No snake got a meal</source>
        <translation>Żaden wąż nic nie zjadł</translation>
    </message>
    <message>
        <source>Programs that share first place: %1</source>
        <translation>Programy na wspólnym pierwszym miejscu: %1</translation>
    </message>
    <message>
        <source>First place: %1</source>
        <extracomment>%1 is one name or several.</extracomment>
        <translation>Pierwsze miejsce: %1</translation>
    </message>
    <message>
        <source>The best %1 of %2 programs</source>
        <translation>Najlepsze %1 z %2 programów</translation>
    </message>
    <message>
        <source>Meals in %1 games of at most %2 moves</source>
        <translation>Porcje zjedzone w %1 grach po najwyżej %2 ruchów</translation>
    </message>
</context>
<context>
    <name>snake::DiplomaPage</name>
    <message>
        <source>You have finished the course!</source>
        <translation>Kurs ukończony!</translation>
    </message>
    <message>
        <source>The name on the diploma</source>
        <translation>Imię na dyplomie</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Zapisz PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drukuj…</translation>
    </message>
    <message>
        <source>Pick another course</source>
        <translation>Wybierz inny kurs</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Zapisz jako PDF</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Wysłano do drukarki.</translation>
    </message>
</context>
<context>
    <name>snake::DoubtBar</name>
    <message>
        <source>It still fits</source>
        <translation>Nadal pasuje</translation>
    </message>
    <message>
        <source>You have changed the program. Does the question at the end of the preview still fit?</source>
        <translation>Program został zmieniony. Czy pytanie na końcu podglądu nadal pasuje?</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>Usuń pytanie</translation>
    </message>
    <message>
        <source>You have changed: %1. Pupils still get the old wording if they use: %2.</source>
        <extracomment>%1 is a list such as &quot;Lesson text, Hint&quot;, and %2 one such as &quot;Blocks, Deutsch&quot;.</extracomment>
        <translation>Zmieniono: %1. Starą treść nadal widzą uczniowie, którzy wybrali: %2.</translation>
    </message>
    <message>
        <source>Use my words there</source>
        <translation>Użyj tam moich słów</translation>
    </message>
    <message>
        <source>Another step now comes before this one. Do its text and its program still follow on from that step?</source>
        <translation>Przed tym krokiem jest teraz inny. Czy tekst i program nadal pasują jako jego ciąg dalszy?</translation>
    </message>
</context>
<context>
    <name>snake::EncodingBox</name>
    <message>
        <source>The file’s letters</source>
        <translation>Litery w pliku</translation>
    </message>
    <message>
        <source>If some letters look wrong, try another choice here.</source>
        <translation>Jeśli niektóre litery wyglądają źle, wybierz tu coś innego.</translation>
    </message>
</context>
<context>
    <name>snake::EncodingDialog</name>
    <message>
        <source>Do the letters look right?</source>
        <translation>Czy litery wyglądają dobrze?</translation>
    </message>
    <message>
        <source>The file does not say how its letters are saved. If they look wrong below, choose another language.</source>
        <translation>Plik nie podaje, jak zapisano w nim litery. Jeśli poniżej wyglądają źle, wybierz inny język.</translation>
    </message>
</context>
<context>
    <name>snake::ExampleDialog</name>
    <message>
        <source>Example: %1</source>
        <extracomment>The title of a window. %1 is a call, such as led.plot(x, y), or an idea for a game.</extracomment>
        <translation>Przykład: %1</translation>
    </message>
    <message>
        <source>Change the example and see what happens. Your own program stays as it is.</source>
        <translation>Zmień przykład i zobacz, co się stanie. Twój program się nie zmieni.</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Uruchom ponownie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>snake::EyesFrontCover</name>
    <message>
        <source>Eyes to the front</source>
        <translation>Spójrz na tablicę</translation>
    </message>
    <message>
        <source>Your work is waiting for you.</source>
        <translation>Twoja praca na ciebie poczeka.</translation>
    </message>
</context>
<context>
    <name>snake::FieldEditor</name>
    <message>
        <source>Rename “%1”</source>
        <translation>Zmień nazwę „%1”</translation>
    </message>
</context>
<context>
    <name>snake::FileEditor</name>
    <message>
        <source>“%1” is outside this folder.</source>
        <translation>„%1” znajduje się poza tym folderem.</translation>
    </message>
</context>
<context>
    <name>snake::FilesPanel</name>
    <message>
        <source>Copy the code</source>
        <translation>Skopiuj kod</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dodaj pliki…</translation>
    </message>
    <message>
        <source>Not on this computer yet</source>
        <translation>Jeszcze nie ma na tym komputerze</translation>
    </message>
    <message>
        <source>Files: %1 of %2. Size: %3 of %4.</source>
        <extracomment>As in &quot;Files: 2 of 60. Size: 1.5 MB of 8.0 MB.&quot;</extracomment>
        <translation>Pliki: %1 z %2. Rozmiar: %3 z %4.</translation>
    </message>
    <message>
        <source>Pictures and sounds</source>
        <translation>Obrazki i dźwięki</translation>
    </message>
</context>
<context>
    <name>snake::FindBar</name>
    <message>
        <source>Not found</source>
        <translation>Nie znaleziono</translation>
    </message>
    <message>
        <source>Find the previous one</source>
        <translation>Znajdź poprzedni</translation>
    </message>
    <message>
        <source>Find the next one</source>
        <translation>Znajdź następny</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Znajdź</translation>
    </message>
</context>
<context>
    <name>snake::FullScreen</name>
    <message>
        <source>Full screen (F11)</source>
        <extracomment>F11 is a key.</extracomment>
        <translation>Pełny ekran (F11)</translation>
    </message>
    <message>
        <source>Leave full screen (Esc)</source>
        <extracomment>Esc is a key.</extracomment>
        <translation>Zamknij pełny ekran (Esc)</translation>
    </message>
</context>
<context>
    <name>snake::Gallery</name>
    <message>
        <source>Bin: %1</source>
        <extracomment>%1 is how many games lie in it.</extracomment>
        <translation>Kosz: %1</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>Kosz jest pusty.</translation>
    </message>
    <message>
        <source>Here you make games of your own, with no steps and no checks. Begin with an empty program, with your finished Snake or with a file.</source>
        <translation>Tutaj tworzysz własne gry, bez kroków i bez sprawdzania. Zacznij od pustego programu, od swojej gotowej gry Snake albo od pliku.</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Oddana</translation>
    </message>
    <message>
        <source>Changed since handing in</source>
        <translation>Zmieniona po oddaniu</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Zrób kopię</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Przenieś do kosza</translation>
    </message>
    <message>
        <source>“%1” is in the bin. You can bring it back from there.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>Gra „%1” jest w koszu. Możesz ją stamtąd przywrócić.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Moje gry</translation>
    </message>
</context>
<context>
    <name>snake::GameCodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
</context>
<context>
    <name>snake::GameScreen</name>
    <message>
        <source>Ideas</source>
        <translation>Pomysły</translation>
    </message>
    <message>
        <source>Show a friend</source>
        <translation>Pokaż innym</translation>
    </message>
    <message>
        <source>Play on the whole screen</source>
        <translation>Graj na całym ekranie</translation>
    </message>
</context>
<context>
    <name>snake::GameSession</name>
    <message>
        <source>Your game runs here as soon as you begin to make it.</source>
        <translation>Twoja gra ruszy tutaj, gdy tylko zaczniesz ją tworzyć.</translation>
    </message>
</context>
<context>
    <name>snake::GameTile</name>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
</context>
<context>
    <name>snake::GardenPage</name>
    <message>
        <source>Next level</source>
        <translation>Następny poziom</translation>
    </message>
    <message>
        <source>On the projector you are “%1”, unless your teacher shows names.</source>
        <extracomment>%1 is &quot;Snake 7&quot; or the like.</extracomment>
        <translation>Na projektorze jesteś jako „%1”, chyba że nauczyciel pokaże imiona.</translation>
    </message>
    <message>
        <source>Your best try: %1</source>
        <translation>Twoja najlepsza próba: %1</translation>
    </message>
    <message>
        <source>A round for the whole class! Get your fingers ready.</source>
        <translation>Runda dla całej klasy! Przygotuj palce.</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Koniec rundy</translation>
    </message>
    <message>
        <source>Leave the round</source>
        <translation>Opuść rundę</translation>
    </message>
    <message>
        <source>There is still time. Press the space bar to try again.</source>
        <translation>Jest jeszcze czas. Naciśnij spację, żeby spróbować ponownie.</translation>
    </message>
    <message>
        <source>Replay of the ending</source>
        <translation>Powtórka końcówki</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Pozostały czas: %1</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Wygrane gry: %1</translation>
    </message>
</context>
<context>
    <name>snake::GardenSide</name>
    <message>
        <source>Finish a stage in your course to get a new look.</source>
        <translation>Ukończ etap kursu, a dostaniesz nowy wygląd.</translation>
    </message>
</context>
<context>
    <name>snake::GoalView</name>
    <message>
        <source>Your goal</source>
        <translation>Twój cel</translation>
    </message>
</context>
<context>
    <name>snake::HandInButton</name>
    <message>
        <source>Handed in</source>
        <translation>Oddana</translation>
    </message>
    <message>
        <source>On its way…</source>
        <translation>W drodze…</translation>
    </message>
    <message>
        <source>Hand in again</source>
        <translation>Oddaj ponownie</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Oddaj</translation>
    </message>
    <message>
        <source>Your teacher gets the game as soon as this computer reaches the class folder.</source>
        <translation>Nauczyciel dostanie grę, gdy tylko ten komputer połączy się z folderem klasy.</translation>
    </message>
    <message>
        <source>Your teacher has this version of the game.</source>
        <translation>Nauczyciel ma tę wersję gry.</translation>
    </message>
    <message>
        <source>Your teacher gets a copy of the game as it is now.</source>
        <translation>Nauczyciel dostanie kopię gry w obecnej postaci.</translation>
    </message>
    <message>
        <source>Hand in this version</source>
        <translation>Oddaj tę wersję</translation>
    </message>
    <message>
        <source>Take back what I handed in</source>
        <translation>Wycofaj oddaną grę</translation>
    </message>
</context>
<context>
    <name>snake::HandedInCard</name>
    <message>
        <source>Show on the projector</source>
        <translation>Pokaż na projektorze</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Cała klasa</translation>
    </message>
    <message>
        <source>Games handed in</source>
        <translation>Oddane gry</translation>
    </message>
    <message>
        <source>No games yet. A pupil hands one in from My games.</source>
        <translation>Nie ma jeszcze gier. Uczniowie oddają je z ekranu „Moje gry”.</translation>
    </message>
    <message>
        <source>Some of its pictures or sounds are not in the class folder yet.</source>
        <translation>Niektórych jej obrazków lub dźwięków nie ma jeszcze w folderze klasy.</translation>
    </message>
    <message>
        <source>What you change here is not saved.</source>
        <translation>Zmiany wprowadzone tutaj nie są zapisywane.</translation>
    </message>
    <message>
        <source>Nothing handed in from: %1</source>
        <extracomment>%1 is a list of pupils&apos; names.</extracomment>
        <translation>Brak pracy od: %1</translation>
    </message>
</context>
<context>
    <name>snake::HelpButton</name>
    <message>
        <source>Click again if you no longer need help.</source>
        <translation>Kliknij jeszcze raz, jeśli nie potrzebujesz już pomocy.</translation>
    </message>
    <message>
        <source>You are number %1</source>
        <extracomment>On the help button, so keep it short. %1 is the place in the queue for the teacher.</extracomment>
        <translation>Masz numer %1</translation>
    </message>
    <message>
        <source>Hand is up</source>
        <extracomment>On the help button once it has been pressed, so keep it short.</extracomment>
        <translation>Ręka w górze</translation>
    </message>
    <message>
        <source>I need help</source>
        <translation>Proszę o pomoc</translation>
    </message>
</context>
<context>
    <name>snake::HelpNotes</name>
    <message>
        <source>… and %1 more</source>
        <translation>… i jeszcze %1</translation>
    </message>
    <message>
        <source>How to help</source>
        <translation>Jak pomóc</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>Their next hint</source>
        <translation>Następna podpowiedź</translation>
    </message>
    <message>
        <source>Ask first: what did you expect, and what happened?</source>
        <translation>Najpierw zapytaj: co miało się stać, a co się stało?</translation>
    </message>
    <message>
        <source>Only the lesson’s program has:</source>
        <translation>Tylko w programie z lekcji:</translation>
    </message>
    <message>
        <source>Only the pupil’s has:</source>
        <translation>Tylko w programie ucznia:</translation>
    </message>
    <message>
        <source>Nothing: it is the same as the lesson’s program.</source>
        <translation>Nic: jest taki sam jak program z lekcji.</translation>
    </message>
    <message>
        <source>It has the same parts as the lesson’s program, but some stand in other places.</source>
        <translation>Ma te same części co program z lekcji, ale niektóre stoją w innych miejscach.</translation>
    </message>
    <message>
        <source>Other programs can work too.</source>
        <translation>Inne programy też mogą działać.</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Różnice</translation>
    </message>
</context>
<context>
    <name>snake::HistoryDialog</name>
    <message>
        <source>Earlier versions</source>
        <translation>Wcześniejsze wersje</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Nothing is here yet. Every version that passes a check is kept.</source>
        <translation>Jeszcze nic tu nie ma. Trafi tu każda wersja, która przejdzie sprawdzenie.</translation>
    </message>
    <message>
        <source>What you have now is kept too, so you can always go back.</source>
        <translation>Obecna wersja też zostanie zachowana, więc zawsze możesz do niej wrócić.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Your program in this stage</source>
        <translation>Twój program w tym etapie</translation>
    </message>
    <message>
        <source>Passed the check</source>
        <translation>Sprawdzenie zaliczone</translation>
    </message>
    <message>
        <source>Saved before a big change</source>
        <translation>Przed zastąpieniem kodu</translation>
    </message>
    <message>
        <source>From another window, computer or partner</source>
        <translation>Z innego okna, z innego komputera lub od osoby z pary</translation>
    </message>
    <message>
        <source>Nothing is here yet. A version is kept every ten minutes while you work, and before a big change.</source>
        <translation>Jeszcze nic tu nie ma. Wersja zapisuje się co dziesięć minut pracy i przed dużą zmianą.</translation>
    </message>
</context>
<context>
    <name>snake::HomeScreen</name>
    <message>
        <source>Build your own game, one step at a time.</source>
        <translation>Zbuduj własną grę, krok po kroku.</translation>
    </message>
    <message>
        <source>Start building</source>
        <translation>Zacznij budować</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Kontynuuj: %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Swobodna gra</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Nauczyciel</translation>
    </message>
    <message>
        <source>You have built the whole game. Well done! Go back in to take it home, or pick another course below.</source>
        <translation>Cała gra jest gotowa. Brawo! Otwórz ją ponownie, aby zabrać ją do domu, albo wybierz poniżej inny kurs.</translation>
    </message>
    <message>
        <source>Find your work on a USB stick, or in another folder</source>
        <translation>Znajdź swoją pracę w pamięci USB lub w innym folderze</translation>
    </message>
    <message>
        <source>New step: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Nowy krok: %1</translation>
    </message>
    <message>
        <source>Your teacher has added or changed a step in a stage that you have been through. Do it, and then go on.</source>
        <translation>W etapie, który masz już za sobą, jest nowy lub zmieniony krok. Zrób go, a potem idź dalej.</translation>
    </message>
    <message>
        <source>To the round</source>
        <extracomment>Leads to the teacher&apos;s round of Snake. About 14 letters fit.</extracomment>
        <translation>Do rundy</translation>
    </message>
</context>
<context>
    <name>snake::IdeasPanel</name>
    <message>
        <source>See an example</source>
        <translation>Zobacz przykład</translation>
    </message>
</context>
<context>
    <name>snake::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>On the Next button at the last step of the course.</extracomment>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Spróbuj</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>Poza aplikacją</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Twoje zadanie</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Podpowiedź %1</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>Pytanie na koniec</translation>
    </message>
    <message>
        <source>The lesson in another language</source>
        <translation>Lekcja w innym języku</translation>
    </message>
</context>
<context>
    <name>snake::LessonSession</name>
    <message>
        <source>It works. Well done!</source>
        <translation>Działa. Brawo!</translation>
    </message>
    <message>
        <source>It works! Press %1 when you are ready.</source>
        <extracomment>%1 is the name of the Next button.</extracomment>
        <translation>Działa! Gdy zechcesz iść dalej, naciśnij %1.</translation>
    </message>
    <message>
        <source>You start here from the lesson&apos;s working program. Your own program is still in the stage where you wrote it.</source>
        <translation>Tutaj zaczynasz od działającego programu z lekcji. Twój program czeka w etapie, w którym powstał.</translation>
    </message>
    <message>
        <source>Your program runs here when you have solved the puzzle.</source>
        <translation>Twój program ruszy tutaj, gdy rozwiążesz układankę.</translation>
    </message>
    <message>
        <source>Playing your program…</source>
        <translation>Testujemy twój program…</translation>
    </message>
    <message>
        <source>It works! Press %1 to experiment, or %2 when you are ready.</source>
        <extracomment>%1 and %2 are the names of the buttons Try it and Next.</extracomment>
        <translation>Działa! Naciśnij „%1”, żeby poeksperymentować, albo „%2”, gdy zechcesz iść dalej.</translation>
    </message>
    <message>
        <source>This step goes on from the one before, which you have not finished. %1 gives you the program that it starts from.</source>
        <extracomment>%1 is the name of the button Reset code.</extracomment>
        <translation>Ten krok jest dalszym ciągiem poprzedniego, który nie został ukończony. Przycisk „%1” da ci program, od którego się zaczyna.</translation>
    </message>
</context>
<context>
    <name>snake::LetterBar</name>
    <message>
        <source>From your teacher: %1</source>
        <translation>Od nauczyciela: %1</translation>
    </message>
    <message>
        <source>Your teacher has sent you a hint for “%1”.</source>
        <translation>Masz od nauczyciela podpowiedź do kroku „%1”.</translation>
    </message>
    <message>
        <source>Your teacher has sent you a program for “%1”. If you use it, your own is kept.</source>
        <translation>Masz od nauczyciela program do kroku „%1”. Jeśli go użyjesz, twój własny zostanie zachowany.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Pokaż podpowiedź</translation>
    </message>
    <message>
        <source>Use the program</source>
        <translation>Użyj programu</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Rozumiem</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nie, dziękuję</translation>
    </message>
    <message>
        <source>More after this: %1</source>
        <translation>Kolejne: %1</translation>
    </message>
</context>
<context>
    <name>snake::LevelStrip</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Gwiazdki: %1 z 3</translation>
    </message>
</context>
<context>
    <name>snake::LookDialog</name>
    <message>
        <source>Colours</source>
        <translation>Kolory</translation>
    </message>
    <message>
        <source>Size of text</source>
        <translation>Wielkość tekstu</translation>
    </message>
    <message>
        <source>Help with reading</source>
        <translation>Pomoc w czytaniu</translation>
    </message>
    <message>
        <source>Letters that are easier with dyslexia</source>
        <translation>Litery łatwiejsze dla osób z dysleksją</translation>
    </message>
    <message>
        <source>A button that reads the lesson aloud</source>
        <translation>Przycisk, który czyta lekcję na głos</translation>
    </message>
    <message>
        <source>Less movement on the screen</source>
        <translation>Mniej ruchu na ekranie</translation>
    </message>
    <message>
        <source>Also show the lesson in</source>
        <translation>Drugi język lekcji</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Text and colours</source>
        <translation>Tekst i kolory</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A set of colours.</extracomment>
        <translation>Jasne</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemne</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Duży kontrast</translation>
    </message>
    <message>
        <source>No other language</source>
        <translation>Bez drugiego języka</translation>
    </message>
    <message>
        <source>English words on the blocks</source>
        <translation>Angielskie napisy na blokach</translation>
    </message>
    <message>
        <source>New pupils start in blocks</source>
        <translation>Nowi uczniowie zaczynają od bloków</translation>
    </message>
</context>
<context>
    <name>snake::MainWindow</name>
    <message>
        <source>Your latest work could not be saved. If you close now, it is lost.</source>
        <translation>Nie udało się zapisać twoich ostatnich zmian. Jeśli teraz zamkniesz okno, przepadną.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Zamknij mimo to</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Zostań tutaj</translation>
    </message>
</context>
<context>
    <name>snake::MarkBook</name>
    <message>
        <source>The marks are not saved. Keep this window open.</source>
        <translation>Oceny nie są zapisane. Nie zamykaj tego okna.</translation>
    </message>
    <message>
        <source>The marks are kept on this computer until the class folder can take them.</source>
        <translation>Oceny pozostają na tym komputerze, dopóki nie da się ich zapisać w folderze klasy.</translation>
    </message>
</context>
<context>
    <name>snake::MarksForm</name>
    <message>
        <source>Your comment to the parents</source>
        <translation>Komentarz dla rodziców</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Bez oceny</translation>
    </message>
    <message>
        <source>All changes are saved in the class folder. Whoever can open that folder can read them.</source>
        <translation>Wszystkie zmiany są zapisane w folderze klasy. Może je przeczytać każdy, kto ma dostęp do tego folderu.</translation>
    </message>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Czekamy na folder…</translation>
    </message>
    <message>
        <source>The comment is too long, so its end is not saved.</source>
        <translation>Komentarz jest za długi, więc jego koniec nie zostanie zapisany.</translation>
    </message>
    <message>
        <source>Two windows changed this comment at the same time. Both texts are kept.</source>
        <translation>Ten komentarz zmieniono jednocześnie w dwóch oknach. Zachowano oba teksty.</translation>
    </message>
    <message>
        <source>These look like classmates&apos; names, and become ___ on the page: %1</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>Te słowa wyglądają na imiona lub nazwiska osób z klasy i na stronie zmienią się w ___: %1</translation>
    </message>
    <message>
        <source>What the page will say</source>
        <translation>Co będzie na stronie</translation>
    </message>
    <message>
        <source>Classmates&apos; names are left out of the page.</source>
        <translation>Imiona i nazwiska osób z klasy nie trafiają na stronę.</translation>
    </message>
    <message>
        <source>If one is not a name, put it another way.</source>
        <translation>Jeśli któreś z nich nie jest imieniem ani nazwiskiem, ujmij to inaczej.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitField</name>
    <message>
        <source>Press A and B, or the keys ← and →.</source>
        <translation>Naciskaj przyciski A i B albo klawisze ← i →.</translation>
    </message>
    <message>
        <source>The arrow keys tilt the micro:bit. A and B are its buttons.</source>
        <translation>Strzałki przechylają micro:bita. A i B to jego przyciski.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitLink</name>
    <message>
        <source>No micro:bit is plugged in.</source>
        <translation>Nie podłączono micro:bita.</translation>
    </message>
</context>
<context>
    <name>snake::MistakeList</name>
    <message>
        <source>Mistakes in the course</source>
        <translation>Błędy w kursie</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a line number, and %3 what is wrong there.</extracomment>
        <translation>%1, wiersz %2: %3</translation>
    </message>
    <message>
        <source>The program fails “%1”. %2</source>
        <extracomment>%1 is a check, such as &quot;The food blinks&quot;, and %2 says what went wrong.</extracomment>
        <translation>Program nie spełnia warunku „%1”. %2</translation>
    </message>
</context>
<context>
    <name>snake::ModeSwitch</name>
    <message>
        <source>Watch</source>
        <extracomment>The first of three ways to take a step. One short word.</extracomment>
        <translation>Oglądaj</translation>
    </message>
    <message>
        <source>See the new lines, and play with them.</source>
        <translation>Zobacz nowe wiersze i pobaw się nimi.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Ułóż</translation>
    </message>
    <message>
        <source>Put the new lines in their places, with no typing.</source>
        <translation>Ułóż nowe wiersze na właściwych miejscach, bez pisania.</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>The third way to take a step: the pupil types the code. One short word.</extracomment>
        <translation>Buduj</translation>
    </message>
    <message>
        <source>Type your own program.</source>
        <translation>Napisz własny program.</translation>
    </message>
    <message>
        <source>See the new blocks, and play with them.</source>
        <translation>Zobacz nowe bloki i pobaw się nimi.</translation>
    </message>
    <message>
        <source>Put the new blocks in their places.</source>
        <translation>Ułóż nowe bloki na właściwych miejscach.</translation>
    </message>
    <message>
        <source>Build your own program.</source>
        <translation>Zbuduj własny program.</translation>
    </message>
</context>
<context>
    <name>snake::NamePicker</name>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Imię drugiej osoby</translation>
    </message>
    <message>
        <source>Work in a pair</source>
        <translation>Pracujemy w parze</translation>
    </message>
</context>
<context>
    <name>snake::NamesDialog</name>
    <message>
        <source>Create a class</source>
        <translation>Utwórz klasę</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translation>Dodaj uczniów</translation>
    </message>
    <message>
        <source>Create the class</source>
        <translation>Utwórz klasę</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>Dodaj do klasy</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nazwa klasy</translation>
    </message>
    <message>
        <source>Class folder</source>
        <translation>Folder klasy</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Choose a place that every laptop reaches, such as the school’s shared drive. Whoever can open the folder can read and change what is in it.</source>
        <translation>Wybierz miejsce dostępne z każdego laptopa, na przykład szkolny dysk sieciowy. Każdy, kto może otworzyć ten folder, może też czytać i zmieniać jego zawartość.</translation>
    </message>
    <message>
        <source>Choose a place for the class</source>
        <translation>Wybierz miejsce na folder klasy</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Podaj nazwę klasy.</translation>
    </message>
    <message>
        <source>Choose a folder for the class.</source>
        <translation>Wybierz folder dla klasy.</translation>
    </message>
    <message>
        <source>Type or paste at least one name.</source>
        <translation>Wpisz lub wklej co najmniej jedno imię.</translation>
    </message>
    <message>
        <source>All of these are in the class already.</source>
        <translation>Wszystkie te osoby są już w klasie.</translation>
    </message>
</context>
<context>
    <name>snake::NamesForm</name>
    <message>
        <source>Paste or type the pupils’ names here</source>
        <translation>Tutaj wklej lub wpisz imiona uczniów</translation>
    </message>
    <message>
        <source>Check them, and correct any here</source>
        <translation>Tutaj je sprawdź i popraw</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importuj plik…</translation>
    </message>
    <message>
        <source>One name on each line, or cells from a spreadsheet.</source>
        <translation>Po jednym imieniu w wierszu albo komórki z arkusza kalkulacyjnego.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n uczeń</numerusform>
            <numerusform>%n uczniów</numerusform>
            <numerusform>%n uczniów</numerusform>
        </translation>
    </message>
    <message>
        <source>There are several pupils on a line</source>
        <translation>W jednym wierszu jest kilka osób</translation>
    </message>
    <message>
        <source>Those are other pupils with the same names: add them too</source>
        <translation>To inne osoby, które nazywają się tak samo: dodaj je także</translation>
    </message>
    <message>
        <source>The file does not say how its letters are saved. Choose the language of the names in the box above.</source>
        <translation>Plik nie podaje, jak zapisano w nim litery. Wybierz język imion i nazwisk w polu powyżej.</translation>
    </message>
    <message>
        <source>A letter that could not be read is shown as %1. Correct it in the list.</source>
        <extracomment>%1 is the sign that stands for such a letter.</extracomment>
        <translation>Literę, której nie udało się odczytać, widać jako %1. Popraw ją na liście.</translation>
    </message>
    <message>
        <source>Passed over, since they are in the class already: %1</source>
        <translation>Pominięte, bo są już w klasie: %1</translation>
    </message>
    <message>
        <source>Import names</source>
        <translation>Importuj imiona</translation>
    </message>
    <message>
        <source>Lists of names</source>
        <translation>Listy imion</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
</context>
<context>
    <name>snake::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>The name of the game</source>
        <translation>Nazwa gry</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Make the game</source>
        <translation>Utwórz grę</translation>
    </message>
    <message>
        <source>Where will your game run?</source>
        <translation>Gdzie ma działać twoja gra?</translation>
    </message>
    <message>
        <source>What do you want to begin with?</source>
        <translation>Od czego chcesz zacząć?</translation>
    </message>
    <message>
        <source>An empty program</source>
        <translation>Pusty program</translation>
    </message>
    <message>
        <source>My finished Snake</source>
        <translation>Moja gotowa gra Snake</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Plik…</translation>
    </message>
    <message>
        <source>Your game begins as a copy of %1.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Twoja gra zacznie się jako kopia pliku %1.</translation>
    </message>
    <message>
        <source>You get a copy, so your Snake in the course stays as it is.</source>
        <translation>Dostaniesz kopię, więc twoja gra Snake w kursie się nie zmieni.</translation>
    </message>
    <message>
        <source>When you have finished this course, you can begin with your own Snake.</source>
        <translation>Gdy skończysz ten kurs, będzie można zacząć od własnej gry Snake.</translation>
    </message>
</context>
<context>
    <name>snake::NotesView</name>
    <message>
        <source>Your notes</source>
        <translation>Twoje notatki</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Około %n minuty</numerusform>
            <numerusform>Około %n minut</numerusform>
            <numerusform>Około %n minut</numerusform>
        </translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Co powiedzieć</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Typowe błędy</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Spróbuj</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Odpowiedź</translation>
    </message>
    <message>
        <source>This is the end of the course.</source>
        <translation>To już koniec kursu.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is the title of a step.</extracomment>
        <translation>Dalej: %1</translation>
    </message>
    <message>
        <source>Next: the program runs</source>
        <translation>Dalej: uruchomienie programu</translation>
    </message>
    <message>
        <source>Next: a question</source>
        <translation>Dalej: pytanie</translation>
    </message>
    <message>
        <source>Next: the answer</source>
        <translation>Dalej: odpowiedź</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nie jest sprawdzane</translation>
    </message>
</context>
<context>
    <name>snake::OutcomeLabel</name>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Czekamy na folder…</translation>
    </message>
</context>
<context>
    <name>snake::OutputView</name>
    <message>
        <source>Text from the program</source>
        <translation>Tekst z programu</translation>
    </message>
</context>
<context>
    <name>snake::PageSaver</name>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Czekamy na folder…</translation>
    </message>
    <message>
        <source>Stopped. Not all pages were saved.</source>
        <translation>Przerwano. Nie wszystkie strony zostały zapisane.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>Making the page for pupil %1 of %2…</source>
        <translation>Tworzenie strony dla ucznia %1 z %2…</translation>
    </message>
</context>
<context>
    <name>snake::PairDialog</name>
    <message>
        <source>You both have a program</source>
        <translation>Każde z was ma program</translation>
    </message>
    <message>
        <source>Whose program do you want to go on with?</source>
        <translation>Nad czyim programem chcecie dalej pracować?</translation>
    </message>
    <message>
        <source>Nothing is lost: the other one is kept under “Earlier versions”.</source>
        <translation>Nic nie zginie: drugi program znajdziecie w oknie „Wcześniejsze wersje”.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>snake::PinChoiceDialog</name>
    <message>
        <source>Choose the pins that your sketch reads. Your choice is saved as a comment in the code.</source>
        <translation>Wybierz piny, które odczytuje twój szkic. Wybór zapisze się w kodzie jako komentarz.</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Przycisk %1</translation>
    </message>
    <message>
        <source>Space bar</source>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Joystick %1</source>
        <translation>Dżojstik %1</translation>
    </message>
    <message>
        <source>Which pins are the buttons on?</source>
        <translation>Do których pinów są podłączone przyciski?</translation>
    </message>
    <message>
        <source>Pins</source>
        <extracomment>A small button on the drawn Arduino. Pins are its numbered sockets.</extracomment>
        <translation>Piny</translation>
    </message>
    <message>
        <source>Find it in the code</source>
        <translation>Znajdź go w kodzie</translation>
    </message>
    <message>
        <source>All other pins</source>
        <translation>Wszystkie inne piny</translation>
    </message>
    <message>
        <source>No pin</source>
        <translation>Bez pinu</translation>
    </message>
    <message>
        <source>%1, the other way round</source>
        <extracomment>%1 is a pin, such as A0. The joystick on it is mounted the other way round.</extracomment>
        <translation>%1, odwrotnie</translation>
    </message>
    <message>
        <source>Find them in the code</source>
        <translation>Znajdź je w kodzie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>snake::PinDialog</name>
    <message>
        <source>Set a PIN</source>
        <translation>Ustaw PIN</translation>
    </message>
    <message>
        <source>A PIN does not hide the files: whoever can open the class folder can still read and change them.</source>
        <translation>PIN nie ukrywa plików: każdy, kto może otworzyć folder klasy, nadal może je czytać i zmieniać.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>Zapisz PIN</translation>
    </message>
</context>
<context>
    <name>snake::PinGate</name>
    <message>
        <source>Unlock</source>
        <extracomment>Opens the teacher&apos;s pages, when the PIN has been typed.</extracomment>
        <translation>Odblokuj</translation>
    </message>
    <message>
        <source>Forgotten it? Set a new PIN…</source>
        <translation>Nie pamiętasz? Ustaw nowy PIN…</translation>
    </message>
    <message>
        <source>Forgotten it? The computer on which the class was made can set a new one.</source>
        <translation>Nie pamiętasz? Nowy można ustawić na komputerze, na którym utworzono klasę.</translation>
    </message>
    <message>
        <source>These pages are for the teacher</source>
        <translation>Te strony są dla nauczyciela</translation>
    </message>
    <message>
        <source>Type the PIN of the class %1.</source>
        <translation>Wpisz PIN klasy %1.</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait %1 s.</source>
        <translation>Zbyt wiele błędnych prób. Poczekaj %1 s.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>To nie jest ten PIN.</translation>
    </message>
</context>
<context>
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Click the playfield to play with the keys.</source>
        <translation>Kliknij planszę, żeby grać na klawiaturze.</translation>
    </message>
</context>
<context>
    <name>snake::Playfield</name>
    <message>
        <source>Playfield</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.</source>
        <translation>Steruj strzałkami, klawiszami W, A, S i D albo klikaj obok węża.</translation>
    </message>
    <message>
        <source>The playfield has the keyboard. Use the arrow keys.</source>
        <translation>Klawiatura steruje teraz planszą. Używaj strzałek.</translation>
    </message>
    <message>
        <source>Keys and clicks go to the game. Right-click a cell to see which line changed it.</source>
        <translation>Gra dostaje klawisze i kliknięcia. Prawy przycisk pokaże, który wiersz zmienił pole.</translation>
    </message>
</context>
<context>
    <name>snake::Prediction</name>
    <message>
        <source>The playfield still shows the step before.</source>
        <translation>Plansza pokazuje jeszcze poprzedni krok.</translation>
    </message>
    <message>
        <source>The game is paused, and goes on from this picture.</source>
        <translation>Gra jest wstrzymana i ruszy od tego obrazka.</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s program. Now make yours do the same!</source>
        <translation>To program z lekcji. Teraz niech twój zrobi to samo!</translation>
    </message>
    <message>
        <source>Play the game, and see for yourself.</source>
        <translation>Zagraj i przekonaj się.</translation>
    </message>
</context>
<context>
    <name>snake::PredictionBox</name>
    <message>
        <source>What do you think?</source>
        <translation>Jak myślisz?</translation>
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
        <translation>Spis treści</translation>
    </message>
</context>
<context>
    <name>snake::PresentPage</name>
    <message>
        <source>Page Down and Page Up: next and back. Full stop: black screen. T: the text. + and −: size. Esc: stop.</source>
        <translation>Page Down i Page Up: dalej i wstecz. Kropka: czarny ekran. T: tekst. + i −: rozmiar. Esc: koniec.</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>Pokaż tekst</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Edytuj kod</translation>
    </message>
    <message>
        <source>Black screen</source>
        <translation>Czarny ekran</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Zamień ekrany</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Zakończ pokaz</translation>
    </message>
    <message>
        <source>Start presenting</source>
        <translation>Rozpocznij pokaz</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Kroki</translation>
    </message>
    <message numerus="yes">
        <source>%n min so far</source>
        <translation>
            <numerusform>Trwa %n min</numerusform>
            <numerusform>Trwa %n min</numerusform>
            <numerusform>Trwa %n min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>snake::PresentedRoom</name>
    <message>
        <source>Stop asking</source>
        <translation>Zakończ pytanie</translation>
    </message>
    <message>
        <source>Ask the room</source>
        <translation>Zapytaj klasę</translation>
    </message>
    <message>
        <source>Waiting for help: %1. Click to steer the room.</source>
        <translation>Czekają na pomoc: %1. Kliknij, aby kierować pracą klasy.</translation>
    </message>
    <message>
        <source>No contact</source>
        <extracomment>On a small button: the class folder cannot be reached.</extracomment>
        <translation>Brak połączenia</translation>
    </message>
</context>
<context>
    <name>snake::PrintPanel</name>
    <message>
        <source>On paper</source>
        <translation>Na papierze</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Co wydrukować</translation>
    </message>
    <message>
        <source>The whole course</source>
        <translation>Cały kurs</translation>
    </message>
    <message>
        <source>What to say, and all the answers.</source>
        <translation>Co powiedzieć i wszystkie odpowiedzi.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drukuj…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Zapisz PDF…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Zapisz jako PDF</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>This computer has no printer. Save a PDF, and print it from another computer.</source>
        <translation>Ten komputer nie ma drukarki. Zapisz plik PDF i wydrukuj go z innego komputera.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Wysłano do drukarki.</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Przygotowujemy strony…</translation>
    </message>
    <message>
        <source>The tasks, with room to write and no solutions.</source>
        <translation>Zadania z miejscem na odpowiedzi, bez rozwiązań.</translation>
    </message>
    <message>
        <source>Each pupil needs one sheet, if you print on both sides.</source>
        <translation>Przy druku dwustronnym każdy uczeń potrzebuje jednej kartki.</translation>
    </message>
    <message>
        <source>Each pupil needs two sheets, if you print on both sides.</source>
        <translation>Przy druku dwustronnym każdy uczeń potrzebuje dwóch kartek.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramArea</name>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>The Escape key leaves the code.</source>
        <translation>Z kodu wyjdziesz klawiszem Esc.</translation>
    </message>
    <message>
        <source>Type your program here.</source>
        <translation>Tutaj wpisz swój program.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramBlocks</name>
    <message>
        <source>This program is too long to be shown as blocks.</source>
        <translation>Ten program jest za długi, żeby pokazać go jako bloki.</translation>
    </message>
    <message>
        <source>The text has a mistake, so it cannot be shown as blocks. Mend it, or undo.</source>
        <translation>W tekście jest błąd, więc nie da się pokazać bloków. Popraw go albo cofnij zmianę.</translation>
    </message>
    <message>
        <source>That does not fit there. Nothing has been changed.</source>
        <translation>To tam nie pasuje. Nic się nie zmieniło.</translation>
    </message>
    <message>
        <source>What was copied does not make whole blocks.</source>
        <translation>Z tego, co skopiowano, nie da się ułożyć całych bloków.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramBrowser</name>
    <message>
        <source>Versions</source>
        <translation>Wersje</translation>
    </message>
    <message>
        <source>This pupil has no saved program in this stage.</source>
        <translation>Ten uczeń nie ma zapisanego programu na tym etapie.</translation>
    </message>
    <message>
        <source>What is new since the version before is marked.</source>
        <translation>Zaznaczono zmiany od poprzedniej wersji.</translation>
    </message>
    <message>
        <source>What you change here is not saved.</source>
        <translation>Zmiany wprowadzone tutaj nie są zapisywane.</translation>
    </message>
    <message>
        <source>As it was left</source>
        <translation>Ostatni stan</translation>
    </message>
    <message>
        <source>Passed the check</source>
        <translation>Sprawdzenie zaliczone</translation>
    </message>
    <message>
        <source>Saved before a big change</source>
        <translation>Przed zastąpieniem kodu</translation>
    </message>
    <message>
        <source>From another window, computer or partner</source>
        <translation>Z innego okna, z innego komputera lub od osoby z pary</translation>
    </message>
    <message>
        <source>A partner&apos;s work</source>
        <extracomment>%1 is the names of one or two pupils.</extracomment>
        <translation>Praca drugiej osoby z pary</translation>
    </message>
    <message>
        <source>Begun from the lesson&apos;s code</source>
        <translation>Na podstawie kodu z lekcji</translation>
    </message>
    <message>
        <source>Worked in this stage with: %1.</source>
        <extracomment>%1 is the names of pupils.</extracomment>
        <translation>W parze na tym etapie: %1.</translation>
    </message>
    <message>
        <source>Steps in this stage whose solution was shown: %1.</source>
        <translation>Kroki tego etapu z pokazanym rozwiązaniem: %1.</translation>
    </message>
    <message>
        <source>Not known whose: the pupil&apos;s or a partner&apos;s</source>
        <translation>Nie wiadomo, czyj: ucznia czy drugiej osoby z pary</translation>
    </message>
    <message>
        <source>Made by: %1</source>
        <translation>Autorstwo: %1</translation>
    </message>
    <message>
        <source>Partner: %1</source>
        <translation>W parze: %1</translation>
    </message>
    <message>
        <source>The lesson&apos;s solution, which was shown</source>
        <translation>Pokazane rozwiązanie z lekcji</translation>
    </message>
    <message>
        <source>The same as the lesson&apos;s code</source>
        <translation>Taki sam jak kod z lekcji</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>Bez podpowiedzi</translation>
    </message>
    <message>
        <source>a deleted pupil</source>
        <translation>usunięty uczeń</translation>
    </message>
</context>
<context>
    <name>snake::ProgramForm</name>
    <message>
        <source>Now the program can be shown as blocks again.</source>
        <translation>Teraz znów można pokazać program jako bloki.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramShow</name>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
</context>
<context>
    <name>snake::Projector</name>
    <message>
        <source>Run</source>
        <translation>Uruchom</translation>
    </message>
    <message>
        <source>Show the step&apos;s text</source>
        <translation>Pokaż tekst kroku</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Zakończ pokaz</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektor</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>A program from the class</source>
        <translation>Program kogoś z klasy</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Twoje zadanie</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Edytuj kod</translation>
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
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>snake::PupilCard</name>
    <message>
        <source>Previous pupil</source>
        <translation>Poprzedni uczeń</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Następny uczeń</translation>
    </message>
    <message>
        <source>Page for parents…</source>
        <translation>Strona dla rodziców…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Cała klasa</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programy</translation>
    </message>
    <message>
        <source>Rubric and comment</source>
        <translation>Kryteria oceny i komentarz</translation>
    </message>
</context>
<context>
    <name>snake::PupilLink</name>
    <message>
        <source>The class in %1 has been deleted.</source>
        <translation>Klasa w folderze %1 została usunięta.</translation>
    </message>
</context>
<context>
    <name>snake::PupilSide</name>
    <message>
        <source>Your teacher has brought everyone to this step.</source>
        <translation>Nauczyciel przeniósł całą klasę do tego kroku.</translation>
    </message>
    <message>
        <source>Your teacher has chosen this for the class: %1. Your work is kept.</source>
        <extracomment>%1 is &quot;Build&quot;, &quot;Blocks&quot;, &quot;Puzzle, Text&quot; or the like.</extracomment>
        <translation>Nauczyciel wybrał dla całej klasy: %1. Twoja praca nie zginie.</translation>
    </message>
    <message>
        <source>This is your teacher’s program. Undo brings your own back.</source>
        <translation>To program od nauczyciela. Cofnij, aby wrócić do swojego.</translation>
    </message>
    <message>
        <source>Your teacher has closed Free play and My games for now. Your work is kept.</source>
        <translation>Nauczyciel na razie zamknął „Swobodną grę” i „Moje gry”. Twoja praca jest zachowana.</translation>
    </message>
</context>
<context>
    <name>snake::PupilView</name>
    <message>
        <source>Show on the projector</source>
        <translation>Pokaż na projektorze</translation>
    </message>
    <message>
        <source>Get the latest</source>
        <extracomment>Fetches what the pupil has typed since their program was opened.</extracomment>
        <translation>Odśwież</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Cała klasa</translation>
    </message>
    <message>
        <source>The pupils’ names are left out.</source>
        <translation>Imiona uczniów są ukryte.</translation>
    </message>
    <message>
        <source>This pupil has no program open.</source>
        <translation>Ten uczeń nie ma otwartego programu.</translation>
    </message>
    <message>
        <source>This program belongs to a course that this computer does not have.</source>
        <translation>Ten program należy do kursu, którego nie ma na tym komputerze.</translation>
    </message>
    <message>
        <source>Your check</source>
        <translation>Twoje sprawdzenie</translation>
    </message>
    <message>
        <source>Playing the program…</source>
        <translation>Testujemy program…</translation>
    </message>
    <message>
        <source>This program passes the step.</source>
        <translation>Ten program zalicza krok.</translation>
    </message>
    <message>
        <source>Their last check said</source>
        <translation>Wynik ostatniego sprawdzenia</translation>
    </message>
    <message>
        <source>Their screen says</source>
        <translation>Na ekranie ucznia</translation>
    </message>
    <message>
        <source>The lesson’s program</source>
        <translation>Program z lekcji</translation>
    </message>
    <message>
        <source>This pupil’s puzzle still has gaps, so there is no program yet.</source>
        <translation>W układance są jeszcze luki, więc nie ma jeszcze programu.</translation>
    </message>
    <message>
        <source>This pupil’s program is still empty.</source>
        <translation>Program tego ucznia jest jeszcze pusty.</translation>
    </message>
    <message>
        <source>This is the pupil’s own game. It runs when you click “%1”.</source>
        <translation>To własna gra ucznia. Uruchomi się po kliknięciu „%1”.</translation>
    </message>
</context>
<context>
    <name>snake::PuzzleView</name>
    <message>
        <source>Drag or click a line to put it in a gap. One line does not belong.</source>
        <translation>Przeciągnij lub kliknij wiersz, żeby wstawić go w lukę. Jeden wiersz tu nie pasuje.</translation>
    </message>
    <message>
        <source>Code with gaps</source>
        <translation>Kod z lukami</translation>
    </message>
    <message>
        <source>Lines to place</source>
        <translation>Wiersze do wstawienia</translation>
    </message>
</context>
<context>
    <name>snake::QuestionBox</name>
    <message>
        <source>Run it and see</source>
        <translation>Uruchom i zobacz</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Dobrze!</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nie całkiem.</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>Nie całkiem. Poprawna odpowiedź: %1</translation>
    </message>
    <message>
        <source>The rings show your guess.</source>
        <translation>Kółka pokazują twoją odpowiedź.</translation>
    </message>
    <message>
        <source>Click on the playfield, or use the arrow keys and the space bar.</source>
        <translation>Klikaj pola planszy albo używaj strzałek i spacji.</translation>
    </message>
</context>
<context>
    <name>snake::ReadAloudBar</name>
    <message>
        <source>Read aloud</source>
        <translation>Czytaj na głos</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Ten komputer nie ma głosu do czytania w tym języku.</translation>
    </message>
</context>
<context>
    <name>snake::RequirementsPage</name>
    <message>
        <source>To the lesson</source>
        <translation>Do lekcji</translation>
    </message>
    <message>
        <source>What must your game do?</source>
        <translation>Co ma robić twoja gra?</translation>
    </message>
    <message>
        <source>Programmers agree on the rules before they write any code. Each rule is called a requirement.</source>
        <translation>Programiści ustalają zasady, zanim zaczną pisać kod. Każda taka zasada to wymaganie.</translation>
    </message>
    <message>
        <source>Your list is ready!</source>
        <translation>Twoja lista jest gotowa!</translation>
    </message>
    <message>
        <source>A requirement gets its tick when a step proves that it works.</source>
        <translation>Wymaganie zostaje odhaczone, gdy któryś krok pokaże, że jest spełnione.</translation>
    </message>
    <message>
        <source>A new requirement has arrived</source>
        <translation>Doszło nowe wymaganie</translation>
    </message>
    <message>
        <source>Requirement %1 of %2</source>
        <translation>Wymaganie %1 z %2</translation>
    </message>
    <message>
        <source>Which words belong in the gap?</source>
        <translation>Które słowa pasują do luki?</translation>
    </message>
    <message>
        <source>In which stage will you build that?</source>
        <translation>W którym etapie to zbudujesz?</translation>
    </message>
    <message>
        <source>Not quite. Try another one.</source>
        <translation>Nie całkiem. Wybierz coś innego.</translation>
    </message>
</context>
<context>
    <name>snake::ResultTable</name>
    <message>
        <source>Results</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Steps done alone: %1, with hints: %2, shown: %3</source>
        <translation>Kroki samodzielne: %1, z podpowiedziami: %2, pokazane: %3</translation>
    </message>
    <message>
        <source>Steps watched: %1</source>
        <translation>Kroki obejrzane: %1</translation>
    </message>
    <message>
        <source>Steps done: %1 of %2</source>
        <translation>Zrobione kroki: %1 z %2</translation>
    </message>
</context>
<context>
    <name>snake::RosterDialog</name>
    <message>
        <source>The class list</source>
        <translation>Lista klasy</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nazwa klasy</translation>
    </message>
    <message>
        <source>The pupil’s name</source>
        <translation>Imię ucznia</translation>
    </message>
    <message>
        <source>Choose a pupil in the list</source>
        <translation>Wybierz ucznia z listy</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Uczniowie</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>Zmień nazwę klasy</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>Dodaj uczniów…</translation>
    </message>
    <message>
        <source>Rename the pupil</source>
        <translation>Zmień imię ucznia</translation>
    </message>
    <message>
        <source>Delete the pupil…</source>
        <translation>Usuń ucznia…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Zapisano.</translation>
    </message>
    <message>
        <source>Deleted pupils…</source>
        <translation>Usunięci uczniowie…</translation>
    </message>
</context>
<context>
    <name>snake::RoundCard</name>
    <message>
        <source>Start the round</source>
        <translation>Rozpocznij rundę</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>Zakończ teraz</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>Pokaż na projektorze</translation>
    </message>
    <message>
        <source>A round for the whole class</source>
        <translation>Runda dla całej klasy</translation>
    </message>
    <message>
        <source>Every laptop changes to Garden, with the same level and the same fruit. Pupils try as often as the time allows, and their best try counts.</source>
        <translation>Każdy laptop przełącza się na Ogród, z tym samym poziomem i tymi samymi owocami. Uczniowie próbują, dopóki jest czas, a liczy się najlepsza próba.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuta</numerusform>
            <numerusform>%n minuty</numerusform>
            <numerusform>%n minut</numerusform>
        </translation>
    </message>
    <message>
        <source>How long the round lasts</source>
        <translation>Czas trwania rundy</translation>
    </message>
    <message>
        <source>The table of the round</source>
        <translation>Tabela rundy</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Pozostały czas: %1</translation>
    </message>
    <message>
        <source>Computers in the round: %1 of %2</source>
        <translation>Komputery w rundzie: %1 z %2</translation>
    </message>
    <message>
        <source>The last points may be missing for: %1</source>
        <extracomment>%1 is a list of pupils&apos; names.</extracomment>
        <translation>Może brakować ostatnich punktów: %1</translation>
    </message>
    <message>
        <source>Computers that can take part: %1</source>
        <translation>Komputery, które mogą wziąć udział: %1</translation>
    </message>
    <message>
        <source>Nobody is here yet. Pupils must pick their names first.</source>
        <translation>Jeszcze nikogo nie ma. Uczniowie muszą najpierw wybrać swoje imiona.</translation>
    </message>
    <message>
        <source>A round needs the class folder, which is out of reach.</source>
        <translation>Do rundy potrzebny jest folder klasy, który jest niedostępny.</translation>
    </message>
</context>
<context>
    <name>snake::RoundShow</name>
    <message>
        <source>Watch the winning game again</source>
        <translation>Obejrzyj zwycięską grę jeszcze raz</translation>
    </message>
    <message>
        <source>Nobody got a point</source>
        <extracomment>%1 is one name or several.</extracomment>
        <translation>Nikt nie zdobył punktu</translation>
    </message>
    <message>
        <source>First place: %1</source>
        <translation>Pierwsze miejsce: %1</translation>
    </message>
    <message>
        <source>Computers that are ready: %1</source>
        <translation>Gotowe komputery: %1</translation>
    </message>
    <message>
        <source>Counting the points…</source>
        <translation>Liczenie punktów…</translation>
    </message>
    <message>
        <source>Your best try counts. With equal points, the quicker game is ahead.</source>
        <translation>Liczy się najlepsza próba. Przy równym wyniku wyżej jest szybsza gra.</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <translation>Powtórka: %1</translation>
    </message>
</context>
<context>
    <name>snake::RulesForm</name>
    <message>
        <source>Usual rules</source>
        <translation>Zwykłe zasady</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>od razu</translation>
    </message>
    <message>
        <source>on the next move</source>
        <translation>w następnym ruchu</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nigdy</translation>
    </message>
    <message>
        <source>Walls at the edges</source>
        <translation>Ściany wokół planszy</translation>
    </message>
    <message>
        <source>Faster and faster</source>
        <translation>Coraz szybciej</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Czas jednego ruchu</translation>
    </message>
    <message>
        <source>The snake grows</source>
        <extracomment>Followed by &quot;at once&quot;, &quot;on the next move&quot; or &quot;never&quot;.</extracomment>
        <translation>Wąż rośnie</translation>
    </message>
</context>
<context>
    <name>snake::RunControls</name>
    <message>
        <source>Line</source>
        <extracomment>Between two arrows that step by one line of code. One short word, the same as in &quot;Next line&quot;.</extracomment>
        <translation>Wiersz</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Between two arrows that step by one picture on the LEDs. The same word as in &quot;Next picture&quot;.</extracomment>
        <translation>Obrazek</translation>
    </message>
    <message>
        <source>Block</source>
        <extracomment>Between two arrows that step by one block. The same word as in &quot;Next block&quot;.</extracomment>
        <translation>Blok</translation>
    </message>
</context>
<context>
    <name>snake::RunPresenter</name>
    <message>
        <source>No line has switched this LED on yet.</source>
        <translation>Żaden wiersz nie zapalił jeszcze tej diody.</translation>
    </message>
    <message>
        <source>No line has painted this cell yet.</source>
        <translation>Żaden wiersz nie pomalował jeszcze tego pola.</translation>
    </message>
    <message>
        <source>Line %1 painted this cell.</source>
        <translation>To pole pomalował wiersz %1.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED on.</source>
        <translation>Tę diodę zapalił wiersz %1.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED off.</source>
        <translation>Tę diodę zgasił wiersz %1.</translation>
    </message>
    <message>
        <source>This is what the check saw…</source>
        <translation>Tak to wyglądało podczas sprawdzania…</translation>
    </message>
    <message>
        <source>This is where it went wrong.</source>
        <translation>W tym miejscu coś poszło nie tak.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which line changed it.</source>
        <translation>Pauza. Kliknij diodę, żeby zobaczyć, który wiersz ją zmienił.</translation>
    </message>
    <message>
        <source>Paused. Click a cell to see which line changed it.</source>
        <translation>Pauza. Kliknij pole, żeby zobaczyć, który wiersz je zmienił.</translation>
    </message>
    <message>
        <source>The program stopped. Look under the code to see why.</source>
        <translation>Program się zatrzymał. Wyjaśnienie znajdziesz pod kodem.</translation>
    </message>
    <message>
        <source>The program has finished. Press %1 to see it again.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Program się zakończył. Naciśnij %1, żeby zobaczyć go jeszcze raz.</translation>
    </message>
    <message>
        <source>Nothing is lit now. Press %1 to see it again.</source>
        <translation>Teraz nic nie świeci. Naciśnij %1, żeby zobaczyć wszystko jeszcze raz.</translation>
    </message>
    <message>
        <source>No block has switched this LED on yet.</source>
        <translation>Żaden blok nie zapalił jeszcze tej diody.</translation>
    </message>
    <message>
        <source>The lit block switched this LED on.</source>
        <translation>Tę diodę zapalił podświetlony blok.</translation>
    </message>
    <message>
        <source>The lit block switched this LED off.</source>
        <translation>Tę diodę zgasił podświetlony blok.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which block changed it.</source>
        <translation>Pauza. Kliknij diodę, żeby zobaczyć, który blok ją zmienił.</translation>
    </message>
    <message>
        <source>The program waits for your answer.</source>
        <translation>Program czeka na twoją odpowiedź.</translation>
    </message>
</context>
<context>
    <name>snake::SaveNotice</name>
    <message>
        <source>Save somewhere else…</source>
        <translation>Zapisz gdzie indziej…</translation>
    </message>
    <message>
        <source>Choose a folder for your work, such as one on a USB stick</source>
        <translation>Wybierz folder na swoją pracę, na przykład w pamięci USB</translation>
    </message>
    <message>
        <source>Stop using that folder</source>
        <translation>Nie używaj tego folderu</translation>
    </message>
    <message>
        <source>Pick your name to open any work that you have in %1. From now on, work is saved there too.</source>
        <translation>Wybierz swoje imię, aby otworzyć pracę z folderu %1. Od teraz praca zapisuje się także tam.</translation>
    </message>
</context>
<context>
    <name>snake::ScoreBook</name>
    <message>
        <source>The class folder is out of reach. Your record goes there when it is back.</source>
        <translation>Folder klasy jest niedostępny. Twój rekord trafi tam, gdy wróci połączenie.</translation>
    </message>
</context>
<context>
    <name>snake::ScoreTable</name>
    <message>
        <source>No scores yet. Be the first!</source>
        <translation>Nie ma jeszcze wyników. Ustanów pierwszy rekord!</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
    <message>
        <source>Watch this game</source>
        <translation>Obejrzyj tę grę</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Powtórka: %1</translation>
    </message>
    <message>
        <source>The records of your class</source>
        <translation>Rekordy twojej klasy</translation>
    </message>
    <message>
        <source>The records on this computer</source>
        <translation>Rekordy na tym komputerze</translation>
    </message>
</context>
<context>
    <name>snake::SeatGrid</name>
    <message>
        <source>The class at a glance</source>
        <translation>Podgląd klasy</translation>
    </message>
</context>
<context>
    <name>snake::SendBar</name>
    <message>
        <source>Send the next hint</source>
        <translation>Wyślij podpowiedź</translation>
    </message>
    <message>
        <source>Send this program…</source>
        <translation>Wyślij program…</translation>
    </message>
    <message>
        <source>Send the note</source>
        <translation>Wyślij wiadomość</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Do: %1</translation>
    </message>
    <message>
        <source>To everyone</source>
        <translation>Do wszystkich</translation>
    </message>
    <message>
        <source>Who gets it</source>
        <translation>Odbiorca</translation>
    </message>
    <message>
        <source>A note to everyone</source>
        <translation>Wiadomość do wszystkich</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Wiadomość</translation>
    </message>
    <message>
        <source>It goes to all who are on this step now.</source>
        <translation>Trafi do wszystkich, którzy są teraz w tym kroku.</translation>
    </message>
    <message>
        <source>There is nobody to send it to.</source>
        <translation>Nie ma do kogo tego wysłać.</translation>
    </message>
    <message>
        <source>There is no program to send.</source>
        <translation>Nie ma programu do wysłania.</translation>
    </message>
    <message>
        <source>Offer this program to everyone in the class?</source>
        <translation>Zaproponować ten program całej klasie?</translation>
    </message>
    <message>
        <source>Offer this program to %1?</source>
        <translation>Zaproponować ten program? Odbiorca: %1.</translation>
    </message>
    <message>
        <source>A pupil who takes it can get their own back. The step then counts as shown, unless they have passed it already.</source>
        <translation>Kto go użyje, może odzyskać swój własny. Krok liczy się wtedy jako pokazany, chyba że został już zaliczony.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Wyślij</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Sent. Seen by %1 of %2.</source>
        <extracomment>How many of the pupils who were sent something have dealt with it.</extracomment>
        <translation>Wysłano. Odczytane: %1 z %2.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wysyłanie…</translation>
    </message>
    <message>
        <source>It is kept on this computer, and is sent when the class folder is back.</source>
        <translation>Czeka na tym komputerze i zostanie wysłane, gdy folder klasy znów będzie dostępny.</translation>
    </message>
    <message>
        <source>Whoever takes it goes to “%1”, to the step “%2”.</source>
        <extracomment>%1 is the title of a course, and %2 that of a step.</extracomment>
        <translation>Kto go użyje, przejdzie do kursu „%1”, do kroku „%2”.</translation>
    </message>
    <message>
        <source>This program has a mistake, and does not run.</source>
        <translation>Ten program ma błąd i nie działa.</translation>
    </message>
</context>
<context>
    <name>snake::SensePanel</name>
    <message>
        <source>Written: %1</source>
        <extracomment>%1 is a list of pins with their values, such as &quot;P0 = 1, P1 = 512&quot;.</extracomment>
        <translation>Ustawiono: %1</translation>
    </message>
    <message>
        <source>Radio message %1 was sent: %2</source>
        <extracomment>%1 counts the messages, and %2 is the last one.</extracomment>
        <translation>Wysłano wiadomość radiową %1: %2</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Klawisz: %1</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>This and the next two are buttons that move the micro:bit. Keep them short.</extracomment>
        <translation>Potrząśnij</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Odwróć</translation>
    </message>
    <message>
        <source>Let it fall</source>
        <translation>Upuść</translation>
    </message>
    <message>
        <source>Touch %1</source>
        <extracomment>%1 is a pin, such as P0.</extracomment>
        <translation>Dotknij %1</translation>
    </message>
    <message>
        <source>Touch the logo</source>
        <translation>Dotknij logo</translation>
    </message>
    <message>
        <source>Radio message</source>
        <translation>Wiadomość radiowa</translation>
    </message>
    <message>
        <source>Write what another micro:bit sends: a number, a text, or a name and a number, such as x:7.</source>
        <translation>Wpisz, co wysyła inny micro:bit: liczbę, tekst albo nazwę i liczbę, na przykład x:7.</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Wyślij</translation>
    </message>
</context>
<context>
    <name>snake::ShownChange</name>
    <message>
        <source>The lesson&apos;s version</source>
        <translation>Wersja z lekcji</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>snake::ShownForm</name>
    <message>
        <source>This puzzle can be laid only as text.</source>
        <translation>Tę układankę można ułożyć tylko jako tekst.</translation>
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
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Własne zasady</translation>
    </message>
</context>
<context>
    <name>snake::SnippetBox</name>
    <message>
        <source>Toolbox</source>
        <translation>Przybornik</translation>
    </message>
</context>
<context>
    <name>snake::SnippetFlyout</name>
    <message>
        <source>Search the toolbox</source>
        <translation>Szukaj w przyborniku</translation>
    </message>
    <message>
        <source>Pieces of code</source>
        <translation>Fragmenty kodu</translation>
    </message>
    <message>
        <source>Enter puts the piece in at the cursor.</source>
        <translation>Enter wstawia fragment w miejscu kursora.</translation>
    </message>
    <message>
        <source>Nothing was found. Try another word.</source>
        <translation>Nic nie znaleziono. Spróbuj wpisać inne słowo.</translation>
    </message>
    <message>
        <source>Click a piece, or drag it into your code.</source>
        <translation>Kliknij fragment albo przeciągnij go do swojego kodu.</translation>
    </message>
</context>
<context>
    <name>snake::SoundBar</name>
    <message>
        <source>Sound off</source>
        <translation>Wycisz</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Głośność</translation>
    </message>
</context>
<context>
    <name>snake::StageDonePage</name>
    <message>
        <source>Try an extra task</source>
        <translation>Zrób zadanie dodatkowe</translation>
    </message>
    <message>
        <source>“%1” is done. Well done!</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Etap „%1” ukończony. Brawo!</translation>
    </message>
    <message>
        <source>Finish these stages too, and you get a diploma: %1</source>
        <translation>Ukończ jeszcze te etapy, a dostaniesz dyplom: %1</translation>
    </message>
    <message>
        <source>Stages done: %1 of %2</source>
        <translation>Ukończone etapy: %1 z %2</translation>
    </message>
    <message>
        <source>Next stage: %1</source>
        <translation>Następny etap: %1</translation>
    </message>
</context>
<context>
    <name>snake::StepButtons</name>
    <message>
        <source>More to do</source>
        <translation>Więcej zadań</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <extracomment>%1 is the step&apos;s number, %2 its title.</extracomment>
        <translation>Krok %1: %2</translation>
    </message>
    <message>
        <source>Find the bug: %1</source>
        <translation>Znajdź błąd: %1</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Wyzwanie: %1</translation>
    </message>
    <message>
        <source>Extra task: %1</source>
        <translation>Zadanie dodatkowe: %1</translation>
    </message>
</context>
<context>
    <name>snake::StepForm</name>
    <message>
        <source>The whole program after this step, with what is new marked. Later steps keep their own programs.</source>
        <translation>Cały program po tym kroku, z zaznaczonymi nowościami. Dalsze kroki zachowują własne programy.</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Treść</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Sprawdzanie</translation>
    </message>
    <message>
        <source>Trying the program…</source>
        <translation>Sprawdzam program…</translation>
    </message>
    <message>
        <source>This step is your own: no pass from the original course counts for it.</source>
        <translation>To twój własny krok: zaliczenia z oryginalnego kursu się w nim nie liczą.</translation>
    </message>
    <message>
        <source>Pupils who have passed this step in the original course keep their pass.</source>
        <translation>Kto zaliczył ten krok w oryginalnym kursie, zachowuje zaliczenie.</translation>
    </message>
    <message>
        <source>The program does not run. %1</source>
        <translation>Program nie działa. %1</translation>
    </message>
    <message>
        <source>The program fails “%1”. %2 Change the program, or take that tick away.</source>
        <extracomment>%1 is a check, such as &quot;The food blinks&quot;, and %2 says what went wrong.</extracomment>
        <translation>Program nie spełnia warunku „%1”. %2 Zmień program albo usuń to zaznaczenie.</translation>
    </message>
    <message>
        <source>The program passes, but is the same as in the step before. Change it, so that pupils have something to do.</source>
        <translation>Program przechodzi sprawdzenie, ale jest taki sam jak w poprzednim kroku. Zmień go, aby uczniowie mieli co robić.</translation>
    </message>
    <message>
        <source>The program passes, but so does the one from the step before. Tick a check that only this one passes.</source>
        <translation>Program przechodzi sprawdzenie, ale ten z poprzedniego kroku też. Zaznacz warunek, który spełnia tylko ten.</translation>
    </message>
    <message>
        <source>The program passes, but it passes the next step too, so pupils have nothing to do there.</source>
        <translation>Program przechodzi sprawdzenie, ale zalicza też następny krok, więc uczniowie nie mają tam nic do zrobienia.</translation>
    </message>
    <message>
        <source>The program passes its checks.</source>
        <translation>Program przechodzi sprawdzenie.</translation>
    </message>
</context>
<context>
    <name>snake::StepList</name>
    <message>
        <source>The course&apos;s steps</source>
        <translation>Kroki kursu</translation>
    </message>
    <message>
        <source>Extra: %1</source>
        <translation>Dla chętnych: %1</translation>
    </message>
</context>
<context>
    <name>snake::StepsPanel</name>
    <message>
        <source>Add a step</source>
        <translation>Dodaj krok</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Przesuń krok w górę</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Przesuń krok w dół</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Usuń krok</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Cofnij ostatnią zmianę</translation>
    </message>
    <message>
        <source>Remove “%1” from the course? The later steps keep their programs and texts, and pupils&apos; work is kept.</source>
        <translation>Usunąć „%1” z kursu? Dalsze kroki zachowają swoje programy i teksty, a praca uczniów zostanie.</translation>
    </message>
    <message>
        <source>Keep the step</source>
        <translation>Zostaw krok</translation>
    </message>
</context>
<context>
    <name>snake::TakeHomeDialog</name>
    <message>
        <source>Your game is on its way. It starts when the yellow light stops blinking.</source>
        <translation>Twoja gra już się wgrywa. Ruszy, gdy żółte światełko przestanie migać.</translation>
    </message>
    <message>
        <source>Copied. Start a new project at %1, choose JavaScript, and paste over the code that is there.</source>
        <extracomment>%1 is a web address. JavaScript is the name of a button there.</extracomment>
        <translation>Skopiowano. Utwórz nowy projekt na stronie %1, wybierz JavaScript i wklej swój kod zamiast tego, który tam jest.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Getting your program ready…</source>
        <translation>Przygotowujemy twój program…</translation>
    </message>
    <message>
        <source>Your program is ready to go.</source>
        <translation>Twój program jest gotowy do drogi.</translation>
    </message>
    <message>
        <source>Fix this first, and then try again.</source>
        <translation>Najpierw to popraw, a potem spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>Saved in the folder %1.</source>
        <translation>Zapisano w folderze %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Zapisujemy…</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Niczego nie zapisano.</translation>
    </message>
    <message>
        <source>This is already there. If you replace it, what was saved before is lost.</source>
        <translation>Coś o tej nazwie już tam jest. Jeśli to zastąpisz, poprzednia wersja przepadnie.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Keep what is there</source>
        <translation>Nie zastępuj</translation>
    </message>
    <message>
        <source>No micro:bit is plugged in.</source>
        <translation>Nie podłączono micro:bita.</translation>
    </message>
    <message>
        <source>Your game opens in the browser.</source>
        <translation>Twoja gra otwiera się w przeglądarce.</translation>
    </message>
    <message>
        <source>You can take your program home, but this went wrong when it ran here:</source>
        <translation>Możesz zabrać program do domu, ale podczas działania tutaj wystąpił błąd:</translation>
    </message>
</context>
<context>
    <name>snake::TallyView</name>
    <message>
        <source>Answers: %1 of %2</source>
        <extracomment>How many laptops have answered a question, of those in the room.</extracomment>
        <translation>Odpowiedzi: %1 z %2</translation>
    </message>
</context>
<context>
    <name>snake::TeacherDesk</name>
    <message>
        <source>The folder %1 does not answer. Snake School keeps trying.</source>
        <translation>Folder %1 nie odpowiada. Snake School próbuje dalej.</translation>
    </message>
    <message>
        <source>This is too long to send. It may have %1 characters.</source>
        <translation>To jest za długie, aby wysłać. Limit znaków: %1.</translation>
    </message>
</context>
<context>
    <name>snake::TeacherScreen</name>
    <message>
        <source>Prepare</source>
        <extracomment>A tab: the teacher gets ready for the lessons. One short word.</extracomment>
        <translation>Przygotuj</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Prezentuj</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Kursy</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>A tab: the pupils at a glance. One short word.</extracomment>
        <translation>Klasa</translation>
    </message>
    <message>
        <source>Assess</source>
        <extracomment>A tab: the pupils&apos; results. One short word.</extracomment>
        <translation>Oceniaj</translation>
    </message>
    <message>
        <source>Lock the teacher’s pages</source>
        <translation>Zablokuj strony nauczyciela</translation>
    </message>
    <message>
        <source>Contest</source>
        <extracomment>A tab: a round of Snake for the whole class, and the autopilot cup. One short word.</extracomment>
        <translation>Zawody</translation>
    </message>
</context>
<context>
    <name>snake::TextEditor</name>
    <message>
        <source>The file&apos;s text</source>
        <translation>Treść pliku</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
</context>
<context>
    <name>snake::TiltPad</name>
    <message>
        <source>Tilt</source>
        <translation>Przechył</translation>
    </message>
    <message>
        <source>Drag the ball to tilt the micro:bit.</source>
        <translation>Przeciągnij kulkę, aby przechylić micro:bita.</translation>
    </message>
</context>
<context>
    <name>snake::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
    <message>
        <source>Drag to go back in time.</source>
        <translation>Przeciągnij, żeby cofnąć się w czasie.</translation>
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
        <translation>Ekran główny</translation>
    </message>
</context>
<context>
    <name>snake::VariablesView</name>
    <message>
        <source>No variables yet.</source>
        <translation>Nie ma jeszcze zmiennych.</translation>
    </message>
    <message>
        <source>Only in here:</source>
        <extracomment>Stands before the local variables of the running function or loop.</extracomment>
        <translation>Tylko tutaj:</translation>
    </message>
    <message>
        <source>The program is too long for its variables to be shown.</source>
        <translation>Program jest za długi, by pokazać jego zmienne.</translation>
    </message>
</context>
<context>
    <name>snake::WordsForm</name>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
</context>
<context>
    <name>snake::WorkStore</name>
    <message>
        <source>Your work cannot be saved in %1 just now. Snake School keeps trying. Tell your teacher, or save your program as a file.</source>
        <translation>Nie da się teraz zapisać twojej pracy w %1. Snake School próbuje dalej. Powiedz o tym osobie prowadzącej lekcję albo zapisz swój program jako plik.</translation>
    </message>
    <message>
        <source>Some of your work is from a newer Snake School and cannot be opened here. It is safe in %1.</source>
        <translation>Część twojej pracy pochodzi z nowszej wersji Snake School i nie da się jej tu otworzyć. Jest bezpiecznie zachowana w %1.</translation>
    </message>
    <message>
        <source>Some of your saved work could not be read. The file %1 has been left as it is. Tell your teacher.</source>
        <translation>Nie udało się odczytać części twojej zapisanej pracy. Plik %1 pozostał bez zmian. Powiedz o tym osobie prowadzącej lekcję.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Dysk jest pełny.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be used just now, so work that is only there may be missing. New work is saved on this computer.</source>
        <translation>Folder %1 jest teraz niedostępny, więc może brakować pracy zapisanej tylko w nim. Nowa praca zapisuje się na tym komputerze.</translation>
    </message>
</context>
</TS>
