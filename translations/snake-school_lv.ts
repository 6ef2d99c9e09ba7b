<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="lv_LV" sourcelanguage="en_GB">
<context>
    <name>BracketBar</name>
    <message>
        <source>Type %1</source>
        <extracomment>%1 is a pair of brackets or other signs.</extracomment>
        <translation>Ierakstīt %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Atsaukt</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Atkārtot</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Next</source>
        <extracomment>Goes to the next step.</extracomment>
        <translation>Tālāk</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atpakaļ</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>Starts the program, or lets it go on. A small button: about 10 letters fit.</extracomment>
        <translation>Palaist</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>Runs the program from its beginning. A small button: about 12 letters fit.</extracomment>
        <translation>No sākuma</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <extracomment>A small button: about 14 letters fit.</extracomment>
        <translation>Palēninājums</translation>
    </message>
    <message>
        <source>Reset code</source>
        <extracomment>Brings back the code as it was when the step began. Must differ from &quot;Restart&quot;.</extracomment>
        <translation>Atjaunot kodu</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>Lets the app test the pupil&apos;s program.</extracomment>
        <translation>Pārbaudīt</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Padoms</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>Shows the lesson&apos;s own solution.</extracomment>
        <translation>Parādi</translation>
    </message>
    <message>
        <source>Use this version</source>
        <extracomment>Replaces the pupil&apos;s program by the one that is shown.</extracomment>
        <translation>Izmantot šo versiju</translation>
    </message>
    <message>
        <source>Next line</source>
        <extracomment>Runs one line of the program.</extracomment>
        <translation>Nākamā rindiņa</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Iepriekšējā rindiņa</translation>
    </message>
    <message>
        <source>Next picture</source>
        <extracomment>Runs the program until the LEDs change.</extracomment>
        <translation>Nākamais attēls</translation>
    </message>
    <message>
        <source>Previous picture</source>
        <translation>Iepriekšējais attēls</translation>
    </message>
    <message>
        <source>Just before the crash</source>
        <extracomment>Goes back in time to the snake&apos;s last move before it crashed.</extracomment>
        <translation>Tieši pirms avārijas</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Mainīgie</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Passed.</source>
        <translation>Pārbaude izturēta.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the window, or saves a picture of it.</source>
        <translation>Atver logu vai saglabā tā attēlu.</translation>
    </message>
    <message>
        <source>Runs a program and prints its frames, tones and text.</source>
        <translation>Izpilda programmu un izvada tās kadrus, toņus un tekstu.</translation>
    </message>
    <message>
        <source>Prints the program of a stage&apos;s last step.</source>
        <translation>Izvada posma pēdējā soļa programmu.</translation>
    </message>
    <message>
        <source>Looks for mistakes in a course, or in the built-in courses.</source>
        <translation>Meklē kļūdas norādītajā kursā vai iebūvētajos kursos.</translation>
    </message>
    <message>
        <source>Snake School teaches programming by building Snake in seven stages.</source>
        <translation>Snake School māca programmēt, septiņos posmos veidojot spēli Snake.</translation>
    </message>
    <message>
        <source>Stages: %1</source>
        <translation>Posmi: %1</translation>
    </message>
    <message>
        <source>Every command takes %1, with one of: %2</source>
        <translation>Katrai komandai var norādīt %1 ar vienu no šīm vērtībām: %2</translation>
    </message>
    <message>
        <source>Exit status: 0 all is well; 1 the program or course has a fault; 2 wrong usage, unreadable input or a missing tool.</source>
        <translation>Izejas kods: 0 – viss kārtībā; 1 – programmā vai kursā ir kļūda; 2 – nepareizs lietojums, nenolasāma ievade vai trūkst kāda rīka.</translation>
    </message>
    <message>
        <source>There is no command “%1”. %2 lists the commands.</source>
        <translation>Komandas „%1” nav. Komandu sarakstu parāda %2.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Lietojums: %1</translation>
    </message>
    <message>
        <source>This command does not take “%1”.</source>
        <translation>Šai komandai nevar norādīt „%1”.</translation>
    </message>
    <message>
        <source>This command needs a file.</source>
        <translation>Šai komandai jānorāda fails.</translation>
    </message>
    <message>
        <source>Lets the autopilot play a game, and prints how it went.</source>
        <translation>Ļauj autopilotam izspēlēt vienu spēli un izvada, kā tam veicās.</translation>
    </message>
    <message>
        <source>Plays a program and says whether it does all that a stage asks.</source>
        <translation>Izspēlē programmu un paziņo, vai tā dara visu, kas prasīts posmā.</translation>
    </message>
