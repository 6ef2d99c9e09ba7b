<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL" sourcelanguage="en_GB">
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
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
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
        <source>The ending once more</source>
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
        <source>Your name</source>
        <translation>Twoje imię</translation>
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
        <source>Step %1: %2</source>
        <extracomment>%1 is the step&apos;s number, %2 its title.</extracomment>
        <translation>Krok %1: %2</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Spróbuj</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>Na prawdziwej płytce</translation>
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
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Text from the program</source>
        <translation>Tekst z programu</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pauza.</translation>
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
        <translation>Czas na ruch</translation>
    </message>
    <message>
        <source>The snake grows</source>
        <extracomment>Followed by &quot;at once&quot;, &quot;on the next move&quot; or &quot;never&quot;.</extracomment>
        <translation>Kiedy wąż rośnie</translation>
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
</TS>
