<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="lv_LV" sourcelanguage="en_GB">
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
        <translation>Nav tādu noteikumu „%1”.</translation>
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
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kods</translation>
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
        <source>The ending once more</source>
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
    <message>
        <source>Your name</source>
        <translation>Tavs vārds</translation>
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
        <source>Step %1: %2</source>
        <extracomment>%1 is the step&apos;s number, %2 its title.</extracomment>
        <translation>%1. solis: %2</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Izmēģini</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>Īstā ierīcē</translation>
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
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Laukums</translation>
    </message>
    <message>
        <source>Text from the program</source>
        <translation>Programmas izvadītais teksts</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pauze.</translation>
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
        <translation>Kad čūska aug</translation>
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
</TS>