</context>
<context>
    <name>CourseReader</name>
    <message>
        <source>This course needs a newer version of Snake School.</source>
        <translation>Šim kursam vajag jaunāku Snake School versiju.</translation>
    </message>
    <message>
        <source>The field “%1” is missing or has a wrong value.</source>
        <translation>Trūkst lauka „%1”, vai arī tā vērtība nav pareiza.</translation>
    </message>
    <message>
        <source>“%1” is outside this folder.</source>
        <translation>„%1” atrodas ārpus šīs mapes.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing or extra comma, quote or bracket.</source>
        <translation>Šis nav derīgs JSON. Meklē trūkstošu vai lieku komatu, pēdiņu vai iekavu.</translation>
    </message>
    <message>
        <source>There is no text in any language, such as en.md.</source>
        <translation>Nav teksta nevienā valodā, piemēram, faila en.md.</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Web page</source>
        <translation>Tīmekļa lapa</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminālis</translation>
    </message>
    <message>
        <source>Canvas</source>
        <extracomment>The drawing area of a web page, the HTML element &lt;canvas&gt;.</extracomment>
        <translation>Audekls</translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>This “%1” is never closed. A “%2” is missing.</source>
        <extracomment>%1 is an opening bracket, %2 its closing bracket.</extracomment>
        <translation>Šī iekava „%1” nav aizvērta. Trūkst „%2”.</translation>
    </message>
    <message>
        <source>This “%1” has nothing to close. Is there one too many, or is a “%2” missing?</source>
        <translation>Šai iekavai „%1” nav ko aizvērt. Varbūt tā ir lieka vai arī trūkst „%2”?</translation>
    </message>
    <message>
        <source>This text never ends. Put a %1 after it.</source>
        <extracomment>%1 is a quotation mark.</extracomment>
        <translation>Šim tekstam nav beigu. Ieliec aiz tā zīmi %1.</translation>
    </message>
    <message>
        <source>This comment never ends. Put */ after it.</source>
        <translation>Šim komentāram nav beigu. Ieliec aiz tā zīmes */.</translation>
    </message>
    <message>
        <source>The sign %1 only looks like %2. Delete it and type %2 instead.</source>
        <extracomment>%1 and %2 are single signs, such as a curly and a straight quotation mark.</extracomment>
        <translation>Zīme %1 tikai izskatās pēc %2. Izdzēs to un tās vietā ieraksti %2.</translation>
    </message>
    <message>
        <source>An invisible sign is hiding here. Delete it.</source>
        <translation>Šeit slēpjas neredzama zīme. Izdzēs to.</translation>
    </message>
    <message>
        <source>A “%1” is missing here.</source>
        <translation>Šeit trūkst „%1”.</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Is something missing just before it?</source>
        <translation>„%1” šeit neiederas. Vai tieši pirms šīs vietas kaut kā netrūkst?</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Aiz „%1” kaut kā trūkst.</translation>
    </message>
    <message>
        <source>The name “%1” has been made once already. Use that one, or pick another name.</source>
        <translation>Nosaukums „%1” jau ir izveidots. Izmanto to vai izvēlies citu nosaukumu.</translation>
    </message>
    <message>
        <source>This program is too large. The limit is 1 MB.</source>
        <translation>Šī programma ir pārāk liela. Tā nedrīkst pārsniegt 1 MB.</translation>
    </message>
    <message>
        <source>Too many things are inside each other here. Split them up.</source>
        <translation>Šeit pārāk daudz daļu ir ieliktas cita citā. Atdali tās.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Check the spelling.</source>
        <translation>Nosaukums „%1” nav zināms. Pārbaudi, vai tas ir uzrakstīts pareizi.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Did you mean “%2”?</source>
        <translation>Nosaukums „%1” nav zināms. Varbūt gribēji rakstīt „%2”?</translation>
    </message>
    <message>
        <source>“%1” does not work in Snake School.</source>
        <translation>„%1” lietotnē Snake School nedarbojas.</translation>
    </message>
    <message>
        <source>Something made with “const” cannot be changed. Make it with “let” instead.</source>
        <translation>To, kas izveidots ar „const”, nevar mainīt. Izveido to ar „let”.</translation>
    </message>
    <message>
        <source>This line uses something that has no value. Did you read past the end of a list, or forget to give a variable a value?</source>
        <translation>Šī rindiņa izmanto kaut ko, kam nav vērtības. Vai mēģini lasīt aiz saraksta beigām? Varbūt aizmirsi piešķirt mainīgajam vērtību?</translation>
    </message>
    <message>
        <source>“%1” is not a function, so it cannot be called. Check the spelling.</source>
        <translation>„%1” nav funkcija, tāpēc to nevar izsaukt. Pārbaudi, vai nosaukums ir uzrakstīts pareizi.</translation>
    </message>
    <message>
        <source>This line uses a name before the line that makes it has run.</source>
        <translation>Šī rindiņa izmanto nosaukumu, pirms ir izpildīta rindiņa, kas to izveido.</translation>
    </message>
    <message>
        <source>The program stopped itself and said: %1</source>
        <extracomment>%1 is the program&apos;s own text.</extracomment>
        <translation>Programma pati apstājās un paziņoja: %1</translation>
    </message>
    <message>
        <source>The program could not carry out this line.</source>
        <translation>Programma nevarēja izpildīt šo rindiņu.</translation>
    </message>
    <message>
        <source>The program cannot wait here. Move the waiting into an ordinary function.</source>
        <translation>Šeit programma nevar gaidīt. Pārcel gaidīšanu uz parastu funkciju.</translation>
    </message>
    <message>
        <source>This loop never ends and never takes a pause, so nothing else can happen.</source>
        <translation>Šis cikls nekad nebeidzas, un tajā nav pauzes, tāpēc nekas cits nevar notikt.</translation>
    </message>
    <message>
        <source>A function keeps calling itself and never finishes.</source>
        <translation>Kāda funkcija visu laiku izsauc pati sevi un nekad nebeidzas.</translation>
    </message>
    <message>
        <source>The program has used up its memory. Does a list or a text keep growing?</source>
        <translation>Programma ir iztērējusi visu savu atmiņu. Vai kāds saraksts vai teksts nemitīgi aug?</translation>
    </message>
    <message>
        <source>The program has started too many things at once. Is a loop starting them?</source>
        <translation>Programma ir sākusi pārāk daudz darbu vienlaikus. Vai tos sāk kāds cikls?</translation>
    </message>
    <message>
        <source>The program sends out too much text or sound at once. Add a pause, or send less.</source>
        <translation>Programma vienlaikus izvada pārāk daudz teksta vai skaņu. Pievieno pauzi vai izvadi mazāk.</translation>
    </message>
    <message>
        <source>The program took so long that it was stopped. It may still be right, so try again.</source>
        <translation>Programmai vajadzēja tik daudz laika, ka tā tika apturēta. Varbūt tā tomēr ir pareiza, tāpēc mēģini vēlreiz.</translation>
    </message>
    <message>
        <source>Snake School could not go on running the program. Try again.</source>
        <translation>Snake School nevarēja turpināt programmas izpildi. Mēģini vēlreiz.</translation>
    </message>
    <message>
        <source>Snake School needs the program %1, which could not be started. Ask your teacher to install it.</source>
        <extracomment>%1 is the name of a helper program.</extracomment>
        <translation>Lietotnei Snake School vajag programmu %1, bet to neizdevās palaist. Palūdz, lai skolotājs to instalē.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a line number in the code, %2 says what is wrong there.</extracomment>
        <translation>%1. rindiņa: %2</translation>
    </message>
    <message>
        <source>Only a variable can be given a value with “=”. To compare two things, write “==”.</source>
        <translation>Ar „=” vērtību var piešķirt tikai mainīgajam. Lai salīdzinātu divas vērtības, raksti „==”.</translation>
    </message>
    <message>
        <source>“%1” was made inside other brackets, and is known only there. Make it outside those brackets.</source>
        <translation>Nosaukums „%1” ir izveidots citās iekavās un ir zināms tikai tur. Izveido to ārpus šīm iekavām.</translation>
    </message>
    <message>
        <source>One “=” changes a value. To compare two things, write “==”.</source>
        <translation>Viena zīme „=” maina vērtību. Lai salīdzinātu divas vērtības, raksti „==”.</translation>
    </message>
    <message>
        <source>“==” only compares, so this line changes nothing. To set a value, write one “=”.</source>
        <translation>„==” tikai salīdzina, tāpēc šī rindiņa neko nemaina. Lai piešķirtu vērtību, raksti vienu zīmi „=”.</translation>
    </message>
    <message>
        <source>This line does nothing. To call the function, write “%1()”.</source>
        <translation>Šī rindiņa neko nedara. Lai izsauktu funkciju, raksti „%1()”.</translation>
    </message>
    <message>
        <source>The function “%1” is never called, so it does nothing yet.</source>
        <translation>Funkcija „%1” nekur netiek izsaukta, tāpēc tā pagaidām neko nedara.</translation>
    </message>
    <message>
        <source>The list has nothing at index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Sarakstā nav elementa ar indeksu %1. Saraksta garums ir %2, un indeksi sākas ar 0.</translation>
    </message>
    <message>
        <source>Write “%1” without () here.</source>
        <translation>Šeit raksti „%1” bez ().</translation>
    </message>
    <message>
        <source>This call has too few or too many values. It should look like this: %1</source>
        <extracomment>%1 is a call as it should be, such as led.plot(x, y).</extracomment>
        <translation>Šajā izsaukumā ir par maz vai par daudz vērtību. Tam jāizskatās šādi: %1</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>These LEDs should be lit: %1. Your program lit these: %2.</source>
        <extracomment>%1 and %2 are lists of LEDs, such as (2, 2) (2, 3).</extracomment>
        <translation>Jāspīd šīm diodēm: %1. Tava programma ieslēdza šīs: %2.</translation>
    </message>
    <message>
        <source>These LEDs should be lit: %1. But the playfield was empty.</source>
        <translation>Jāspīd šīm diodēm: %1. Taču laukums bija tukšs.</translation>
    </message>
    <message>
        <source>The snake moved, but its old tail stayed lit. It should go dark.</source>
        <translation>Čūska pārvietojās, bet vecā aste turpināja spīdēt. Astei ir jānodziest.</translation>
    </message>
    <message>
        <source>The snake should have moved, but it stood still.</source>
        <translation>Čūskai bija jāpārvietojas, bet tā stāvēja uz vietas.</translation>
    </message>
    <message>
        <source>No button was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Neviena poga netika nospiesta, tāpēc galvai bija jāiet taisni uz rūtiņu %1. Taču tā nonāca rūtiņā %2.</translation>
    </message>
    <message>
        <source>The snake moves too fast to see: a move took only %1 ms. It needs to wait between moves.</source>
        <translation>Čūska lien tik ātri, ka to nevar saskatīt: gājiens ilga tikai %1 ms. Starp gājieniem tai jāpagaida.</translation>
    </message>
    <message>
        <source>The program should show a start screen and wait, but the playfield was empty.</source>
        <translation>Programmai jāparāda sākuma ekrāns un jāgaida, bet laukums bija tukšs.</translation>
    </message>
    <message>
        <source>The start screen should stay until a button is pressed, but the snake came by itself.</source>
        <translation>Sākuma ekrānam jāpaliek, līdz kāds nospiež pogu, bet čūska parādījās pati no sevis.</translation>
    </message>
    <message>
        <source>Button %1 should start the game, but the snake did not appear.</source>
        <extracomment>%1 is A or B.</extracomment>
        <translation>Pogai %1 jāsāk spēle, bet čūska neparādījās.</translation>
    </message>
    <message>
        <source>Button %1 was pressed, but the snake went straight on.</source>
        <translation>Poga %1 tika nospiesta, bet čūska turpināja līst taisni.</translation>
    </message>
    <message>
        <source>Button %1 turned the snake the wrong way. A turns left, and B turns right.</source>
        <translation>Poga %1 pagrieza čūsku uz nepareizo pusi. Ar A jāgriežas pa kreisi, bet ar B – pa labi.</translation>
    </message>
    <message>
        <source>Button %1 was pressed twice between two moves. The snake should turn only once.</source>
        <translation>Starp diviem gājieniem poga %1 tika nospiesta divreiz. Čūskai jāpagriežas tikai vienreiz.</translation>
    </message>
    <message>
        <source>Your snake went through the top wall. The game should end there.</source>
        <translation>Tava čūska izlīda cauri augšējai sienai. Šajā brīdī spēlei bija jābeidzas.</translation>
    </message>
    <message>
        <source>Your snake went through the right wall. The game should end there.</source>
        <translation>Tava čūska izlīda cauri labajai sienai. Šajā brīdī spēlei bija jābeidzas.</translation>
    </message>
    <message>
        <source>Your snake went through the bottom wall. The game should end there.</source>
        <translation>Tava čūska izlīda cauri apakšējai sienai. Šajā brīdī spēlei bija jābeidzas.</translation>
    </message>
    <message>
        <source>Your snake went through the left wall. The game should end there.</source>
        <translation>Tava čūska izlīda cauri kreisajai sienai. Šajā brīdī spēlei bija jābeidzas.</translation>
    </message>
    <message>
        <source>Your snake went through itself. The game should end when it bites itself.</source>
        <translation>Tava čūska izlīda pati sev cauri. Kad tā sev iekož, spēlei jābeidzas.</translation>
    </message>
    <message>
        <source>The snake crashed, but no skull appeared.</source>
        <translation>Čūska avarēja, bet galvaskauss neparādījās.</translation>
    </message>
    <message>
        <source>The skull should stay for about two seconds, but it was gone after %1 ms.</source>
        <translation>Galvaskausam jābūt redzamam apmēram divas sekundes, bet tas pazuda pēc %1 ms.</translation>
    </message>
    <message>
        <source>The game ended, but the snake had hit nothing. Its head was moving to %1.</source>
        <translation>Spēle beidzās, lai gan čūska nekur nebija ietriekusies. Tās galva virzījās uz rūtiņu %1.</translation>
    </message>
    <message>
        <source>After the skull, the start screen should come back. It did not.</source>
        <translation>Pēc galvaskausa atkal jāparādās sākuma ekrānam, bet tas neparādījās.</translation>
    </message>
    <message>
        <source>The second game should begin just like the first, but the snake had another place, length or direction.</source>
        <translation>Otrajai spēlei jāsākas tieši tāpat kā pirmajai, bet čūskai bija cita vieta, garums vai virziens.</translation>
    </message>
    <message>
        <source>Every move should make a sound, but the snake moved in silence.</source>
        <translation>Katrā gājienā jābūt skaņai, bet čūska līda klusumā.</translation>
    </message>
    <message>
        <source>There should be one short sound for each move, but sounds played all the time.</source>
        <translation>Katrā gājienā jābūt vienai īsai skaņai, bet skaņas bija dzirdamas visu laiku.</translation>
    </message>
    <message>
        <source>The game should end with a tune of its own, but none played.</source>
        <translation>Spēles beigās jāskan īpašai melodijai, bet tā neatskanēja.</translation>
    </message>
    <message>
        <source>Eating should have a sound of its own, but none played.</source>
        <translation>Kad čūska ēd, jābūt īpašai skaņai, bet tā neatskanēja.</translation>
    </message>
    <message>
        <source>There should be food on the playfield, but none could be seen. Is it missing, or hidden under the snake?</source>
        <translation>Laukumā jābūt barībai, bet to nevarēja redzēt. Vai tās nav nemaz, vai arī tā paslēpusies zem čūskas?</translation>
    </message>
    <message>
        <source>The food was put on the snake, at %1. It must go on a free cell.</source>
        <translation>Barība tika nolikta uz čūskas, rūtiņā %1. Tā jānoliek brīvā rūtiņā.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it jumped to %2.</source>
        <translation>Barībai jāpaliek rūtiņā %1, līdz čūska to apēd, bet tā pārlēca uz rūtiņu %2.</translation>
    </message>
    <message>
        <source>The snake reached the food, but it did not grow.</source>
        <translation>Čūska sasniedza barību, bet nekļuva garāka.</translation>
    </message>
    <message>
        <source>Eating should make the snake faster. A move took %1 ms without food, and %2 ms after eating.</source>
        <translation>Pēc ēšanas čūskai jākļūst ātrākai. Bez barības gājiens ilga %1 ms, bet pēc ēšanas – %2 ms.</translation>
    </message>
    <message>
        <source>The snake should get a little faster with every move. A move took %1 ms at first, and %2 ms much later.</source>
        <translation>Ar katru gājienu čūskai jākļūst mazliet ātrākai. Sākumā gājiens ilga %1 ms, bet krietni vēlāk – %2 ms.</translation>
    </message>
    <message>
        <source>The snake should get faster little by little, but a move went from %1 ms to %2 ms at once.</source>
        <translation>Čūskai jāuzņem ātrums pamazām, bet gājiena ilgums uzreiz mainījās no %1 ms uz %2 ms.</translation>
    </message>
    <message>
        <source>The snake kept getting faster, until a move took only %1 ms. It needs a speed limit.</source>
        <translation>Čūska kļuva arvien ātrāka, līdz gājiens ilga vairs tikai %1 ms. Tai vajag ātruma ierobežojumu.</translation>
    </message>
    <message>
        <source>A new game should start at the first speed. A move took %1 ms in the first game, but %2 ms in the second.</source>
        <translation>Jaunai spēlei jāsākas sākotnējā ātrumā. Pirmajā spēlē gājiens ilga %1 ms, bet otrajā – %2 ms.</translation>
    </message>
    <message>
        <source>The food should blink, but it was lit all the time.</source>
        <translation>Barībai jāmirgo, bet tā spīdēja visu laiku.</translation>
    </message>
    <message>
        <source>The snake went up, but its sound did not get higher.</source>
        <translation>Čūska līda uz augšu, bet skaņa nekļuva augstāka.</translation>
    </message>
    <message>
        <source>The food should be dimmer than the snake, but it was just as bright.</source>
        <translation>Barībai jāspīd blāvāk nekā čūskai, bet tā spīdēja tikpat spoži.</translation>
    </message>
    <message>
        <source>At the start, a move should take about %1 ms. It took %2 ms.</source>
        <translation>Sākumā gājienam jāilgst apmēram %1 ms, bet tas ilga %2 ms.</translation>
    </message>
    <message>
        <source>After this game the score %1 should be shown, but it was not.</source>
        <translation>Pēc šīs spēles bija jāparādās rezultātam %1, bet tas neparādījās.</translation>
    </message>
    <message>
        <source>A new high score should get a fanfare, and a lower score should not. Both games ended with the same sounds.</source>
        <translation>Par jaunu rekordu jāskan fanfarām, bet par zemāku rezultātu – ne. Abas spēles beidzās ar vienādām skaņām.</translation>
    </message>
    <message>
        <source>With no buttons pressed, the snake should eat three pieces of food. It did not.</source>
        <translation>Čūskai pašai, bez pogu spiešanas, jāapēd trīs kumosi. Tas tai neizdevās.</translation>
    </message>
    <message>
        <source>The check could not follow your snake. Give it a lower starting speed, and try again.</source>
        <translation>Pārbaude nespēja izsekot tavai čūskai. Padari spēles sākumu lēnāku un mēģini vēlreiz.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>Fails %1 nepastāv.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ir mape, nevis fails.</translation>
    </message>
    <message>
        <source>Could not read %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>Neizdevās nolasīt %1 (%2).</translation>
    </message>
    <message>
        <source>The file %1 is too large.</source>
        <translation>Fails %1 ir pārāk liels.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 nav teksta fails.</translation>
    </message>
    <message>
        <source>Could not save %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>Neizdevās saglabāt %1 (%2).</translation>
    </message>
