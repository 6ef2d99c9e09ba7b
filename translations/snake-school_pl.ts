<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL" sourcelanguage="en_GB">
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
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Passed.</source>
        <translation>Zaliczone.</translation>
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
        <translation>Uruchamia program i wypisuje jego klatki, tony i tekst.</translation>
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
        <translation>Za dużo części kodu znajduje się tu jedna w drugiej. Rozdziel je.</translation>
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
        <translation>Program nie może tu czekać. Przenieś czekanie do zwykłej funkcji.</translation>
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
        <source>The snake moves too fast to see: a move took only %1 ms. It needs to wait between moves.</source>
        <translation>Wąż pędzi tak, że nie da się go zobaczyć: ruch trwał tylko %1 ms. Między ruchami musi chwilę poczekać.</translation>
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
        <source>The game ended, but the snake had hit nothing. Its head was moving to %1.</source>
        <translation>Gra się skończyła, choć wąż w nic nie uderzył. Jego głowa wchodziła właśnie na pole %1.</translation>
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
        <source>There should be food on the playfield, but none could be seen. Is it missing, or hidden under the snake?</source>
        <translation>Na planszy powinno być jedzenie, ale nie było go widać. Nie ma go wcale czy schowało się pod wężem?</translation>
    </message>
    <message>
        <source>The food was put on the snake, at %1. It must go on a free cell.</source>
        <translation>Jedzenie pojawiło się na wężu, na polu %1. Musi leżeć na wolnym polu.</translation>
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
        <source>The snake kept getting faster, until a move took only %1 ms. It needs a speed limit.</source>
        <translation>Wąż ciągle przyspieszał, aż w końcu ruch trwał tylko %1 ms. Potrzebny jest limit prędkości.</translation>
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
        <source>The check could not follow your snake. Give it a lower starting speed, and try again.</source>
        <translation>Podczas sprawdzania nie udało się nadążyć za twoim wężem. Zmniejsz jego prędkość na początku gry i spróbuj jeszcze raz.</translation>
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
    <name>LanguageButton</name>
    <message>
        <source>Language</source>
        <translation>Język</translation>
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
    <name>PlayCommand</name>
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
</context>
<context>
    <name>ProgramFiles</name>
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
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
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
        <translation>Odtwarza ton lub melodię.</translation>
    </message>
    <message>
        <source>Makes a tone that can be played.</source>
        <translation>Tworzy ton, który można odtworzyć.</translation>
    </message>
    <message>
        <source>Picks a ready-made tune that can be played.</source>
        <translation>Wybiera gotową melodię, którą można odtworzyć.</translation>
    </message>
    <message>
        <source>Plays one tone, and waits until it ends.</source>
        <translation>Odtwarza jeden ton i czeka, aż się skończy.</translation>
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
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>%1 must be a number from 0 to %2, not “%3”.</source>
        <translation>Wartość %1 musi być liczbą od 0 do %2, a nie „%3”.</translation>
    </message>
    <message>
        <source>“%1” is not a key press. Write the time in milliseconds, a colon, and a letter or one of: %2</source>
        <translation>„%1” nie opisuje naciśnięcia klawisza. Wpisz czas w milisekundach, dwukropek, a potem literę lub jedną z nazw: %2</translation>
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
        <source>The picture “%1” is not in the stage&apos;s folder.</source>
        <translation>W folderze etapu nie ma obrazka „%1”.</translation>
    </message>
    <message>
        <source>There is no button called “%1”.</source>
        <translation>Nie ma przycisku o nazwie „%1”.</translation>
    </message>
    <message>
        <source>This step differs from the English one in: %1</source>
        <translation>Ten krok różni się od wersji angielskiej. Różnice: %1</translation>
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
</context>
<context>
    <name>VerifyCommand</name>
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
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>Could not save the picture as %1.</source>
        <translation>Nie udało się zapisać obrazu jako %1.</translation>
    </message>
    <message>
        <source>There is no screen to open the window on.</source>
        <translation>Nie ma ekranu, na którym można otworzyć okno.</translation>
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
    <name>snake::Banner</name>
    <message>
        <source>Watch the ending</source>
        <translation>Zobacz końcówkę</translation>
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
        <source>The autopilot won!</source>
        <translation>Autopilot wygrał!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrywasz!</translation>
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
    <name>snake::CodePanel</name>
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
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>You start here from the lesson&apos;s working program. Your own program is still in the stage where you wrote it.</source>
        <translation>Tutaj zaczynasz od działającego programu z lekcji. Twój program czeka w etapie, w którym powstał.</translation>
    </message>
    <message>
        <source>Playing your program…</source>
        <translation>Testujemy twój program…</translation>
    </message>
    <message>
        <source>It works. Well done!</source>
        <translation>Działa. Brawo!</translation>
    </message>
    <message>
        <source>It works! Press %1 when you are ready.</source>
        <extracomment>%1 is the name of the Next button.</extracomment>
        <translation>Działa! Gdy zechcesz iść dalej, naciśnij %1.</translation>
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
    <name>snake::FreePlayScreen</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punkt</numerusform>
            <numerusform>%n punkty</numerusform>
            <numerusform>%n punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay of the ending</source>
        <translation>Powtórka końcówki</translation>
    </message>
    <message>
        <source>The blue dots are the autopilot&apos;s plan.</source>
        <translation>Niebieskie kropki to plan autopilota.</translation>
    </message>
</context>
<context>
    <name>snake::GoalView</name>
    <message>
        <source>In this stage</source>
        <translation>W tym etapie</translation>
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
        <source>From another window</source>
        <translation>Z innego okna</translation>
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
        <translation>Na prawdziwej płytce</translation>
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
    <name>snake::MessageStrip</name>
    <message>
        <source>The program will run when you finish typing this. Stuck? Press %1.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Program ruszy, gdy dokończysz ten fragment. Nie wiesz, co dalej? Naciśnij %1.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitField</name>
    <message>
        <source>Press A and B, or the keys ← and →.</source>
        <translation>Naciskaj przyciski A i B albo klawisze ← i →.</translation>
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
    <name>snake::OutputView</name>
    <message>
        <source>Text from the program</source>
        <translation>Tekst z programu</translation>
    </message>
</context>
<context>
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Plansza</translation>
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
        <source>Click the playfield to play with the keys.</source>
        <translation>Kliknij planszę, żeby grać na klawiaturze.</translation>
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
        <source>No line has switched this LED on yet.</source>
        <translation>Żaden wiersz nie zapalił jeszcze tej diody.</translation>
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
        <source>Paused. Click an LED to see which line changed it.</source>
        <translation>Pauza. Kliknij diodę, żeby zobaczyć, który wiersz ją zmienił.</translation>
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
</context>
<context>
    <name>snake::Prediction</name>
    <message>
        <source>What do you think?</source>
        <translation>Jak myślisz?</translation>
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
        <source>Click the LEDs, or use the arrow keys and the space bar.</source>
        <translation>Klikaj diody albo użyj strzałek i spacji.</translation>
    </message>
    <message>
        <source>The rings show your guess.</source>
        <translation>Kółka pokazują twoją odpowiedź.</translation>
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
</context>
</TS>