</context>
<context>
    <name>HighScores</name>
    <message>
        <source>The high scores were damaged, so the list starts afresh. The old file is kept as %1.</source>
        <translation>Rekordu saraksts bija bojāts, tāpēc sāksim jaunu. Vecais fails ir saglabāts kā %1.</translation>
    </message>
    <message>
        <source>The high scores come from a newer Snake School. They are left alone, and new ones are not saved.</source>
        <translation>Rekordi ir no jaunākas Snake School versijas. Tie paliks, kā ir, bet jauni rekordi netiks saglabāti.</translation>
    </message>
    <message>
        <source>The high scores could not be saved in %1.</source>
        <translation>Neizdevās saglabāt rekordus failā %1.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>%1 is missing. Choose from: %2</source>
        <translation>Trūkst %1. Izvēlies kādu no šīm vērtībām: %2</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Choose from: %3</source>
        <translation>%1 nevar būt „%2”. Izvēlies kādu no šīm vērtībām: %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>%1 vērtībai jābūt veselam skaitlim no 0 līdz %2, nevis „%3”.</translation>
    </message>
</context>
<context>
    <name>LanguageButton</name>
    <message>
        <source>Language</source>
        <translation>Valoda</translation>
    </message>
</context>
<context>
    <name>MoreChanges</name>
    <message numerus="yes">
        <source>%n more new line(s)</source>
        <extracomment>On a button that scrolls to new lines of code that are out of sight.</extracomment>
        <translation>
            <numerusform>Vēl %n jauna rindiņa</numerusform>
            <numerusform>Vēl %n jaunas rindiņas</numerusform>
            <numerusform>Vēl %n jaunu rindiņu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnRules</name>
    <message>
        <source>There is no room to turn. The width and the height must be at least %1.</source>
        <translation>Nav vietas, kur pagriezties. Platumam un augstumam jābūt vismaz %1.</translation>
    </message>
    <message>
        <source>The cells would be too small to see. The width and the height can be at most %1.</source>
        <translation>Tik mazas rūtiņas nevarētu saskatīt. Platums un augstums nedrīkst pārsniegt %1.</translation>
    </message>
    <message numerus="yes">
        <source>The snake starts with %n cell(s) and needs room to move. Make the playfield larger.</source>
        <translation>
            <numerusform>Sākumā čūska aizņem %n rūtiņu, un tai vajag vietu, kur kustēties. Palielini laukumu.</numerusform>
            <numerusform>Sākumā čūska aizņem %n rūtiņas, un tai vajag vietu, kur kustēties. Palielini laukumu.</numerusform>
            <numerusform>Sākumā čūska aizņem %n rūtiņu, un tai vajag vietu, kur kustēties. Palielini laukumu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody can steer that fast. A move must take at least %1 ms.</source>
        <translation>Tik ātru čūsku neviens nespēj vadīt. Gājienam jāilgst vismaz %1 ms.</translation>
    </message>
    <message>
        <source>The snake would seem to stand still. A move can take at most %1 ms.</source>
        <translation>Izskatītos, ka čūska stāv uz vietas. Gājiens nedrīkst būt ilgāks par %1 ms.</translation>
    </message>
</context>
<context>
    <name>PlayCommand</name>
    <message>
        <source>Score: %1. Length: %2. Moves: %3.</source>
        <translation>Rezultāts: %1. Garums: %2. Gājieni: %3.</translation>
    </message>
    <message>
        <source>The autopilot won.</source>
        <translation>Autopilots uzvarēja.</translation>
    </message>
    <message>
        <source>The autopilot crashed.</source>
        <translation>Autopilots avarēja.</translation>
    </message>
    <message>
        <source>The autopilot was stopped.</source>
        <translation>Autopilots tika apturēts.</translation>
    </message>
    <message>
        <source>Only the autopilot can play here, so add %1. To play yourself, use %2.</source>
        <translation>Šeit var spēlēt tikai autopilots, tāpēc pievieno %1. Lai spēlētu bez autopilota, izmanto %2.</translation>
    </message>
</context>
<context>
    <name>ProgramFiles</name>
    <message>
        <source>Programs</source>
        <translation>Programmas</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Atvērt programmu</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Saglabāt programmu</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>Nezināma opcija „%1”.</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>Nezināmas opcijas: %1.</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>Aiz „%1” trūkst vērtības.</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>Aiz „%1” ir lieka vērtība.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Meklēt mapē:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Faila &amp;nosaukums:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Failu tips:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Atvērt</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Saglabāt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atpakaļ</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Uz priekšu</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Vienu līmeni augstāk</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Izveidot jaunu mapi</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Jauna mape</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Saraksta skats</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Detalizēts skats</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>Fails %1 jau pastāv.
Vai gribi to aizstāt?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Fails nav atrasts.
Pārbaudi, vai faila nosaukums ir pareizs.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Dators</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>Permission denied</source>
        <translation>Piekļuve liegta</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Nav tāda faila vai mapes</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Ierīcē vairs nav vietas</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Atsaukt</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>A&amp;tkārtot</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Iz&amp;griezt</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopēt</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Ielīmēt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Dzēst</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Atlasīt visu</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Labi</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Jā</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nē</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>Ritināt līdz šejienei</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Uz sākumu</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Uz beigām</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Uz kreiso malu</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Uz labo malu</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Lapu uz augšu</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Lapu uz leju</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Lapu pa kreisi</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Lapu pa labi</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Ritināt uz augšu</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Ritināt uz leju</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Ritināt pa kreisi</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Ritināt pa labi</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Atsaukt</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>A&amp;tkārtot</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Iz&amp;griezt</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopēt</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Ielīmēt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Dzēst</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Atlasīt visu</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Switches all the LEDs off.</source>
        <translation>Izslēdz visas diodes.</translation>
    </message>
    <message>
        <source>Calls a function again and again.</source>
        <translation>Izsauc funkciju atkal un atkal.</translation>
    </message>
    <message>
        <source>Waits. 1000 milliseconds are one second.</source>
        <translation>Gaida. 1000 milisekundes ir viena sekunde.</translation>
    </message>
    <message>
        <source>Shows a picture, and waits a moment.</source>
        <translation>Parāda attēlu un mirkli pagaida.</translation>
    </message>
    <message>
        <source>Shows a number on the LEDs.</source>
        <translation>Parāda ekrānā skaitli.</translation>
    </message>
    <message>
        <source>Scrolls a text across the LEDs.</source>
        <translation>Parāda ekrānā slīdošu tekstu.</translation>
    </message>
    <message>
        <source>Switches one LED on.</source>
        <translation>Ieslēdz vienu diodi.</translation>
    </message>
    <message>
        <source>Switches one LED off.</source>
        <translation>Izslēdz vienu diodi.</translation>
    </message>
    <message>
        <source>Switches an LED on if it is off, and off if it is on.</source>
        <translation>Ieslēdz diodi, ja tā nespīd, un izslēdz, ja spīd.</translation>
    </message>
    <message>
        <source>Tells whether an LED is on.</source>
        <translation>Pasaka, vai diode spīd.</translation>
    </message>
    <message>
        <source>Lights one LED, from 0 (off) to 255 (brightest).</source>
        <translation>Ieslēdz vienu diodi ar spilgtumu no 0 (nespīd) līdz 255 (spīd visspožāk).</translation>
    </message>
    <message>
        <source>Calls a function each time a button is pressed.</source>
        <translation>Izsauc funkciju ikreiz, kad nospiež pogu.</translation>
    </message>
    <message>
        <source>Tells whether a button is down right now.</source>
        <translation>Pasaka, vai poga pašlaik ir nospiesta.</translation>
    </message>
    <message>
        <source>The milliseconds since the program started.</source>
        <translation>Cik milisekunžu pagājis kopš programmas sākuma.</translation>
    </message>
    <message>
        <source>Plays a tone or a tune.</source>
        <translation>Atskaņo toni vai melodiju.</translation>
    </message>
    <message>
        <source>Makes a tone that can be played.</source>
        <translation>Izveido toni, ko var atskaņot.</translation>
    </message>
    <message>
        <source>Picks a ready-made tune that can be played.</source>
        <translation>Izvēlas gatavu melodiju, ko var atskaņot.</translation>
    </message>
    <message>
        <source>Plays one tone, and waits until it ends.</source>
        <translation>Atskaņo vienu toni un gaida, līdz tas beidzas.</translation>
    </message>
    <message>
        <source>Makes everything quiet.</source>
        <translation>Aptur visas skaņas.</translation>
    </message>
    <message>
        <source>A random whole number. It can also be the lowest or the highest.</source>
        <translation>Nejaušs vesels skaitlis. Var gadīties arī mazākais vai lielākais norādītais skaitlis.</translation>
    </message>
    <message>
        <source>A number without its minus sign.</source>
        <translation>Skaitlis bez mīnusa zīmes.</translation>
    </message>
    <message>
        <source>The bigger of two numbers.</source>
        <translation>Lielākais no diviem skaitļiem.</translation>
    </message>
    <message>
        <source>The smaller of two numbers.</source>
        <translation>Mazākais no diviem skaitļiem.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>Tuvākais veselais skaitlis.</translation>
    </message>
    <message>
        <source>Writes a value under the playfield.</source>
        <translation>Izvada vērtību zem laukuma.</translation>
    </message>
    <message>
        <source>How many things are in the list.</source>
        <translation>Cik elementu ir sarakstā.</translation>
    </message>
    <message>
        <source>Puts something at the front of the list.</source>
        <translation>Pieliek elementu saraksta sākumā.</translation>
    </message>
    <message>
        <source>Puts something at the end of the list.</source>
        <translation>Pieliek elementu saraksta beigās.</translation>
    </message>
    <message>
        <source>Removes the first thing in the list.</source>
        <translation>Izņem no saraksta pirmo elementu.</translation>
    </message>
    <message>
        <source>Removes the last thing in the list.</source>
        <translation>Izņem no saraksta pēdējo elementu.</translation>
    </message>
    <message>
        <source>Where something is in the list, or -1 if it is not there.</source>
        <translation>Elementa indekss sarakstā vai -1, ja tā tur nav.</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>%1 must be a number from 0 to %2, not “%3”.</source>
        <translation>%1 vērtībai jābūt skaitlim no 0 līdz %2, nevis „%3”.</translation>
    </message>
    <message>
        <source>“%1” is not a key press. Write the time in milliseconds, a colon, and a letter or one of: %2</source>
        <translation>„%1” nav taustiņa nospiešanas pieraksts. Raksti laiku milisekundēs, kolu un burtu vai vienu no šiem vārdiem: %2</translation>
    </message>
</context>
<context>
    <name>TextVerifier</name>
    <message>
        <source>The course has this language, but this stage does not.</source>
        <translation>Kursam ir teksts šajā valodā, bet šim posmam nav.</translation>
    </message>
    <message>
        <source>The text must begin with a title, such as “# Move”.</source>
        <translation>Tekstam jāsākas ar virsrakstu, piemēram, „# Kustība”.</translation>
    </message>
    <message>
        <source>The step “%1” has no text.</source>
        <translation>Solim „%1” nav teksta.</translation>
    </message>
    <message>
        <source>This heading names no step of the stage.</source>
        <translation>Šis virsraksts neatbilst nevienam posma solim.</translation>
    </message>
    <message>
        <source>There is no kind of section called “%1”.</source>
        <translation>Nav tāda sadaļas veida „%1”.</translation>
    </message>
    <message>
        <source>The picture “%1” is not in the stage&apos;s folder.</source>
        <translation>Attēla „%1” nav posma mapē.</translation>
    </message>
    <message>
        <source>There is no button called “%1”.</source>
        <translation>Nav tādas pogas „%1”.</translation>
    </message>
    <message>
        <source>This step differs from the English one in: %1</source>
        <translation>Šis solis atšķiras no soļa angļu valodā. Atšķirības: %1</translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>There is no board called “%1”.</source>
        <translation>Nav tādas plates „%1”.</translation>
    </message>
    <message>
        <source>This step changes nothing.</source>
        <translation>Šis solis neko nemaina.</translation>
    </message>
    <message>
        <source>There is no rule set called “%1”.</source>
        <translation>Nav noteikumu kopas ar nosaukumu „%1”.</translation>
    </message>
    <message>
        <source>There is no check or rule called “%1”.</source>
        <translation>Nav pārbaudes vai noteikuma ar nosaukumu „%1”.</translation>
    </message>
    <message>
        <source>The program from before this step passes its checks too.</source>
        <translation>Šī soļa pārbaudes iztur arī programma, kas bija pirms tā.</translation>
    </message>
</context>
<context>
    <name>VerifyCommand</name>
    <message>
        <source>%1 is not a course: it has no course.json.</source>
        <translation>%1 nav kurss: tajā nav faila course.json.</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes in %n step(s).</source>
        <translation>
            <numerusform>Pārbaudīts %n solis, kļūdu nav.</numerusform>
            <numerusform>Pārbaudīti %n soļi, kļūdu nav.</numerusform>
            <numerusform>Pārbaudīti %n soļi, kļūdu nav.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n mistake(s).</source>
        <translation>
            <numerusform>Atrasta %n kļūda.</numerusform>
            <numerusform>Atrastas %n kļūdas.</numerusform>
            <numerusform>Atrastas %n kļūdas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>Could not save the picture as %1.</source>
        <translation>Neizdevās saglabāt attēlu failā %1.</translation>
    </message>
    <message>
        <source>There is no screen to open the window on.</source>
        <translation>Nav ekrāna, kurā atvērt logu.</translation>
    </message>
</context>
<context>
    <name>WorkFolder</name>
    <message>
        <source>Could not write to %1.</source>
        <translation>Neizdevās saglabāt šeit: %1.</translation>
    </message>
</context>
<context>
    <name>snake::Banner</name>
    <message>
        <source>Watch the ending</source>
        <translation>Noskatīties beigas</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punkts</numerusform>
            <numerusform>%n punkti</numerusform>
            <numerusform>%n punktu</numerusform>
        </translation>
    </message>
    <message>
        <source>The snake fills the whole playfield.</source>
        <translation>Čūska aizņem visu laukumu.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Čūska ietriecās sienā.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Čūska iekoda pati sev.</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Sākam?</translation>
    </message>
    <message>
        <source>The space bar starts and pauses the game.</source>
        <translation>Ar atstarpes taustiņu vari sākt spēli un ieslēgt pauzi.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spēlēt</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Turpināt</translation>
    </message>
    <message>
        <source>The autopilot won!</source>
        <translation>Autopilots uzvarēja!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Tu uzvarēji!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Jauns rekords!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spēles beigas</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spēlēt vēlreiz</translation>
    </message>
</context>
<context>
    <name>snake::Card</name>
    <message>
        <source>Hide the panel “%1”</source>
        <extracomment>%1 is the title of a panel: Lesson, Code or Playfield.</extracomment>
        <translation>Paslēpt paneli „%1”</translation>
    </message>
    <message>
        <source>Show the panel “%1”</source>
        <translation>Rādīt paneli „%1”</translation>
    </message>
</context>
<context>
    <name>snake::CodeMenu</name>
    <message>
        <source>More</source>
        <translation>Vairāk</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Agrākās versijas…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Atvērt failu…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Saglabāt failā…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Meklēt</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Lielāks teksts</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Mazāks teksts</translation>
    </message>
</context>
<context>
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kods</translation>
    </message>
    <message>
        <source>The Escape key leaves the code.</source>
        <translation>No koda var iziet ar taustiņu Esc.</translation>
    </message>
    <message>
        <source>Type your program here.</source>
        <translation>Raksti savu programmu šeit.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Saglabāts kā %1.</translation>
    </message>
    <message>
        <source>You start here from the lesson&apos;s working program. Your own program is still in the stage where you wrote it.</source>
        <translation>Šeit tu sāc ar nodarbības programmu, kas jau darbojas. Tava programma ir saglabāta tajā posmā, kurā to rakstīji.</translation>
    </message>
    <message>
        <source>Playing your program…</source>
        <translation>Izmēģinām tavu programmu…</translation>
    </message>
    <message>
        <source>It works. Well done!</source>
        <translation>Darbojas. Lieliski!</translation>
    </message>
    <message>
        <source>It works! Press %1 when you are ready.</source>
        <extracomment>%1 is the name of the Next button.</extracomment>
        <translation>Darbojas! Kad gribi turpināt, nospied %1.</translation>
    </message>
</context>
<context>
    <name>snake::CodeView</name>
    <message>
        <source>Click to make the program stop at this line.</source>
        <translation>Noklikšķini, lai programma šajā rindiņā apstātos.</translation>
    </message>
</context>
<context>
    <name>snake::FindBar</name>
    <message>
        <source>Not found</source>
        <translation>Nav atrasts</translation>
    </message>
    <message>
        <source>Find the previous one</source>
        <translation>Atrast iepriekšējo</translation>
    </message>
    <message>
        <source>Find the next one</source>
        <translation>Atrast nākamo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Aizvērt</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Meklēt</translation>
    </message>
</context>
<context>
    <name>snake::FreePlayScreen</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punkts</numerusform>
            <numerusform>%n punkti</numerusform>
            <numerusform>%n punktu</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay of the ending</source>
        <translation>Beigu atkārtojums</translation>
    </message>
    <message>
        <source>The blue dots are the autopilot&apos;s plan.</source>
        <translation>Zilie punktiņi rāda autopilota plānu.</translation>
    </message>
</context>
<context>
    <name>snake::GoalView</name>
    <message>
        <source>In this stage</source>
        <translation>Šajā posmā</translation>
    </message>
</context>
<context>
    <name>snake::HistoryDialog</name>
    <message>
        <source>Earlier versions</source>
        <translation>Agrākās versijas</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kods</translation>
    </message>
    <message>
        <source>Nothing is here yet. Every version that passes a check is kept.</source>
        <translation>Šeit vēl nekā nav. Katra versija, kas iztur pārbaudi, tiek saglabāta.</translation>
    </message>
    <message>
        <source>What you have now is kept too, so you can always go back.</source>
        <translation>Arī pašreizējā versija tiks saglabāta, tāpēc vienmēr varēsi pie tās atgriezties.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Aizvērt</translation>
    </message>
    <message>
        <source>Your program in this stage</source>
        <translation>Tava programma šajā posmā</translation>
    </message>
    <message>
        <source>Passed the check</source>
        <translation>Pārbaude izturēta</translation>
    </message>
    <message>
        <source>Saved before a big change</source>
        <translation>Pirms koda aizstāšanas</translation>
    </message>
    <message>
        <source>From another window</source>
        <translation>No cita loga</translation>
    </message>
</context>
<context>
    <name>snake::HomeScreen</name>
    <message>
        <source>Build your own game, one step at a time.</source>
        <translation>Soli pa solim izveido savu spēli.</translation>
    </message>
    <message>
        <source>Start building</source>
        <translation>Sākt veidot</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Turpināt: %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Brīvā spēle</translation>
    </message>
</context>
<context>
    <name>snake::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Nodarbība</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>On the Next button at the last step of the course.</extracomment>
        <translation>Pabeigt</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Izmēģini</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>Īstā ierīcē</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Tavs uzdevums</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>%1. padoms</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>Pēdējais jautājums</translation>
    </message>
</context>
<context>
    <name>snake::MainWindow</name>
    <message>
        <source>Your latest work could not be saved. If you close now, it is lost.</source>
        <translation>Tavas pēdējās izmaiņas neizdevās saglabāt. Ja tagad aizvērsi logu, tās pazudīs.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Tomēr aizvērt</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Palikt šeit</translation>
    </message>
</context>
<context>
    <name>snake::MessageStrip</name>
    <message>
        <source>The program will run when you finish typing this. Stuck? Press %1.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Programma sāks darboties, kad pabeigsi iesākto. Netiec tālāk? Nospied %1.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitField</name>
    <message>
        <source>Press A and B, or the keys ← and →.</source>
        <translation>Spied pogas A un B vai taustiņus ← un →.</translation>
    </message>
</context>
<context>
    <name>snake::ModeSwitch</name>
    <message>
        <source>Watch</source>
        <extracomment>The first of three ways to take a step. One short word.</extracomment>
        <translation>Vēro</translation>
    </message>
    <message>
        <source>See the new lines, and play with them.</source>
        <translation>Apskati jaunās rindiņas un paspēlējies ar tām.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzle</translation>
    </message>
    <message>
        <source>Put the new lines in their places, with no typing.</source>
        <translation>Saliec jaunās rindiņas pareizajās vietās. Nekas nav jāraksta.</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>The third way to take a step: the pupil types the code. One short word.</extracomment>
        <translation>Veido</translation>
    </message>
    <message>
        <source>Type your own program.</source>
        <translation>Uzraksti savu programmu.</translation>
    </message>
</context>
<context>
    <name>snake::NamePicker</name>
    <message>
        <source>Your name</source>
        <translation>Tavs vārds</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Pārinieka vārds</translation>
    </message>
    <message>
        <source>Work in a pair</source>
        <translation>Strādājam pārī</translation>
    </message>
</context>
<context>
    <name>snake::OutputView</name>
    <message>
        <source>Text from the program</source>
        <translation>Programmas izvadītais teksts</translation>
    </message>
</context>
<context>
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Laukums</translation>
    </message>
    <message>
        <source>The program stopped. Look under the code to see why.</source>
        <translation>Programma apstājās. Iemeslu meklē zem koda.</translation>
    </message>
    <message>
        <source>The program has finished. Press %1 to see it again.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Programma ir beigusi darbu. Nospied %1, lai to palaistu vēlreiz.</translation>
    </message>
    <message>
        <source>Nothing is lit now. Press %1 to see it again.</source>
        <translation>Tagad nekas nespīd. Nospied %1, lai redzētu visu vēlreiz.</translation>
    </message>
    <message>
        <source>Click the playfield to play with the keys.</source>
        <translation>Noklikšķini uz laukuma, lai spēlētu ar taustiņiem.</translation>
    </message>
    <message>
        <source>This is what the check saw…</source>
        <translation>Lūk, kas notika pārbaudē…</translation>
    </message>
    <message>
        <source>This is where it went wrong.</source>
        <translation>Šajā vietā kaut kas nogāja greizi.</translation>
    </message>
    <message>
        <source>No line has switched this LED on yet.</source>
        <translation>Šo diodi vēl nav ieslēgusi neviena rindiņa.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED on.</source>
        <translation>Šo diodi ieslēdza %1. rindiņa.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED off.</source>
        <translation>Šo diodi izslēdza %1. rindiņa.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which line changed it.</source>
        <translation>Pauze. Noklikšķini uz diodes, lai redzētu, kura rindiņa to mainīja.</translation>
    </message>
</context>
<context>
    <name>snake::Playfield</name>
    <message>
        <source>Playfield</source>
        <translation>Laukums</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.</source>
        <translation>Vadi čūsku ar bulttaustiņiem, ar W, A, S un D vai klikšķinot tai blakus.</translation>
    </message>
</context>
<context>
    <name>snake::Prediction</name>
    <message>
        <source>What do you think?</source>
        <translation>Kā tu domā?</translation>
    </message>
</context>
<context>
    <name>snake::PuzzleView</name>
    <message>
        <source>Drag or click a line to put it in a gap. One line does not belong.</source>
        <translation>Ievelc rindiņu tukšajā vietā vai noklikšķini uz tās. Viena rindiņa ir lieka.</translation>
    </message>
    <message>
        <source>Code with gaps</source>
        <translation>Kods ar tukšām vietām</translation>
    </message>
    <message>
        <source>Lines to place</source>
        <translation>Rindiņas, kas jāievieto</translation>
    </message>
</context>
<context>
    <name>snake::QuestionBox</name>
    <message>
        <source>Run it and see</source>
        <translation>Palaid un paskaties</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Aizvērt</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Pareizi!</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Ne gluži.</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>Ne gluži. Pareizā atbilde: %1</translation>
    </message>
    <message>
        <source>Click the LEDs, or use the arrow keys and the space bar.</source>
        <translation>Klikšķini uz diodēm vai izmanto bulttaustiņus un atstarpes taustiņu.</translation>
    </message>
    <message>
        <source>The rings show your guess.</source>
        <translation>Aplīši rāda tavu minējumu.</translation>
    </message>
</context>
<context>
    <name>snake::RulesForm</name>
    <message>
        <source>Usual rules</source>
        <translation>Parastie noteikumi</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>uzreiz</translation>
    </message>
    <message>
        <source>on the next move</source>
        <translation>nākamajā gājienā</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nekad</translation>
    </message>
    <message>
        <source>Walls at the edges</source>
        <translation>Sienas ap laukumu</translation>
    </message>
    <message>
        <source>Faster and faster</source>
        <translation>Arvien ātrāk</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Platums</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Augstums</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Gājiena ilgums</translation>
    </message>
    <message>
        <source>The snake grows</source>
        <extracomment>Followed by &quot;at once&quot;, &quot;on the next move&quot; or &quot;never&quot;.</extracomment>
        <translation>Čūska aug</translation>
    </message>
</context>
<context>
    <name>snake::RunControls</name>
    <message>
        <source>Line</source>
        <extracomment>Between two arrows that step by one line of code. One short word, the same as in &quot;Next line&quot;.</extracomment>
        <translation>Rindiņa</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Between two arrows that step by one picture on the LEDs. The same word as in &quot;Next picture&quot;.</extracomment>
        <translation>Attēls</translation>
    </message>
</context>
<context>
    <name>snake::ScoreTable</name>
    <message>
        <source>No scores yet. Be the first!</source>
        <translation>Rezultātu vēl nav. Uzstādi pirmo rekordu!</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Viesis</translation>
    </message>
</context>
<context>
    <name>snake::ShownChange</name>
    <message>
        <source>The lesson&apos;s version</source>
        <translation>Nodarbības versija</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Aizvērt</translation>
    </message>
</context>
<context>
    <name>snake::SidePanel</name>
    <message>
        <source>Autopilot</source>
        <translation>Autopilots</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Rekordi</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Tavi noteikumi</translation>
    </message>
</context>
<context>
    <name>snake::SoundBar</name>
    <message>
        <source>Sound off</source>
        <translation>Izslēgt skaņu</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Skaļums</translation>
    </message>
</context>
<context>
    <name>snake::StepButtons</name>
    <message>
        <source>More to do</source>
        <translation>Citi uzdevumi</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <extracomment>%1 is the step&apos;s number, %2 its title.</extracomment>
        <translation>%1. solis: %2</translation>
    </message>
    <message>
        <source>Find the bug: %1</source>
        <translation>Atrodi kļūdu: %1</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Izaicinājums: %1</translation>
    </message>
    <message>
        <source>Extra task: %1</source>
        <translation>Papildu uzdevums: %1</translation>
    </message>
</context>
<context>
    <name>snake::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Laika josla</translation>
    </message>
    <message>
        <source>Drag to go back in time.</source>
        <translation>Velc, lai attītu laiku atpakaļ.</translation>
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
        <translation>Sākumlapa</translation>
    </message>
</context>
<context>
    <name>snake::VariablesView</name>
    <message>
        <source>No variables yet.</source>
        <translation>Mainīgo vēl nav.</translation>
    </message>
    <message>
        <source>Only in here:</source>
        <extracomment>Stands before the local variables of the running function or loop.</extracomment>
        <translation>Tikai šeit:</translation>
    </message>
</context>
<context>
    <name>snake::WorkStore</name>
    <message>
        <source>Your work cannot be saved in %1 just now. Snake School keeps trying. Tell your teacher, or save your program as a file.</source>
        <translation>Tavu darbu pašlaik nevar saglabāt šeit: %1. Snake School turpina mēģināt. Pasaki skolotājam vai saglabā savu programmu failā.</translation>
    </message>
    <message>
        <source>Some of your work is from a newer Snake School and cannot be opened here. It is safe in %1.</source>
        <translation>Daļa tava darba ir veidota jaunākā Snake School versijā, un šajā versijā to nevar atvērt. Tā ir drošībā šeit: %1.</translation>
    </message>
    <message>
        <source>Some of your saved work could not be read. The file %1 has been left as it is. Tell your teacher.</source>
        <translation>Daļu tava saglabātā darba neizdevās nolasīt. Fails %1 ir atstāts, kāds bija. Pasaki skolotājam.</translation>
    </message>
</context>
</TS>
