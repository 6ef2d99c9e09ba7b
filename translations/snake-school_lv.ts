<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="lv_LV" sourcelanguage="en_GB">
<context>
    <name>AssetCheck</name>
    <message>
        <source>The picture “%1” is too large. Make it smaller in a drawing program.</source>
        <translation>Attēls „%1” ir par lielu. Samazini to zīmēšanas programmā.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture (%2) or as a sound (%3).</source>
        <extracomment>%2 and %3 are lists of kinds of file.</extracomment>
        <translation>Failu „%1” nevar nolasīt ne kā attēlu (%2), ne kā skaņu (%3).</translation>
    </message>
    <message>
        <source>There is no room for “%1”. A game can have %2 pictures and sounds.</source>
        <translation>Failam „%1” nav vietas. Spēlē var būt %2 attēli un skaņas.</translation>
    </message>
    <message>
        <source>There is no room for “%1”. A game&apos;s pictures and sounds can take %2 MB together.</source>
        <translation>Failam „%1” nav vietas. Spēles attēli un skaņas kopā var aizņemt %2 MB.</translation>
    </message>
    <message>
        <source>A game cannot use the name “%1”. Give the file a simple name, such as %2.</source>
        <extracomment>%2 is an example of a file name.</extracomment>
        <translation>Spēle nevar izmantot nosaukumu „%1”. Dod failam vienkāršu nosaukumu, piemēram, %2.</translation>
    </message>
</context>
<context>
    <name>BlockAccess</name>
    <message>
        <source>%1, a field in: %2</source>
        <extracomment>For a screen reader. %1 is what a field holds, and %2 the block that it is in.</extracomment>
        <translation>%1, lodziņš blokā: %2</translation>
    </message>
    <message>
        <source>An empty gap</source>
        <translation>Tukša vieta</translation>
    </message>
    <message>
        <source>End of: %1</source>
        <extracomment>For a screen reader: the bottom of an &quot;if&quot; block.</extracomment>
        <translation>Bloka beigas: %1</translation>
    </message>
    <message>
        <source>inside: %1</source>
        <extracomment>For a screen reader, after a block&apos;s words. %1 is the block round it.</extracomment>
        <translation>atrodas blokā: %1</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>neizpildās</translation>
    </message>
    <message>
        <source>new</source>
        <translation>jauns</translation>
    </message>
    <message>
        <source>running now</source>
        <translation>pašlaik izpildās</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>atzīmēts</translation>
    </message>
    <message>
        <source>the program stops here</source>
        <translation>šeit programma apstājas</translation>
    </message>
</context>
<context>
    <name>BlockButtons</name>
    <message>
        <source>Add a place to the list</source>
        <translation>Pievienot sarakstam vietu</translation>
    </message>
    <message>
        <source>Remove the last place</source>
        <translation>Noņemt pēdējo vietu</translation>
    </message>
    <message>
        <source>Remove this case</source>
        <translation>Noņemt šo gadījumu</translation>
    </message>
    <message>
        <source>Add a parameter or an answer</source>
        <translation>Pievienot parametru vai atbildi</translation>
    </message>
    <message>
        <source>Remove the last parameter</source>
        <translation>Noņemt pēdējo parametru</translation>
    </message>
    <message>
        <source>New parameter: %1</source>
        <extracomment>%1 is &quot;a number&quot;, &quot;a text&quot;, &quot;a list&quot; or &quot;true or false&quot;.</extracomment>
        <translation>Jauns parametrs: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <extracomment>What a function is to answer with. %1 is as above.</extracomment>
        <translation>Atbilde: %1</translation>
    </message>
</context>
<context>
    <name>BlockMessages</name>
    <message>
        <source>This task asks for a function that answers with true or false. The check found none that ran.</source>
        <translation>Šajā uzdevumā vajag funkciju, kuras atbilde ir „patiess vai aplams”. Pārbaude neatrada nevienu tādu funkciju, kas būtu izpildīta.</translation>
    </message>
    <message>
        <source>This task asks for a function with a number as a parameter. The check found none that ran.</source>
        <translation>Šajā uzdevumā vajag funkciju ar skaitļa parametru. Pārbaude neatrada nevienu tādu funkciju, kas būtu izpildīta.</translation>
    </message>
    <message>
        <source>This task asks you to use “%1”. The check found it in no block that ran.</source>
        <extracomment>%1 is a block&apos;s label, or a variable&apos;s name.</extracomment>
        <translation>Šajā uzdevumā jāizmanto „%1”. Pārbaude to neatrada nevienā blokā, kas tika izpildīts.</translation>
    </message>
    <message>
        <source>The program works, but it has no comment yet. A comment is the yellow block, with some words in it.</source>
        <translation>Programma darbojas, bet tajā vēl nav komentāra. Komentārs ir dzeltenā piezīme, kurā ierakstīti daži vārdi.</translation>
    </message>
    <message>
        <source>“%1” was made inside another block, and is known only there. To use it everywhere, make it in “%2”.</source>
        <extracomment>%1 is a variable&apos;s name, and %2 the label &quot;on start&quot;.</extracomment>
        <translation>Mainīgais „%1” ir izveidots cita bloka iekšpusē, un to var izmantot tikai tur. Lai tas būtu pieejams visur, izveido to blokā „%2”.</translation>
    </message>
    <message>
        <source>The marked block uses a variable before the block that makes it has run.</source>
        <translation>Atzīmētais bloks izmanto mainīgo, pirms ir izpildīts bloks, kas to izveido.</translation>
    </message>
    <message>
        <source>The program could not carry out the marked block.</source>
        <translation>Programma nevarēja izpildīt atzīmēto bloku.</translation>
    </message>
    <message>
        <source>The marked block needs a number, but %1 is a text.</source>
        <translation>Atzīmētajam blokam vajag skaitli, bet %1 ir teksts.</translation>
    </message>
    <message>
        <source>The marked block has too few or too many values. Take a new one from the toolbox.</source>
        <translation>Atzīmētajā blokā ir par maz vai par daudz vērtību. Paņem jaunu bloku no rīku kastes.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept the marked block, because its values do not fit together. A variable must keep the kind of value that it was made with.</source>
        <translation>Īsta micro:bit ierīce nepieņem atzīmēto bloku, jo tā vērtības nesader kopā. Mainīgajā vienmēr jābūt tāda paša veida vērtībai, ar kādu tas izveidots.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this function must always end with “%1”.</source>
        <extracomment>%1 is the label &quot;return …&quot;.</extracomment>
        <translation>Īstā micro:bit ierīcē šai funkcijai vienmēr jābeidzas ar bloku „%1”.</translation>
    </message>
    <message>
        <source>Look at the marked block.</source>
        <translation>Apskati atzīmēto bloku.</translation>
    </message>
    <message>
        <source>The marked block uses “%1”, but no block makes it. Has that block been deleted, or set aside?</source>
        <translation>Atzīmētais bloks izmanto „%1”, bet neviens bloks to neizveido. Vai tas bloks ir izdzēsts vai nolikts malā?</translation>
    </message>
    <message>
        <source>The marked block uses something that has no value. Did you read past the end of a list, or use a variable before it was made?</source>
        <translation>Atzīmētais bloks izmanto kaut ko, kam nav vērtības. Vai tu lasi aiz saraksta beigām vai lieto mainīgo, pirms tas ir izveidots?</translation>
    </message>
    <message>
        <source>Pale blocks do not run, since they are not joined to the program.</source>
        <translation>Bālie bloki nedarbojas, jo tie nav pievienoti programmai.</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>on start</source>
        <translation>kad palaists</translation>
    </message>
    <message>
        <source>make %1 = %2</source>
        <extracomment>Makes a new variable: %1 is its name and %2 its first value.</extracomment>
        <translation>izveidot %1 = %2</translation>
    </message>
    <message>
        <source>make %1</source>
        <translation>izveidot %1</translation>
    </message>
    <message>
        <source>make %1 always %2</source>
        <extracomment>A variable that cannot be changed.</extracomment>
        <translation>izveidot nemainīgu %1 = %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>iestatīt %1 uz %2</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <translation>mainīt %1 par %2</translation>
    </message>
    <message>
        <source>decrease %1 by %2</source>
        <translation>samazināt %1 par %2</translation>
    </message>
    <message>
        <source>multiply %1 by %2</source>
        <translation>reizināt %1 ar %2</translation>
    </message>
    <message>
        <source>divide %1 by %2</source>
        <translation>dalīt %1 ar %2</translation>
    </message>
    <message>
        <source>add 1 to %1</source>
        <translation>pieskaitīt 1 pie %1</translation>
    </message>
    <message>
        <source>take 1 from %1</source>
        <translation>atņemt 1 no %1</translation>
    </message>
    <message>
        <source>list of</source>
        <extracomment>The items follow.</extracomment>
        <translation>saraksts:</translation>
    </message>
    <message>
        <source>empty list</source>
        <translation>tukšs saraksts</translation>
    </message>
    <message>
        <source>%1 get value at %2</source>
        <extracomment>%1 is a list and %2 an index. Keep it short: it is used often.</extracomment>
        <translation>%1 vērtība vietā %2</translation>
    </message>
    <message>
        <source>%1 set value at %2 to %3</source>
        <translation>%1 vietā %2 ierakstīt %3</translation>
    </message>
    <message>
        <source>%1 change value at %2 by %3</source>
        <translation>%1 vērtību vietā %2 mainīt par %3</translation>
    </message>
    <message>
        <source>length of %1</source>
        <translation>%1 garums</translation>
    </message>
    <message>
        <source>if %1 then</source>
        <translation>ja %1 tad</translation>
    </message>
    <message>
        <source>else if %1 then</source>
        <translation>citādi, ja %1 tad</translation>
    </message>
    <message>
        <source>else</source>
        <translation>citādi</translation>
    </message>
    <message>
        <source>else if</source>
        <extracomment>On a small button, after a plus sign.</extracomment>
        <translation>citādi, ja</translation>
    </message>
    <message>
        <source>while %1</source>
        <translation>atkārtot, kamēr %1</translation>
    </message>
    <message>
        <source>repeat %1 times</source>
        <translation>atkārtot %1 reizes</translation>
    </message>
    <message>
        <source>for %1 from %2 %3 %4</source>
        <extracomment>%1 is the counter, %2 and %4 are numbers, and %3 is &quot;to&quot; or &quot;to just below&quot;.</extracomment>
        <translation>skaitīt %1 no %2 %3 %4</translation>
    </message>
    <message>
        <source>to just below</source>
        <extracomment>The loop stops before this number.</extracomment>
        <translation>līdz (neieskaitot)</translation>
    </message>
    <message>
        <source>to</source>
        <extracomment>The loop goes up to this number, and includes it.</extracomment>
        <translation>līdz</translation>
    </message>
    <message>
        <source>down to just above</source>
        <translation>atpakaļ līdz (neieskaitot)</translation>
    </message>
    <message>
        <source>down to</source>
        <translation>atpakaļ līdz</translation>
    </message>
    <message>
        <source>in steps of %1</source>
        <translation>ik pa %1</translation>
    </message>
    <message>
        <source>for element %1 of %2</source>
        <translation>katram %1 sarakstā %2</translation>
    </message>
    <message>
        <source>break</source>
        <extracomment>Leaves a loop.</extracomment>
        <translation>iziet no cikla</translation>
    </message>
    <message>
        <source>continue</source>
        <extracomment>Goes on with a loop&apos;s next round.</extracomment>
        <translation>turpināt ar nākamo reizi</translation>
    </message>
    <message>
        <source>function %1</source>
        <translation>funkcija %1</translation>
    </message>
    <message>
        <source>answers with %1</source>
        <extracomment>%1 is &quot;a number&quot;, &quot;a text&quot;, &quot;a list&quot;, &quot;true or false&quot; or &quot;nothing&quot;.</extracomment>
        <translation>atbilde ir %1</translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>After &quot;answers with&quot;.</extracomment>
        <translation>skaitlis</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>patiess vai aplams</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>teksts</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>saraksts</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nekas</translation>
    </message>
    <message>
        <source>call %1</source>
        <extracomment>%1 is a function&apos;s name.</extracomment>
        <translation>izsaukt %1</translation>
    </message>
    <message>
        <source>return</source>
        <extracomment>Leaves a function.</extracomment>
        <translation>iziet no funkcijas</translation>
    </message>
    <message>
        <source>return %1</source>
        <extracomment>Leaves a function with the answer %1.</extracomment>
        <translation>atgriezt %1</translation>
    </message>
    <message>
        <source>true</source>
        <translation>patiess</translation>
    </message>
    <message>
        <source>false</source>
        <translation>aplams</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>nav vērtības</translation>
    </message>
    <message>
        <source>and</source>
        <translation>un</translation>
    </message>
    <message>
        <source>or</source>
        <translation>vai</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nav %1</translation>
    </message>
    <message>
        <source>remainder of %1 ÷ %2</source>
        <translation>atlikums no %1 ÷ %2</translation>
    </message>
    <message>
        <source>join %1 %2</source>
        <extracomment>Puts two texts together.</extracomment>
        <translation>savienot %1 %2</translation>
    </message>
    <message>
        <source>for (ms) %1</source>
        <extracomment>How long something is shown.</extracomment>
        <translation>ilgums (ms) %1</translation>
    </message>
    <message>
        <source>Not used: a later block takes its place.</source>
        <translation>Netiek izmantots: to aizstāj kāds no nākamajiem blokiem.</translation>
    </message>
    <message>
        <source>show number %1</source>
        <translation>parādīt skaitli %1</translation>
    </message>
    <message>
        <source>show leds %1</source>
        <translation>parādīt diodes %1</translation>
    </message>
    <message>
        <source>show icon %1</source>
        <translation>parādīt ikonu %1</translation>
    </message>
    <message>
        <source>show string %1</source>
        <translation>parādīt tekstu %1</translation>
    </message>
    <message>
        <source>clear screen</source>
        <translation>notīrīt ekrānu</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>nepārtraukti</translation>
    </message>
    <message>
        <source>pause (ms) %1</source>
        <extracomment>Waits.</extracomment>
        <translation>pauze (ms) %1</translation>
    </message>
    <message>
        <source>show arrow %1</source>
        <translation>parādīt bultu %1</translation>
    </message>
    <message>
        <source>on button %1 pressed</source>
        <translation>kad nospiesta poga %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <extracomment>%1 is &quot;shake&quot;, &quot;tilt left&quot; or the like.</extracomment>
        <translation>kad %1</translation>
    </message>
    <message>
        <source>on pin %1 pressed</source>
        <translation>kad nospiests kontakts %1</translation>
    </message>
    <message>
        <source>on pin %1 released</source>
        <translation>kad atlaists kontakts %1</translation>
    </message>
    <message>
        <source>on logo %1</source>
        <translation>kad logo %1</translation>
    </message>
    <message>
        <source>button %1 is pressed</source>
        <translation>poga %1 ir nospiesta</translation>
    </message>
    <message>
        <source>pin %1 is pressed</source>
        <translation>kontakts %1 ir nospiests</translation>
    </message>
    <message>
        <source>logo is pressed</source>
        <translation>logo ir nospiests</translation>
    </message>
    <message>
        <source>is %1 gesture</source>
        <translation>pašlaik ir %1</translation>
    </message>
    <message>
        <source>running time (ms)</source>
        <translation>darbības laiks (ms)</translation>
    </message>
    <message>
        <source>running time (micros)</source>
        <translation>darbības laiks (mikrosekundēs)</translation>
    </message>
    <message>
        <source>play %1 %2</source>
        <extracomment>%1 is a tone or a melody, and %2 is &quot;until done&quot; or &quot;in background&quot;.</extracomment>
        <translation>atskaņot %1 %2</translation>
    </message>
    <message>
        <source>tone %1 for %2</source>
        <extracomment>%2 is a length of time.</extracomment>
        <translation>tonis %1 ilgums %2</translation>
    </message>
    <message>
        <source>melody %1</source>
        <translation>melodija %1</translation>
    </message>
    <message>
        <source>melody %1 at tempo %2</source>
        <translation>melodija %1 tempā %2</translation>
    </message>
    <message>
        <source>ring tone (Hz) %1</source>
        <translation>sākt toni (Hz) %1</translation>
    </message>
    <message>
        <source>rest for %1</source>
        <translation>klusums %1</translation>
    </message>
    <message>
        <source>%1 beat</source>
        <extracomment>%1 is 1, 1/2, 1/4 and so on.</extracomment>
        <translation>%1 sitiens</translation>
    </message>
    <message>
        <source>tempo (bpm)</source>
        <translation>temps (sitieni minūtē)</translation>
    </message>
    <message>
        <source>change tempo by (bpm) %1</source>
        <translation>mainīt tempu par %1 sitieniem minūtē</translation>
    </message>
    <message>
        <source>set tempo to (bpm) %1</source>
        <translation>iestatīt tempu uz %1 sitieniem minūtē</translation>
    </message>
    <message>
        <source>set volume %1</source>
        <translation>iestatīt skaļumu uz %1</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>skaļums</translation>
    </message>
    <message>
        <source>stop all sounds</source>
        <translation>apturēt visas skaņas</translation>
    </message>
    <message>
        <source>stop melody %1</source>
        <translation>apturēt melodiju %1</translation>
    </message>
    <message>
        <source>play tone %1 for %2</source>
        <translation>atskaņot toni %1 ilgums %2</translation>
    </message>
    <message>
        <source>play melody %1 at tempo %2</source>
        <translation>atskaņot melodiju %1 tempā %2</translation>
    </message>
    <message>
        <source>start melody %1 repeating %2</source>
        <translation>sākt melodiju %1 un atskaņot %2</translation>
    </message>
    <message>
        <source>plot x %1 y %2</source>
        <extracomment>Switches an LED on.</extracomment>
        <translation>ieslēgt x %1 y %2</translation>
    </message>
    <message>
        <source>unplot x %1 y %2</source>
        <extracomment>Switches an LED off.</extracomment>
        <translation>izslēgt x %1 y %2</translation>
    </message>
    <message>
        <source>toggle x %1 y %2</source>
        <translation>pārslēgt x %1 y %2</translation>
    </message>
    <message>
        <source>point x %1 y %2</source>
        <extracomment>Tells whether that LED is on.</extracomment>
        <translation>spīd x %1 y %2</translation>
    </message>
    <message>
        <source>plot x %1 y %2 brightness %3</source>
        <translation>ieslēgt x %1 y %2 spilgtums %3</translation>
    </message>
    <message>
        <source>point x %1 y %2 brightness</source>
        <translation>diodes x %1 y %2 spilgtums</translation>
    </message>
    <message>
        <source>plot bar graph of %1 up to %2</source>
        <translation>parādīt %1 kā stabiņu līdz %2</translation>
    </message>
    <message>
        <source>brightness</source>
        <translation>spilgtums</translation>
    </message>
    <message>
        <source>set brightness %1</source>
        <translation>iestatīt spilgtumu uz %1</translation>
    </message>
    <message>
        <source>led enable %1</source>
        <translation>izmantot diodes %1</translation>
    </message>
    <message>
        <source>stop animation</source>
        <translation>apturēt animāciju</translation>
    </message>
    <message>
        <source>set display mode %1</source>
        <translation>iestatīt ekrāna režīmu %1</translation>
    </message>
    <message>
        <source>every %1 ms</source>
        <translation>ik pēc %1 ms</translation>
    </message>
    <message>
        <source>pick random %1 to %2</source>
        <translation>nejaušs skaitlis no %1 līdz %2</translation>
    </message>
    <message>
        <source>pick random true or false</source>
        <translation>nejauši patiess vai aplams</translation>
    </message>
    <message>
        <source>min of %1 and %2</source>
        <translation>mazākais no %1 un %2</translation>
    </message>
    <message>
        <source>max of %1 and %2</source>
        <translation>lielākais no %1 un %2</translation>
    </message>
    <message>
        <source>absolute of %1</source>
        <translation>modulis no %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>noapaļot %1</translation>
    </message>
    <message>
        <source>round down %1</source>
        <translation>noapaļot uz leju %1</translation>
    </message>
    <message>
        <source>round up %1</source>
        <translation>noapaļot uz augšu %1</translation>
    </message>
    <message>
        <source>whole part of %1</source>
        <translation>veselā daļa no %1</translation>
    </message>
    <message>
        <source>square root of %1</source>
        <translation>kvadrātsakne no %1</translation>
    </message>
    <message>
        <source>%1 whole ÷ %2</source>
        <extracomment>Divides, and leaves out the decimals.</extracomment>
        <translation>%1 ÷ %2 veselā daļa</translation>
    </message>
    <message>
        <source>constrain %1 between %2 and %3</source>
        <translation>ierobežot %1 starp %2 un %3</translation>
    </message>
    <message>
        <source>map %1 from low %2 high %3 to low %4 high %5</source>
        <translation>pārrēķināt %1 no skalas %2 līdz %3 uz skalu %4 līdz %5</translation>
    </message>
    <message>
        <source>%1 add value %2 to end</source>
        <extracomment>%1 is a list, here and in the next labels.</extracomment>
        <translation>%1 beigās ielikt %2</translation>
    </message>
    <message>
        <source>%1 insert %2 at beginning</source>
        <translation>%1 sākumā ielikt %2</translation>
    </message>
    <message>
        <source>%1 insert at %2 value %3</source>
        <translation>%1 vietā %2 iespraust %3</translation>
    </message>
    <message>
        <source>get and remove last value from %1</source>
        <translation>nolasīt un izņemt pēdējo no %1</translation>
    </message>
    <message>
        <source>remove last value from %1</source>
        <translation>izņemt pēdējo no %1</translation>
    </message>
    <message>
        <source>get and remove first value from %1</source>
        <translation>nolasīt un izņemt pirmo no %1</translation>
    </message>
    <message>
        <source>remove first value from %1</source>
        <translation>izņemt pirmo no %1</translation>
    </message>
    <message>
        <source>%1 get and remove value at %2</source>
        <translation>%1 nolasīt un izņemt vērtību vietā %2</translation>
    </message>
    <message>
        <source>%1 remove value at %2</source>
        <translation>%1 izņemt vērtību vietā %2</translation>
    </message>
    <message>
        <source>%1 find index of %2</source>
        <translation>%1 atrast %2 indeksu</translation>
    </message>
    <message>
        <source>reverse %1</source>
        <translation>apgriezt %1 otrādi</translation>
    </message>
    <message>
        <source>get random value from %1</source>
        <translation>nejauša vērtība no %1</translation>
    </message>
    <message>
        <source>char from %1 at %2</source>
        <translation>teksta %1 zīme vietā %2</translation>
    </message>
    <message>
        <source>%1 includes %2</source>
        <translation>%1 satur %2</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ir tukšs</translation>
    </message>
    <message>
        <source>split %1 at %2</source>
        <translation>sadalīt %1 pie katra %2</translation>
    </message>
    <message>
        <source>substring of %1 from %2 of length %3</source>
        <translation>teksta %1 daļa no vietas %2 ar garumu %3</translation>
    </message>
    <message>
        <source>parse to number %1</source>
        <translation>pārvērst %1 par skaitli</translation>
    </message>
    <message>
        <source>convert %1 to text</source>
        <translation>pārvērst %1 par tekstu</translation>
    </message>
    <message>
        <source>create sprite at x %1 y %2</source>
        <translation>izveidot gariņu x %1 y %2</translation>
    </message>
    <message>
        <source>%1 move by %2</source>
        <extracomment>%1 is a sprite, here and in the next labels.</extracomment>
        <translation>%1 pārvietot par %2</translation>
    </message>
    <message>
        <source>%1 turn %2 by (°) %3</source>
        <translation>%1 pagriezt %2 par (°) %3</translation>
    </message>
    <message>
        <source>%1 set %2 to %3</source>
        <translation>%1 iestatīt %2 uz %3</translation>
    </message>
    <message>
        <source>%1 change %2 by %3</source>
        <translation>%1 mainīt %2 par %3</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%2 is &quot;x&quot;, &quot;brightness&quot; or the like.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 if on edge, bounce</source>
        <translation>%1 ja pie malas, atlēkt</translation>
    </message>
    <message>
        <source>is %1 touching %2</source>
        <translation>%1 pieskaras %2</translation>
    </message>
    <message>
        <source>is %1 touching edge</source>
        <translation>%1 pieskaras malai</translation>
    </message>
    <message>
        <source>is %1 deleted</source>
        <translation>%1 ir izdzēsts</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>dzēst %1</translation>
    </message>
    <message>
        <source>score</source>
        <translation>rezultāts</translation>
    </message>
    <message>
        <source>set score %1</source>
        <translation>iestatīt rezultātu uz %1</translation>
    </message>
    <message>
        <source>change score by %1</source>
        <translation>mainīt rezultātu par %1</translation>
    </message>
    <message>
        <source>set life %1</source>
        <translation>iestatīt dzīvības uz %1</translation>
    </message>
    <message>
        <source>add life %1</source>
        <translation>pieskaitīt dzīvības %1</translation>
    </message>
    <message>
        <source>remove life %1</source>
        <translation>atņemt dzīvības %1</translation>
    </message>
    <message>
        <source>start countdown (ms) %1</source>
        <translation>sākt laika atskaiti (ms) %1</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>beigt spēli</translation>
    </message>
    <message>
        <source>is game over</source>
        <translation>spēle ir beigusies</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>spēle notiek</translation>
    </message>
    <message>
        <source>is paused</source>
        <translation>spēlē ir pauze</translation>
    </message>
    <message>
        <source>pause game</source>
        <translation>ieslēgt spēles pauzi</translation>
    </message>
    <message>
        <source>resume game</source>
        <translation>turpināt spēli</translation>
    </message>
    <message>
        <source>create image %1</source>
        <translation>izveidot attēlu %1</translation>
    </message>
    <message>
        <source>create big image %1</source>
        <translation>izveidot lielu attēlu %1</translation>
    </message>
    <message>
        <source>icon image %1</source>
        <translation>ikonas attēls %1</translation>
    </message>
    <message>
        <source>arrow image %1</source>
        <translation>bultas attēls %1</translation>
    </message>
    <message>
        <source>show image %1 at offset %2</source>
        <translation>parādīt attēlu %1 ar nobīdi %2</translation>
    </message>
    <message>
        <source>scroll image %1 with offset %2 and interval (ms) %3</source>
        <translation>ritināt attēlu %1 par %2 ik pēc (ms) %3</translation>
    </message>
    <message>
        <source>serial write line %1</source>
        <translation>sūtīt uz portu rindu %1</translation>
    </message>
    <message>
        <source>serial write string %1</source>
        <translation>sūtīt uz portu tekstu %1</translation>
    </message>
    <message>
        <source>serial write number %1</source>
        <translation>sūtīt uz portu skaitli %1</translation>
    </message>
    <message>
        <source>serial write value %1 = %2</source>
        <translation>sūtīt uz portu vērtību %1 = %2</translation>
    </message>
    <message>
        <source>print %1</source>
        <translation>izvadīt %1</translation>
    </message>
    <message>
        <source>run in background</source>
        <translation>izpildīt fonā</translation>
    </message>
    <message>
        <source>millis (ms)</source>
        <translation>milisekundes (ms)</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>sākt no sākuma</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>sirds</translation>
    </message>
    <message>
        <source>small heart</source>
        <translation>maza sirds</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>jā</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nē</translation>
    </message>
    <message>
        <source>happy</source>
        <translation>priecīga seja</translation>
    </message>
    <message>
        <source>sad</source>
        <translation>skumja seja</translation>
    </message>
    <message>
        <source>confused</source>
        <translation>apjukusi seja</translation>
    </message>
    <message>
        <source>angry</source>
        <translation>dusmīga seja</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>aizmigusi seja</translation>
    </message>
    <message>
        <source>surprised</source>
        <translation>pārsteigta seja</translation>
    </message>
    <message>
        <source>silly</source>
        <translation>jocīga seja</translation>
    </message>
    <message>
        <source>fabulous</source>
        <translation>stilīga seja</translation>
    </message>
    <message>
        <source>meh</source>
        <translation>vienaldzīga seja</translation>
    </message>
    <message>
        <source>t-shirt</source>
        <translation>T krekls</translation>
    </message>
    <message>
        <source>roller skate</source>
        <translation>skrituļslida</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>pīle</translation>
    </message>
    <message>
        <source>house</source>
        <translation>māja</translation>
    </message>
    <message>
        <source>tortoise</source>
        <translation>bruņurupucis</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>tauriņš</translation>
    </message>
    <message>
        <source>stick figure</source>
        <translation>cilvēciņš</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>spoks</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>zobens</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>žirafe</translation>
    </message>
    <message>
        <source>skull</source>
        <translation>galvaskauss</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>lietussargs</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>čūska</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>trusis</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>govs</translation>
    </message>
    <message>
        <source>quarter note</source>
        <translation>ceturtdaļnots</translation>
    </message>
    <message>
        <source>eighth note</source>
        <translation>astotdaļnots</translation>
    </message>
    <message>
        <source>pitchfork</source>
        <translation>dakšas</translation>
    </message>
    <message>
        <source>target</source>
        <translation>mērķis</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>trijstūris</translation>
    </message>
    <message>
        <source>left triangle</source>
        <translation>kreisais trijstūris</translation>
    </message>
    <message>
        <source>chess board</source>
        <translation>šaha galdiņš</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>rombs</translation>
    </message>
    <message>
        <source>small diamond</source>
        <translation>mazs rombs</translation>
    </message>
    <message>
        <source>square</source>
        <translation>kvadrāts</translation>
    </message>
    <message>
        <source>small square</source>
        <translation>mazs kvadrāts</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>šķēres</translation>
    </message>
    <message>
        <source>north</source>
        <translation>ziemeļi</translation>
    </message>
    <message>
        <source>north east</source>
        <translation>ziemeļaustrumi</translation>
    </message>
    <message>
        <source>east</source>
        <translation>austrumi</translation>
    </message>
    <message>
        <source>south east</source>
        <translation>dienvidaustrumi</translation>
    </message>
    <message>
        <source>south</source>
        <translation>dienvidi</translation>
    </message>
    <message>
        <source>south west</source>
        <translation>dienvidrietumi</translation>
    </message>
    <message>
        <source>west</source>
        <translation>rietumi</translation>
    </message>
    <message>
        <source>north west</source>
        <translation>ziemeļrietumi</translation>
    </message>
    <message>
        <source>prelude</source>
        <translation>prelūdija</translation>
    </message>
    <message>
        <source>ode</source>
        <translation>oda</translation>
    </message>
    <message>
        <source>ringtone</source>
        <translation>zvana signāls</translation>
    </message>
    <message>
        <source>birthday</source>
        <translation>dzimšanas diena</translation>
    </message>
    <message>
        <source>wedding</source>
        <translation>kāzas</translation>
    </message>
    <message>
        <source>funeral</source>
        <translation>bēres</translation>
    </message>
    <message>
        <source>punchline</source>
        <translation>joks</translation>
    </message>
    <message>
        <source>baddy</source>
        <translation>ļaundaris</translation>
    </message>
    <message>
        <source>chase</source>
        <translation>pakaļdzīšanās</translation>
    </message>
    <message>
        <source>jump up</source>
        <translation>lēciens augšup</translation>
    </message>
    <message>
        <source>jump down</source>
        <translation>lēciens lejup</translation>
    </message>
    <message>
        <source>power up</source>
        <translation>ieslēgšanās</translation>
    </message>
    <message>
        <source>power down</source>
        <translation>izslēgšanās</translation>
    </message>
    <message>
        <source>shake</source>
        <translation>sakratīts</translation>
    </message>
    <message>
        <source>logo up</source>
        <translation>logo augšā</translation>
    </message>
    <message>
        <source>logo down</source>
        <translation>logo apakšā</translation>
    </message>
    <message>
        <source>tilt left</source>
        <translation>sasvērts pa kreisi</translation>
    </message>
    <message>
        <source>tilt right</source>
        <translation>sasvērts pa labi</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>nospiests</translation>
    </message>
    <message>
        <source>touched</source>
        <translation>aizskarts</translation>
    </message>
    <message>
        <source>released</source>
        <translation>atlaists</translation>
    </message>
    <message>
        <source>long pressed</source>
        <translation>ilgi nospiests</translation>
    </message>
    <message>
        <source>right</source>
        <translation>pa labi</translation>
    </message>
    <message>
        <source>left</source>
        <translation>pa kreisi</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>virziens</translation>
    </message>
    <message>
        <source>blink</source>
        <translation>mirgošana</translation>
    </message>
    <message>
        <source>black and white</source>
        <translation>melnbalts</translation>
    </message>
    <message>
        <source>greyscale</source>
        <translation>pelēkie toņi</translation>
    </message>
    <message>
        <source>until done</source>
        <translation>līdz galam</translation>
    </message>
    <message>
        <source>in background</source>
        <translation>fonā</translation>
    </message>
    <message>
        <source>looping in background</source>
        <translation>atkārtoti fonā</translation>
    </message>
    <message>
        <source>once</source>
        <translation>vienreiz</translation>
    </message>
    <message>
        <source>once in background</source>
        <translation>vienreiz fonā</translation>
    </message>
    <message>
        <source>forever in background</source>
        <translation>nepārtraukti fonā</translation>
    </message>
    <message>
        <source>all</source>
        <translation>jebkuru</translation>
    </message>
    <message>
        <source>foreground</source>
        <translation>priekšplānā</translation>
    </message>
    <message>
        <source>background</source>
        <translation>fonā skanošo</translation>
    </message>
    <message>
        <source>comment…</source>
        <extracomment>Stands on a yellow block that has no words yet.</extracomment>
        <translation>komentārs…</translation>
    </message>
    <message>
        <source>acceleration (mg) %1</source>
        <extracomment>%1 is &quot;x&quot;, &quot;y&quot;, &quot;z&quot; or &quot;strength&quot;.</extracomment>
        <translation>paātrinājums (mg) %1</translation>
    </message>
    <message>
        <source>rotation (°) %1</source>
        <translation>pagrieziens (°) %1</translation>
    </message>
    <message>
        <source>light level</source>
        <translation>gaismas līmenis</translation>
    </message>
    <message>
        <source>temperature (°C)</source>
        <translation>temperatūra (°C)</translation>
    </message>
    <message>
        <source>compass heading (°)</source>
        <translation>kompasa virziens (°)</translation>
    </message>
    <message>
        <source>calibrate compass</source>
        <translation>kalibrēt kompasu</translation>
    </message>
    <message>
        <source>magnetic force (µT) %1</source>
        <translation>magnētiskais lauks (µT) %1</translation>
    </message>
    <message>
        <source>sound level</source>
        <translation>skaņas līmenis</translation>
    </message>
    <message>
        <source>on %1 sound</source>
        <extracomment>%1 is &quot;loud&quot; or &quot;quiet&quot;, here and in the next label.</extracomment>
        <translation>kad kļūst %1</translation>
    </message>
    <message>
        <source>set %1 sound threshold to %2</source>
        <translation>iestatīt slieksni %1 uz %2</translation>
    </message>
    <message>
        <source>sound %1</source>
        <translation>skaņa %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 Hz, volume %4 to %5, %6 ms %7 %8</source>
        <extracomment>%1 is a wave&apos;s shape, %7 an effect such as vibrato, and %8 how the tone glides.</extracomment>
        <translation>%1 no %2 līdz %3 Hz, skaļums no %4 līdz %5, %6 ms %7 %8</translation>
    </message>
    <message>
        <source>sound is playing</source>
        <translation>skan skaņa</translation>
    </message>
    <message>
        <source>music on %1</source>
        <extracomment>%1 is &quot;melody started&quot; or the like.</extracomment>
        <translation>mūzika: kad %1</translation>
    </message>
    <message>
        <source>wait (µs) %1</source>
        <translation>gaidīt (µs) %1</translation>
    </message>
    <message>
        <source>digital read pin %1</source>
        <translation>digitāli nolasīt kontaktu %1</translation>
    </message>
    <message>
        <source>digital write pin %1 to %2</source>
        <translation>digitāli iestatīt kontaktu %1 uz %2</translation>
    </message>
    <message>
        <source>analog read pin %1</source>
        <translation>analogi nolasīt kontaktu %1</translation>
    </message>
    <message>
        <source>analog write pin %1 to %2</source>
        <translation>analogi iestatīt kontaktu %1 uz %2</translation>
    </message>
    <message>
        <source>servo write pin %1 to %2</source>
        <translation>iestatīt servomotoru kontaktā %1 uz %2</translation>
    </message>
    <message>
        <source>radio set group %1</source>
        <translation>radio: izvēlēties grupu %1</translation>
    </message>
    <message>
        <source>radio send number %1</source>
        <translation>radio: sūtīt skaitli %1</translation>
    </message>
    <message>
        <source>radio send value %1 = %2</source>
        <translation>radio: sūtīt vērtību %1 = %2</translation>
    </message>
    <message>
        <source>radio send string %1</source>
        <translation>radio: sūtīt tekstu %1</translation>
    </message>
    <message>
        <source>on radio received number</source>
        <extracomment>The name of a variable follows, here and in the next two labels.</extracomment>
        <translation>kad radio saņem skaitli</translation>
    </message>
    <message>
        <source>on radio received value</source>
        <translation>kad radio saņem vērtību</translation>
    </message>
    <message>
        <source>on radio received string</source>
        <translation>kad radio saņem tekstu</translation>
    </message>
    <message>
        <source>screen up</source>
        <translation>ekrāns augšā</translation>
    </message>
    <message>
        <source>screen down</source>
        <translation>ekrāns lejā</translation>
    </message>
    <message>
        <source>free fall</source>
        <translation>brīvais kritiens</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>stiprums</translation>
    </message>
    <message>
        <source>pitch</source>
        <extracomment>Leaning forwards or backwards.</extracomment>
        <translation>uz priekšu</translation>
    </message>
    <message>
        <source>roll</source>
        <extracomment>Leaning to a side.</extracomment>
        <translation>uz sāniem</translation>
    </message>
    <message>
        <source>loud</source>
        <translation>skaļš</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>kluss</translation>
    </message>
    <message>
        <source>giggle</source>
        <extracomment>The names of ready-made sounds.</extracomment>
        <translation>ķiķināšana</translation>
    </message>
    <message>
        <source>hello</source>
        <translation>sveiciens</translation>
    </message>
    <message>
        <source>mysterious</source>
        <translation>noslēpumaina</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>slīdēšana</translation>
    </message>
    <message>
        <source>soaring</source>
        <translation>planēšana</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>atspere</translation>
    </message>
    <message>
        <source>twinkle</source>
        <translation>mirdzēšana</translation>
    </message>
    <message>
        <source>yawn</source>
        <translation>žāvas</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>sinusoīda</translation>
    </message>
    <message>
        <source>sawtooth</source>
        <translation>zāģis</translation>
    </message>
    <message>
        <source>triangle wave</source>
        <translation>trijstūris</translation>
    </message>
    <message>
        <source>square wave</source>
        <translation>taisnstūris</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>troksnis</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>bez efekta</translation>
    </message>
    <message>
        <source>warble</source>
        <translation>trilleris</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>lineāri</translation>
    </message>
    <message>
        <source>curve</source>
        <translation>pa līkni</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>logaritmiski</translation>
    </message>
    <message>
        <source>melody note played</source>
        <translation>nospēlēta melodijas nots</translation>
    </message>
    <message>
        <source>melody started</source>
        <translation>melodija sākas</translation>
    </message>
    <message>
        <source>melody ended</source>
        <translation>melodija beidzas</translation>
    </message>
    <message>
        <source>melody repeated</source>
        <translation>melodija atkārtojas</translation>
    </message>
    <message>
        <source>background melody note played</source>
        <translation>nospēlēta fona melodijas nots</translation>
    </message>
    <message>
        <source>background melody started</source>
        <translation>fona melodija sākas</translation>
    </message>
    <message>
        <source>background melody ended</source>
        <translation>fona melodija beidzas</translation>
    </message>
    <message>
        <source>background melody repeated</source>
        <translation>fona melodija atkārtojas</translation>
    </message>
    <message>
        <source>background melody paused</source>
        <translation>fona melodija ir apturēta</translation>
    </message>
    <message>
        <source>background melody resumed</source>
        <translation>fona melodija turpinās</translation>
    </message>
</context>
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
        <translation>Tieši pirms sadursmes</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Mainīgie</translation>
    </message>
    <message>
        <source>Requirements</source>
        <extracomment>Opens the list of what the game must do. About 16 letters fit.</extracomment>
        <translation>Prasības</translation>
    </message>
    <message>
        <source>Take it home</source>
        <extracomment>Saves the program so that it runs outside Snake School. About 16 letters fit.</extracomment>
        <translation>Ņemt uz mājām</translation>
    </message>
    <message>
        <source>Try it</source>
        <extracomment>Opens a copy of the program, to experiment on. About 12 letters fit.</extracomment>
        <translation>Izmēģini</translation>
    </message>
    <message>
        <source>Play your game</source>
        <translation>Uzspēlē savu spēli</translation>
    </message>
    <message>
        <source>Blocks</source>
        <extracomment>The two sides of a switch, for how the program is shown. One short word each.</extracomment>
        <translation>Bloki</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Teksts</translation>
    </message>
    <message>
        <source>This step</source>
        <extracomment>The toolbox&apos;s drawer with the blocks that are needed now. Two short words.</extracomment>
        <translation>Šis solis</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Visi bloki</translation>
    </message>
    <message>
        <source>Make a variable</source>
        <translation>Izveidot mainīgo</translation>
    </message>
    <message>
        <source>Make a function</source>
        <translation>Izveidot funkciju</translation>
    </message>
    <message>
        <source>Next block</source>
        <extracomment>Runs one block of the program.</extracomment>
        <translation>Nākamais bloks</translation>
    </message>
    <message>
        <source>Previous block</source>
        <translation>Iepriekšējais bloks</translation>
    </message>
    <message>
        <source>Stop here</source>
        <extracomment>In a block&apos;s menu: the program is to pause when it comes to this block.</extracomment>
        <translation>Apstāties šeit</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dublēt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Dzēst</translation>
    </message>
</context>
<context>
    <name>Category</name>
    <message>
        <source>Basic</source>
        <extracomment>The drawers of the toolbox have about ten letters of room.</extracomment>
        <translation>Pamati</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Ievade</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Mūzika</translation>
    </message>
    <message>
        <source>LED</source>
        <translation>Diodes</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zīmēšana</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Cikli</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Loģika</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Mainīgie</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>Matemātika</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funkcijas</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Saraksti</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Teksts</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spēle</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Attēli</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Kontakti</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Datu ports</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Vadība</translation>
    </message>
</context>
<context>
    <name>CheckChoices</name>
    <message>
        <source>Pictures and text</source>
        <translation>Attēli un teksts</translation>
    </message>
    <message>
        <source>It shows the same pictures as this step&apos;s program</source>
        <translation>Tā rāda tos pašus attēlus, ko šī soļa programma</translation>
    </message>
    <message>
        <source>It shows the same pictures, in the same colours</source>
        <translation>Tā rāda tos pašus attēlus tajās pašās krāsās</translation>
    </message>
    <message>
        <source>It writes the same text as this step&apos;s program</source>
        <translation>Tā raksta to pašu tekstu, ko šī soļa programma</translation>
    </message>
    <message>
        <source>Only the snake&apos;s head is shown</source>
        <translation>Redzama tikai čūskas galva</translation>
    </message>
    <message>
        <source>Only the starting snake is shown</source>
        <translation>Redzama tikai čūska sākuma vietā</translation>
    </message>
    <message>
        <source>The border has no gap</source>
        <translation>Rāmī nav spraugu</translation>
    </message>
    <message>
        <source>The head has a colour of its own</source>
        <translation>Galvai ir sava krāsa</translation>
    </message>
    <message>
        <source>Moving and steering</source>
        <translation>Kustība un vadība</translation>
    </message>
    <message>
        <source>The snake gains a new head</source>
        <translation>Čūska iegūst jaunu galvu</translation>
    </message>
    <message>
        <source>The snake moves one cell</source>
        <translation>Čūska pavirzās par vienu rūtiņu</translation>
    </message>
    <message>
        <source>A picture waits for a press</source>
        <translation>Attēls gaida pogas nospiešanu</translation>
    </message>
    <message>
        <source>The snake sets off and keeps moving</source>
        <translation>Čūska sāk kustēties un turpina</translation>
    </message>
    <message>
        <source>The snake is not too fast</source>
        <translation>Čūska nav pārāk ātra</translation>
    </message>
    <message>
        <source>Button A turns the snake left</source>
        <translation>Poga A pagriež čūsku pa kreisi</translation>
    </message>
    <message>
        <source>Button B turns the snake right</source>
        <translation>Poga B pagriež čūsku pa labi</translation>
    </message>
    <message>
        <source>The up arrow steers the snake</source>
        <translation>Augšupvērstā bultiņa vada čūsku</translation>
    </message>
    <message>
        <source>All four arrows steer the snake</source>
        <translation>Visas četras bultiņas vada čūsku</translation>
    </message>
    <message>
        <source>The snake cannot go backwards</source>
        <translation>Čūska nevar iet atpakaļ</translation>
    </message>
    <message>
        <source>The snake can go backwards</source>
        <translation>Čūska var iet atpakaļ</translation>
    </message>
    <message>
        <source>Two quick presses do not turn the snake round</source>
        <translation>Divi ātri spiedieni neapgriež čūsku</translation>
    </message>
    <message>
        <source>A short press counts</source>
        <translation>Īss spiediens tiek ieskaitīts</translation>
    </message>
    <message>
        <source>The snake comes back on the other side</source>
        <translation>Čūska atgriežas no otras puses</translation>
    </message>
    <message>
        <source>Other keys change nothing</source>
        <translation>Citi taustiņi neko nemaina</translation>
    </message>
    <message>
        <source>Q ends the program</source>
        <translation>Q beidz programmu</translation>
    </message>
    <message>
        <source>The cursor is hidden during the game</source>
        <translation>Spēles laikā kursors ir paslēpts</translation>
    </message>
    <message>
        <source>The space bar pauses the game</source>
        <translation>Atstarpes taustiņš aptur spēli</translation>
    </message>
    <message>
        <source>The end of a game</source>
        <translation>Spēles beigas</translation>
    </message>
    <message>
        <source>The top wall ends the game</source>
        <translation>Augšējā siena beidz spēli</translation>
    </message>
    <message>
        <source>Each wall ends the game</source>
        <translation>Katra siena beidz spēli</translation>
    </message>
    <message>
        <source>The game ends when the snake bites itself</source>
        <translation>Spēle beidzas, kad čūska sev iekož</translation>
    </message>
    <message>
        <source>A crash brings a text</source>
        <translation>Pēc sadursmes parādās teksts</translation>
    </message>
    <message>
        <source>The picture blinks after a crash</source>
        <translation>Pēc sadursmes attēls mirgo</translation>
    </message>
    <message>
        <source>A crash ends the program</source>
        <translation>Sadursme beidz programmu</translation>
    </message>
    <message>
        <source>A new game begins like the first</source>
        <translation>Jauna spēle sākas tāpat kā pirmā</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Skaņas</translation>
    </message>
    <message>
        <source>Each move has a tone</source>
        <translation>Katram gājienam ir tonis</translation>
    </message>
    <message>
        <source>A turn has a tone of its own</source>
        <translation>Pagriezienam ir savs tonis</translation>
    </message>
    <message>
        <source>The start has a tone of its own</source>
        <translation>Sākumam ir savs tonis</translation>
    </message>
    <message>
        <source>A crash has a tone of its own</source>
        <translation>Sadursmei ir savs tonis</translation>
    </message>
    <message>
        <source>Eating has a tone of its own</source>
        <translation>Ēšanai ir savs tonis</translation>
    </message>
    <message>
        <source>The tone rises as the snake goes up</source>
        <translation>Tonis kāpj, kad čūska iet uz augšu</translation>
    </message>
    <message>
        <source>A good game ends with a fanfare</source>
        <translation>Laba spēle beidzas ar fanfarām</translation>
    </message>
    <message>
        <source>Food and score</source>
        <translation>Barība un rezultāts</translation>
    </message>
    <message>
        <source>One piece of food appears and stays put</source>
        <translation>Parādās viens kumoss un paliek savā vietā</translation>
    </message>
    <message>
        <source>The food has a colour of its own</source>
        <translation>Barībai ir sava krāsa</translation>
    </message>
    <message>
        <source>Food never lands on the snake</source>
        <translation>Barība nekad nenonāk uz čūskas</translation>
    </message>
    <message>
        <source>Food lands in a random place</source>
        <translation>Barība nonāk nejaušā vietā</translation>
    </message>
    <message>
        <source>The snake grows when it eats</source>
        <translation>Čūska aug, kad tā ēd</translation>
    </message>
    <message>
        <source>A full playfield does not freeze the program</source>
        <translation>Pilns laukums neiesaldē programmu</translation>
    </message>
    <message>
        <source>The food blinks</source>
        <translation>Barība mirgo</translation>
    </message>
    <message>
        <source>The food is dimmer than the snake</source>
        <translation>Barība spīd vājāk nekā čūska</translation>
    </message>
    <message>
        <source>A second piece of food sometimes appears</source>
        <translation>Dažreiz parādās otrs kumoss</translation>
    </message>
    <message>
        <source>The score is shown each time the snake eats</source>
        <translation>Rezultāts ir redzams katru reizi, kad čūska ēd</translation>
    </message>
    <message>
        <source>The score is shown at the end</source>
        <translation>Rezultāts ir redzams beigās</translation>
    </message>
    <message>
        <source>The snake finds the food by itself</source>
        <translation>Čūska pati atrod barību</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Paātrināšanās</translation>
    </message>
    <message>
        <source>Eating makes the snake faster</source>
        <translation>Ēšana padara čūsku ātrāku</translation>
    </message>
    <message>
        <source>The snake gets faster as it moves</source>
        <translation>Čūska kustoties kļūst ātrāka</translation>
    </message>
    <message>
        <source>The speed has a limit</source>
        <translation>Ātrumam ir robeža</translation>
    </message>
    <message>
        <source>A new game starts slowly again</source>
        <translation>Jauna spēle atkal sākas lēni</translation>
    </message>
    <message>
        <source>The game starts faster than usual</source>
        <translation>Spēle sākas ātrāk nekā parasti</translation>
    </message>
    <message>
        <source>A text shows the speed</source>
        <translation>Teksts rāda ātrumu</translation>
    </message>
    <message>
        <source>What the game has by now, so that Check expects it</source>
        <translation>Kas spēlē jau ir, lai pārbaude ar to rēķinātos</translation>
    </message>
    <message>
        <source>A start screen</source>
        <translation>Sākuma ekrāns</translation>
    </message>
    <message>
        <source>Edges that the snake goes through</source>
        <translation>Malas, kurām čūska iet cauri</translation>
    </message>
    <message>
        <source>Food on the playfield</source>
        <translation>Barība laukumā</translation>
    </message>
    <message>
        <source>A snake that eats</source>
        <translation>Čūska, kas ēd</translation>
    </message>
</context>
<context>
    <name>ClassFolder</name>
    <message numerus="yes">
        <source>A class can have at most %n pupil(s).</source>
        <translation>
            <numerusform>Klasē var būt ne vairāk kā %n skolēns.</numerusform>
            <numerusform>Klasē var būt ne vairāk kā %n skolēni.</numerusform>
            <numerusform>Klasē var būt ne vairāk kā %n skolēnu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The class in %1 has been deleted.</source>
        <translation>Klase mapē %1 ir izdzēsta.</translation>
    </message>
    <message>
        <source>There is a class in %1 already. Choose another folder.</source>
        <translation>Mapē %1 jau ir klase. Izvēlieties citu mapi.</translation>
    </message>
    <message>
        <source>A pupil needs a name.</source>
        <translation>Jānorāda skolēna vārds.</translation>
    </message>
    <message>
        <source>Another pupil is called %1 already.</source>
        <translation>Sarakstā jau ir skolēns ar vārdu %1.</translation>
    </message>
    <message>
        <source>That pupil is no longer in the class.</source>
        <translation>Šī skolēna klasē vairs nav.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Neizdevās izdzēst %1.</translation>
    </message>
    <message>
        <source>The class in %1 lies in the bin.</source>
        <translation>Klase mapē %1 atrodas atkritnē.</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>The folder %1 cannot be reached.</source>
        <translation>Mape %1 nav pieejama.</translation>
    </message>
    <message>
        <source>There is no class in the folder %1.</source>
        <translation>Mapē %1 nav klases.</translation>
    </message>
    <message>
        <source>The class list %1 comes from a newer Snake School.</source>
        <translation>Klases saraksts %1 ir no jaunākas Snake School versijas.</translation>
    </message>
    <message>
        <source>The class list %1 cannot be read. It may be damaged, or still being copied.</source>
        <translation>Klases sarakstu %1 nevar nolasīt. Varbūt tas ir bojāts vai vēl tiek kopēts.</translation>
    </message>
</context>
<context>
    <name>ClassQuestions</name>
    <message>
        <source>Keep</source>
        <extracomment>The answer that deletes nothing.</extracomment>
        <translation>Paturēt</translation>
    </message>
    <message>
        <source>Delete the pupil</source>
        <translation>Dzēst skolēnu</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Dzēst klasi</translation>
    </message>
    <message>
        <source>How pupils join</source>
        <translation>Kā skolēni pievienojas</translation>
    </message>
    <message>
        <source>The class folder is %1</source>
        <translation>Klases mape ir %1</translation>
    </message>
    <message>
        <source>From the bin, you can bring it all back for %1 days. What is erased for good cannot be brought back.</source>
        <translation>No atkritnes visu var atjaunot %1 dienu laikā. Neatgriezeniski izdzēsto atjaunot nevar.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>To nevarēs atsaukt.</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Pārvietot uz atkritni</translation>
    </message>
    <message>
        <source>Delete %1 from the class, with all their programs, results and answers? A partner keeps what they did together.</source>
        <translation>Vai izdzēst no klases skolēnu %1 kopā ar visām programmām, rezultātiem un atbildēm? Kopīgi paveiktais paliks pāriniekam.</translation>
    </message>
    <message>
        <source>Delete the class %1, with every pupil’s name, programs, results and answers?</source>
        <translation>Vai izdzēst klasi %1 kopā ar visu skolēnu vārdiem, programmām, rezultātiem un atbildēm?</translation>
    </message>
    <message>
        <source>If IT has set the school’s folder, pupils click their class and their name on the first screen. Otherwise, click “Join a class” once on each laptop, and choose the class folder or the folder round it. A pupil’s work follows them to any laptop.</source>
        <translation>Ja administrators ir iestatījis skolas mapi, skolēni pirmajā ekrānā izvēlas savu klasi un vārdu. Citādi katrā datorā vienreiz nospiediet „Pievienoties klasei” un izvēlieties klases mapi vai mapi, kurā tā atrodas. Skolēna darbs būs pieejams jebkurā datorā.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Dzēst neatgriezeniski</translation>
    </message>
</context>
<context>
    <name>CodeTools</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Saglabāts kā %1.</translation>
    </message>
</context>
<context>
    <name>ColourNames</name>
    <message>
        <source>black</source>
        <extracomment>This and the other colours stand alone, after a colon.</extracomment>
        <translation>melna</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>pelēka</translation>
    </message>
    <message>
        <source>white</source>
        <translation>balta</translation>
    </message>
    <message>
        <source>red</source>
        <translation>sarkana</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>oranža</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>dzeltena</translation>
    </message>
    <message>
        <source>green</source>
        <translation>zaļa</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>zila</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violeta</translation>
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
    <message>
        <source>Saves the files that run a program on the real thing.</source>
        <translation>Saglabā failus, ar kuriem programmu var palaist ārpus Snake School.</translation>
    </message>
    <message>
        <source>Saves the pupil&apos;s handout or the teacher&apos;s guide.</source>
        <translation>Saglabā skolēna darba lapas vai skolotāja ceļvedi.</translation>
    </message>
    <message>
        <source>Saves a class&apos;s results for a spreadsheet.</source>
        <translation>Saglabā klases rezultātus izklājlapai.</translation>
    </message>
    <message>
        <source>This command needs a folder.</source>
        <translation>Šai komandai jānorāda mape.</translation>
    </message>
    <message>
        <source>The output could not be written. Is the disk full?</source>
        <translation>Rezultātu neizdevās ierakstīt. Vai disks ir pilns?</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Pārbaude izturēta.</translation>
    </message>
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
    <message>
        <source>%1 is missing. Name a folder to save in.</source>
        <translation>Trūkst %1. Norādi mapi, kurā saglabāt.</translation>
    </message>
    <message>
        <source>Already there: %1. Choose another folder, or add %2 to overwrite.</source>
        <extracomment>%1 is a list of files, %2 an option of the command.</extracomment>
        <translation>Jau pastāv: %1. Izvēlies citu mapi vai pievieno %2, lai pārrakstītu.</translation>
    </message>
    <message>
        <source>%1 is missing. Name a PDF file to save.</source>
        <translation>Trūkst %1. Norādi PDF failu, kurā saglabāt.</translation>
    </message>
    <message>
        <source>%1 is already there, and is not a PDF. Choose another name.</source>
        <translation>%1 jau pastāv un nav PDF fails. Izvēlies citu nosaukumu.</translation>
    </message>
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
        <translation>Autopilots pieļāva sadursmi.</translation>
    </message>
    <message>
        <source>The autopilot was stopped.</source>
        <translation>Autopilots tika apturēts.</translation>
    </message>
    <message>
        <source>Only the autopilot can play here, so add %1. To play yourself, use %2.</source>
        <translation>Šeit var spēlēt tikai autopilots, tāpēc pievieno %1. Lai spēlētu bez autopilota, izmanto %2.</translation>
    </message>
    <message>
        <source>%1 is missing. Name a file to save as.</source>
        <translation>Trūkst %1. Norādiet failu, kurā saglabāt.</translation>
    </message>
    <message>
        <source>The course “%1” cannot be read from the class folder, so the work in it is left out.</source>
        <translation>Kursu „%1” nevar nolasīt no klases mapes, tāpēc tajā paveiktais nav iekļauts.</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 to %2, not “%3”.</source>
        <translation>%1 vērtībai jābūt skaitlim no 0 līdz %2, nevis „%3”.</translation>
    </message>
    <message>
        <source>“%1” is not a key press. Write the time in milliseconds, a colon, and a letter or one of: %2</source>
        <translation>„%1” nav taustiņa nospiešanas pieraksts. Raksti laiku milisekundēs, kolu un burtu vai vienu no šiem vārdiem: %2</translation>
    </message>
    <message>
        <source>There is no screen to open the window on.</source>
        <translation>Nav ekrāna, kurā atvērt logu.</translation>
    </message>
    <message>
        <source>(set aside)</source>
        <translation>(nolikts malā)</translation>
    </message>
    <message>
        <source>%1 is already there, and is not a PNG picture. Choose another name.</source>
        <translation>%1 jau pastāv un nav PNG attēls. Izvēlies citu nosaukumu.</translation>
    </message>
    <message>
        <source>This program has too many blocks for one picture.</source>
        <translation>Šajā programmā ir pārāk daudz bloku vienam attēlam.</translation>
    </message>
    <message>
        <source>Shows a micro:bit program as blocks.</source>
        <translation>Parāda micro:bit programmu kā blokus.</translation>
    </message>
    <message>
        <source>The course %1 has no blocks.</source>
        <translation>Kursā %1 nav bloku.</translation>
    </message>
    <message>
        <source>The name of the picture must end with .png.</source>
        <translation>Attēla nosaukumam jābeidzas ar .png.</translation>
    </message>
    <message>
        <source>Saves one pupil&apos;s page, for a parent.</source>
        <translation>Saglabā viena skolēna lapu vecākiem.</translation>
    </message>
    <message>
        <source>Choose either a stage with %1, or a lesson with %2.</source>
        <translation>Izvēlies vai nu posmu ar %1, vai stundu ar %2.</translation>
    </message>
    <message>
        <source>The class has no pupils.</source>
        <translation>Klasē nav skolēnu.</translation>
    </message>
    <message>
        <source>The course “%1” is not built in, and cannot be read from the class folder.</source>
        <translation>Kurss „%1” nav iebūvēts, un to nevar nolasīt no klases mapes.</translation>
    </message>
    <message>
        <source>The course “%1” has been taken back, or was never given to the class, so the work in it is left out. The work is kept, and counts again when you give the course to the class.</source>
        <translation>Kurss „%1” ir paņemts atpakaļ vai nekad nav iedots klasei, tāpēc tajā paveiktais nav iekļauts. Darbs ir saglabāts un atkal tiks ieskaitīts, kad kurss būs iedots klasei.</translation>
    </message>
    <message>
        <source>%1 is saved as CSV, whatever its name says. End the name with .csv, so that a spreadsheet opens it.</source>
        <translation>%1 ir saglabāts kā CSV neatkarīgi no nosaukuma. Lai tas atvērtos kā izklājlapa, nosaukumam jābeidzas ar .csv.</translation>
    </message>
    <message>
        <source>A pupil&apos;s page is a PDF, so it cannot be saved as %1. End the name with .pdf.</source>
        <translation>Skolēna lapa ir PDF, tāpēc to nevar saglabāt kā %1. Nosaukumam jābeidzas ar .pdf.</translation>
    </message>
    <message>
        <source>%1 is only for games that run in a browser.</source>
        <extracomment>%1 is an option of the command.</extracomment>
        <translation>%1 der tikai spēlēm, kas darbojas pārlūkā.</translation>
    </message>
    <message>
        <source>Snake %1 won.</source>
        <translation>Uzvarēja %1. čūska.</translation>
    </message>
    <message>
        <source>It was a draw.</source>
        <translation>Rezultāts bija neizšķirts.</translation>
    </message>
    <message>
        <source>Scores: %1 and %2. Moves: %3.</source>
        <translation>Rezultāti: %1 un %2. Gājieni: %3.</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <extracomment>%1 and %2 are options of a command.</extracomment>
        <translation>%1 darbojas tikai kopā ar %2.</translation>
    </message>
    <message>
        <source>Plays the autopilot cup, and prints its table.</source>
        <translation>Izspēlē autopilotu kausu un izvada tā tabulu.</translation>
    </message>
    <message>
        <source>This course has no autopilot challenge.</source>
        <translation>Šajā kursā nav autopilota izaicinājuma.</translation>
    </message>
</context>
<context>
    <name>CourseChange</name>
    <message>
        <source>The step that you were on is no longer in the course, so you go on here.</source>
        <translation>Soļa, kurā tu biji, kursā vairs nav, tāpēc tu turpini šeit.</translation>
    </message>
    <message>
        <source>Your teacher has added or changed this step.</source>
        <translation>Skolotājs šo soli ir pievienojis vai mainījis.</translation>
    </message>
    <message>
        <source>If your code does not fit, %1 gives you the program that this step starts from.</source>
        <extracomment>%1 is the name of the button Reset code.</extracomment>
        <translation>Ja tavs kods neder, poga „%1” iedos programmu, ar kuru šis solis sākas.</translation>
    </message>
</context>
<context>
    <name>CourseFolders</name>
    <message>
        <source>The course in %1 is too large: it may have 1000 files and 32 MB.</source>
        <translation>Kurss mapē %1 ir pārāk liels: atļauts ne vairāk kā 1000 failu un 32 MB.</translation>
    </message>
    <message>
        <source>Could not read %1.</source>
        <translation>Neizdevās nolasīt %1.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Neizdevās izdzēst %1.</translation>
    </message>
</context>
<context>
    <name>CoursePictures</name>
    <message>
        <source>The picture “%1” is not in the stage&apos;s folder.</source>
        <translation>Attēla „%1” nav posma mapē.</translation>
    </message>
    <message>
        <source>“%1” is not an SVG, PNG or JPEG picture.</source>
        <translation>„%1” nav SVG, PNG vai JPEG attēls.</translation>
    </message>
    <message>
        <source>The picture “%1” is too large or too intricate. Save it as a smaller PNG file.</source>
        <translation>Attēls „%1” ir pārāk liels vai sarežģīts. Saglabājiet to mazākā PNG failā.</translation>
    </message>
    <message>
        <source>The picture “%1” holds or points to other files. Save it as a PNG file.</source>
        <translation>Attēls „%1” satur citus failus vai saites uz tiem. Saglabājiet to PNG failā.</translation>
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
    <message>
        <source>The course’s texts and programs are too large together.</source>
        <translation>Kursa teksti un programmas kopā aizņem pārāk daudz vietas.</translation>
    </message>
</context>
<context>
    <name>CupGame</name>
    <message>
        <source>The snake filled the playfield.</source>
        <translation>Čūska aizpildīja laukumu.</translation>
    </message>
    <message>
        <source>The snake used all its moves.</source>
        <translation>Čūska izmantoja visus gājienus.</translation>
    </message>
    <message>
        <source>The snake crashed.</source>
        <translation>Čūskai notika sadursme.</translation>
    </message>
    <message>
        <source>The snake stopped moving.</source>
        <translation>Čūska pārstāja kustēties.</translation>
    </message>
    <message>
        <source>The program took too long over its moves.</source>
        <translation>Programmai gājieni prasīja pārāk daudz laika.</translation>
    </message>
    <message>
        <source>No snake was seen moving one cell at a time.</source>
        <translation>Nebija redzama čūska, kas kustas pa vienai rūtiņai.</translation>
    </message>
    <message>
        <source>The playfield stopped showing the course&apos;s game: one snake that moves one cell at a time, and one piece of food.</source>
        <translation>Laukums vairs nerādīja kursa spēli: vienu čūsku, kas kustas pa vienai rūtiņai, un vienu kumosu.</translation>
    </message>
    <message>
        <source>The food came near the snake&apos;s head far more often than by chance, so no meal counts.</source>
        <translation>Barība parādījās pie čūskas galvas daudz biežāk nekā nejauši, tāpēc neviens kumoss netiek skaitīts.</translation>
    </message>
</context>
<context>
    <name>CupResult</name>
    <message>
        <source>The snake never turned. Does the program have an autopilot?</source>
        <translation>Čūska ne reizi nepagriezās. Vai programmai ir autopilots?</translation>
    </message>
    <message>
        <source>In %1 of %2 games: %3</source>
        <extracomment>%3 is a sentence that says how they ended.</extracomment>
        <translation>%1 no %2 spēlēm: %3</translation>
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
        <translation>Šeit programma nevar gaidīt. Pārcel kodu, kas gaida, uz parastu funkciju.</translation>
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
    <message>
        <source>“await” works only inside a function that has “async” before it.</source>
        <translation>„await” darbojas tikai tādā funkcijā, kurai priekšā ir „async”.</translation>
    </message>
    <message>
        <source>“%1” needs a function to call later. Give it the name of a function, without () after the name.</source>
        <extracomment>%1 is a call such as setTimeout.</extracomment>
        <translation>„%1” gaida funkciju, ko izsaukt vēlāk. Norādi funkcijas nosaukumu, bet neraksti aiz tā ().</translation>
    </message>
    <message>
        <source>To run a sketch of your own, Snake School needs a C++ compiler. Ask your teacher to install the package g++.</source>
        <translation>Lai palaistu tavu skici, lietotnei Snake School vajag C++ kompilatoru. Palūdz, lai skolotājs instalē pakotni g++.</translation>
    </message>
    <message>
        <source>“%1” is given too few or too many values. Count what is between its ( ).</source>
        <extracomment>%1 is the name of a function.</extracomment>
        <translation>Funkcijai „%1” ir dots par maz vai par daudz vērtību. Saskaiti, cik to ir iekavās ( ).</translation>
    </message>
    <message>
        <source>A value here is of the wrong kind, such as a text where a number is needed.</source>
        <translation>Kādai vērtībai šeit ir nepareizs tips, piemēram, skaitļa vietā ir teksts.</translation>
    </message>
    <message>
        <source>“%1” is a function. To call it, write “%1()”.</source>
        <translation>„%1” ir funkcija. Lai to izsauktu, raksti „%1()”.</translation>
    </message>
    <message>
        <source>Something made with “const” cannot be changed. Remove “const” where it is made.</source>
        <translation>To, kas izveidots ar „const”, nevar mainīt. Izdzēs „const” vietā, kur to izveido.</translation>
    </message>
    <message>
        <source>Every sketch needs a function that begins “void %1()”. This one has none.</source>
        <extracomment>%1 is setup or loop. A sketch is an Arduino program.</extracomment>
        <translation>Katrā skicē vajag funkciju, kas sākas ar „void %1()”. Šajā skicē tādas nav.</translation>
    </message>
    <message>
        <source>This line must be inside a function, such as setup or loop. Is there a “}” too many above it?</source>
        <translation>Šai rindiņai jābūt kādā funkcijā, piemēram, setup vai loop. Vai virs tās nav lieka „}”?</translation>
    </message>
    <message>
        <source>There are more values here than there is room for.</source>
        <translation>Šeit ir vairāk vērtību, nekā var ietilpt.</translation>
    </message>
    <message>
        <source>The length of this array must be a number, or a name made with “const”.</source>
        <translation>Šī masīva garumam jābūt skaitlim vai nosaukumam, kas izveidots ar „const”.</translation>
    </message>
    <message>
        <source>The “case” above this one makes a variable. Put { } around its lines.</source>
        <translation>Iepriekšējā „case” daļā tiek izveidots mainīgais. Ieliec tās rindiņas iekavās { }.</translation>
    </message>
    <message>
        <source>Something here is not right C++. Look closely at this line and the one before it.</source>
        <translation>Kaut kas šeit neatbilst valodas C++ noteikumiem. Rūpīgi apskati šo un iepriekšējo rindiņu.</translation>
    </message>
    <message>
        <source>“%1” needs this line at the top of the sketch: #include &quot;%2&quot;</source>
        <extracomment>%1 is a name in the code, %2 a file name.</extracomment>
        <translation>Lai lietotu „%1”, skices sākumā vajag šādu rindiņu: #include &quot;%2&quot;</translation>
    </message>
    <message>
        <source>“%1” is made too far down. Move it up, above this line and above the first function.</source>
        <translation>Nosaukums „%1” ir izveidots pārāk zemu. Pārcel to augstāk – virs šīs rindiņas un virs pirmās funkcijas.</translation>
    </message>
    <message>
        <source>“%1” is announced here, but it is never written out anywhere.</source>
        <translation>Nosaukums „%1” šeit ir pieteikts, bet tā kods nekur nav uzrakstīts.</translation>
    </message>
    <message>
        <source>This sketch is too large for the board. Is an array very long?</source>
        <translation>Šī skice platei ir par lielu. Vai kāds masīvs nav ļoti garš?</translation>
    </message>
    <message>
        <source>This line goes past the end of an array. Is the array too short?</source>
        <translation>Šī rindiņa sniedzas aiz masīva beigām. Vai masīvs nav par īsu?</translation>
    </message>
    <message>
        <source>The array has no place with index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Masīvā nav vietas ar indeksu %1. Masīva garums ir %2, un indeksi sākas ar 0.</translation>
    </message>
    <message>
        <source>The function on line %1 has ended without giving back a value. Is a “return” missing?</source>
        <extracomment>%1 is a line number. “return” is a word of the code, and stays as it is.</extracomment>
        <translation>Funkcija %1. rindiņā beidzās, bet neatgrieza vērtību. Vai netrūkst „return”?</translation>
    </message>
    <message>
        <source>This line divides by 0, with “/” or “%”. That has no answer.</source>
        <translation>Šī rindiņa dala ar 0, izmantojot „/” vai „%”. Ar nulli dalīt nevar.</translation>
    </message>
    <message>
        <source>The sketch crashed here: it used memory that is not its own. Check its pointers and arrays.</source>
        <translation>Šeit skice pārstāja darboties, jo izmantoja atmiņu, kas tai nepieder. Pārbaudi rādītājus un masīvus.</translation>
    </message>
    <message>
        <source>“%1” is made with “const”, so it cannot be changed. Make it with “let” instead.</source>
        <translation>„%1” ir izveidots ar „const”, tāpēc to nevar mainīt. Izveido to ar „let”.</translation>
    </message>
    <message>
        <source>“%1” is made with “const”, so it cannot be changed. Remove “const” where it is made.</source>
        <translation>„%1” ir izveidots ar „const”, tāpēc to nevar mainīt. Izdzēs „const” vietā, kur to izveido.</translation>
    </message>
    <message>
        <source>The compiler gave up, because it ran out of memory. Does something grow very large, such as a “#define” made of other ones?</source>
        <extracomment>“#define” is a word of the code, and stays as it is.</extracomment>
        <translation>Kompilators padevās, jo tam pietrūka atmiņas. Vai kaut kas nekļūst ļoti liels, piemēram, „#define”, kas veidots no citiem?</translation>
    </message>
    <message>
        <source>The compiler gave up, because the sketch took too long to compile. Try again, or make the sketch simpler.</source>
        <translation>Kompilators padevās, jo skice prasīja pārāk daudz laika. Mēģini vēlreiz vai padari skici vienkāršāku.</translation>
    </message>
    <message>
        <source>This draws more than Snake School can show at once, so the oldest part is left out. Draw less, or clear the canvas first.</source>
        <translation>Šeit tiek zīmēts vairāk, nekā Snake School var parādīt vienlaikus, tāpēc vecākā daļa pazūd. Zīmē mazāk vai vispirms notīri audeklu.</translation>
    </message>
    <message>
        <source>This line draws all the earlier shapes again, and now there are too many to show. Call “beginPath()” before each new shape.</source>
        <translation>Šī rinda vēlreiz zīmē visas iepriekšējās figūras, un tagad to ir par daudz, lai parādītu. Pirms katras jaunas figūras izsauc „beginPath()”.</translation>
    </message>
    <message>
        <source>In code, a number has a point, not a comma. Write %2 instead of %1.</source>
        <extracomment>%1 is a number such as 0,95, and %2 the same number as 0.95.</extracomment>
        <translation>Kodā skaitļus raksta ar punktu, nevis ar komatu. Raksti %2, nevis %1.</translation>
    </message>
    <message>
        <source>This looks like Python. In this course, you write %1.</source>
        <extracomment>%1 is a programming language, such as JavaScript.</extracomment>
        <translation>Tas izskatās pēc Python. Šajā kursā tu raksti valodā %1.</translation>
    </message>
    <message>
        <source>A number is needed here, but %1 is a text. Take away the quotation marks.</source>
        <extracomment>%1 is a text in the code, with its quotation marks.</extracomment>
        <translation>Šeit vajag skaitli, bet %1 ir teksts. Noņem pēdiņas.</translation>
    </message>
    <message>
        <source>This line only names something, so it does nothing. Put it in a call, like this: %1</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>Šajā rindiņā ir tikai nosaukums, tāpēc tā neko nedara. Ieliec to izsaukumā, piemēram, šādi: %1</translation>
    </message>
    <message>
        <source>The LEDs have no picture for “%1”, so they stay dark there. They know the letters A to Z, the digits and some signs.</source>
        <extracomment>%1 is one or more letters.</extracomment>
        <translation>Gaismas diodēm nav attēla zīmei „%1“, tāpēc tur paliek tumšs. Tās zina burtus no A līdz Z bez garumzīmēm un mīkstinājuma zīmēm, ciparus un dažas citas zīmes.</translation>
    </message>
</context>
<context>
    <name>Diploma</name>
    <message>
        <source>Diploma</source>
        <translation>Diploms</translation>
    </message>
    <message>
        <source>for completing the course</source>
        <extracomment>On the diploma, between the pupil&apos;s name (or two names) and the course&apos;s title.</extracomment>
        <translation>par pabeigtu kursu</translation>
    </message>
</context>
<context>
    <name>EditableFiles</name>
    <message>
        <source>The whole course</source>
        <translation>Viss kurss</translation>
    </message>
    <message>
        <source>Text (%1)</source>
        <extracomment>%1 is the name of a language.</extracomment>
        <translation>Teksts (%1)</translation>
    </message>
    <message>
        <source>List of steps</source>
        <translation>Soļu saraksts</translation>
    </message>
    <message>
        <source>List of stages</source>
        <translation>Posmu saraksts</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <extracomment>%1 is the title of a step.</extracomment>
        <translation>Programma: %1</translation>
    </message>
</context>
<context>
    <name>Exercises</name>
    <message>
        <source>Name:</source>
        <extracomment>Followed by a line to write on.</extracomment>
        <translation>Vārds:</translation>
    </message>
    <message>
        <source>Fill in the gaps.</source>
        <translation>Aizpildi tukšās vietas.</translation>
    </message>
    <message>
        <source>(You find this code on your screen.)</source>
        <extracomment>Stands on paper in the place of an example that would give the solution away.</extracomment>
        <translation>(Šo kodu atradīsi ekrānā.)</translation>
    </message>
    <message>
        <source>Example</source>
        <extracomment>A heading over some code that is like what the pupil must write.</extracomment>
        <translation>Piemērs</translation>
    </message>
    <message>
        <source>Before you run it</source>
        <translation>Pirms palaid programmu</translation>
    </message>
    <message>
        <source>Colour in the cells, and write why.</source>
        <translation>Iekrāso rūtiņas un uzraksti, kāpēc tieši tās.</translation>
    </message>
    <message>
        <source>Look closely</source>
        <extracomment>A heading over a question for a pupil who watches a program run.</extracomment>
        <translation>Ieskaties</translation>
    </message>
    <message>
        <source>What does the new code do? Write it in your own words.</source>
        <translation>Ko dara jaunais kods? Uzraksti saviem vārdiem.</translation>
    </message>
    <message>
        <source>Which one was left over, and why does it not belong?</source>
        <extracomment>About the piece of a puzzle, a line or a block, that is left over.</extracomment>
        <translation>Kurš palika pāri, un kāpēc tas neiederas?</translation>
    </message>
    <message>
        <source>Tick each step that you have done. A playfield shows one moment of the finished step, or the moment at which a question is asked.</source>
        <translation>Atzīmē katru paveikto soli. Laukums rāda vienu brīdi no pabeigtā soļa vai brīdi, kad tiek uzdots jautājums.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is already a file called %1.</source>
        <translation>Fails ar nosaukumu %1 jau pastāv.</translation>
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
        <translation>Notika sadursme, bet galvaskauss neparādījās.</translation>
    </message>
    <message>
        <source>The skull should stay for about two seconds, but it was gone after %1 ms.</source>
        <translation>Galvaskausam jābūt redzamam apmēram divas sekundes, bet tas pazuda pēc %1 ms.</translation>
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
        <source>These cells should be coloured: %1. Your program coloured these: %2.</source>
        <extracomment>%1 and %2 are lists of cells, such as (2, 2) (2, 3).</extracomment>
        <translation>Jāiekrāso šīs rūtiņas: %1. Tava programma iekrāsoja šīs: %2.</translation>
    </message>
    <message>
        <source>These cells should be coloured: %1. But the playfield was empty.</source>
        <translation>Jāiekrāso šīs rūtiņas: %1. Taču laukums bija tukšs.</translation>
    </message>
    <message>
        <source>The snake moved, but it left a trail. Its old tail should be wiped out.</source>
        <translation>Čūska pārvietojās, bet atstāja pēdas. Vecā aste ir jānodzēš.</translation>
    </message>
    <message>
        <source>No key was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 and %2 are cells, such as (2, 1).</extracomment>
        <translation>Neviens taustiņš netika nospiests, tāpēc galvai bija jāiet taisni uz rūtiņu %1. Taču tā nonāca rūtiņā %2.</translation>
    </message>
    <message>
        <source>A crash should have a sound of its own, but none played.</source>
        <translation>Sadursmei jābūt savai skaņai, bet tā neatskanēja.</translation>
    </message>
    <message>
        <source>With no keys pressed, the snake should eat three times. It did not.</source>
        <translation>Čūskai pašai, bez taustiņu spiešanas, jāapēd trīs kumosi. Tas tai neizdevās.</translation>
    </message>
    <message>
        <source>These cells should be coloured too: %1.</source>
        <extracomment>%1 is a list of cells, such as (2, 2) (2, 3).</extracomment>
        <translation>Jāiekrāso arī šīs rūtiņas: %1.</translation>
    </message>
    <message>
        <source>These cells should be empty, but your program coloured them: %1.</source>
        <translation>Šīm rūtiņām jābūt tukšām, bet tava programma tās iekrāsoja: %1.</translation>
    </message>
    <message>
        <source>Your program coloured %2. It should have coloured %1 instead.</source>
        <translation>Tava programma iekrāsoja %2, bet vajadzēja iekrāsot %1.</translation>
    </message>
    <message>
        <source>The cell %1 does not have the colour that the task asks for.</source>
        <translation>Rūtiņa %1 nav tādā krāsā, kāda prasīta uzdevumā.</translation>
    </message>
    <message>
        <source>The border should go all the way round. These cells are missing: %1</source>
        <translation>Apmalei jābūt visapkārt laukumam. Trūkst šo rūtiņu: %1</translation>
    </message>
    <message>
        <source>The head should have a colour of its own, but it looked like the body.</source>
        <translation>Galvai jābūt citā krāsā, bet tā izskatījās tāpat kā ķermenis.</translation>
    </message>
    <message>
        <source>The food should have a colour of its own, but it looked like the snake.</source>
        <translation>Barībai jābūt citā krāsā, bet tā izskatījās tāpat kā čūska.</translation>
    </message>
    <message>
        <source>%1 was pressed, but the snake went straight on.</source>
        <extracomment>%1 is an arrow, such as ↑. It is a key, or a button on the Arduino.</extracomment>
        <translation>Tika nospiesta bultiņa %1, bet čūska turpināja līst taisni.</translation>
    </message>
    <message>
        <source>%1 was pressed, but the snake turned another way.</source>
        <translation>Tika nospiesta bultiņa %1, bet čūska pagriezās uz citu pusi.</translation>
    </message>
    <message>
        <source>%1 was pressed, and the snake went diagonally. A turn must also stop it going the old way.</source>
        <translation>Tika nospiesta bultiņa %1, un čūska aizlīda pa diagonāli. Pagriezienā jāaptur arī kustība vecajā virzienā.</translation>
    </message>
    <message>
        <source>A short press between two moves was lost. The buttons must be read all the time.</source>
        <translation>Īss pogas spiediens starp diviem gājieniem palika nepamanīts. Pogas jānolasa visu laiku.</translation>
    </message>
    <message>
        <source>The arrow that points backwards was pressed. The snake should ignore it and keep going straight on.</source>
        <translation>Tika nospiesta bultiņa, kas rāda atpakaļ. Čūskai tā jāignorē un jāturpina līst taisni.</translation>
    </message>
    <message>
        <source>The arrow that points backwards was pressed. In this game the snake should turn straight back, but it did not.</source>
        <translation>Tika nospiesta bultiņa, kas rāda atpakaļ. Šajā spēlē čūskai uzreiz jāgriežas atpakaļ, bet tā nepagriezās.</translation>
    </message>
    <message>
        <source>The key %1 should do nothing, but it changed the game.</source>
        <extracomment>%1 is a key, such as 5 or X.</extracomment>
        <translation>Taustiņam %1 nekas nav jādara, bet tas ietekmēja spēli.</translation>
    </message>
    <message>
        <source>The space bar should do nothing during a game, but it changed the game.</source>
        <translation>Spēles laikā atstarpes taustiņam nekas nav jādara, bet tas ietekmēja spēli.</translation>
    </message>
    <message>
        <source>The snake stopped at %1, but it had not hit anything. It should have gone on.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Čūska apstājās rūtiņā %1, lai gan nekur nebija ietriekusies. Tai bija jālien tālāk.</translation>
    </message>
    <message>
        <source>From the last cell before an edge, the snake&apos;s next move should take it to the first cell on the other side. It did not.</source>
        <translation>No pēdējās rūtiņas pie malas čūskai nākamajā gājienā jānonāk pirmajā rūtiņā pretējā pusē. Tā nenotika.</translation>
    </message>
    <message>
        <source>The program should run until Q is pressed, and then end. It did not.</source>
        <translation>Programmai jādarbojas, līdz nospiež Q, un tad jābeidzas. Tā nenotika.</translation>
    </message>
    <message>
        <source>The space bar should stop the snake, and then let it go on. It did not.</source>
        <translation>Atstarpes taustiņam čūska jāaptur un pēc tam jāpalaiž tālāk. Tā nenotika.</translation>
    </message>
    <message>
        <source>The snake is too short to bite itself. It needs at least five cells.</source>
        <translation>Čūska ir par īsu, lai sev iekostu. Tai vajag vismaz piecas rūtiņas.</translation>
    </message>
    <message>
        <source>The snake crashed, but it could still be steered away. The game should be over.</source>
        <translation>Notika sadursme, bet čūsku joprojām varēja vadīt. Spēlei bija jābeidzas.</translation>
    </message>
    <message>
        <source>The snake should flash when the game ends, but it did not.</source>
        <translation>Spēles beigās čūskai jāmirgo, bet tā nemirgoja.</translation>
    </message>
    <message>
        <source>The playfield should blink when the game ends, but it did not.</source>
        <translation>Spēles beigās laukumam jāmirgo, bet tas nemirgoja.</translation>
    </message>
    <message>
        <source>The program should end after a crash, but it was still running.</source>
        <translation>Pēc sadursmes programmai jābeidzas, bet tā turpināja darboties.</translation>
    </message>
    <message>
        <source>After a crash, the button → should start a new game. It did not.</source>
        <translation>Pēc sadursmes pogai → jāsāk jauna spēle, bet spēle nesākās.</translation>
    </message>
    <message>
        <source>After a crash, the space bar should start a new game. It did not.</source>
        <translation>Pēc sadursmes atstarpes taustiņam jāsāk jauna spēle, bet spēle nesākās.</translation>
    </message>
    <message>
        <source>A turn should have a sound of its own, but none played.</source>
        <translation>Kad čūska pagriežas, jābūt īpašai skaņai, bet tā neatskanēja.</translation>
    </message>
    <message>
        <source>The game should begin with a sound of its own, but none played.</source>
        <translation>Spēles sākumā jābūt īpašai skaņai, bet tā neatskanēja.</translation>
    </message>
    <message>
        <source>The snake grew as it ate. In this game it should grow on the move after.</source>
        <translation>Čūska izauga, tiklīdz paēda. Šajā spēlē tai jāizaug tikai nākamajā gājienā.</translation>
    </message>
    <message>
        <source>The food had not been eaten yet, but more appeared at %1.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Barība vēl nebija apēsta, bet rūtiņā %1 jau parādījās jauna.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, and the program froze. Is it still looking for a free cell?</source>
        <translation>Čūska aizpildīja laukumu, un programma sastinga. Vai tā joprojām meklē brīvu rūtiņu?</translation>
    </message>
    <message>
        <source>The snake ate five times, but no bonus food appeared.</source>
        <translation>Čūska apēda piecus kumosus, bet gardums neparādījās.</translation>
    </message>
    <message>
        <source>The program should write “%1”, but it wrote “%2”.</source>
        <translation>Programmai jāuzraksta „%1”, bet tā uzrakstīja „%2”.</translation>
    </message>
    <message>
        <source>The snake ate, so the score %1 should be shown. It was not.</source>
        <translation>Čūska paēda, tāpēc bija jāparādās rezultātam %1, bet tas neparādījās.</translation>
    </message>
    <message>
        <source>The line “Speed” should now show %1, but it did not.</source>
        <extracomment>&quot;Speed&quot; is a word in the pupil&apos;s program, and stays in English.</extracomment>
        <translation>Pie uzraksta „Speed” tagad bija jāparādās skaitlim %1, bet tas neparādījās.</translation>
    </message>
    <message>
        <source>The snake should first be seen in its starting cells. It had already moved.</source>
        <translation>Čūskai vispirms jābūt redzamai sākuma rūtiņās, bet tā jau bija pārvietojusies.</translation>
    </message>
    <message>
        <source>The task asks for this colour: %1. The cell %3 had this colour: %2.</source>
        <extracomment>%1 and %2 are colours, such as &quot;green&quot;. %3 is a cell, such as (2, 1).</extracomment>
        <translation>Uzdevumā prasīta šāda krāsa: %1. Rūtiņai %3 bija šāda krāsa: %2.</translation>
    </message>
    <message>
        <source>The square&apos;s x, y, width and height should be %1. They were %2.</source>
        <extracomment>%1 and %2 are four numbers each, such as 120, 150, 30, 30.</extracomment>
        <translation>Kvadrāta x, y, platumam un augstumam jābūt %1, bet tie bija %2.</translation>
    </message>
    <message>
        <source>The start screen should be the picture of %1, but it was another one.</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>Sākuma ekrānā jābūt attēlam, ko rāda %1, bet tur bija cits attēls.</translation>
    </message>
    <message>
        <source>A crash should bring the picture of %1, but it brought another one.</source>
        <translation>Pēc sadursmes jāparādās attēlam, ko rāda %1, bet parādījās cits attēls.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, but the picture of %1 did not appear.</source>
        <translation>Čūska aizpildīja laukumu, bet attēls, ko rāda %1, neparādījās.</translation>
    </message>
    <message>
        <source>The picture should stay for about %1 ms. It stayed for %2 ms.</source>
        <translation>Attēlam jābūt redzamam apmēram %1 ms, bet tas bija redzams %2 ms.</translation>
    </message>
    <message>
        <source>After the happy face, the start screen should come back and stay. It did not.</source>
        <translation>Pēc smaidīgās sejas sākuma ekrānam atkal jāparādās un jāpaliek. Tā nenotika.</translation>
    </message>
    <message>
        <source>The game ended before the playfield was full. One cell was still empty.</source>
        <translation>Spēle beidzās, pirms laukums bija pilns. Viena rūtiņa vēl bija tukša.</translation>
    </message>
    <message>
        <source>The game should stop at the skull, but the snake came back by itself.</source>
        <translation>Kad parādās galvaskauss, spēlei jāapstājas, bet čūska atgriezās pati no sevis.</translation>
    </message>
    <message>
        <source>The snake should stop in front of the wall and stay as it is. But the cell %1 changed.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Čūskai jāapstājas sienas priekšā un jāpaliek tādai, kāda tā ir. Taču rūtiņa %1 mainījās.</translation>
    </message>
    <message>
        <source>After a crash, the snake should get this colour and lose it again: %3. Times asked for: %1. Times seen: %2.</source>
        <extracomment>%1 and %2 are numbers. %3 is a colour, such as &quot;red&quot;.</extracomment>
        <translation>Pēc sadursmes čūskai jāiegūst un atkal jāzaudē šāda krāsa: %3. Prasītais reižu skaits: %1. Redzēto reižu skaits: %2.</translation>
    </message>
    <message>
        <source>Each half of a flash should last %1 ms. One lasted %2 ms.</source>
        <translation>Katrai zibšņa pusei jāilgst %1 ms, bet viena ilga %2 ms.</translation>
    </message>
    <message>
        <source>The blinking should go on and on, but it did not.</source>
        <translation>Mirgošanai jāturpinās bez apstājas, bet tā nenotika.</translation>
    </message>
    <message>
        <source>The food should light up once every %1 ms. It did so every %2 ms.</source>
        <translation>Barībai jāiedegas ik pēc %1 ms, bet tā iedegās ik pēc %2 ms.</translation>
    </message>
    <message>
        <source>The button → was pressed %1 ms after the crash. A new game should have begun then, but it did not.</source>
        <translation>Poga → tika nospiesta %1 ms pēc sadursmes. Tad bija jāsākas jaunai spēlei, bet tā nesākās.</translation>
    </message>
    <message>
        <source>A move should take about %1 ms. It took %2 ms.</source>
        <translation>Gājienam jāilgst apmēram %1 ms, bet tas ilga %2 ms.</translation>
    </message>
    <message>
        <source>This step should have no pause yet, but a move took %1 ms.</source>
        <translation>Šajā solī vēl nedrīkst būt pauzes, bet gājiens ilga %1 ms.</translation>
    </message>
    <message>
        <source>Meals so far: %3. A move should now take about %1 ms, but it took %2 ms.</source>
        <extracomment>%3 is a number.</extracomment>
        <translation>Līdz šim apēsto kumosu skaits: %3. Tagad gājienam jāilgst apmēram %1 ms, bet tas ilga %2 ms.</translation>
    </message>
    <message>
        <source>Each move should take %1 ms less than the one before. It took about %2 ms less.</source>
        <translation>Katram gājienam jābūt par %1 ms īsākam nekā iepriekšējam. Tas bija īsāks apmēram par %2 ms.</translation>
    </message>
    <message>
        <source>A meal should make the snake only a little faster. One meal took a move from %1 ms to %2 ms.</source>
        <translation>Pēc kumosa čūskai jākļūst tikai mazliet ātrākai. Viens kumoss mainīja gājiena ilgumu no %1 ms uz %2 ms.</translation>
    </message>
    <message>
        <source>A move should never take less than %1 ms. It got down to %2 ms.</source>
        <translation>Gājiens nekad nedrīkst būt īsāks par %1 ms, bet tas saīsinājās līdz %2 ms.</translation>
    </message>
    <message>
        <source>The snake should get faster until a move takes %1 ms. It stayed at %2 ms.</source>
        <translation>Čūskai jākļūst ātrākai, līdz gājiens ilgst %1 ms. Taču gājiena ilgums palika %2 ms.</translation>
    </message>
    <message>
        <source>“%3” should begin at this column and row: %1. It began here: %2.</source>
        <extracomment>%1 and %2 are a column and a row, such as 20, 10.</extracomment>
        <translation>Uzrakstam „%3” jāsākas šajā kolonnā un rindā: %1. Tas sākās šeit: %2.</translation>
    </message>
    <message>
        <source>“%3” should stand below row %1. It stood on row %2.</source>
        <translation>Uzrakstam „%3” jābūt zem %1. rindas, bet tas bija %2. rindā.</translation>
    </message>
    <message>
        <source>The snake ate, so row %3 should now have the number %1. It said “%2”.</source>
        <translation>Čūska paēda, tāpēc %3. rindā tagad jābūt skaitlim %1. Tur bija rakstīts „%2”.</translation>
    </message>
    <message>
        <source>After the crash, the page itself should show the score. It did not.</source>
        <translation>Pēc sadursmes rezultātam jāparādās pašā lapā, bet tas tur neparādījās.</translation>
    </message>
    <message>
        <source>After this game the high score %1 should be shown, but it was not.</source>
        <translation>Pēc šīs spēles bija jāparādās rekordam %1, bet tas neparādījās.</translation>
    </message>
    <message>
        <source>After this game the number of moves, %1, should be shown, but it was not.</source>
        <translation>Pēc šīs spēles bija jāparādās gājienu skaitam (%1), bet tas neparādījās.</translation>
    </message>
    <message>
        <source>Nothing should be printed before the game ends, but the program wrote “%1”.</source>
        <translation>Pirms spēles beigām neko nedrīkst izvadīt, bet programma uzrakstīja „%1”.</translation>
    </message>
    <message>
        <source>The program wrote “%2” before the button %1 was pressed. It should wait.</source>
        <extracomment>%1 is an arrow, such as ↑.</extracomment>
        <translation>Programma uzrakstīja „%2”, pirms tika nospiesta poga %1. Tai ir jāpagaida.</translation>
    </message>
    <message>
        <source>A move should have one tone. Tones heard in one move: %1.</source>
        <translation>Gājienā jābūt vienam tonim. Vienā gājienā dzirdēto toņu skaits: %1.</translation>
    </message>
    <message>
        <source>The tone of a move should be short, but it lasted %1 ms.</source>
        <translation>Gājiena tonim jābūt īsam, bet tas ilga %1 ms.</translation>
    </message>
    <message>
        <source>An ordinary move should be silent, but there was a sound.</source>
        <translation>Parastam gājienam jābūt bez skaņas, bet skaņa bija dzirdama.</translation>
    </message>
    <message>
        <source>The tone of a move should not play when the snake hits a wall, but it did.</source>
        <translation>Kad čūska ietriecas sienā, gājiena tonis nedrīkst skanēt, bet tas atskanēja.</translation>
    </message>
    <message>
        <source>A crash should have a tune, with one tone after another. That was not heard.</source>
        <translation>Pēc sadursmes jāskan melodijai – vienam tonim pēc otra. Tāda melodija nebija dzirdama.</translation>
    </message>
    <message>
        <source>The skull and the tune should come together, but one came after the other.</source>
        <translation>Galvaskausam jāparādās reizē ar melodiju, bet viens sekoja otram.</translation>
    </message>
    <message>
        <source>Each flash should have a tone that the moves do not have. This one had none.</source>
        <translation>Katram zibsnim vajag toni, kāda nav gājieniem. Šim zibsnim tāda nebija.</translation>
    </message>
    <message>
        <source>The start should have one sound of its own. Sounds heard: %1.</source>
        <translation>Sākumā jābūt vienai īpašai skaņai. Dzirdēto skaņu skaits: %1.</translation>
    </message>
    <message>
        <source>The buzzer is on pin %1, but no tone was sent to that pin.</source>
        <translation>Pīkstulis ir pievienots %1. kontaktam, bet uz šo kontaktu netika nosūtīts neviens tonis.</translation>
    </message>
    <message>
        <source>The score %2 did not beat the high score %1, but this game ended with extra sounds.</source>
        <translation>Rezultāts %2 nepārspēja rekordu %1, bet šī spēle beidzās ar papildu skaņām.</translation>
    </message>
    <message>
        <source>Extra bells that a new high score should get: %1. Extra bells heard: %2.</source>
        <translation>Papildu zvanu skaits, kam jānoskan par jaunu rekordu: %1. Dzirdēto papildu zvanu skaits: %2.</translation>
    </message>
    <message>
        <source>The food should be able to land on any cell. Games played: %3. It always kept between %1 and %2.</source>
        <extracomment>%1 and %2 are cells, such as (2, 1). %3 is a number from 45 to 630.</extracomment>
        <translation>Barībai jāvar nonākt jebkurā rūtiņā. Izspēlēto spēļu skaits: %3. Barība vienmēr bija starp rūtiņām %1 un %2.</translation>
    </message>
    <message>
        <source>Every new game should choose a new cell for the food. It was always at %1.</source>
        <translation>Katrā jaunā spēlē barībai jānonāk jaunā rūtiņā, bet tā vienmēr bija rūtiņā %1.</translation>
    </message>
    <message>
        <source>Two buttons were pressed between two moves. Only the first press should count.</source>
        <translation>Starp diviem gājieniem tika nospiestas divas pogas. Jāņem vērā tikai pirmais spiediens.</translation>
    </message>
    <message>
        <source>Ctrl+C was pressed, but the program did not end.</source>
        <translation>Tika nospiesti taustiņi Ctrl+C, bet programma nebeidzās.</translation>
    </message>
    <message>
        <source>The snake must not move diagonally, but it did.</source>
        <translation>Čūska nedrīkst līst pa diagonāli, bet tā to darīja.</translation>
    </message>
    <message>
        <source>It looks right, but it must all come from a list. The check emptied your lists, and some of it was still there.</source>
        <translation>Izskatās pareizi, bet visam jānāk no saraksta. Pārbaude iztukšoja tavus sarakstus, un daļa joprojām bija redzama.</translation>
    </message>
    <message>
        <source>The picture is right, but the check found no loop that draws the snake cell by cell.</source>
        <translation>Attēls ir pareizs, bet pārbaude neatrada ciklu, kas zīmē čūsku rūtiņu pa rūtiņai.</translation>
    </message>
    <message>
        <source>It looks right, but the check found no function of your own that does this work. Write the function, and call it.</source>
        <translation>Izskatās pareizi, bet pārbaude neatrada tevis veidotu funkciju, kas dara šo darbu. Uzraksti funkciju un izsauc to.</translation>
    </message>
    <message>
        <source>The picture is right, but the task asks for two functions, and both must help to draw it.</source>
        <translation>Attēls ir pareizs, bet uzdevumā prasītas divas funkcijas, un abām jāpalīdz to zīmēt.</translation>
    </message>
    <message>
        <source>The picture is right, but the check found no function of your own with the loop that draws it.</source>
        <translation>Attēls ir pareizs, bet pārbaude neatrada tevis veidotu funkciju ar ciklu, kas to zīmē.</translation>
    </message>
    <message>
        <source>The picture is right, but both functions need parameters, and must use them all.</source>
        <translation>Attēls ir pareizs, bet abām funkcijām vajag parametrus, un tie visi ir jāizmanto.</translation>
    </message>
    <message>
        <source>The picture is right, but your function should be given the cell&apos;s x and y. It must work out the pixels itself.</source>
        <translation>Attēls ir pareizs, bet tavai funkcijai jāsaņem rūtiņas x un y. Pikseļi tai jāaprēķina pašai.</translation>
    </message>
    <message>
        <source>The picture is right, but it should be drawn from setup, not from loop.</source>
        <extracomment>&quot;setup&quot; and &quot;loop&quot; are names in the program.</extracomment>
        <translation>Attēls ir pareizs, bet tas jāzīmē no funkcijas setup, nevis no loop.</translation>
    </message>
    <message>
        <source>The snake moves, but it is not basic.forever that moves it.</source>
        <translation>Čūska kustas, bet to nepārvieto basic.forever.</translation>
    </message>
    <message>
        <source>The game looks right, but two variables must decide the direction. The check found no two that turn the snake when their values are swapped.</source>
        <translation>Spēle izskatās pareizi, bet virziens jānosaka diviem mainīgajiem. Pārbaude neatrada tādus divus, kuru vērtības samainot vietām, čūska pagrieztos.</translation>
    </message>
    <message>
        <source>The game looks right, but the clock must decide when to move. The check made the clock run faster, and the snake did not keep up with it.</source>
        <translation>Spēle izskatās pareizi, bet gājiena brīdis jānosaka pulkstenim. Pārbaude lika pulkstenim iet ātrāk, un čūska netika tam līdzi.</translation>
    </message>
    <message>
        <source>The dot moves as it should, but the check found no Point whose x and y both decide where it is drawn.</source>
        <extracomment>&quot;Point&quot; is a name in the program.</extracomment>
        <translation>Punktiņš kustas tā, kā vajag, bet pārbaude neatrada tādu Point, kuram gan x, gan y nosaka, kur punktiņš tiek zīmēts.</translation>
    </message>
    <message>
        <source>After the move, the list should be as long as before: with the new head, and without the old tail. It was not.</source>
        <translation>Pēc gājiena sarakstam jābūt tikpat garam kā iepriekš: ar jauno galvu un bez vecās astes. Tā nebija.</translation>
    </message>
    <message>
        <source>After %1 ms, the list should get one new ID, and the page should show that ID. This did not happen.</source>
        <translation>Pēc %1 ms sarakstā jānonāk vienam jaunam ID, un lapai šis ID jāparāda. Tā nenotika.</translation>
    </message>
    <message>
        <source>The colours change as they should, but it must be a loop that repeats them.</source>
        <translation>Krāsas mainās tā, kā vajag, bet tās jāatkārto ar ciklu.</translation>
    </message>
    <message>
        <source>The check pretended that the snake had just filled the playfield. The game should end right then, with a winning message and no new food. It did not.</source>
        <translation>Pārbaude izlikās, ka čūska tikko ir aizpildījusi laukumu. Spēlei tad uzreiz jābeidzas – ar paziņojumu par uzvaru un bez jaunas barības. Tā nenotika.</translation>
    </message>
    <message>
        <source>The snake moves too fast: a move took only %1 ms. It needs to wait longer between moves.</source>
        <translation>Čūska kustas pārāk ātri: gājiens ilga tikai %1 ms. Starp gājieniem tai jāgaida ilgāk.</translation>
    </message>
    <message>
        <source>The snake had hit nothing, but another picture took its place. Its head was moving to %1.</source>
        <translation>Čūska nekur nebija ietriekusies, bet tās vietā parādījās cits attēls. Galva bija ceļā uz rūtiņu %1.</translation>
    </message>
    <message>
        <source>Every game should work just like the first, but a later one did not. %1</source>
        <extracomment>%1 is a sentence about what went wrong.</extracomment>
        <translation>Katrai spēlei jādarbojas tieši tāpat kā pirmajai, bet kāda no nākamajām darbojās citādi. %1</translation>
    </message>
    <message>
        <source>No food could be seen on the playfield. Is it missing, outside the playfield, or hidden under the snake?</source>
        <translation>Laukumā nebija redzama barība. Varbūt tās nav, tā ir ārpus laukuma vai paslēpta zem čūskas?</translation>
    </message>
    <message>
        <source>The snake got faster until a move took only %1 ms. It needs a speed limit that stops it sooner.</source>
        <translation>Čūska kļuva arvien ātrāka, līdz gājiens ilga tikai %1 ms. Tai vajag ātruma robežu, kas ātruma pieaugumu aptur agrāk.</translation>
    </message>
    <message>
        <source>The check could not play your game to the end, and cannot tell why. Watch the replay, or ask your teacher.</source>
        <translation>Pārbaude nevarēja izspēlēt tavu spēli līdz galam un nezina, kāpēc. Noskaties atkārtojumu vai pajautā skolotājam.</translation>
    </message>
    <message>
        <source>The check could not steer your snake. A move took only %1 ms, which is quicker than it can press.</source>
        <translation>Pārbaude nevarēja vadīt tavu čūsku. Gājiens ilga tikai %1 ms, un tik ātri pārbaude nespēj spiest.</translation>
    </message>
    <message>
        <source>The check could not follow your snake. At %1 ms a move, the blinking food is dark for too long.</source>
        <translation>Pārbaude nevarēja izsekot tavai čūskai. Ja gājiens ilgst %1 ms, mirgojošā barība pārāk ilgi nespīd.</translation>
    </message>
    <message>
        <source>The food should land on a random cell. But game after game, it kept to the same cell or the same line of cells.</source>
        <translation>Barībai jānonāk nejauši izvēlētā rūtiņā. Taču spēli pēc spēles tā bija tajā pašā rūtiņā vai uz tās pašas rūtiņu līnijas.</translation>
    </message>
    <message>
        <source>The cursor should be hidden during the game, but it could be seen.</source>
        <translation>Spēles laikā kursoram jābūt paslēptam, bet tas bija redzams.</translation>
    </message>
    <message>
        <source>The program ended, but the cursor stayed hidden. It should be shown again.</source>
        <translation>Programma beidzās, bet kursors palika paslēpts. Tas atkal jāparāda.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it disappeared.</source>
        <translation>Barībai jāpaliek rūtiņā %1, līdz čūska to apēd, bet tā pazuda.</translation>
    </message>
    <message>
        <source>Each move should have a short tone of its own, but the sound never stopped.</source>
        <translation>Katram gājienam vajag savu īsu toni, bet skaņa ne reizi neapklusa.</translation>
    </message>
    <message>
        <source>The game looks right, but one piece does not belong in this program.</source>
        <translation>Spēle izskatās pareizi, bet viena rindiņa šajā programmā neiederas.</translation>
    </message>
    <message>
        <source>These LEDs should be lit too: %1.</source>
        <translation>Jāspīd arī šīm diodēm: %1.</translation>
    </message>
    <message>
        <source>These LEDs should be dark, but your program lit them: %1.</source>
        <translation>Šīs diodes nedrīkst spīdēt, bet tava programma tās ieslēdza: %1.</translation>
    </message>
    <message>
        <source>Your program lit %2. It should have lit %1 instead.</source>
        <translation>Tava programma ieslēdza %2, bet vajadzēja ieslēgt %1.</translation>
    </message>
    <message>
        <source>Two arrows were pressed quickly between two moves. The snake should make the first turn, and never go backwards.</source>
        <translation>Starp diviem gājieniem ātri tika nospiestas divas bultiņas. Čūskai jāveic pirmais pagrieziens, un tā nekad nedrīkst līst atpakaļ.</translation>
    </message>
    <message>
        <source>A new message should appear when the game ends, but none did.</source>
        <translation>Spēles beigās jāparādās jaunam paziņojumam, bet tas neparādījās.</translation>
    </message>
    <message>
        <source>The program should write “%1”, but no text could be seen.</source>
        <translation>Programmai jāuzraksta „%1”, bet nekāds teksts nebija redzams.</translation>
    </message>
    <message>
        <source>There should be no text now, but “%1” could still be seen.</source>
        <translation>Tagad nedrīkst būt nekāda teksta, bet joprojām bija redzams „%1”.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, but the game did not end there.</source>
        <translation>Čūska aizpildīja visu laukumu, bet spēle ar to nebeidzās.</translation>
    </message>
    <message>
        <source>The food turned up at %1, but the snake lay there when the food was due. Food must go on a free cell.</source>
        <translation>Barība parādījās rūtiņā %1, bet tur gulēja čūska, kad barību vajadzēja nolikt. Barībai jānonāk brīvā rūtiņā.</translation>
    </message>
    <message>
        <source>The snake crashed, but then it moved on. The game should be over.</source>
        <translation>Notika sadursme, bet čūska pēc tam kustējās tālāk. Spēlei vajadzēja beigties.</translation>
    </message>
    <message>
        <source>The playfield was nearly full, but the game did not go on as usual. It must go on until the snake covers every cell.</source>
        <translation>Laukums bija gandrīz pilns, bet spēle neturpinājās kā parasti. Tai jāturpinās, līdz čūska aizņem visas rūtiņas.</translation>
    </message>
    <message>
        <source>There was a sound, but it had the same pitch as a move. Give it a pitch of its own.</source>
        <translation>Skaņa bija, bet tikpat augsta kā gājienam. Izvēlies tai citu toņa augstumu.</translation>
    </message>
    <message>
        <source>The food should lie in one cell. It was drawn partly in %1 and partly beside it.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Barībai jābūt vienā rūtiņā. Tā bija uzzīmēta daļēji rūtiņā %1 un daļēji tai blakus.</translation>
    </message>
    <message>
        <source>The snake should move one cell at a time, but it went two cells at once.</source>
        <translation>Čūskai jākustas pa vienai rūtiņai, bet tā pārvietojās uzreiz par divām.</translation>
    </message>
    <message>
        <source>The snake ate, and then its next move did not come in time.</source>
        <translation>Čūska paēda, un pēc tam nākamais gājiens nenotika laikā.</translation>
    </message>
    <message>
        <source>The picture went wrong when the snake reached the food. In this step it should just pass over it: eating comes later.</source>
        <translation>Attēls kļuva nepareizs, kad čūska sasniedza barību. Šajā solī tai tikai jāpārlien barībai pāri. Ēšana būs vēlāk.</translation>
    </message>
    <message>
        <source>This task asks you to use “%1”. The check found it in no code that ran.</source>
        <extracomment>%1 is a piece of code, such as &quot;forEach&quot;.</extracomment>
        <translation>Šajā uzdevumā jāizmanto „%1”. Pārbaude to neatrada kodā, kas tika izpildīts.</translation>
    </message>
    <message>
        <source>The program works, but it has no comment yet. A comment is // and then some words.</source>
        <translation>Programma darbojas, bet tajā vēl nav komentāra. Komentārs ir // un pēc tam daži vārdi.</translation>
    </message>
    <message>
        <source>The picture is right, but variables must decide it. The check changed the numbers in your variables, and the picture did not follow.</source>
        <translation>Attēls ir pareizs, bet tas jānosaka mainīgajiem. Pārbaude mainīja skaitļus tavos mainīgajos, bet attēls nemainījās.</translation>
    </message>
    <message>
        <source>The game looks right, but the check found no function that calls itself.</source>
        <translation>Spēle izskatās pareizi, bet pārbaude neatrada funkciju, kas izsauc pati sevi.</translation>
    </message>
    <message>
        <source>The picture is right, but the task asks for two variables. Only one of yours changes the picture.</source>
        <translation>Attēls ir pareizs, bet uzdevumā vajag divus mainīgos. Attēlu maina tikai viens no tavējiem.</translation>
    </message>
    <message>
        <source>The snake vanished when it reached the wall. It should stop in front of it.</source>
        <translation>Čūska pazuda, kad sasniedza sienu. Tai jāapstājas sienas priekšā.</translation>
    </message>
    <message>
        <source>The line “Speed” shows %2, but the snake&apos;s moves per second are about %1. The two should be the same.</source>
        <extracomment>&quot;Speed&quot; is a word in the pupil&apos;s program, and stays in English.</extracomment>
        <translation>Pie uzraksta „Speed” ir skaitlis %2, bet čūskas gājienu skaits sekundē ir apmēram %1. Abiem skaitļiem jābūt vienādiem.</translation>
    </message>
</context>
<context>
    <name>FailureWords</name>
    <message>
        <source>The snake is not drawn in the right place.</source>
        <translation>Čūska nav uzzīmēta pareizajā vietā.</translation>
    </message>
    <message>
        <source>The snake does not move as it should.</source>
        <translation>Čūska nekustas tā, kā vajag.</translation>
    </message>
    <message>
        <source>The snake moves at the wrong speed.</source>
        <translation>Čūska kustas nepareizā ātrumā.</translation>
    </message>
    <message>
        <source>The picture is not the one that the task asks for.</source>
        <translation>Attēls nav tāds, kāds prasīts uzdevumā.</translation>
    </message>
    <message>
        <source>A text is missing or wrong.</source>
        <translation>Kāda teksta trūkst, vai arī tas nav pareizs.</translation>
    </message>
    <message>
        <source>The border has gaps.</source>
        <translation>Apmalē ir robi.</translation>
    </message>
    <message>
        <source>The head or the food looks like the rest of the snake.</source>
        <translation>Galva vai barība izskatās tāpat kā čūskas ķermenis.</translation>
    </message>
    <message>
        <source>The game does not wait for a press before it starts.</source>
        <translation>Spēle sākas, nesagaidot pogas vai taustiņa nospiešanu.</translation>
    </message>
    <message>
        <source>Button A does not turn the snake left.</source>
        <translation>Poga A nepagriež čūsku pa kreisi.</translation>
    </message>
    <message>
        <source>Button B does not turn the snake right.</source>
        <translation>Poga B nepagriež čūsku pa labi.</translation>
    </message>
    <message>
        <source>The arrows do not steer the snake.</source>
        <translation>Čūsku nevar vadīt ar bultiņām.</translation>
    </message>
    <message>
        <source>The backward arrow does the wrong thing.</source>
        <translation>Bultiņa, kas rāda atpakaļ, darbojas nepareizi.</translation>
    </message>
    <message>
        <source>Two quick presses turn the snake twice.</source>
        <translation>Divi ātri spiedieni pagriež čūsku divreiz.</translation>
    </message>
    <message>
        <source>A short press is lost.</source>
        <translation>Īss spiediens paliek nepamanīts.</translation>
    </message>
    <message>
        <source>The snake does not come back on the other side.</source>
        <translation>Čūska neparādās laukuma pretējā pusē.</translation>
    </message>
    <message>
        <source>A key that should do nothing changes the game.</source>
        <translation>Spēli ietekmē taustiņš, kuram nekas nav jādara.</translation>
    </message>
    <message>
        <source>The program does not end when it should.</source>
        <translation>Programma nebeidzas tad, kad vajag.</translation>
    </message>
    <message>
        <source>The space bar does not pause the game.</source>
        <translation>Atstarpes taustiņš neieslēdz pauzi.</translation>
    </message>
    <message>
        <source>Hitting a wall does not end the game as it should.</source>
        <translation>Kad čūska ietriecas sienā, spēle nebeidzas tā, kā vajag.</translation>
    </message>
    <message>
        <source>A new game does not start as it should.</source>
        <translation>Jauna spēle nesākas tā, kā vajag.</translation>
    </message>
    <message>
        <source>The sound for moving or turning is missing or wrong.</source>
        <translation>Trūkst gājiena vai pagrieziena skaņas, vai arī tā nav pareiza.</translation>
    </message>
    <message>
        <source>Eating makes no sound.</source>
        <translation>Kad čūska ēd, nav skaņas.</translation>
    </message>
    <message>
        <source>The food is missing, or does not stay in its place.</source>
        <translation>Barības nav, vai arī tā nepaliek savā vietā.</translation>
    </message>
    <message>
        <source>The food can land on the snake.</source>
        <translation>Barība var nonākt uz čūskas.</translation>
    </message>
    <message>
        <source>The snake does not grow as it should when it eats.</source>
        <translation>Pēc ēšanas čūska neaug tā, kā vajag.</translation>
    </message>
    <message>
        <source>The snake does not get faster as it should.</source>
        <translation>Čūska neuzņem ātrumu tā, kā vajag.</translation>
    </message>
    <message>
        <source>A new game does not start at the first speed.</source>
        <translation>Jauna spēle nesākas sākotnējā ātrumā.</translation>
    </message>
    <message>
        <source>The score is not shown as it should be.</source>
        <translation>Rezultāts netiek rādīts tā, kā vajag.</translation>
    </message>
    <message>
        <source>The snake does not find the food by itself.</source>
        <translation>Čūska pati neatrod barību.</translation>
    </message>
    <message>
        <source>A typing mistake, such as a missing bracket, stops the program.</source>
        <translation>Programmu aptur pārrakstīšanās kļūda, piemēram, trūkstoša iekava.</translation>
    </message>
    <message>
        <source>A name in the program is misspelt or has not been made.</source>
        <translation>Kāds nosaukums programmā ir uzrakstīts nepareizi vai nav izveidots.</translation>
    </message>
    <message>
        <source>The program uses something that Snake School does not have.</source>
        <translation>Programma izmanto kaut ko, kā lietotnē Snake School nav.</translation>
    </message>
    <message>
        <source>The program stops with an error.</source>
        <translation>Programma apstājas kļūdas dēļ.</translation>
    </message>
    <message>
        <source>The program goes round and round without a pause.</source>
        <translation>Programma bez pauzes atkārto vienu un to pašu.</translation>
    </message>
    <message>
        <source>The program is too large, or makes too much.</source>
        <translation>Programma ir pārāk liela vai rada pārāk daudz datu.</translation>
    </message>
    <message>
        <source>The laptop was too busy to run the program.</source>
        <translation>Dators bija pārāk noslogots, lai izpildītu programmu.</translation>
    </message>
    <message>
        <source>The laptop lacks a tool that this course needs.</source>
        <translation>Datorā trūkst šim kursam vajadzīga rīka.</translation>
    </message>
    <message>
        <source>Biting itself does not end the game as it should.</source>
        <translation>Kad čūska sev iekož, spēle nebeidzas tā, kā vajag.</translation>
    </message>
    <message>
        <source>The blinking at the end of a game is missing or wrong.</source>
        <translation>Spēles beigās trūkst mirgošanas, vai arī tā nav pareiza.</translation>
    </message>
    <message>
        <source>The tune at the start or the end is missing or wrong.</source>
        <translation>Trūkst sākuma vai beigu melodijas, vai arī tā nav pareiza.</translation>
    </message>
    <message>
        <source>A full playfield does not end the game as it should.</source>
        <translation>Kad laukums ir pilns, spēle nebeidzas tā, kā vajag.</translation>
    </message>
    <message>
        <source>The food does not blink as it should.</source>
        <translation>Barība nemirgo tā, kā vajag.</translation>
    </message>
    <message>
        <source>The speed limit is missing or wrong.</source>
        <translation>Trūkst ātruma robežas, vai arī tā nav pareiza.</translation>
    </message>
    <message>
        <source>The letter keys do not steer the snake.</source>
        <translation>Čūsku nevar vadīt ar burtu taustiņiem.</translation>
    </message>
    <message>
        <source>The food is not placed at random all over the playfield.</source>
        <translation>Barība netiek izvietota nejauši pa visu laukumu.</translation>
    </message>
    <message>
        <source>The cursor is not hidden and shown as it should be.</source>
        <translation>Kursors netiek paslēpts un parādīts tā, kā vajag.</translation>
    </message>
    <message>
        <source>The score or the high score is not kept as it should be.</source>
        <translation>Rezultāts vai rekords netiek uzskaitīts tā, kā vajag.</translation>
    </message>
    <message>
        <source>The code does not yet do it the way that the task asks.</source>
        <translation>Kods to vēl nedara tā, kā prasīts uzdevumā.</translation>
    </message>
    <message>
        <source>The puzzle holds the piece that does not belong.</source>
        <translation>Puzle satur rindiņu, kas tajā neiederas.</translation>
    </message>
    <message>
        <source>A real micro:bit would not accept the program.</source>
        <translation>Īsta micro:bit ierīce šo programmu nepieņemtu.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1” nav skaitlis.</translation>
    </message>
</context>
<context>
    <name>FileWords</name>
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
    <message>
        <source>Choose where to save your folder</source>
        <translation>Izvēlies, kur saglabāt savu mapi</translation>
    </message>
    <message>
        <source>“%1” is a program for another board. Open it as a new game under My games.</source>
        <translation>„%1” ir programma citai ierīcei. Atver to kā jaunu spēli sadaļā „Manas spēles”.</translation>
    </message>
    <message>
        <source>That folder already has another “%1”. Save your game in a folder of its own.</source>
        <extracomment>%1 is the name of a picture or a sound.</extracomment>
        <translation>Šajā mapē jau ir cits fails „%1”. Saglabā spēli atsevišķā mapē.</translation>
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
    <message>
        <source>%1 is saved in an old way, so its letters cannot be read for certain. Open it in an editor, and save it as UTF-8.</source>
        <translation>Fails %1 ir saglabāts vecā veidā, tāpēc tā burtus nevar droši nolasīt. Atver to redaktorā un saglabā kā UTF-8.</translation>
    </message>
    <message>
        <source>another program has the file open, or you may not change it</source>
        <extracomment>The reason in &quot;Could not save %1 (%2).&quot;</extracomment>
        <translation>fails ir atvērts citā programmā, vai arī tev nav tiesību to mainīt</translation>
    </message>
</context>
<context>
    <name>Flashing</name>
    <message>
        <source>The program did not reach the micro:bit in one piece. Push the cable in at both ends, and try again. Another cable may help.</source>
        <translation>Programma nenonāca micro:bit pilnībā. Kārtīgi iespraud vadu abos galos un mēģini vēlreiz. Var palīdzēt cits vads.</translation>
    </message>
    <message>
        <source>The micro:bit could not read the program. Try again. If that does not help, ask an adult to update the micro:bit&apos;s firmware.</source>
        <translation>Micro:bit nevarēja nolasīt programmu. Mēģini vēlreiz. Ja tas nepalīdz, palūdz pieaugušajam atjaunināt micro:bit programmatūru.</translation>
    </message>
    <message>
        <source>The micro:bit could not store the program. Unplug its cable, its battery and all else, plug only the cable in, and try again.</source>
        <translation>Micro:bit nevarēja saglabāt programmu. Atvieno vadu, bateriju un visu pārējo, pievieno tikai vadu un mēģini vēlreiz.</translation>
    </message>
    <message>
        <source>The micro:bit did not take the program. Unplug it, plug it in, and try again.</source>
        <translation>Micro:bit nepieņēma programmu. Atvieno to, pievieno atpakaļ un mēģini vēlreiz.</translation>
    </message>
    <message>
        <source>The micro:bit is in MAINTENANCE mode, and takes no programs. Unplug its cable and its battery. Then plug it in without touching the button on its back.</source>
        <extracomment>MAINTENANCE is the name of a drive.</extracomment>
        <translation>Micro:bit ir režīmā MAINTENANCE un nepieņem programmas. Atvieno vadu un bateriju. Tad pievieno to, nepieskaroties pogai aizmugurē.</translation>
    </message>
    <message>
        <source>It says: %1</source>
        <extracomment>%1 is the micro:bit&apos;s own message, in English.</extracomment>
        <translation>Tā ziņojums: %1</translation>
    </message>
    <message>
        <source>The micro:bit has not said whether it got your game. If the game does not start, unplug it, plug it in, and try again.</source>
        <translation>Micro:bit nav paziņojis, vai saņēma tavu spēli. Ja spēle nesākas, atvieno to, pievieno atpakaļ un mēģini vēlreiz.</translation>
    </message>
    <message>
        <source>Your game is on the micro:bit.</source>
        <translation>Tava spēle ir ielādēta micro:bit.</translation>
    </message>
</context>
<context>
    <name>FrameWords</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n rūtiņa</numerusform>
            <numerusform>%n rūtiņas</numerusform>
            <numerusform>%n rūtiņu</numerusform>
        </translation>
    </message>
    <message>
        <source>The playfield is empty.</source>
        <translation>Laukums ir tukšs.</translation>
    </message>
    <message>
        <source>Dim</source>
        <extracomment>Said of LEDs. Their places follow, after a colon.</extracomment>
        <translation>Spīd blāvi</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>Said of LEDs. Their places follow, after a colon.</extracomment>
        <translation>Spīd</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Melna</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Balta</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Pelēka</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Sarkana</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zaļa</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Zila</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Dzeltena</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Oranža</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rozā</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brūna</translation>
    </message>
</context>
<context>
    <name>GameQuestions</name>
    <message>
        <source>The name of the game</source>
        <translation>Spēles nosaukums</translation>
    </message>
    <message>
        <source>Do you want to erase “%1” for good?</source>
        <extracomment>%1 is the name of a game, a picture or a sound.</extracomment>
        <translation>Vai gribi neatgriezeniski dzēst „%1”?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>To nevarēs atsaukt.</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>The answer that deletes nothing.</extracomment>
        <translation>Paturēt</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Pārdēvēt…</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Dzēst neatgriezeniski</translation>
    </message>
    <message>
        <source>Your game already has other files with these names: %1. Do you want to replace them?</source>
        <extracomment>%1 is a list of the names of pictures or sounds.</extracomment>
        <translation>Tavā spēlē jau ir citi faili ar šiem nosaukumiem: %1. Vai gribi tos aizstāt?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Aizstāt</translation>
    </message>
</context>
<context>
    <name>GardenWords</name>
    <message>
        <source>Garden</source>
        <extracomment>Our own Snake game, in free play.</extracomment>
        <translation>Dārzs</translation>
    </message>
    <message>
        <source>The lawn</source>
        <extracomment>This and the next nine are the levels of the game Garden.</extracomment>
        <translation>Zāliens</translation>
    </message>
    <message>
        <source>Open gates</source>
        <translation>Vaļā vārti</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Akmeņi</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>Kurmju rakumi</translation>
    </message>
    <message>
        <source>Flower beds</source>
        <translation>Puķu dobes</translation>
    </message>
    <message>
        <source>The meadow</source>
        <translation>Pļava</translation>
    </message>
    <message>
        <source>Two gardens</source>
        <translation>Divi dārzi</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <translation>Četras istabas</translation>
    </message>
    <message>
        <source>Snail shell</source>
        <translation>Gliemežvāks</translation>
    </message>
    <message>
        <source>The labyrinth</source>
        <translation>Labirints</translation>
    </message>
    <message>
        <source>One player</source>
        <extracomment>This and the next three are ways to play, on buttons of about 22 letters.</extracomment>
        <translation>Viens spēlētājs</translation>
    </message>
    <message>
        <source>Two: together</source>
        <translation>Divi: kopā</translation>
    </message>
    <message>
        <source>Against the autopilot</source>
        <translation>Pret autopilotu</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>Written above the pupil&apos;s own snake.</extracomment>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilots</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>%1. spēlētājs</translation>
    </message>
    <message>
        <source>Player 1 steers with W, A, S and D, and player 2 with the arrow keys.</source>
        <translation>1. spēlētājs vada ar W, A, S un D, bet 2. spēlētājs ar bulttaustiņiem.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.</source>
        <translation>Vadi čūsku ar bulttaustiņiem, ar W, A, S un D vai klikšķinot tai blakus.</translation>
    </message>
    <message>
        <source>Collect points together. If one of you crashes, a meal for the other brings that snake back.</source>
        <translation>Krājiet punktus kopā. Ja viena čūska ietriecas, tā atgriežas, kad otra kaut ko apēd.</translation>
    </message>
    <message>
        <source>The first to get %1 points wins. A snake that crashes loses.</source>
        <extracomment>%1 is 20.</extracomment>
        <translation>Uzvar tas, kurš pirmais savāc %1 punktus. Čūska, kas ietriecas, zaudē.</translation>
    </message>
    <message>
        <source>An apple gives 1 point. A golden pear gives 3, but it does not wait.</source>
        <translation>Ābols dod 1 punktu. Zelta bumbieris dod 3, bet tas negaida.</translation>
    </message>
    <message>
        <source>You get the next star at %1 points.</source>
        <extracomment>%1 is 10, 20 or 35.</extracomment>
        <translation>Nākamo zvaigzni saņemsi par %1 punktiem.</translation>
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
        <source>A draw!</source>
        <translation>Neizšķirts!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Tu uzvarēji!</translation>
    </message>
    <message>
        <source>The autopilot won!</source>
        <translation>Autopilots uzvarēja!</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>Uzvar %1. spēlētājs!</translation>
    </message>
    <message>
        <source>The goal of %1 points is reached.</source>
        <translation>Mērķis sasniegts: %1 punkti.</translation>
    </message>
    <message>
        <source>There is no room for another apple.</source>
        <translation>Nākamajam ābolam vairs nav vietas.</translation>
    </message>
    <message>
        <source>The snakes met head to head.</source>
        <translation>Čūskas sadūrās ar galvām.</translation>
    </message>
    <message>
        <source>Both snakes crashed at once.</source>
        <translation>Abas čūskas ietriecās vienlaikus.</translation>
    </message>
    <message>
        <source>Then the points decide.</source>
        <translation>Tad izšķir punkti.</translation>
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
        <source>One snake hit the wall.</source>
        <translation>Viena čūska ietriecās sienā.</translation>
    </message>
    <message>
        <source>One snake bit itself.</source>
        <translation>Viena čūska iekoda sev.</translation>
    </message>
    <message>
        <source>One snake ran into the other.</source>
        <translation>Viena čūska ietriecās otrā.</translation>
    </message>
    <message>
        <source>Snake %1</source>
        <extracomment>What a pupil is called on the projector when no names are shown.</extracomment>
        <translation>Čūska %1</translation>
    </message>
    <message>
        <source>Two: a duel</source>
        <translation>Divi: duelis</translation>
    </message>
</context>
<context>
    <name>GivenCourses</name>
    <message>
        <source>The class folder %1 cannot be reached.</source>
        <translation>Klases mape %1 nav pieejama.</translation>
    </message>
</context>
<context>
    <name>GivingQuestions</name>
    <message>
        <source>The course was not given. In these steps, the program fails its checks: %1</source>
        <extracomment>%1 is a list of steps.</extracomment>
        <translation>Kurss netika iedots klasei. Šajos soļos programma neiztur pārbaudes: %1</translation>
    </message>
    <message>
        <source>Look at these steps first:</source>
        <translation>Vispirms apskatiet šos soļus:</translation>
    </message>
    <message>
        <source>You have added or changed steps in: %1. Pupils who have finished such a stage may see it as begun again. Their big button then leads them to those steps.</source>
        <extracomment>%1 is a list of stages.</extracomment>
        <translation>Posmi ar pievienotiem vai mainītiem soļiem: %1. Skolēniem, kas šādu posmu pabeiguši, tas var atkal rādīties kā iesākts. Tad lielā poga viņus aizvedīs uz šiem soļiem.</translation>
    </message>
    <message>
        <source>In the original course, pupils are back at their old place, without the code and the passes from this one.</source>
        <translation>Sākotnējā kursā skolēni atgriežas savā iepriekšējā vietā bez šī kursa koda un ieskaitītajiem soļiem.</translation>
    </message>
    <message>
        <source>Take “%1” back? Pupils cannot open it, or their work in it, until you give it again.</source>
        <translation>Vai ņemt atpakaļ „%1”? Skolēni nevarēs atvērt ne kursu, ne savu darbu tajā, kamēr to neiedosiet vēlreiz.</translation>
    </message>
    <message>
        <source>Delete “%1” for good? It is also taken back from the class, and pupils can no longer open their work in it.</source>
        <translation>Vai neatgriezeniski dzēst „%1”? Kurss tiks arī paņemts atpakaļ no klases, un skolēni vairs nevarēs atvērt savu darbu tajā.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Take the first stage yourself: open the course, choose %1, and press %2 after each step.</source>
        <extracomment>%1 and %2 are the names of buttons.</extracomment>
        <translation>Izmēģiniet pirmo posmu paši: atveriet kursu, izvēlieties %1 un pēc katra soļa nospiediet %2.</translation>
    </message>
    <message>
        <source>Start Snake School on one of the pupils&apos; computers, and try the projector and the sound.</source>
        <translation>Palaidiet Snake School kādā no skolēnu datoriem un izmēģiniet projektoru un skaņu.</translation>
    </message>
    <message>
        <source>Create a class, if pupils may sit at another computer next time. Their work then follows them.</source>
        <translation>Ja nākamreiz skolēni var sēdēt pie cita datora, izveidojiet klasi. Tad viņu darbs būs pieejams arī tur.</translation>
    </message>
    <message>
        <source>Put the pupils in pairs. One has the keyboard, the other reads aloud, and they swap after each stage.</source>
        <translation>Sadaliet skolēnus pāros. Viens strādā ar tastatūru, otrs skaļi lasa, un pēc katra posma viņi mainās.</translation>
    </message>
    <message>
        <source>You do not need to know how to program. Snake School explains each step, gives hints and checks the pupils&apos; work.</source>
        <translation>Jums nav jāprot programmēt. Snake School izskaidro katru soli, dod padomus un pārbauda skolēnu darbu.</translation>
    </message>
    <message>
        <source>Three ways to take a step</source>
        <translation>Trīs veidi, kā veikt soli</translation>
    </message>
    <message>
        <source>When a pupil is stuck</source>
        <translation>Ja skolēns netiek tālāk</translation>
    </message>
    <message>
        <source>Ask: what did you expect, and what happened? Let them press %1 and read the message aloud, then %2. As a last resort, %3 and %4 give them a program that works, and their own is kept.</source>
        <extracomment>%1, %2, %3 and %4 are the names of buttons.</extracomment>
        <translation>Pajautājiet: ko tu gaidīji un kas notika? Lai skolēns nospiež %1, skaļi nolasa paziņojumu un tad nospiež %2. Ja nekas cits nepalīdz, ar pogām %3 un %4 var iegūt programmu, kas darbojas. Arī skolēna paša programma saglabājas.</translation>
    </message>
    <message>
        <source>Ask a pair to show you their game and explain one step. Choose the level that fits best in each row.</source>
        <translation>Palūdziet, lai pāris parāda savu spēli un izskaidro vienu soli. Katrā rindā izvēlieties līmeni, kas atbilst vislabāk.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Uzdevums</translation>
    </message>
    <message>
        <source>What to say</source>
        <extracomment>What the teacher can say to the class.</extracomment>
        <translation>Ko teikt</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Biežākās kļūdas</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Minējums</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Atbilde</translation>
    </message>
    <message>
        <source>Last hint</source>
        <translation>Pēdējais padoms</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Jautājums</translation>
    </message>
    <message>
        <source>The playfield shows it when the step runs.</source>
        <translation>To var redzēt laukumā, kad palaiž soļa programmu.</translation>
    </message>
    <message>
        <source>Teacher&apos;s guide</source>
        <translation>Skolotāja ceļvedis</translation>
    </message>
    <message>
        <source>Before the first lesson</source>
        <translation>Pirms pirmās stundas</translation>
    </message>
    <message>
        <source>Rubric</source>
        <extracomment>A table for judging pupils&apos; skills.</extracomment>
        <translation>Snieguma līmeņi</translation>
    </message>
    <message>
        <source>Not checked</source>
        <extracomment>A heading over the part of a task that the Check button cannot judge.</extracomment>
        <translation>Netiek pārbaudīts</translation>
    </message>
    <message>
        <source>Choose the taster or the whole course, and read the stages of its first lesson.</source>
        <translation>Izvēlieties ieskata stundu vai visu kursu un izlasiet pirmās stundas posmus.</translation>
    </message>
    <message>
        <source>No real boards are needed. If you have some, bring them and their USB cables to the lessons that the plan marks.</source>
        <translation>Īstas plates nav vajadzīgas. Ja jums tādas ir, paņemiet tās kopā ar USB vadiem uz plānā atzīmētajām stundām.</translation>
    </message>
    <message>
        <source>Print the teacher&apos;s guide for yourself. In each plan, %1 gives the pupils a handout of at most two sheets.</source>
        <extracomment>%1 is the name of a link.</extracomment>
        <translation>Izdrukājiet sev skolotāja ceļvedi. Katrā plānā saite %1 sagatavo skolēniem ne vairāk kā divas darba lapas.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Pupil&apos;s handout</source>
        <translation>Skolēna darba lapas</translation>
    </message>
</context>
<context>
    <name>HexFile</name>
    <message>
        <source>This .hex file is damaged, so its program cannot be read. Download or copy it again.</source>
        <translation>Šis .hex fails ir bojāts, tāpēc programmu nevar nolasīt. Lejupielādē vai nokopē to vēlreiz.</translation>
    </message>
    <message>
        <source>The end of this .hex file is missing. Download or copy it again.</source>
        <translation>Šim .hex failam trūkst beigu. Lejupielādē vai nokopē to vēlreiz.</translation>
    </message>
    <message>
        <source>This file is too large to be a program for the micro:bit.</source>
        <translation>Šis fails ir par lielu, lai būtu micro:bit programma.</translation>
    </message>
    <message>
        <source>The project in this .hex file has no JavaScript. Open it in MakeCode, choose JavaScript, and download it again.</source>
        <translation>Šī .hex faila projektā nav JavaScript koda. Atver to MakeCode, izvēlies JavaScript un lejupielādē vēlreiz.</translation>
    </message>
    <message>
        <source>This .hex file is for another device than the micro:bit.</source>
        <translation>Šis .hex fails ir citai ierīcei, nevis micro:bit.</translation>
    </message>
    <message>
        <source>This project uses extensions that Snake School does not have: %1. The lines that need them only work in MakeCode.</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>Šis projekts izmanto paplašinājumus, kuru Snake School nav: %1. Rindas, kurām tie vajadzīgi, darbojas tikai MakeCode.</translation>
    </message>
    <message>
        <source>This is not a .hex file for the micro:bit.</source>
        <translation>Šis nav micro:bit paredzēts .hex fails.</translation>
    </message>
    <message>
        <source>This .hex file holds a MicroPython program. Snake School can only open those that were made here or in MakeCode.</source>
        <translation>Šajā .hex failā ir MicroPython programma. Snake School var atvērt tikai failus, kas izveidoti šeit vai MakeCode.</translation>
    </message>
    <message>
        <source>This .hex file holds only machine code, and no program that people can read. Snake School can only open those that were made here or in MakeCode.</source>
        <translation>Šajā .hex failā ir tikai mašīnkods, nevis cilvēkiem lasāma programma. Snake School var atvērt tikai failus, kas izveidoti šeit vai MakeCode.</translation>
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
    <name>HomeGuide</name>
    <message>
        <source>Save to micro:bit</source>
        <translation>Saglabāt ierīcē</translation>
    </message>
    <message>
        <source>Copy for MakeCode</source>
        <translation>Kopēt uz MakeCode</translation>
    </message>
    <message>
        <source>Play your game on a real micro:bit</source>
        <translation>Spēlē savu spēli īstā micro:bit ierīcē</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Saglabāt failā…</translation>
    </message>
    <message>
        <source>Plug the micro:bit into this computer with its USB cable.</source>
        <translation>Ar USB vadu pievieno micro:bit šim datoram.</translation>
    </message>
    <message>
        <source>Press “%1”.</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Nospied „%1”.</translation>
    </message>
    <message>
        <source>Wait until the yellow light on the back stops blinking. Then play!</source>
        <translation>Pagaidi, līdz aizmugurē beidz mirgot dzeltenā gaismiņa. Tad spēlē!</translation>
    </message>
    <message>
        <source>No micro:bit here? Save %1 and take it with you. At home, drag it onto the drive called MICROBIT.</source>
        <extracomment>%1 is a file name. MICROBIT is the name of the drive, and is not translated.</extracomment>
        <translation>Te nav micro:bit? Saglabā %1 un paņem to līdzi. Mājās ievelc šo failu diskā MICROBIT.</translation>
    </message>
    <message>
        <source>Save the folder…</source>
        <translation>Saglabāt mapi…</translation>
    </message>
    <message>
        <source>Press “%1” and choose a place, such as a USB stick. You get a folder called %2.</source>
        <extracomment>%1 is the name of a button, %2 the name of a folder.</extracomment>
        <translation>Nospied „%1” un izvēlies vietu, piemēram, USB zibatmiņu. Tur parādīsies mape %2.</translation>
    </message>
    <message>
        <source>Play your game on a real Arduino</source>
        <translation>Spēlē savu spēli ar īstu Arduino</translation>
    </message>
    <message>
        <source>Open %1 in the Arduino IDE. That program is free, at arduino.cc.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>Atver %1 programmā Arduino IDE. To bez maksas var dabūt vietnē arduino.cc.</translation>
    </message>
    <message>
        <source>At the top of the IDE, choose the board “%1”. Say yes if the IDE wants to install something for it.</source>
        <extracomment>%1 is the name of a kind of Arduino.</extracomment>
        <translation>IDE loga augšā izvēlies plati „%1”. Ja IDE grib tai kaut ko instalēt, piekrīti.</translation>
    </message>
    <message>
        <source>Press the round button with the arrow → to upload your program. Then play!</source>
        <translation>Nospied apaļo pogu ar bultiņu →, lai ielādētu programmu platē. Tad spēlē!</translation>
    </message>
    <message>
        <source>Does your game show text on the LEDs? Then first install “%1” in the IDE&apos;s Library Manager.</source>
        <extracomment>%1 is the name of a library of code. Library Manager is a part of the Arduino IDE.</extracomment>
        <translation>Vai tava spēle ar diodēm rāda tekstu? Tad vispirms IDE sadaļā Library Manager instalē „%1”.</translation>
    </message>
    <message>
        <source>Play your game in a real terminal</source>
        <translation>Spēlē savu spēli īstā terminālī</translation>
    </message>
    <message>
        <source>At home, install Node.js. It is free, at nodejs.org.</source>
        <translation>Mājās instalē Node.js. To bez maksas var dabūt vietnē nodejs.org.</translation>
    </message>
    <message>
        <source>Open a terminal in your folder.</source>
        <translation>Atver termināli savā mapē.</translation>
    </message>
    <message>
        <source>Type “%1” and press Enter. Then play!</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>Ieraksti „%1” un nospied Enter. Tad spēlē!</translation>
    </message>
    <message>
        <source>Play your game in a real browser</source>
        <translation>Spēlē savu spēli īstā pārlūkā</translation>
    </message>
    <message>
        <source>The game opens in your browser. You need no internet to play!</source>
        <translation>Spēle atvērsies pārlūkā. Lai spēlētu, internets nav vajadzīgs!</translation>
    </message>
    <message>
        <source>Connect the buttons, and the piezo with its resistor, as in the lessons. Then plug in the Arduino with its USB cable.</source>
        <translation>Pievieno pogas un pjezo pīkstuli ar rezistoru tā, kā nodarbībās. Tad pieslēdz Arduino ar USB vadu.</translation>
    </message>
    <message>
        <source>Save as one file…</source>
        <translation>Saglabāt vienā failā…</translation>
    </message>
    <message>
        <source>The folder holds the two packages that your game needs, so you do not have to type “%1”.</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>Mapē jau ir abas tavai spēlei vajadzīgās pakotnes, tāpēc „%1” nav jāraksta.</translation>
    </message>
    <message>
        <source>Press “%1” and choose a place, such as a USB stick. The file %2 holds your whole game.</source>
        <extracomment>%1 is the name of a button, %2 a file name.</extracomment>
        <translation>Nospied „%1” un izvēlies vietu, piemēram, USB zibatmiņu. Failā %2 ir visa tava spēle.</translation>
    </message>
    <message>
        <source>Take the file home, or send it to a friend. Then double-click it.</source>
        <translation>Paņem failu uz mājām vai nosūti draugam. Tad divreiz noklikšķini uz tā.</translation>
    </message>
    <message>
        <source>Do you want to go on with the code at home? Save the folder too, and open %1 in it to play.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>Vai gribi mājās turpināt rakstīt kodu? Saglabā arī mapi un, lai spēlētu, atver tajā %1.</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>Steer by tilting</source>
        <translation>Vadi ar sasvēršanu</translation>
    </message>
    <message>
        <source>Tip the micro:bit, and the snake slides that way.</source>
        <translation>Sasver micro:bit, un čūska slīdēs uz to pusi.</translation>
    </message>
    <message>
        <source>Read the acceleration along X and along Y before each move.</source>
        <translation>Pirms katra gājiena nolasi paātrinājumu pa X un pa Y asi.</translation>
    </message>
    <message>
        <source>Go the way that is tilted most. Let small tilts pass.</source>
        <translation>Ej uz to pusi, kur slīpums ir lielākais. Mazu slīpumu neņem vērā.</translation>
    </message>
    <message>
        <source>Here, tilt with the arrow keys.</source>
        <translation>Šeit to sasver ar bulttaustiņiem.</translation>
    </message>
    <message>
        <source>A second player</source>
        <translation>Otrs spēlētājs</translation>
    </message>
    <message>
        <source>Play against a friend, with a snake each.</source>
        <translation>Spēlē pret draugu, katrs ar savu čūsku.</translation>
    </message>
    <message>
        <source>Give the second snake a place and a direction of its own.</source>
        <translation>Dod otrajai čūskai savu vietu un savu virzienu.</translation>
    </message>
    <message>
        <source>Give each player two of the buttons.</source>
        <translation>Dod katram spēlētājam divas pogas.</translation>
    </message>
    <message>
        <source>Let W, A, S and D steer it.</source>
        <translation>Vadi to ar W, A, S un D.</translation>
    </message>
    <message>
        <source>Move both snakes in the same round. What happens when they meet?</source>
        <translation>Pārvieto abas čūskas vienā reizē. Kas notiek, kad tās satiekas?</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Sienas</translation>
    </message>
    <message>
        <source>Build a maze that the snake must find its way through.</source>
        <translation>Uzbūvē labirintu, kurā čūskai jāatrod ceļš.</translation>
    </message>
    <message>
        <source>Keep the cells of the walls in a list, and draw them.</source>
        <translation>Glabā sienu rūtiņas sarakstā un uzzīmē tās.</translation>
    </message>
    <message>
        <source>Before each move, look whether the next cell is a wall.</source>
        <translation>Pirms katra gājiena paskaties, vai nākamā rūtiņa ir siena.</translation>
    </message>
    <message>
        <source>Make sure that food never lands in a wall.</source>
        <translation>Parūpējies, lai barība nekad nenonāk sienā.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Līmeņi</translation>
    </message>
    <message>
        <source>Make the game harder as the player gets better.</source>
        <translation>Jo labāk spēlētājam veicas, jo grūtāku padari spēli.</translation>
    </message>
    <message>
        <source>Make a variable for the level, and count the meals.</source>
        <translation>Izveido mainīgo līmenim un skaiti apēstos kumosus.</translation>
    </message>
    <message>
        <source>After a few meals, go up a level and show it to the player.</source>
        <translation>Pēc dažiem kumosiem pārej uz nākamo līmeni un parādi to spēlētājam.</translation>
    </message>
    <message>
        <source>Let the level decide the speed, the colours or the walls.</source>
        <translation>Lai līmenis nosaka ātrumu, krāsas vai sienas.</translation>
    </message>
    <message>
        <source>Steer with the mouse</source>
        <translation>Vadi ar peli</translation>
    </message>
    <message>
        <source>Click or touch where the snake should go. Then it works on a phone too.</source>
        <translation>Noklikšķini vai pieskaries tur, kur čūskai jāiet. Tad spēle darbosies arī telefonā.</translation>
    </message>
    <message>
        <source>Listen for clicks, and work out which cell was hit.</source>
        <translation>Uztver klikšķus un aprēķini, uz kuras rūtiņas noklikšķināts.</translation>
    </message>
    <message>
        <source>Before each move, turn towards that cell.</source>
        <translation>Pirms katra gājiena pagriezies uz šīs rūtiņas pusi.</translation>
    </message>
    <message>
        <source>Your own pictures</source>
        <translation>Tavi attēli</translation>
    </message>
    <message>
        <source>Let the snake eat something that you have drawn.</source>
        <translation>Lai čūska ēd kaut ko no taviem zīmējumiem.</translation>
    </message>
    <message>
        <source>Add a picture under “Pictures and sounds”.</source>
        <translation>Pievieno attēlu sadaļā „Attēli un skaņas”.</translation>
    </message>
    <message>
        <source>Make an “Image”, and give it the name of the picture.</source>
        <translation>Izveido „Image” un norādi tam attēla nosaukumu.</translation>
    </message>
    <message>
        <source>Draw it with “drawImage” where the food is.</source>
        <translation>Uzzīmē to ar „drawImage” tur, kur ir barība.</translation>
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
    <name>Judgement</name>
    <message>
        <source>Look at line %1.</source>
        <extracomment>Follows what a check found wrong. %1 is a line number in the code.</extracomment>
        <translation>Apskati %1. rindiņu.</translation>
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
    <name>LessonSheet</name>
    <message>
        <source>To fit on two sheets, the handout leaves out the examples.</source>
        <translation>Lai pietiktu ar divām lapām, piemēri ir izlaisti.</translation>
    </message>
    <message>
        <source>To fit on two sheets, the handout has only the tasks.</source>
        <translation>Lai pietiktu ar divām lapām, tajās ir tikai uzdevumi.</translation>
    </message>
    <message>
        <source>To fit on two sheets, the handout has only the names of the steps.</source>
        <translation>Lai pietiktu ar divām lapām, tajās ir tikai soļu nosaukumi.</translation>
    </message>
    <message>
        <source>The rest is on your screen.</source>
        <translation>Pārējo atradīsi ekrānā.</translation>
    </message>
    <message>
        <source>Press “%1” to save your game. What would you like to add to it next?</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Nospied „%1”, lai saglabātu savu spēli. Ko tu tai vēl gribētu pievienot?</translation>
    </message>
    <message>
        <source>An example is not the solution: it only shows the idea.</source>
        <translation>Piemērs nav risinājums, tas tikai parāda ideju.</translation>
    </message>
    <message>
        <source>Finished early? Take an extra:</source>
        <extracomment>Followed by the names of extra tasks.</extracomment>
        <translation>Vēl ir laiks? Izvēlies papildu uzdevumu:</translation>
    </message>
    <message>
        <source>Choose your course’s game in the top bar, and change one of its rules. What did you change, and what happened?</source>
        <translation>Augšējā joslā izvēlies sava kursa spēli un maini vienu tās noteikumu. Ko tu mainīji, un kas notika?</translation>
    </message>
</context>
<context>
    <name>Material</name>
    <message>
        <source>Stage %1: %2</source>
        <extracomment>%1 is a number, %2 the stage&apos;s name.</extracomment>
        <translation>%1. posms: %2</translation>
    </message>
    <message>
        <source>Extra: %1</source>
        <extracomment>A task for those who finish early; %1 is its name.</extracomment>
        <translation>Papildu uzdevums: %1</translation>
    </message>
    <message>
        <source>The whole program after stage %1</source>
        <translation>Visa programma pēc %1. posma</translation>
    </message>
    <message>
        <source>In the code, a green line with + is new, and a line that is crossed out must go. The numbers show where each line belongs.</source>
        <translation>Kodā zaļa rindiņa ar + ir jauna, bet pārsvītrota rindiņa ir jāizdzēš. Numuri rāda katras rindiņas vietu.</translation>
    </message>
    <message>
        <source>A block with + beside it is new or changed. Three dots stand for blocks that stay as they are.</source>
        <translation>Bloks, kam blakus ir +, ir jauns vai mainīts. Trīs punkti apzīmē blokus, kas paliek, kādi bija.</translation>
    </message>
    <message>
        <source>The spare piece</source>
        <extracomment>The piece of a puzzle, a line or a block, that does not belong in the program.</extracomment>
        <translation>Liekais gabaliņš</translation>
    </message>
</context>
<context>
    <name>MediaNotes</name>
    <message>
        <source>The picture “%1” is missing, or cannot be read. Check its name, and that your game has the file.</source>
        <translation>Attēla „%1” nav, vai arī to nevar nolasīt. Pārbaudi, vai nosaukums ir pareizs un vai tavā spēlē ir šis fails.</translation>
    </message>
    <message>
        <source>The sound “%1” is missing, or cannot be read. Check its name, and that your game has the file.</source>
        <translation>Skaņas „%1” nav, vai arī to nevar nolasīt. Pārbaudi, vai nosaukums ir pareizs un vai tavā spēlē ir šis fails.</translation>
    </message>
    <message>
        <source>Your game has no file “%1”. Did you mean “%2”?</source>
        <translation>Tavā spēlē nav faila „%1”. Vai tu domāji „%2”?</translation>
    </message>
    <message>
        <source>“%1” is on the internet, and cannot be fetched here. Save the file with your game, and write only its name.</source>
        <translation>Fails „%1” ir internetā, un šeit to nevar ielādēt. Saglabā to kopā ar savu spēli un raksti tikai tā nosaukumu.</translation>
    </message>
    <message>
        <source>The picture “%1” is missing, or cannot be read. Here you see a crossed box, but a browser stops when it is drawn.</source>
        <translation>Attēla „%1” nav, vai arī to nevar nolasīt. Šeit tu redzi pārsvītrotu taisnstūri, bet pārlūks apstāsies, kad tas būs jāzīmē.</translation>
    </message>
    <message>
        <source>The picture “%1” had not loaded yet, so nothing was drawn. Draw it in the picture&apos;s %2 function.</source>
        <extracomment>%2 is a word of code.</extracomment>
        <translation>Attēls „%1” vēl nebija ielādēts, tāpēc nekas netika uzzīmēts. Zīmē to attēla funkcijā %2.</translation>
    </message>
    <message>
        <source>A browser plays no sound until the player has pressed a key or clicked. Start “%1” after that.</source>
        <translation>Pārlūks neko neatskaņo, kamēr spēlētājs nav nospiedis taustiņu vai noklikšķinājis. Atskaņo „%1” pēc tam.</translation>
    </message>
    <message>
        <source>%1 cannot go all the way to 0, so a browser stops here. Use a small number, such as %2.</source>
        <extracomment>%1 is the name of a call, %2 a number as it is written in code.</extracomment>
        <translation>%1 nevar nonākt līdz 0, tāpēc pārlūks šeit apstāsies. Izmanto mazu skaitli, piemēram, %2.</translation>
    </message>
</context>
<context>
    <name>MinuteWords</name>
    <message>
        <source>Estimated minutes: %1</source>
        <extracomment>%1 is such as &quot;Watch 4 · Puzzle 6 · Build 9&quot;.</extracomment>
        <translation>Aptuvenais laiks minūtēs: %1</translation>
    </message>
</context>
<context>
    <name>Modules</name>
    <message>
        <source>The program needs the file %1, which has a mistake in line %2.</source>
        <extracomment>%1 is a file name, %2 a line number.</extracomment>
        <translation>Programmai vajag failu %1, kurā ir kļūda %2. rindiņā.</translation>
    </message>
    <message>
        <source>The program needs the file %1, which lies outside its folder. Move it in beside the program.</source>
        <translation>Programmai vajag failu %1, kas atrodas ārpus tās mapes. Pārvieto to blakus programmai.</translation>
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
    <name>NameList</name>
    <message>
        <source>This is too long to be a list of names.</source>
        <translation>Šis teksts ir par garu, lai būtu vārdu saraksts.</translation>
    </message>
    <message numerus="yes">
        <source>The list is too long. A class can have at most %n pupil(s).</source>
        <translation>
            <numerusform>Saraksts ir par garu. Klasē var būt ne vairāk kā %n skolēns.</numerusform>
            <numerusform>Saraksts ir par garu. Klasē var būt ne vairāk kā %n skolēni.</numerusform>
            <numerusform>Saraksts ir par garu. Klasē var būt ne vairāk kā %n skolēnu.</numerusform>
        </translation>
    </message>
    <message>
        <source>No names were found. Put one name on each line.</source>
        <translation>Nav atrasts neviens vārds. Rakstiet katru skolēnu savā rindā.</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet. Save it as CSV, or copy the names and paste them here.</source>
        <translation>%1 ir izklājlapa. Saglabājiet to CSV formātā vai nokopējiet vārdus un ielīmējiet šeit.</translation>
    </message>
</context>
<context>
    <name>Naming</name>
    <message>
        <source>A name must begin with a letter.</source>
        <translation>Nosaukumam jāsākas ar burtu.</translation>
    </message>
    <message>
        <source>A name can have only letters and digits.</source>
        <translation>Nosaukumā drīkst būt tikai burti un cipari.</translation>
    </message>
    <message>
        <source>The micro:bit already uses “%1”. Choose another name.</source>
        <translation>Nosaukumu „%1” jau izmanto micro:bit. Izvēlies citu nosaukumu.</translation>
    </message>
    <message>
        <source>Your program already has a “%1”. Choose another name.</source>
        <translation>Tavā programmā jau ir „%1”. Izvēlies citu nosaukumu.</translation>
    </message>
</context>
<context>
    <name>OpenInBrowser</name>
    <message>
        <source>Open in the browser now</source>
        <translation>Atvērt pārlūkā tagad</translation>
    </message>
    <message>
        <source>No browser could be started. Save the game as a file, and open that yourself.</source>
        <translation>Neizdevās palaist pārlūku. Saglabā spēli failā un tad atver šo failu.</translation>
    </message>
</context>
<context>
    <name>OwnCourses</name>
    <message>
        <source>An id has up to 60 small letters from a to z, digits and hyphens.</source>
        <translation>Laukā id var būt līdz 60 zīmēm: mazie burti no a līdz z, cipari un defises.</translation>
    </message>
    <message>
        <source>Another course has the id “%1”.</source>
        <translation>Citam kursam jau ir id „%1”.</translation>
    </message>
</context>
<context>
    <name>OwnGames</name>
    <message>
        <source>This game was made with a newer Snake School, and cannot be used here.</source>
        <translation>Šī spēle ir veidota ar jaunāku Snake School, un šeit to nevar izmantot.</translation>
    </message>
    <message>
        <source>My game</source>
        <extracomment>The name of a new game, until the pupil gives it one.</extracomment>
        <translation>Mana spēle</translation>
    </message>
    <message>
        <source>There is room for %1 games, and you have that many. Delete one from the bin first.</source>
        <translation>Vietas pietiek %1 spēlēm, un tik tev jau ir. Vispirms izdzēs kādu no atkritnes.</translation>
    </message>
    <message>
        <source>Some of the game’s pictures or sounds have not come to this computer yet. Try again in a moment.</source>
        <translation>Daži spēles attēli vai skaņas vēl nav nonākuši šajā datorā. Pēc brīža mēģini vēlreiz.</translation>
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
    <name>PageNotes</name>
    <message>
        <source>A browser&apos;s window already uses the name “%1”, so this will go wrong in a browser. Choose another name.</source>
        <translation>Pārlūka logs jau izmanto nosaukumu “%1”, tāpēc pārlūkā tas nedarbosies. Izvēlies citu nosaukumu.</translation>
    </message>
    <message>
        <source>The page has no element “%1”. Did you mean “%2”?</source>
        <translation>Lapā nav elementa “%1”. Vai domāji “%2”?</translation>
    </message>
    <message>
        <source>The page has no element “%1”. Check the name, or add the element to the page.</source>
        <translation>Lapā nav elementa “%1”. Pārbaudi nosaukumu vai pievieno šo elementu lapai.</translation>
    </message>
    <message>
        <source>The script runs before the page has got to “%1”. Move the script below that element.</source>
        <translation>Skripts sāk darboties, pirms lapa ir tikusi līdz “%1”. Pārvieto skriptu zem šī elementa.</translation>
    </message>
    <message>
        <source>The page needs the file “%1”, which is missing. Open the page from the folder that has the file, or paste the file&apos;s text into the page.</source>
        <translation>Lapai vajag failu “%1”, bet tā nav. Atver lapu no mapes, kurā ir šis fails, vai ielīmē faila tekstu lapā.</translation>
    </message>
    <message>
        <source>The page uses jQuery without loading it, so a browser stops here. Put this above your script: %1</source>
        <extracomment>%1 is a line of HTML.</extracomment>
        <translation>Lapa izmanto jQuery, bet to neielādē, tāpēc pārlūks šeit apstāsies. Ieraksti šo virs sava skripta: %1</translation>
    </message>
    <message>
        <source>In a browser, the keys do not reach %1. Listen for them on “%2” instead.</source>
        <extracomment>%1 is an HTML tag, %2 a word of code.</extracomment>
        <translation>Pārlūkā taustiņi nenonāk līdz %1. Gaidi tos ar “%2”.</translation>
    </message>
    <message>
        <source>%1 does not work here, so the page goes on without it.</source>
        <extracomment>%1 is an HTML tag.</extracomment>
        <translation>%1 šeit nedarbojas, tāpēc lapa turpina bez tā.</translation>
    </message>
    <message>
        <source>The game wants to open “%1”, but only one page can be shown here.</source>
        <translation>Spēle grib atvērt “%1”, bet šeit var parādīt tikai vienu lapu.</translation>
    </message>
    <message>
        <source>The page has nothing to show. Give an element a text, or a size and a colour.</source>
        <translation>Lapai nav ko parādīt. Piešķir kādam elementam tekstu vai izmēru un krāsu.</translation>
    </message>
</context>
<context>
    <name>PageWriter</name>
    <message>
        <source>The pages could not be printed. Check the printer, and try again.</source>
        <translation>Lapas neizdevās izdrukāt. Pārbaudiet printeri un mēģiniet vēlreiz.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1. lapa no %2</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>Title</source>
        <translation>Virsraksts</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Nodarbības teksts</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Tavs uzdevums</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Padoms</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Izmēģini</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>Pa īstam</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Netiek pārbaudīts</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>Kā tu domā?</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>Pēdējais jautājums</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Pareizā atbilde</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Nepareiza atbilde</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Skaidrojums</translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Ko teikt</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Biežākās kļūdas</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Atbilde</translation>
    </message>
</context>
<context>
    <name>Pickers</name>
    <message>
        <source>Pitch in Hz</source>
        <translation>Toņa augstums (Hz)</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN needs from %1 to %2 digits or letters.</source>
        <translation>PIN kodā jābūt no %1 līdz %2 cipariem vai burtiem.</translation>
    </message>
    <message>
        <source>The PIN could not be set (%1).</source>
        <translation>PIN kodu neizdevās iestatīt (%1).</translation>
    </message>
</context>
<context>
    <name>PinFields</name>
    <message>
        <source>The teacher’s PIN</source>
        <translation>Skolotāja PIN kods</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Vēlreiz</translation>
    </message>
    <message>
        <source>It keeps pupils out of the teacher’s pages. Choose one that you use nowhere else.</source>
        <translation>Tas neļauj skolēniem atvērt skolotāja lapas. Izvēlieties tādu, ko nelietojat nekur citur.</translation>
    </message>
    <message>
        <source>The two PINs are not the same.</source>
        <translation>Abi kodi nav vienādi.</translation>
    </message>
</context>
<context>
    <name>PlanWriter</name>
    <message>
        <source>Pupils watch and solve puzzles, with hardly any typing. Quick pairs take the extras.</source>
        <translation>Skolēni vēro un liek puzles, gandrīz neko nerakstot. Ātrākie pāri pilda papildu uzdevumus.</translation>
    </message>
    <message>
        <source>Pupils type their own game and take it home. A pair that falls behind catches up with puzzles.</source>
        <translation>Skolēni paši uzraksta savu spēli un paņem to uz mājām. Pāris, kas atpaliek, panāk pārējos, liekot puzles.</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <extracomment>A school period of 45 minutes.</extracomment>
        <translation>%1. stunda</translation>
    </message>
    <message>
        <source>Time is short: show some steps on the projector.</source>
        <translation>Laika ir maz: dažus soļus parādiet ar projektoru.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minūtes</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Ko dara</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Kā</translation>
    </message>
    <message>
        <source>Start up</source>
        <translation>Ievads</translation>
    </message>
    <message>
        <source>Pairs open their work, and say what they built last time.</source>
        <translation>Pāri atver savu darbu un pastāsta, ko izveidoja pagājušajā reizē.</translation>
    </message>
    <message>
        <source>Agree together on what the game must do.</source>
        <translation>Kopā vienojieties, kas spēlei jādara.</translation>
    </message>
    <message>
        <source>Catch up, or extras</source>
        <translation>Iekavētais vai papildu uzdevumi</translation>
    </message>
    <message>
        <source>Own ideas</source>
        <translation>Savas idejas</translation>
    </message>
    <message>
        <source>Pairs save their game, and run it outside Snake School.</source>
        <translation>Pāri saglabā savu spēli un palaiž to ārpus Snake School.</translation>
    </message>
    <message>
        <source>Pack up</source>
        <translation>Noslēgums</translation>
    </message>
    <message>
        <source>One pair shows their game. Work is saved by itself.</source>
        <translation>Viens pāris parāda savu spēli. Darbs saglabājas automātiski.</translation>
    </message>
    <message>
        <source>Taster: one lesson</source>
        <extracomment>A plan for a single school period, to try programming.</extracomment>
        <translation>Ieskats: viena stunda</translation>
    </message>
    <message>
        <source>Whole course: %1</source>
        <extracomment>The name of a plan. %1 is Puzzle or Build.</extracomment>
        <translation>Viss kurss: %1</translation>
    </message>
    <message>
        <source>This plan takes %1 × 45 minutes.</source>
        <extracomment>%1 is a number of lessons.</extracomment>
        <translation>Šim plānam vajag %1 × 45 minūtes.</translation>
    </message>
    <message>
        <source>Pupils begin the course, and then play the finished game.</source>
        <translation>Skolēni sāk kursu un pēc tam spēlē gatavo spēli.</translation>
    </message>
    <message>
        <source>There is time for %1 of the %2 steps; the others are skipped.</source>
        <extracomment>%1 and %2 are numbers of steps.</extracomment>
        <translation>Soļi, kuriem pietiek laika: %1 no %2. Pārējos izlaiž.</translation>
    </message>
    <message>
        <source>Only quick pairs have time for “%1”.</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Sadaļai „%1” laika pietiek tikai ātrākajiem pāriem.</translation>
    </message>
    <message>
        <source>Leave out the requirements at the start.</source>
        <translation>Izlaidiet prasības kursa sākumā.</translation>
    </message>
    <message>
        <source>The times are estimates, and have not been tried with a class. They assume pairs who read %1 words and type %2 characters a minute, and answer each question. Long explanations of your own come on top.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Laiki ir aptuveni un nav izmēģināti klasē. Pieņemts, ka pāri minūtē izlasa %1 vārdus un uzraksta %2 rakstzīmes, kā arī atbild uz katru jautājumu. Jūsu garākiem skaidrojumiem vajag papildu laiku.</translation>
    </message>
    <message>
        <source>Where the course gives a step&apos;s minutes, those are used.</source>
        <translation>Ja kursā ir norādītas soļa minūtes, tiek izmantotas tās.</translation>
    </message>
    <message>
        <source>Bring the boards, if you have some.</source>
        <translation>Paņemiet plates, ja tādas ir.</translation>
    </message>
    <message>
        <source>Slower pairs catch up. The others experiment with the code.</source>
        <translation>Pāri, kuriem vajag vairāk laika, pabeidz iekavēto. Citi eksperimentē ar kodu.</translation>
    </message>
    <message>
        <source>Pairs put their game on a real board and play it. With no boards, they catch up or take extras.</source>
        <translation>Pāri ielādē savu spēli īstā platē un spēlē to. Ja plašu nav, viņi pabeidz iekavēto vai pilda papildu uzdevumus.</translation>
    </message>
    <message>
        <source>Pairs save their game, and put it on a real board if there is one.</source>
        <translation>Pāri saglabā savu spēli un ielādē to īstā platē, ja tāda ir.</translation>
    </message>
    <message>
        <source>Diploma</source>
        <translation>Diploms</translation>
    </message>
    <message>
        <source>Pairs get their diplomas, and play each other&apos;s games.</source>
        <translation>Pāri saņem diplomus un izmēģina citu spēles.</translation>
    </message>
    <message>
        <source>How it goes on</source>
        <translation>Kas būs tālāk</translation>
    </message>
    <message>
        <source>On the projector, run the last step of each stage that is left.</source>
        <translation>Ar projektoru parādiet katra atlikušā posma pēdējo soli.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Brīvā spēle</translation>
    </message>
    <message>
        <source>Print this lesson</source>
        <extracomment>A link under the heading of a school period of 45 minutes.</extracomment>
        <translation>Drukāt šo stundu</translation>
    </message>
    <message>
        <source>Pupils build their own game from blocks and take it home. A pair that falls behind catches up with puzzles.</source>
        <translation>Skolēni paši saliek savu spēli no blokiem un paņem to uz mājām. Pāris, kas atpaliek, panāk pārējos, liekot puzles.</translation>
    </message>
    <message>
        <source>Show the finished game: in Free play, choose the course’s game in the top bar. Pairs enter their names and open the course.</source>
        <translation>Parādiet gatavo spēli: sadaļas „Brīvā spēle” augšējā joslā izvēlieties kursa spēli. Pāri ieraksta savus vārdus un atver kursu.</translation>
    </message>
    <message>
        <source>Pairs choose the course’s game in the top bar, play it, and change its size, walls and speed.</source>
        <translation>Pāri augšējā joslā izvēlas kursa spēli, spēlē to un maina tās izmēru, sienas un ātrumu.</translation>
    </message>
</context>
<context>
    <name>PupilReport</name>
    <message>
        <source>Giving a computer exact instructions, and naming a place on the screen with numbers.</source>
        <translation>Dot datoram precīzas norādes un ar skaitļiem norādīt vietu ekrānā.</translation>
    </message>
    <message>
        <source>Making a program remember things and repeat its steps, so that a picture moves.</source>
        <translation>Likt programmai atcerēties un atkārtot darbības, lai attēls kustētos.</translation>
    </message>
    <message>
        <source>Making a program respond when a key or a button is pressed.</source>
        <translation>Likt programmai reaģēt, kad nospiež taustiņu vai pogu.</translation>
    </message>
    <message>
        <source>Letting a program decide: if this happens, the game ends.</source>
        <translation>Ļaut programmai izlemt: ja notiek šis, spēle beidzas.</translation>
    </message>
    <message>
        <source>Adding sound at the right moments in a program that already works.</source>
        <translation>Pievienot skaņu īstajos brīžos programmai, kas jau darbojas.</translation>
    </message>
    <message>
        <source>Using chance, and checking whether two things are in the same place.</source>
        <translation>Izmantot nejaušību un pārbaudīt, vai divas lietas ir vienā vietā.</translation>
    </message>
    <message>
        <source>Changing a number while the game runs, so that it gets harder.</source>
        <translation>Mainīt skaitli spēles laikā, lai tā kļūtu grūtāka.</translation>
    </message>
    <message>
        <source>Steps solved without hints: %1 of %2</source>
        <translation>Bez padomiem atrisinātie soļi: %1 no %2</translation>
    </message>
    <message>
        <source>Steps solved with hints: %1 of %2</source>
        <translation>Ar padomiem atrisinātie soļi: %1 no %2</translation>
    </message>
    <message>
        <source>Steps watched or shown: %1 of %2</source>
        <translation>Vērotie vai parādītie soļi: %1 no %2</translation>
    </message>
    <message>
        <source>Of those solved, as puzzles: %1</source>
        <translation>No atrisinātajiem kā puzles: %1</translation>
    </message>
    <message>
        <source>Extra tasks solved: %1</source>
        <translation>Atrisinātie papildu uzdevumi: %1</translation>
    </message>
    <message>
        <source>Partly or wholly with a partner.</source>
        <translation>Daļēji vai pilnībā pārī.</translation>
    </message>
    <message>
        <source>This program passed the check of the step “%1” in the stage “%2”.</source>
        <extracomment>%1 is the name of a step, %2 of a stage.</extracomment>
        <translation>Šī programma izturēja pārbaudi posma „%2” solī „%1”.</translation>
    </message>
    <message>
        <source>It is the lesson&apos;s code, put together as a puzzle: the task was to fill gaps and to put given lines in order.</source>
        <translation>Tas ir nodarbības kods, salikts kā puzle: uzdevums bija aizpildīt tukšās vietas un sakārtot dotās rindas.</translation>
    </message>
    <message>
        <source>Not finished yet.</source>
        <translation>Vēl nav pabeigts.</translation>
    </message>
    <message>
        <source>No work in this course has been saved yet.</source>
        <translation>Šajā kursā vēl nav saglabāts neviens darbs.</translation>
    </message>
    <message>
        <source>The lesson&apos;s code, as a puzzle</source>
        <translation>Nodarbības kods kā puzle</translation>
    </message>
    <message>
        <source>No program of the pupil&apos;s own has passed a check yet, so none is shown here.</source>
        <translation>Neviena skolēna paša programma vēl nav izturējusi pārbaudi, tāpēc šeit programma nav parādīta.</translation>
    </message>
    <message>
        <source>Some work was shared with a partner, so parts of the program may be the partner&apos;s.</source>
        <translation>Daļa darba bija kopīga ar pārinieku, tāpēc daļu programmas var būt veidojis pārinieks.</translation>
    </message>
    <message>
        <source>Classmates&apos; names are replaced by ___.</source>
        <translation>Klasesbiedru vārdi ir aizstāti ar ___.</translation>
    </message>
    <message>
        <source>It follows the lessons, and may contain code that they supplied.</source>
        <translation>Tā veidota pēc nodarbībām, un tajā var būt nodarbībās dotais kods.</translation>
    </message>
    <message>
        <source>Steps up to here that the pupil built: %1.</source>
        <translation>Skolēna izveidotie soļi līdz šai vietai: %1.</translation>
    </message>
    <message>
        <source>Solved as puzzles: %1.</source>
        <translation>Atrisināti kā puzles: %1.</translation>
    </message>
    <message>
        <source>Watched or shown: %1.</source>
        <translation>Vēroti vai parādīti: %1.</translation>
    </message>
    <message>
        <source>Not done: %1.</source>
        <translation>Nav paveikti: %1.</translation>
    </message>
    <message>
        <source>In this course, pupils learn to program by making the game Snake in small steps. A step is watched, solved as a puzzle of given lines, or built by the pupil.</source>
        <translation>Šajā kursā skolēni mācās programmēt, maziem soļiem veidojot spēli Snake. Soli var vērot, atrisināt kā puzli no dotām rindām vai izveidot pats.</translation>
    </message>
    <message>
        <source>Steps done so far: %1.</source>
        <translation>Līdz šim paveiktie soļi: %1.</translation>
    </message>
    <message>
        <source>Stages finished: %1 of %2.</source>
        <translation>Pabeigtie posmi: %1 no %2.</translation>
    </message>
    <message>
        <source>Stages in progress: %1.</source>
        <translation>Iesāktie posmi: %1.</translation>
    </message>
    <message>
        <source>The saved programs are mixed with a partner&apos;s, and it is not known which are the pupil&apos;s own, so none is shown here.</source>
        <translation>Saglabātās programmas ir sajauktas ar pārinieka programmām, un nav zināms, kuras ir paša skolēna, tāpēc šeit programma nav parādīta.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>The teacher&apos;s comment</source>
        <translation>Skolotāja komentārs</translation>
    </message>
    <message>
        <source>Levels: %1</source>
        <extracomment>%1 is a list of three levels.</extracomment>
        <translation>Līmeņi: %1</translation>
    </message>
    <message>
        <source>The teacher&apos;s assessment</source>
        <translation>Skolotāja vērtējums</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Līmenis</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Ko tas nozīmē</translation>
    </message>
    <message>
        <source>Learning, stage by stage</source>
        <translation>Mācīšanās pa posmiem</translation>
    </message>
    <message>
        <source>What it teaches</source>
        <translation>Ko tajā mācās</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Kā veicās</translation>
    </message>
    <message>
        <source>The game in pictures</source>
        <translation>Spēle attēlos</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Programma</translation>
    </message>
    <message>
        <source>The program is too long to print whole. This is its beginning.</source>
        <translation>Programma ir pārāk gara, lai to izdrukātu visu. Šis ir tās sākums.</translation>
    </message>
</context>
<context>
    <name>PuzzleHint</name>
    <message>
        <source>This line does not belong. Leave it out:</source>
        <translation>Šī rindiņa ir lieka. Atstāj to malā:</translation>
    </message>
    <message>
        <source>Put this in the gap at line %1:</source>
        <translation>Ieliec šo tukšajā vietā %1. rindiņā:</translation>
    </message>
    <message>
        <source>This block does not belong. Leave it out:</source>
        <translation>Šis bloks ir lieks. Atstāj to malā:</translation>
    </message>
    <message>
        <source>Put this block in the marked gap:</source>
        <translation>Ieliec šo bloku atzīmētajā tukšajā vietā:</translation>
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
    <message>
        <source>Directory:</source>
        <translation>Mape:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Mapes</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Izvēlēties</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Visi faili (*)</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Dators</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nosaukums</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Lielums</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Mainīts</translation>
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
    <message>
        <source>Rounds a number down.</source>
        <translation>Noapaļo skaitli uz leju.</translation>
    </message>
    <message>
        <source>A random number from 0 up to, but never, 1.</source>
        <translation>Nejaušs skaitlis no 0 līdz 1, bet nekad ne 1.</translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1, by the sign of a number.</source>
        <translation>Atkarībā no skaitļa zīmes dod -1, 0 vai 1.</translation>
    </message>
    <message>
        <source>Reads a whole number from a text.</source>
        <translation>Nolasa no teksta veselu skaitli.</translation>
    </message>
    <message>
        <source>Calls a function once, after a wait.</source>
        <translation>Pēc noteikta laika vienreiz izsauc funkciju.</translation>
    </message>
    <message>
        <source>Stops a timer.</source>
        <translation>Aptur taimeri.</translation>
    </message>
    <message>
        <source>Tells whether something is in the list.</source>
        <translation>Pasaka, vai elements ir sarakstā.</translation>
    </message>
    <message>
        <source>A copy of the list, or of a part of it.</source>
        <translation>Saraksta vai tā daļas kopija.</translation>
    </message>
    <message>
        <source>Removes things from the list.</source>
        <translation>Izņem no saraksta elementus.</translation>
    </message>
    <message>
        <source>Cuts a text into a list of pieces.</source>
        <translation>Sadala tekstu gabalos un saliek tos sarakstā.</translation>
    </message>
    <message>
        <source>Fetches a package that others have written.</source>
        <translation>Ielādē pakotni, ko uzrakstījuši citi.</translation>
    </message>
    <message>
        <source>Makes a cursor that you can move and colour.</source>
        <translation>Izveido kursoru, ko var pārvietot un iekrāsot.</translation>
    </message>
    <message>
        <source>Makes the terminal tell you about each key.</source>
        <translation>Liek terminālim ziņot par katru taustiņu.</translation>
    </message>
    <message>
        <source>Moves the cursor. The top left corner is 1, 1.</source>
        <translation>Pārvieto kursoru. Augšējais kreisais stūris ir 1, 1.</translation>
    </message>
    <message>
        <source>Writes a text where the cursor is.</source>
        <translation>Uzraksta tekstu kursora vietā.</translation>
    </message>
    <message>
        <source>Hides the cursor.</source>
        <translation>Paslēpj kursoru.</translation>
    </message>
    <message>
        <source>Shows the cursor again.</source>
        <translation>Atkal parāda kursoru.</translation>
    </message>
    <message>
        <source>Rings the bell.</source>
        <translation>Liek noskanēt zvanam.</translation>
    </message>
    <message>
        <source>Sets the background colour of what is written next.</source>
        <translation>Nosaka fona krāsu tam, kas tiks rakstīts tālāk.</translation>
    </message>
    <message>
        <source>Goes back to the usual background.</source>
        <translation>Atjauno parasto fonu.</translation>
    </message>
    <message>
        <source>Empties the terminal.</source>
        <translation>Notīra termināli.</translation>
    </message>
    <message>
        <source>Ends the program.</source>
        <translation>Beidz programmu.</translation>
    </message>
    <message>
        <source>Calls a function each time a key is pressed.</source>
        <translation>Izsauc funkciju ikreiz, kad nospiež taustiņu.</translation>
    </message>
    <message>
        <source>Passes keys on at once, without waiting for Enter.</source>
        <translation>Ziņo par taustiņiem uzreiz, negaidot Enter.</translation>
    </message>
    <message>
        <source>Finds a part of the page by its id.</source>
        <translation>Atrod lapas daļu pēc tās id.</translation>
    </message>
    <message>
        <source>Makes a volume control.</source>
        <translation>Izveido skaļuma regulatoru.</translation>
    </message>
    <message>
        <source>Switches sound on. A browser allows it after a key press.</source>
        <translation>Ieslēdz skaņu. Pārlūks to atļauj pēc taustiņa nospiešanas.</translation>
    </message>
    <message>
        <source>Sends the sound on, as through a cable.</source>
        <translation>Sūta skaņu tālāk kā pa vadu.</translation>
    </message>
    <message>
        <source>Starts the tone.</source>
        <translation>Sāk atskaņot toni.</translation>
    </message>
    <message>
        <source>Stops the tone at that time.</source>
        <translation>Aptur toni norādītajā brīdī.</translation>
    </message>
    <message>
        <source>Gives you the pen that draws on the canvas.</source>
        <translation>Iedod otu, ar ko zīmēt uz audekla.</translation>
    </message>
    <message>
        <source>The colour that the pen fills with.</source>
        <translation>Krāsa, ar kuru ota krāso.</translation>
    </message>
    <message>
        <source>Paints a rectangle. It is measured in pixels.</source>
        <translation>Uzzīmē taisnstūri. To mēra pikseļos.</translation>
    </message>
    <message>
        <source>Rubs out a rectangle.</source>
        <translation>Nodzēš taisnstūri.</translation>
    </message>
    <message>
        <source>Paints a text.</source>
        <translation>Uzzīmē tekstu.</translation>
    </message>
    <message>
        <source>Changes how a part of the page looks.</source>
        <translation>Maina lapas daļas izskatu.</translation>
    </message>
    <message>
        <source>Changes the text in a part of the page.</source>
        <translation>Maina tekstu lapas daļā.</translation>
    </message>
    <message>
        <source>Starts the LED matrix. Nothing shows before this.</source>
        <translation>Ieslēdz diožu matricu. Pirms tam nekas nav redzams.</translation>
    </message>
    <message>
        <source>Shows an array on the LEDs.</source>
        <translation>Parāda masīvu diožu matricā.</translation>
    </message>
    <message>
        <source>Picks the size of the letters.</source>
        <translation>Izvēlas burtu lielumu.</translation>
    </message>
    <message>
        <source>Sets the delay between two moves of a scrolling text.</source>
        <translation>Nosaka aizturi starp diviem slīdošā teksta gājieniem.</translation>
    </message>
    <message>
        <source>Begins a text on the LEDs.</source>
        <translation>Sāk tekstu diožu matricā.</translation>
    </message>
    <message>
        <source>Adds something to the text.</source>
        <translation>Papildina tekstu.</translation>
    </message>
    <message>
        <source>Says what a pin is used for.</source>
        <translation>Nosaka, kam kontaktu izmantos.</translation>
    </message>
    <message>
        <source>Reads a pin. A pressed button gives LOW.</source>
        <translation>Nolasa kontaktu. Nospiesta poga dod LOW.</translation>
    </message>
    <message>
        <source>Starts a tone, and does not wait for it.</source>
        <translation>Sāk atskaņot toni un negaida, līdz tas beidzas.</translation>
    </message>
    <message>
        <source>A random whole number from 0 up to, but never, the limit.</source>
        <translation>Nejaušs vesels skaitlis no 0 līdz robežai, to neieskaitot.</translation>
    </message>
    <message>
        <source>Opens the line to the computer.</source>
        <translation>Atver savienojumu ar datoru.</translation>
    </message>
    <message>
        <source>The names of the buttons.</source>
        <translation>Pogu nosaukumi.</translation>
    </message>
    <message>
        <source>The names of the ready-made pictures.</source>
        <translation>Gatavo attēlu nosaukumi.</translation>
    </message>
    <message>
        <source>The names of the ready-made tunes.</source>
        <translation>Gatavo melodiju nosaukumi.</translation>
    </message>
    <message>
        <source>The names of the notes.</source>
        <translation>Nošu nosaukumi.</translation>
    </message>
    <message>
        <source>Says whether the program waits until the sound ends.</source>
        <translation>Nosaka, vai programma gaida, līdz skaņa beidzas.</translation>
    </message>
    <message>
        <source>Calls a function once for each thing in the list.</source>
        <translation>Izsauc funkciju vienreiz katram saraksta elementam.</translation>
    </message>
    <message>
        <source>Stands for something that is finished later. You can wait for it.</source>
        <translation>Apzīmē kaut ko, kas beigsies vēlāk. Tu vari to sagaidīt.</translation>
    </message>
    <message>
        <source>Holds the background colours. You pick one by its name.</source>
        <translation>Satur fona krāsas. Tu izvēlies krāsu pēc nosaukuma.</translation>
    </message>
    <message>
        <source>Writes a line in the terminal.</source>
        <translation>Izvada rindu terminālī.</translation>
    </message>
    <message>
        <source>The way in: what is typed in the terminal.</source>
        <translation>Ievade: tas, ko ievada terminālī.</translation>
    </message>
    <message>
        <source>The way out: what is written in the terminal.</source>
        <translation>Izvade: tas, ko izvada terminālī.</translation>
    </message>
    <message>
        <source>The name of the key that was pressed.</source>
        <translation>Nospiestā taustiņa nosaukums.</translation>
    </message>
    <message>
        <source>The text in a part of the page.</source>
        <translation>Teksts lapas daļā.</translation>
    </message>
    <message>
        <source>Makes the sound system that tones are played on.</source>
        <translation>Izveido skaņas sistēmu, kurā atskaņo toņus.</translation>
    </message>
    <message>
        <source>The sound system&apos;s clock, in seconds.</source>
        <translation>Skaņas sistēmas pulkstenis sekundēs.</translation>
    </message>
    <message>
        <source>The loudspeaker.</source>
        <translation>Skaļrunis.</translation>
    </message>
    <message>
        <source>How high the tone is. A bigger number is higher.</source>
        <translation>Toņa augstums. Lielāks skaitlis dod augstāku toni.</translation>
    </message>
    <message>
        <source>How loud it is on a real page, from 0 (silent) to 1.</source>
        <translation>Skaļums īstā lapā, no 0 (klusums) līdz 1.</translation>
    </message>
    <message>
        <source>How far the micro:bit leans: 0 is flat, and 1023 is on its edge.</source>
        <translation>Cik ļoti micro:bit ir sasvērts: 0 ir guļus, bet 1023 ir uz malas.</translation>
    </message>
    <message>
        <source>How far the micro:bit leans, in degrees.</source>
        <translation>Cik ļoti micro:bit ir sasvērts, grādos.</translation>
    </message>
    <message>
        <source>Calls a function each time the micro:bit is moved so.</source>
        <translation>Izsauc funkciju ikreiz, kad micro:bit šādi pakustina.</translation>
    </message>
    <message>
        <source>How light it is, from 0 (dark) to 255.</source>
        <translation>Cik ir gaišs, no 0 (tumšs) līdz 255.</translation>
    </message>
    <message>
        <source>How warm the micro:bit is, in degrees Celsius.</source>
        <translation>Cik silts ir micro:bit, Celsija grādos.</translation>
    </message>
    <message>
        <source>Where the micro:bit points: 0 is north, and 90 is east.</source>
        <translation>Kurp micro:bit ir vērsts: 0 ir ziemeļi, bet 90 ir austrumi.</translation>
    </message>
    <message>
        <source>How strongly the micro:bit feels a magnet.</source>
        <translation>Cik stipri micro:bit jūt magnētu.</translation>
    </message>
    <message>
        <source>How loud it is, from 0 (silent) to 255.</source>
        <translation>Cik ir skaļš, no 0 (klusums) līdz 255.</translation>
    </message>
    <message>
        <source>Calls a function each time it gets loud, or quiet.</source>
        <translation>Izsauc funkciju ikreiz, kad kļūst skaļš vai kluss.</translation>
    </message>
    <message>
        <source>Picks a ready-made sound that can be played.</source>
        <translation>Izvēlas gatavu skaņu, ko var atskaņot.</translation>
    </message>
    <message>
        <source>Makes a sound that glides from one tone to another.</source>
        <translation>Izveido skaņu, kas slīd no viena toņa uz citu.</translation>
    </message>
    <message>
        <source>Calls a function when a tune begins, goes on or ends.</source>
        <translation>Izsauc funkciju, kad melodija sākas, turpinās vai beidzas.</translation>
    </message>
    <message>
        <source>Waits. 1000 microseconds are one millisecond.</source>
        <translation>Gaida. 1000 mikrosekundes ir viena milisekunde.</translation>
    </message>
    <message>
        <source>Tells whether a pin is on (1) or off (0).</source>
        <translation>Pasaka, vai kontakts ir ieslēgts (1) vai izslēgts (0).</translation>
    </message>
    <message>
        <source>Switches a pin on (1) or off (0).</source>
        <translation>Ieslēdz (1) vai izslēdz (0) kontaktu.</translation>
    </message>
    <message>
        <source>Measures a pin, from 0 (off) to 1023.</source>
        <translation>Izmēra kontaktu, no 0 (izslēgts) līdz 1023.</translation>
    </message>
    <message>
        <source>Switches a pin partly on, from 0 (off) to 1023.</source>
        <translation>Daļēji ieslēdz kontaktu, no 0 (izslēgts) līdz 1023.</translation>
    </message>
    <message>
        <source>Picks a group. Only those in one group hear each other.</source>
        <translation>Izvēlas grupu. Cita citu dzird tikai vienas grupas ierīces.</translation>
    </message>
    <message>
        <source>Sends a number by radio.</source>
        <translation>Nosūta skaitli pa radio.</translation>
    </message>
    <message>
        <source>Sends a short text by radio.</source>
        <translation>Nosūta īsu tekstu pa radio.</translation>
    </message>
    <message>
        <source>Calls a function each time a number comes by radio.</source>
        <translation>Izsauc funkciju ikreiz, kad pa radio pienāk skaitlis.</translation>
    </message>
    <message>
        <source>Calls a function each time a text comes by radio.</source>
        <translation>Izsauc funkciju ikreiz, kad pa radio pienāk teksts.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A real micro:bit does not accept “%1”. Write “%2” instead.</source>
        <extracomment>%1 and %2 are words of the programming language.</extracomment>
        <translation>Īsta micro:bit ierīce nepieņem „%1”. Tā vietā raksti „%2”.</translation>
    </message>
    <message>
        <source>A real micro:bit cannot do “%1”. Try to write it another way.</source>
        <extracomment>%1 is a piece of the pupil&apos;s code.</extracomment>
        <translation>Īsta micro:bit ierīce nevar izpildīt „%1”. Pamēģini to uzrakstīt citādi.</translation>
    </message>
    <message>
        <source>A real micro:bit does not know the name “%1”.</source>
        <translation>Īsta micro:bit ierīce nepazīst nosaukumu „%1”.</translation>
    </message>
    <message>
        <source>On a real micro:bit, the value before the dot has no “%1”.</source>
        <translation>Īstā micro:bit ierīcē vērtībai pirms punkta nav „%1”.</translation>
    </message>
    <message>
        <source>On a real micro:bit, the name “%1” is already taken. Choose another name.</source>
        <translation>Īstā micro:bit ierīcē nosaukums „%1” jau ir aizņemts. Izvēlies citu.</translation>
    </message>
    <message>
        <source>On a real micro:bit, “%1” must be made before it is used. Move it further up.</source>
        <translation>Īstā micro:bit ierīcē nosaukums „%1” jāizveido, pirms to izmanto. Pārcel to augstāk.</translation>
    </message>
    <message>
        <source>A real micro:bit needs to know the type of “%1”. Write it after the name, such as “%2”, or “%3” for a list.</source>
        <extracomment>%1 is a name. %2 and %3 are examples of code.</extracomment>
        <translation>Īstai micro:bit ierīcei jāzina „%1” tips. Ieraksti to aiz nosaukuma, piemēram, „%2” vai sarakstam „%3”.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this class needs a constructor. Add the line “%1” to it.</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>Īstā micro:bit ierīcē šai klasei vajag konstruktoru. Pievieno tai rindiņu „%1”.</translation>
    </message>
    <message>
        <source>A real micro:bit needs another type of value at “%1”. For example, a text cannot go where a number belongs.</source>
        <translation>Īstai micro:bit ierīcei vietā „%1” vajag cita tipa vērtību. Piemēram, skaitļa vietā nevar likt tekstu.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept “%1”, because the two sides do not fit together.</source>
        <translation>Īsta micro:bit ierīce nepieņem „%1”, jo abas puses nesader kopā.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept “%1”: there are too many or too few values in the brackets.</source>
        <translation>Īsta micro:bit ierīce nepieņem „%1”: iekavās ir par daudz vai par maz vērtību.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this function must always end with “%1” and a value.</source>
        <extracomment>%1 is a word of the programming language.</extracomment>
        <translation>Īstā micro:bit ierīcē šai funkcijai vienmēr jābeidzas ar „%1” un vērtību.</translation>
    </message>
    <message>
        <source>The program is too big for a real micro:bit.</source>
        <translation>Īstai micro:bit ierīcei šī programma ir par lielu.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept this code (MakeCode&apos;s error %1). Try to write it another way.</source>
        <translation>Īsta micro:bit ierīce šo kodu nepieņem (MakeCode kļūda %1). Pamēģini to uzrakstīt citādi.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Course</source>
        <translation>Kurss</translation>
    </message>
    <message>
        <source>First answers</source>
        <translation>Pirmās atbildes</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Skolēns</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Posms</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Rezultāts</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>How a pupil finished a stage: with no hints, and without being shown.</extracomment>
        <translation>Patstāvīgi</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Ar padomiem</translation>
    </message>
    <message>
        <source>Shown</source>
        <extracomment>How a pupil finished a stage: the solution was shown to them.</extracomment>
        <translation>Parādīts</translation>
    </message>
    <message>
        <source>Begun</source>
        <extracomment>A stage that a pupil has not finished.</extracomment>
        <translation>Iesākts</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nav iesākts</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>Of a pupil&apos;s answer: correct, or not.</extracomment>
        <translation>Pareizi</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Nepareizi</translation>
    </message>
    <message>
        <source>Marked cells on the playfield</source>
        <extracomment>Stands for a pupil&apos;s answer.</extracomment>
        <translation>Laukumā atzīmētas rūtiņas</translation>
    </message>
    <message>
        <source>A choice that the course no longer has</source>
        <translation>Atbilžu variants, kura kursā vairs nav</translation>
    </message>
    <message>
        <source>Steps done alone</source>
        <translation>Patstāvīgi veiktie soļi</translation>
    </message>
    <message>
        <source>Steps with hints</source>
        <translation>Soļi ar padomiem</translation>
    </message>
    <message>
        <source>Steps shown</source>
        <translation>Parādītie soļi</translation>
    </message>
    <message>
        <source>Extra tasks</source>
        <translation>Papildu uzdevumi</translation>
    </message>
    <message>
        <source>Questions answered</source>
        <translation>Atbildētie jautājumi</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Pareizi ar pirmo reizi</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read, so some work may be missing here. The first is %1.</source>
        <translation>
            <numerusform>Neizdevās nolasīt %n failu, tāpēc šeit var trūkt daļas darbu. Pirmais ir %1.</numerusform>
            <numerusform>Neizdevās nolasīt %n failus, tāpēc šeit var trūkt daļas darbu. Pirmais ir %1.</numerusform>
            <numerusform>Neizdevās nolasīt %n failu, tāpēc šeit var trūkt daļas darbu. Pirmais ir %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <extracomment>How a pupil finished a stage: they watched it, as the class&apos;s plan says.</extracomment>
        <translation>Vērots</translation>
    </message>
    <message>
        <source>Steps watched</source>
        <translation>Vērotie soļi</translation>
    </message>
    <message>
        <source>Stages finished</source>
        <translation>Pabeigtie posmi</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Uzvārds</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komentārs</translation>
    </message>
    <message>
        <source>Some marks may be missing, since %1 is damaged or from a newer Snake School.</source>
        <translation>Dažu vērtējumu var trūkt, jo fails %1 ir bojāts vai veidots jaunākā Snake School versijā.</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Results for %1</source>
        <extracomment>%1 is the name of a class.</extracomment>
        <translation>Rezultāti: %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Jautājums</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>Pirmā atbilde</translation>
    </message>
    <message>
        <source>A stage counts as the most help that any of its steps needed. A step that was only watched, or skipped, counts as shown.</source>
        <translation>Posmu vērtē pēc soļa, kurā vajadzēja visvairāk palīdzības. Ja solis ir tikai vērots vai ir izlaists, to uzskata par parādītu.</translation>
    </message>
    <message>
        <source>No questions answered yet.</source>
        <translation>Vēl nav atbildēts ne uz vienu jautājumu.</translation>
    </message>
    <message>
        <source>Right first time: %1 of %2</source>
        <translation>Pareizi ar pirmo reizi: %1 no %2</translation>
    </message>
    <message>
        <source>Steps that the class is meant to watch are the exception: they do not lower the result, and are counted beside %1.</source>
        <extracomment>%1 is a sign.</extracomment>
        <translation>Izņēmums ir soļi, kas klasei ir jāvēro: tie nepazemina rezultātu, un to skaits ir norādīts pie zīmes %1.</translation>
    </message>
</context>
<context>
    <name>Rubric</name>
    <message>
        <source>Skill</source>
        <translation>Prasme</translation>
    </message>
    <message>
        <source>Getting started</source>
        <extracomment>The lowest of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Sāk apgūt</translation>
    </message>
    <message>
        <source>On the way</source>
        <extracomment>The middle of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Turpina apgūt</translation>
    </message>
    <message>
        <source>Confident</source>
        <extracomment>The highest of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Apguvis</translation>
    </message>
    <message>
        <source>Reading code</source>
        <translation>Koda lasīšana</translation>
    </message>
    <message>
        <source>Says what the game does after running it.</source>
        <translation>Pēc spēles palaišanas pastāsta, ko tā dara.</translation>
    </message>
    <message>
        <source>Points to the line that makes something happen.</source>
        <translation>Parāda rindiņu, kuras dēļ kaut kas notiek.</translation>
    </message>
    <message>
        <source>Predicts what a change will do, and says why.</source>
        <translation>Paredz, kas notiks pēc izmaiņām, un pamato, kāpēc.</translation>
    </message>
    <message>
        <source>Writing code</source>
        <translation>Koda rakstīšana</translation>
    </message>
    <message>
        <source>Changes a number, or copies the lines that are shown.</source>
        <translation>Nomaina skaitli vai pārraksta parādītās rindiņas.</translation>
    </message>
    <message>
        <source>Puts given lines in order, or writes them with hints.</source>
        <translation>Sakārto dotās rindiņas vai uzraksta tās, izmantojot padomus.</translation>
    </message>
    <message>
        <source>Writes a step alone, or adds an idea of their own.</source>
        <translation>Patstāvīgi uzraksta soļa kodu vai īsteno savu ideju.</translation>
    </message>
    <message>
        <source>Finding mistakes</source>
        <translation>Kļūdu meklēšana</translation>
    </message>
    <message>
        <source>Notices that something is wrong, and asks for help.</source>
        <translation>Pamana, ka kaut kas nav kārtībā, un lūdz palīdzību.</translation>
    </message>
    <message>
        <source>Reads the message, and finds the line that it is about.</source>
        <translation>Izlasa paziņojumu un atrod rindiņu, uz kuru tas attiecas.</translation>
    </message>
    <message>
        <source>Tests one idea at a time until the mistake is fixed.</source>
        <translation>Pārbauda idejas pa vienai, līdz kļūda ir izlabota.</translation>
    </message>
    <message>
        <source>Working together</source>
        <translation>Sadarbība</translation>
    </message>
    <message>
        <source>Takes turns when reminded.</source>
        <translation>Mainās ar pārinieku pēc atgādinājuma.</translation>
    </message>
    <message>
        <source>Takes turns, and listens to the partner&apos;s ideas.</source>
        <translation>Mainās ar pārinieku un uzklausa viņa idejas.</translation>
    </message>
    <message>
        <source>Explains, so that both partners understand each step.</source>
        <translation>Skaidro tā, lai abi saprastu katru soli.</translation>
    </message>
</context>
<context>
    <name>ScriptNotes</name>
    <message>
        <source>There is no colour called “%1” here. Check the spelling: colours have English names, such as “%2”.</source>
        <extracomment>%2 is a colour&apos;s name in code, such as green.</extracomment>
        <translation>Šeit nav krāsas „%1”. Pārbaudi pareizrakstību: krāsu nosaukumi ir angļu valodā, piemēram, „%2”.</translation>
    </message>
    <message>
        <source>“%1” is a function. To get a number from it, write “%1()”.</source>
        <extracomment>%1 is the name of a function, such as Math.random.</extracomment>
        <translation>„%1” ir funkcija. Lai no tās iegūtu skaitli, raksti „%1()”.</translation>
    </message>
</context>
<context>
    <name>SeatWords</name>
    <message>
        <source>Away</source>
        <extracomment>No laptop has picked this pupil&apos;s name. One short word.</extracomment>
        <translation>Nav klāt</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>The pupil&apos;s laptop has not been heard from. About 16 letters fit.</extracomment>
        <translation>Bezsaistē</translation>
    </message>
    <message>
        <source>Help: no. %1</source>
        <extracomment>%1 is the place in the queue for help. About 16 letters fit.</extracomment>
        <translation>Palīdzība: nr. %1</translation>
    </message>
    <message numerus="yes">
        <source>Stuck for %n min</source>
        <extracomment>The pupil has been on one step for so long. About 16 letters fit.</extracomment>
        <translation>
            <numerusform>%n min vienā solī</numerusform>
            <numerusform>%n min vienā solī</numerusform>
            <numerusform>%n min vienā solī</numerusform>
        </translation>
    </message>
    <message>
        <source>First screen</source>
        <extracomment>Where in the app a pupil is.</extracomment>
        <translation>Sākumlapa</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Brīvā spēle</translation>
    </message>
    <message>
        <source>Code is broken</source>
        <extracomment>The pupil&apos;s program does not run. About 16 letters fit.</extracomment>
        <translation>Kodā ir kļūda</translation>
    </message>
    <message>
        <source>Own game</source>
        <extracomment>Where in the app a pupil is: at work on a game of their own.</extracomment>
        <translation>Sava spēle</translation>
    </message>
</context>
<context>
    <name>Senses</name>
    <message>
        <source>Light level</source>
        <extracomment>The names of a micro:bit&apos;s senses have about twelve letters of room.</extracomment>
        <translation>Gaisma</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatūra</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnēts</translation>
    </message>
    <message>
        <source>Sound level</source>
        <translation>Skaļums</translation>
    </message>
    <message>
        <source>“%1” can be set only on the micro:bit.</source>
        <translation>„%1” var iestatīt tikai micro:bit.</translation>
    </message>
    <message>
        <source>The micro:bit has nothing called “%1” to set. It has: %2</source>
        <translation>Micro:bit nav iestatījuma „%1”. Tam ir: %2</translation>
    </message>
    <message>
        <source>%1 must be two whole numbers from %2 to %3 with a comma between them, not “%4”.</source>
        <translation>%1 jābūt diviem veseliem skaitļiem no %2 līdz %3, atdalītiem ar komatu, nevis „%4”.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 jābūt veselam skaitlim no %2 līdz %3, nevis „%4”.</translation>
    </message>
</context>
<context>
    <name>SketchNotes</name>
    <message>
        <source>A real Arduino already uses the name “%1” for something else. Choose another name, such as “%2”.</source>
        <translation>Īsts Arduino nosaukumu „%1” jau izmanto kam citam. Izvēlies citu nosaukumu, piemēram, „%2”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “%2” uses the name “%1” itself. Move this line below the “#include” lines.</source>
        <translation>Īstā Arduino fails „%2” pats izmanto nosaukumu „%1”. Pārvieto šo rindu zem rindām ar „#include”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “#include” must be on a line of its own.</source>
        <translation>Īstā Arduino „#include” jāraksta atsevišķā rindā.</translation>
    </message>
    <message>
        <source>The Arduino IDE allows only the letters A to Z, digits and “_” in a name. Instead of “%1”, write for example “%2”.</source>
        <translation>Arduino IDE nosaukumā atļauj tikai angļu alfabēta burtus no A līdz Z, ciparus un „_”. „%1” vietā raksti, piemēram, „%2”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “long” and “int” are different types, and here one stands where the other is needed. Use the same type in both places. There, “int32_t” and “uint32_t” are kinds of “long”.</source>
        <translation>Īstā Arduino „long” un „int” ir dažādi tipi, un šeit viens ir tur, kur vajadzīgs otrs. Abās vietās izmanto vienu un to pašu tipu. „int32_t” un „uint32_t” tur ir „long” paveidi.</translation>
    </message>
    <message>
        <source>On a real Arduino, “set” needs three numbers for the colour. Write “%1”.</source>
        <translation>Īstā Arduino funkcijai „set” krāsa jānorāda ar trim skaitļiem. Raksti „%1”.</translation>
    </message>
    <message>
        <source>On a real Arduino, this needs a number of milliseconds. Write “%1”.</source>
        <translation>Īstā Arduino šeit jānorāda milisekunžu skaits. Raksti „%1”.</translation>
    </message>
    <message>
        <source>On a real Arduino, the last value here cannot be a plain number. Write one of these: %1.</source>
        <translation>Īstā Arduino pēdējā vērtība šeit nedrīkst būt parasts skaitlis. Raksti vienu no šīm: %1.</translation>
    </message>
    <message>
        <source>On a real Arduino, a number or a single character must first be made into a text. Put it inside “%1”.</source>
        <translation>Īstā Arduino skaitlis vai viena rakstzīme vispirms jāpārvērš par tekstu. Ieliec to iekšā „%1”.</translation>
    </message>
    <message>
        <source>A real Arduino cannot make a text of a number with 64 bits in this way. Use the type “%1”.</source>
        <translation>Īsts Arduino šādi nevar pārvērst par tekstu 64 bitu skaitli. Izmanto tipu „%1”.</translation>
    </message>
    <message>
        <source>A real Arduino cannot tell whether this 0 is a number or a text. Write “%1”.</source>
        <translation>Īsts Arduino nezina, vai šī 0 ir skaitlis vai teksts. Raksti „%1”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “write” takes only one character here. For a text, use “print”.</source>
        <translation>Īstā Arduino „write” šeit pieņem tikai vienu rakstzīmi. Tekstam izmanto „print”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “%1” needs this line at the top: %2</source>
        <translation>Īstā Arduino, lai izmantotu „%1”, augšā vajag šādu rindu: %2</translation>
    </message>
    <message>
        <source>A real Arduino does not know the type “%1”. Write “%2”.</source>
        <translation>Īsts Arduino nepazīst tipu „%1”. Raksti „%2”.</translation>
    </message>
    <message>
        <source>On a real Arduino, pin %1 has no interrupt, so this function would never be called. Read the button with “digitalRead”, or move it to one of these pins: %2.</source>
        <translation>Īstā Arduino kontaktam %1 nav pārtraukuma, tāpēc šī funkcija nekad netiktu izsaukta. Nolasi pogu ar „digitalRead” vai pievieno to kādam no šiem kontaktiem: %2.</translation>
    </message>
    <message>
        <source>On a real Arduino, pins %1 and %2 share one interrupt, so they cannot have a function each. Choose among these pins: %3.</source>
        <translation>Īstā Arduino kontaktiem %1 un %2 ir kopīgs pārtraukums, tāpēc katram nevar būt sava funkcija. Izvēlies no šiem kontaktiem: %3.</translation>
    </message>
    <message>
        <source>The variables of this sketch need about %2 KB or more, and a real Arduino has less than 23 KB for them. Make “%1” smaller.</source>
        <translation>Šīs skices mainīgajiem vajag apmēram %2 KB vai vairāk, bet īstā Arduino tiem ir mazāk nekā 23 KB. Samazini „%1”.</translation>
    </message>
    <message>
        <source>The end of this text does not fit in the animation. Make the number in “TEXT_ANIMATION_DEFINE” at least %1.</source>
        <translation>Šī teksta beigas neietilpst animācijā. Palielini skaitli izsaukumā „TEXT_ANIMATION_DEFINE” vismaz līdz %1.</translation>
    </message>
    <message>
        <source>Snake School shows a moving line in place of “%1”. A real Arduino shows the real animation, which takes just as long.</source>
        <translation>Snake School „%1” vietā rāda kustīgu līniju. Īsts Arduino rāda īsto animāciju, kas ilgst tikpat ilgi.</translation>
    </message>
    <message>
        <source>“%1” does not say where a button is. Write the line like this: %2</source>
        <translation>„%1” nepasaka, kur ir poga. Raksti rindu šādi: %2</translation>
    </message>
    <message>
        <source>“%1” names a pin that the Arduino does not have. Its pins are 0 to 13 and A0 to A5.</source>
        <translation>„%1” norāda kontaktu, kāda Arduino nav. Tam ir kontakti no 0 līdz 13 un no A0 līdz A5.</translation>
    </message>
    <message>
        <source>“%1” does not work: a joystick needs one of the pins A0 to A5.</source>
        <translation>„%1” neder: kursorsvirai vajag kādu no kontaktiem no A0 līdz A5.</translation>
    </message>
    <message>
        <source>“%1” repeats a button or a pin of this line. Give each button one pin of its own.</source>
        <translation>„%1” atkārto kādu šīs rindas pogu vai kontaktu. Katrai pogai dod vienu savu kontaktu.</translation>
    </message>
</context>
<context>
    <name>SnakeLook</name>
    <message>
        <source>Grass snake</source>
        <extracomment>This and the next seven are looks that a snake can have.</extracomment>
        <translation>Zalktis</translation>
    </message>
    <message>
        <source>Bumblebee</source>
        <translation>Kamene</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Sirsniņas</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Dimanti</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Puķes</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>Zvaigžņu nakts</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Varavīksne</translation>
    </message>
    <message>
        <source>Golden master</source>
        <translation>Zelta meistars</translation>
    </message>
</context>
<context>
    <name>Snippets</name>
    <message>
        <source>Runs once, when the board starts.</source>
        <translation>Izpildās vienu reizi, kad plate sāk darbu.</translation>
    </message>
    <message>
        <source>Runs again and again, after setup.</source>
        <translation>Izpildās atkal un atkal pēc funkcijas setup.</translation>
    </message>
    <message>
        <source>A comment: a note for people. The computer skips it.</source>
        <translation>Komentārs – piezīme cilvēkiem. Dators to izlaiž.</translation>
    </message>
    <message>
        <source>What a program needs before it can use the LEDs.</source>
        <translation>Tas, kas programmai vajadzīgs, lai tā varētu izmantot diodes.</translation>
    </message>
    <message>
        <source>Marks one LED as on: first the row, then the column.</source>
        <translation>Atzīmē vienu diodi kā ieslēgtu: vispirms norāda rindu, tad kolonnu.</translation>
    </message>
    <message>
        <source>Repeats some lines, and counts the rounds from 0.</source>
        <translation>Atkārto dažas rindiņas un skaita reizes, sākot no 0.</translation>
    </message>
    <message>
        <source>Repeats some lines for each thing in a list.</source>
        <translation>Atkārto dažas rindiņas katram saraksta elementam.</translation>
    </message>
    <message>
        <source>Repeats some lines for each thing in an array.</source>
        <translation>Atkārto dažas rindiņas katram masīva elementam.</translation>
    </message>
    <message>
        <source>Repeats some lines as long as a condition is true.</source>
        <translation>Atkārto dažas rindiņas, kamēr nosacījums ir patiess.</translation>
    </message>
    <message>
        <source>Runs some lines once, then again as long as a condition is true.</source>
        <translation>Izpilda dažas rindiņas vienreiz un tad atkārto tās, kamēr nosacījums ir patiess.</translation>
    </message>
    <message>
        <source>Leaves the loop at once.</source>
        <translation>Uzreiz iziet no cikla.</translation>
    </message>
    <message>
        <source>Runs some lines only if a condition is true.</source>
        <translation>Izpilda dažas rindiņas tikai tad, ja nosacījums ir patiess.</translation>
    </message>
    <message>
        <source>Does one thing if a condition is true, and another if it is not.</source>
        <translation>Dara vienu, ja nosacījums ir patiess, bet ko citu, ja tas ir aplams.</translation>
    </message>
    <message>
        <source>True if the two are equal.</source>
        <translation>Patiess, ja abas vērtības ir vienādas.</translation>
    </message>
    <message>
        <source>True if the two are different.</source>
        <translation>Patiess, ja vērtības atšķiras.</translation>
    </message>
    <message>
        <source>True if the first is smaller.</source>
        <translation>Patiess, ja pirmā vērtība ir mazāka.</translation>
    </message>
    <message>
        <source>True if the first is bigger.</source>
        <translation>Patiess, ja pirmā vērtība ir lielāka.</translation>
    </message>
    <message>
        <source>And: true if both conditions are true.</source>
        <translation>„Un”: patiess, ja abi nosacījumi ir patiesi.</translation>
    </message>
    <message>
        <source>Or: true if at least one condition is true.</source>
        <translation>„Vai”: patiess, ja vismaz viens nosacījums ir patiess.</translation>
    </message>
    <message>
        <source>Not: turns true into false, and false into true.</source>
        <translation>„Nav”: patiesu pārvērš par aplamu, bet aplamu – par patiesu.</translation>
    </message>
    <message>
        <source>Makes a variable that holds a number.</source>
        <translation>Izveido mainīgo, kas glabā skaitli.</translation>
    </message>
    <message>
        <source>Makes a variable that is true or false.</source>
        <translation>Izveido mainīgo, kas ir patiess vai aplams.</translation>
    </message>
    <message>
        <source>Gives a variable a new value.</source>
        <translation>Piešķir mainīgajam jaunu vērtību.</translation>
    </message>
    <message>
        <source>Adds something to a variable.</source>
        <translation>Kaut ko pieskaita mainīgajam.</translation>
    </message>
    <message>
        <source>Gives a name to a value that never changes.</source>
        <translation>Dod nosaukumu vērtībai, kas nekad nemainās.</translation>
    </message>
    <message>
        <source>Adds two numbers.</source>
        <translation>Saskaita divus skaitļus.</translation>
    </message>
    <message>
        <source>Takes one number away from another.</source>
        <translation>Atņem vienu skaitli no otra.</translation>
    </message>
    <message>
        <source>Multiplies two numbers.</source>
        <translation>Sareizina divus skaitļus.</translation>
    </message>
    <message>
        <source>Divides one number by another.</source>
        <translation>Dala vienu skaitli ar otru.</translation>
    </message>
    <message>
        <source>What is left over after dividing.</source>
        <translation>Atlikums, kas paliek pēc dalīšanas.</translation>
    </message>
    <message>
        <source>Makes a function: some lines with a name.</source>
        <translation>Izveido funkciju – dažas rindiņas ar kopīgu nosaukumu.</translation>
    </message>
    <message>
        <source>Calls a function, so that its lines run.</source>
        <translation>Izsauc funkciju, lai izpildītos tās rindiņas.</translation>
    </message>
    <message>
        <source>Makes a function that takes a value and gives an answer.</source>
        <translation>Izveido funkciju, kas saņem vērtību un dod atbildi.</translation>
    </message>
    <message>
        <source>Calls a function, and uses its answer.</source>
        <translation>Izsauc funkciju un izmanto tās atbildi.</translation>
    </message>
    <message>
        <source>Leaves the function with an answer.</source>
        <translation>Iziet no funkcijas un atdod atbildi.</translation>
    </message>
    <message>
        <source>Leaves the function at once.</source>
        <translation>Uzreiz iziet no funkcijas.</translation>
    </message>
    <message>
        <source>Makes a list of things.</source>
        <translation>Izveido sarakstu ar elementiem.</translation>
    </message>
    <message>
        <source>One thing in a list. The first has the index 0.</source>
        <translation>Viens saraksta elements. Pirmā elementa indekss ir 0.</translation>
    </message>
    <message>
        <source>Changes one thing in a list.</source>
        <translation>Maina vienu saraksta elementu.</translation>
    </message>
    <message>
        <source>Makes an array: a list with a fixed length.</source>
        <translation>Izveido masīvu – sarakstu, kura garums nemainās.</translation>
    </message>
    <message>
        <source>One thing in an array. The first has the index 0.</source>
        <translation>Viens masīva elements. Pirmā elementa indekss ir 0.</translation>
    </message>
    <message>
        <source>Changes one thing in an array.</source>
        <translation>Maina vienu masīva elementu.</translation>
    </message>
    <message>
        <source>A text. It stands between quotes.</source>
        <translation>Teksts. To raksta pēdiņās.</translation>
    </message>
    <message>
        <source>Joins a text and a value into one text.</source>
        <translation>Savieno tekstu un vērtību vienā tekstā.</translation>
    </message>
</context>
<context>
    <name>StageWriting</name>
    <message>
        <source>The course has been changed elsewhere meanwhile.</source>
        <translation>Kurss pa šo laiku ir mainīts citur.</translation>
    </message>
    <message>
        <source>This is too long to be saved in a course.</source>
        <translation>Tas ir pārāk garš, lai to saglabātu kursā.</translation>
    </message>
</context>
<context>
    <name>StepEditor</name>
    <message>
        <source>The course no longer has this step.</source>
        <translation>Kursā vairs nav šī soļa.</translation>
    </message>
    <message>
        <source>No other step checks this requirement of the course: %1</source>
        <translation>Neviens cits solis nepārbauda šo kursa prasību: %1</translation>
    </message>
    <message>
        <source>A step needs a title and a text.</source>
        <translation>Solim vajag virsrakstu un tekstu.</translation>
    </message>
    <message>
        <source>New step</source>
        <translation>Jauns solis</translation>
    </message>
    <message>
        <source>Tell the pupils what this step is about.</source>
        <translation>Pastāstiet skolēniem, par ko ir šis solis.</translation>
    </message>
    <message>
        <source>A stage has no room for more steps.</source>
        <translation>Šajā posmā vairs nav vietas jauniem soļiem.</translation>
    </message>
    <message>
        <source>A step stays in its stage.</source>
        <translation>Solis paliek savā posmā.</translation>
    </message>
    <message>
        <source>A stage needs at least one step.</source>
        <translation>Posmā vajag vismaz vienu soli.</translation>
    </message>
    <message>
        <source>The course has been changed elsewhere meanwhile.</source>
        <translation>Kurss pa šo laiku ir mainīts citur.</translation>
    </message>
</context>
<context>
    <name>StepReview</name>
    <message>
        <source>Its program fails its checks.</source>
        <translation>Tā programma neiztur pārbaudes.</translation>
    </message>
    <message>
        <source>Its title or text is not written yet.</source>
        <translation>Tā nosaukums vai teksts vēl nav uzrakstīts.</translation>
    </message>
    <message>
        <source>Pupils pass it without doing anything.</source>
        <translation>Skolēniem to ieskaita, pat ja viņi neko nedara.</translation>
    </message>
    <message>
        <source>Its program cannot be tried on this computer.</source>
        <translation>Tā programmu šajā datorā nevar izmēģināt.</translation>
    </message>
    <message>
        <source>Something in it may not fit your changes.</source>
        <translation>Kaut kas tajā var neatbilst izmaiņām.</translation>
    </message>
</context>
<context>
    <name>TeachingVerifier</name>
    <message>
        <source>The program needs code that no text or task has shown in an example: %1</source>
        <translation>Programmai vajag kodu, kas nevienā tekstā vai uzdevumā nav parādīts piemērā: %1</translation>
    </message>
    <message>
        <source>The answers to a question differ too much in length: from %1 to %2 letters.</source>
        <translation>Atbilžu garums kādam jautājumam pārāk atšķiras: no %1 līdz %2 rakstzīmēm.</translation>
    </message>
    <message>
        <source>The length gives the right answer away. Closing questions: %1. It is the longest in %2, and the shortest in %3.</source>
        <translation>Garums atklāj pareizo atbildi. Noslēguma jautājumi: %1. Cik reižu tā ir garākā: %2, cik reižu īsākā: %3.</translation>
    </message>
</context>
<context>
    <name>TextLimits</name>
    <message numerus="yes">
        <source>The text under this heading is too long. It can have at most %n character(s).</source>
        <translation>
            <numerusform>Teksts zem šī virsraksta ir par garu. Tajā var būt ne vairāk kā %n zīme.</numerusform>
            <numerusform>Teksts zem šī virsraksta ir par garu. Tajā var būt ne vairāk kā %n zīmes.</numerusform>
            <numerusform>Teksts zem šī virsraksta ir par garu. Tajā var būt ne vairāk kā %n zīmju.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many headings here.</source>
        <translation>Šeit ir pārāk daudz virsrakstu.</translation>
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
        <source>There is no button called “%1”.</source>
        <translation>Nav tādas pogas „%1”.</translation>
    </message>
    <message>
        <source>This step differs from the English one in: %1</source>
        <translation>Šis solis atšķiras no soļa angļu valodā. Atšķirības: %1</translation>
    </message>
    <message>
        <source>The requirement “%1” needs a heading with a gap, one right answer and a wrong one.</source>
        <translation>Prasībai „%1” vajag virsrakstu ar tukšu vietu, vienu pareizu un vienu nepareizu atbildi.</translation>
    </message>
    <message>
        <source>No step has all the checks of the requirement “%1”.</source>
        <translation>Nevienā solī nav visu prasības „%1” pārbaužu.</translation>
    </message>
    <message>
        <source>The section “%1” needs a sentence, and cannot show a picture.</source>
        <translation>Sadaļā „%1” jābūt teikumam, un tajā nevar būt attēla.</translation>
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
    <message>
        <source>A task cannot ask for “%1”, or not with this value.</source>
        <translation>Uzdevumā nevar prasīt „%1” vai arī to nevar prasīt ar šādu vērtību.</translation>
    </message>
    <message>
        <source>The puzzle also passes with its wrong line, “%1”, in place of this one.</source>
        <translation>Puzle iztur pārbaudi arī tad, ja šīs rindiņas vietā ir nepareizā rindiņa „%1”.</translation>
    </message>
    <message>
        <source>The playfield is blank while the prediction is asked.</source>
        <translation>Laukums ir tukšs, kamēr tiek prasīts minējums.</translation>
    </message>
</context>
<context>
    <name>ViewButtons</name>
    <message numerus="yes">
        <source>%n more block(s)</source>
        <extracomment>On a button that scrolls to new blocks that are out of sight.</extracomment>
        <translation>
            <numerusform>Vēl %n bloks</numerusform>
            <numerusform>Vēl %n bloki</numerusform>
            <numerusform>Vēl %n bloku</numerusform>
        </translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Tuvināt</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Attālināt</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Sakārtot</translation>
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
    <name>snake::AskPanel</name>
    <message>
        <source>Your answer has been sent. You can still change it.</source>
        <translation>Tava atbilde ir nosūtīta. Tu to vēl vari mainīt.</translation>
    </message>
    <message>
        <source>Your teacher asks</source>
        <translation>Skolotājs jautā</translation>
    </message>
    <message>
        <source>Send my answer</source>
        <translation>Nosūtīt atbildi</translation>
    </message>
</context>
<context>
    <name>snake::AssessPage</name>
    <message>
        <source>Save as PDF</source>
        <translation>Saglabāt PDF</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Saglabāt CSV</translation>
    </message>
    <message>
        <source>Delete the pupil…</source>
        <translation>Dzēst skolēnu…</translation>
    </message>
    <message>
        <source>Get the latest results</source>
        <translation>Ielādēt jaunākos rezultātus</translation>
    </message>
    <message>
        <source>Delete the class…</source>
        <translation>Dzēst klasi…</translation>
    </message>
    <message>
        <source>Choose a pupil to see their first answers.</source>
        <translation>Izvēlieties skolēnu, lai redzētu viņa pirmās atbildes.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Saglabāts kā %1.</translation>
    </message>
    <message>
        <source>The class&apos;s plan</source>
        <translation>Klases plāns</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <extracomment>Of the class&apos;s plan.</extracomment>
        <translation>Nav izvēlēts</translation>
    </message>
    <message>
        <source>Read code and mark</source>
        <translation>Lasīt kodu un vērtēt</translation>
    </message>
    <message>
        <source>CSV, one row a pupil…</source>
        <translation>CSV, rinda katram skolēnam…</translation>
    </message>
    <message>
        <source>Pages for all parents…</source>
        <translation>Lapas visiem vecākiem…</translation>
    </message>
    <message>
        <source>Stop making pages</source>
        <translation>Pārtraukt lapu veidošanu</translation>
    </message>
    <message>
        <source>Order of the pupils</source>
        <translation>Skolēnu secība</translation>
    </message>
    <message>
        <source>By first name</source>
        <translation>Pēc vārda</translation>
    </message>
    <message>
        <source>By family name</source>
        <translation>Pēc uzvārda</translation>
    </message>
    <message>
        <source>%1 by pupil</source>
        <extracomment>%1 is the name of a class and a date. It becomes the name of a file.</extracomment>
        <translation>%1 pa skolēniem</translation>
    </message>
    <message>
        <source>Choose where to save the folder of pages</source>
        <translation>Izvēlieties, kur saglabāt mapi ar lapām</translation>
    </message>
    <message>
        <source>Games handed in: %1</source>
        <extracomment>A button that shows them. %1 is how many there are.</extracomment>
        <translation>Iesniegtās spēles: %1</translation>
    </message>
</context>
<context>
    <name>snake::AttentionPanel</name>
    <message>
        <source>Nobody is waiting.</source>
        <translation>Neviens negaida.</translation>
    </message>
    <message>
        <source>Helped</source>
        <extracomment>Takes the chosen pupil out of the queue: the teacher has helped them.</extracomment>
        <translation>Palīdzēts</translation>
    </message>
    <message>
        <source>Waiting for help</source>
        <translation>Gaida palīdzību</translation>
    </message>
    <message>
        <source>Most common problem</source>
        <translation>Biežākā problēma</translation>
    </message>
    <message>
        <source>None right now.</source>
        <translation>Pašlaik tādas nav.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s): %1</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>
            <numerusform>%n skolēns: %1</numerusform>
            <numerusform>%n skolēni: %1</numerusform>
            <numerusform>%n skolēnu: %1</numerusform>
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
        <translation>Noskatīties beigas</translation>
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
    <name>snake::BinDialog</name>
    <message>
        <source>The bin</source>
        <translation>Atkritne</translation>
    </message>
    <message>
        <source>A deleted pupil lies here for %1 days, with all their work.</source>
        <translation>Izdzēsts skolēns kopā ar visiem darbiem šeit glabājas %1 dienas.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Atjaunot</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Aizvērt</translation>
    </message>
    <message>
        <source>%1, kept until %2</source>
        <extracomment>%1 is a deleted pupil&apos;s name, and %2 a date.</extracomment>
        <translation>%1, glabājas līdz %2</translation>
    </message>
</context>
<context>
    <name>snake::BlockCommands</name>
    <message>
        <source>Move only this block</source>
        <translation>Pārvietot tikai šo bloku</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Nolikt malā</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopēt</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Pārdēvēt</translation>
    </message>
    <message>
        <source>Show in the text</source>
        <translation>Parādīt tekstā</translation>
    </message>
    <message>
        <source>Add a block</source>
        <translation>Pievienot bloku</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Ielīmēt</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Atsaukt</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Sakārtot</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Izgriezt</translation>
    </message>
</context>
<context>
    <name>snake::BlockEditor</name>
    <message>
        <source>Your program, as blocks</source>
        <translation>Tava programma blokos</translation>
    </message>
    <message>
        <source>The arrow keys go through the blocks. Enter changes one, the space bar moves it, and T opens the toolbox.</source>
        <translation>Ar bulttaustiņiem pārej no bloka uz bloku. Enter bloku maina, atstarpes taustiņš to pārvieto, bet T atver rīku kasti.</translation>
    </message>
</context>
<context>
    <name>snake::BlockHand</name>
    <message>
        <source>Click a dot, or choose one with the arrow keys and press Enter.</source>
        <translation>Noklikšķini uz punkta vai izvēlies to ar bulttaustiņiem un nospied Enter.</translation>
    </message>
</context>
<context>
    <name>snake::BlockInput</name>
    <message>
        <source>Click to make the program stop at this block.</source>
        <translation>Noklikšķini, lai programma pie šī bloka apstātos.</translation>
    </message>
    <message>
        <source>This block is set aside, so it does not run.</source>
        <translation>Šis bloks ir nolikts malā, tāpēc tas neizpildās.</translation>
    </message>
    <message>
        <source>There is no block for this code. You can change it in the text.</source>
        <translation>Šim kodam nav bloka. To vari mainīt tekstā.</translation>
    </message>
</context>
<context>
    <name>snake::BlockPuzzleView</name>
    <message>
        <source>Blocks with gaps</source>
        <translation>Bloki ar tukšām vietām</translation>
    </message>
    <message>
        <source>Blocks to place</source>
        <translation>Bloki, kas jāievieto</translation>
    </message>
    <message>
        <source>Drag or click a block to put it in a gap.</source>
        <translation>Ievelc bloku tukšajā vietā vai noklikšķini uz tā.</translation>
    </message>
    <message>
        <source>Drag or click a block to put it in a gap. One block does not belong.</source>
        <translation>Ievelc bloku tukšajā vietā vai noklikšķini uz tā. Viens bloks ir lieks.</translation>
    </message>
</context>
<context>
    <name>snake::BlockToolbox</name>
    <message>
        <source>No block has those words.</source>
        <translation>Nevienā blokā nav šādu vārdu.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Meklēt</translation>
    </message>
    <message>
        <source>Toolbox</source>
        <translation>Rīku kaste</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Mazāk</translation>
    </message>
</context>
<context>
    <name>snake::CallHelp</name>
    <message>
        <source>Example (F1)</source>
        <extracomment>On a button. F1 is a key.</extracomment>
        <translation>Piemērs (F1)</translation>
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
    <name>snake::CategoryRail</name>
    <message>
        <source>Categories</source>
        <translation>Kategorijas</translation>
    </message>
</context>
<context>
    <name>snake::CheckList</name>
    <message>
        <source>Tick what a pupil&apos;s program must do. With no tick, it only has to run.</source>
        <translation>Atzīmējiet, kas skolēna programmai jādara. Bez atzīmēm tai tikai jādarbojas.</translation>
    </message>
    <message>
        <source>The original task&apos;s details, such as its speed, pictures or code</source>
        <translation>Sākotnējā uzdevuma detaļas, piemēram, ātrums, attēli vai kods</translation>
    </message>
</context>
<context>
    <name>snake::ClassFrame</name>
    <message>
        <source>See your whole class at a glance</source>
        <translation>Pārskatiet visu klasi vienuviet</translation>
    </message>
    <message>
        <source>Create a class…</source>
        <translation>Izveidot klasi…</translation>
    </message>
    <message>
        <source>Open a class…</source>
        <translation>Atvērt klasi…</translation>
    </message>
    <message>
        <source>Close this class (nothing is deleted)</source>
        <extracomment>Takes the class off this computer&apos;s list.</extracomment>
        <translation>Aizvērt šo klasi (nekas netiks dzēsts)</translation>
    </message>
    <message>
        <source>Choose the class folder</source>
        <translation>Izvēlieties klases mapi</translation>
    </message>
    <message>
        <source>Class %1. Choose another class</source>
        <translation>Klase: %1. Izvēlēties citu klasi</translation>
    </message>
    <message>
        <source>Restore the class list</source>
        <translation>Atjaunot klases sarakstu</translation>
    </message>
    <message numerus="yes">
        <source>The class list in %1 is missing or damaged. This computer has a copy with %n pupil(s). Restoring it leaves the pupils’ work as it is.</source>
        <translation>
            <numerusform>Klases saraksts mapē %1 ir pazudis vai bojāts. Šajā datorā ir kopija ar %n skolēnu. Atjaunošana skolēnu darbus nemaina.</numerusform>
            <numerusform>Klases saraksts mapē %1 ir pazudis vai bojāts. Šajā datorā ir kopija ar %n skolēniem. Atjaunošana skolēnu darbus nemaina.</numerusform>
            <numerusform>Klases saraksts mapē %1 ir pazudis vai bojāts. Šajā datorā ir kopija ar %n skolēniem. Atjaunošana skolēnu darbus nemaina.</numerusform>
        </translation>
    </message>
    <message>
        <source>See who needs help, steer the room, and get everyone’s results. All you need is the pupils’ names and a folder that every laptop reaches. Pupils need no accounts or passwords.</source>
        <translation>Uzziniet, kam vajag palīdzību, vadiet klases darbu un saņemiet visu skolēnu rezultātus. Vajag tikai skolēnu vārdus un mapi, kas pieejama no katra datora. Skolēniem nevajag ne kontus, ne paroles.</translation>
    </message>
    <message>
        <source>This class has no PIN, so any pupil can open these pages.</source>
        <translation>Šai klasei nav PIN koda, tāpēc šīs lapas var atvērt jebkurš skolēns.</translation>
    </message>
    <message>
        <source>Set a PIN…</source>
        <translation>Iestatīt PIN kodu…</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>Mainīt PIN kodu…</translation>
    </message>
    <message>
        <source>Deleted pupils…</source>
        <translation>Izdzēstie skolēni…</translation>
    </message>
    <message>
        <source>This class lies in the bin. It can be brought back until %1.</source>
        <translation>Šī klase atrodas atkritnē. To var atjaunot līdz %1.</translation>
    </message>
    <message>
        <source>Delete the class…</source>
        <translation>Dzēst klasi…</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Cita mape…</translation>
    </message>
</context>
<context>
    <name>snake::ClassPage</name>
    <message>
        <source>How pupils join</source>
        <translation>Kā skolēni pievienojas</translation>
    </message>
    <message>
        <source>Edit the list</source>
        <translation>Labot sarakstu</translation>
    </message>
    <message>
        <source>There are no names on the list yet.</source>
        <translation>Sarakstā vēl nav neviena vārda.</translation>
    </message>
    <message>
        <source>Here now: %1 of %2</source>
        <extracomment>How many pupils are at a laptop, and how many the class has.</extracomment>
        <translation>Pašlaik klāt: %1 no %2</translation>
    </message>
    <message>
        <source>Waiting for help: %1</source>
        <translation>Gaida palīdzību: %1</translation>
    </message>
</context>
<context>
    <name>snake::ClassPicker</name>
    <message>
        <source>Join a class</source>
        <translation>Pievienoties klasei</translation>
    </message>
    <message>
        <source>Do not wait</source>
        <extracomment>While a pupil&apos;s work is being fetched from a slow class folder.</extracomment>
        <translation>Negaidīt</translation>
    </message>
    <message>
        <source>Choose the class folder</source>
        <translation>Izvēlies klases mapi</translation>
    </message>
    <message>
        <source>Take this computer out of the class? No work is lost, but it needs the class folder to join again.</source>
        <translation>Vai atvienot šo datoru no klases? Darbs nepazudīs, bet, lai pievienotos atkal, vajadzēs klases mapi.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Palikt</translation>
    </message>
    <message>
        <source>Pick your name</source>
        <translation>Izvēlies savu vārdu</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tavs vārds</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Pārinieka vārds</translation>
    </message>
    <message>
        <source>No partner</source>
        <translation>Bez pārinieka</translation>
    </message>
    <message>
        <source>I am not on the list</source>
        <translation>Manis nav sarakstā</translation>
    </message>
    <message>
        <source>Looking for the class…</source>
        <translation>Meklējam klasi…</translation>
    </message>
    <message>
        <source>Fetching your work…</source>
        <translation>Ielādējam tavu darbu…</translation>
    </message>
    <message>
        <source>Work that you did on another computer may be missing for now.</source>
        <translation>Pagaidām var trūkt tā, ko paveici citā datorā.</translation>
    </message>
    <message>
        <source>Some of your work in the class folder cannot be read yet. Tell your teacher.</source>
        <translation>Daļu tava darba klases mapē vēl nevar nolasīt. Pasaki skolotājam.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
    <message>
        <source>Leave the class</source>
        <translation>Pamest klasi</translation>
    </message>
    <message>
        <source>Pick your class</source>
        <translation>Izvēlies savu klasi</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Tava klase</translation>
    </message>
    <message>
        <source>I am in none of these classes</source>
        <translation>Es neesmu nevienā no šīm klasēm</translation>
    </message>
    <message>
        <source>The school’s folder %1 cannot be reached.</source>
        <translation>Skolas mape %1 nav pieejama.</translation>
    </message>
    <message>
        <source>Your teacher has deleted the class %1.</source>
        <translation>Skolotājs ir izdzēsis klasi %1.</translation>
    </message>
    <message>
        <source>Your name is no longer on the class list. Ask your teacher.</source>
        <translation>Tava vārda vairs nav klases sarakstā. Pajautā skolotājam.</translation>
    </message>
</context>
<context>
    <name>snake::ClassStrip</name>
    <message>
        <source>Time to swap! Hand the keyboard to your partner.</source>
        <translation>Laiks mainīties! Iedod tastatūru pāriniekam.</translation>
    </message>
    <message>
        <source>More to do</source>
        <translation>Citi uzdevumi</translation>
    </message>
    <message numerus="yes">
        <source>You swap in %n minute(s).</source>
        <translation>
            <numerusform>Maiņa pēc %n minūtes.</numerusform>
            <numerusform>Maiņa pēc %n minūtēm.</numerusform>
            <numerusform>Maiņa pēc %n minūtēm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your work from another computer has arrived. Go to Home to get it.</source>
        <translation>Ir pienācis tavs darbs no cita datora. Lai to saņemtu, nospied „Sākumlapa”.</translation>
    </message>
    <message>
        <source>Your teacher wants you to wait before you go on to that stage.</source>
        <translation>Skolotājs lūdz pagaidīt, pirms sāc šo posmu.</translation>
    </message>
    <message>
        <source>The class folder is out of reach or full. Your work is saved on this computer, and is copied there later.</source>
        <translation>Klases mape nav pieejama vai ir pilna. Tavs darbs tiek saglabāts šajā datorā un vēlāk tiks iekopēts klases mapē.</translation>
    </message>
</context>
<context>
    <name>snake::CloseUp</name>
    <message>
        <source>Close-up of the snake</source>
        <extracomment>A button that enlarges the part of the playfield where the snake is.</extracomment>
        <translation>Čūskas tuvplāns</translation>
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
    <name>snake::CodeMessages</name>
    <message>
        <source>The program will run when you finish typing this. Stuck? Press %1.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Programma sāks darboties, kad pabeigsi iesākto. Netiec tālāk? Nospied %1.</translation>
    </message>
    <message>
        <source>The program will run when you finish typing this.</source>
        <translation>Programma sāks darboties, kad pabeigsi iesākto.</translation>
    </message>
</context>
<context>
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kods</translation>
    </message>
    <message>
        <source>This is a copy of the lesson&apos;s program. Nothing here changes yours.</source>
        <translation>Šī ir nodarbības programmas kopija. Tava programma nemainīsies.</translation>
    </message>
    <message>
        <source>Back to my program</source>
        <translation>Uz manu programmu</translation>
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
    <name>snake::ContestPage</name>
    <message>
        <source>Show names on the projector</source>
        <translation>Rādīt vārdus ar projektoru</translation>
    </message>
</context>
<context>
    <name>snake::ContestWindow</name>
    <message>
        <source>Close (Esc)</source>
        <translation>Aizvērt (Esc)</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektors</translation>
    </message>
</context>
<context>
    <name>snake::ControlBar</name>
    <message>
        <source>Switch off</source>
        <translation>Izslēgt</translation>
    </message>
    <message>
        <source>Another course</source>
        <translation>Cits kurss</translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation>
            <numerusform>Ik pēc %n minūtes</numerusform>
            <numerusform>Ik pēc %n minūtēm</numerusform>
            <numerusform>Ik pēc %n minūtēm</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone to “%1”</source>
        <extracomment>%1 is a stage, such as &quot;Steer&quot;. Two lines of about 15 letters fit.</extracomment>
        <translation>Visi uz posmu „%1”</translation>
    </message>
    <message>
        <source>Bring everyone to a step</source>
        <extracomment>Two lines of about 15 letters fit, as on the buttons beside it.</extracomment>
        <translation>Pārcelt visus uz soli</translation>
    </message>
    <message>
        <source>Stop after “%1”</source>
        <extracomment>Pupils may finish the stage %1, but go no further.</extracomment>
        <translation>Apturēt pēc posma „%1”</translation>
    </message>
    <message>
        <source>Stop at a stage</source>
        <translation>Apturēt pēc posma</translation>
    </message>
    <message>
        <source>Eyes to the front</source>
        <translation>Skatīties uz priekšu</translation>
    </message>
    <message>
        <source>Mute all</source>
        <translation>Izslēgt skaņu visiem</translation>
    </message>
    <message numerus="yes">
        <source>Swap in %n min</source>
        <extracomment>Partners swap places at the keyboard.</extracomment>
        <translation>
            <numerusform>Maiņa pēc %n min</numerusform>
            <numerusform>Maiņa pēc %n min</numerusform>
            <numerusform>Maiņa pēc %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Partner swap timer</source>
        <translation>Pārinieku maiņas taimeris</translation>
    </message>
    <message numerus="yes">
        <source>On, %n min left</source>
        <extracomment>Under a switch, which ends by itself. About 22 letters fit.</extracomment>
        <translation>
            <numerusform>Ieslēgts, vēl %n min</numerusform>
            <numerusform>Ieslēgts, vēl %n min</numerusform>
            <numerusform>Ieslēgts, vēl %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Izslēgts</translation>
    </message>
    <message>
        <source>How everyone works</source>
        <extracomment>Opens a menu of Watch, Puzzle, Build, Blocks and Text. Two lines of about 15 letters.</extracomment>
        <translation>Darba veids visiem</translation>
    </message>
    <message>
        <source>A question to the room</source>
        <translation>Jautājums klasei</translation>
    </message>
    <message>
        <source>Set elsewhere, %1 min</source>
        <extracomment>Under a switch that another computer has switched on. About 22 letters fit.</extracomment>
        <translation>Cits dators, %1 min</translation>
    </message>
    <message>
        <source>Lessons only</source>
        <extracomment>Closes Free play and My games. Two lines of about 15 letters.</extracomment>
        <translation>Tikai nodarbības</translation>
    </message>
</context>
<context>
    <name>snake::CopyDialog</name>
    <message>
        <source>Copy a course</source>
        <translation>Kopēt kursu</translation>
    </message>
    <message>
        <source>Copy the other languages too</source>
        <translation>Kopēt arī pārējās valodas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
    <message>
        <source>Make the copy</source>
        <translation>Izveidot kopiju</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ņemt par pamatu</translation>
    </message>
    <message>
        <source>Title of your course</source>
        <translation>Jūsu kursa nosaukums</translation>
    </message>
    <message>
        <source>Pupils who use another language will get the lessons in yours.</source>
        <translation>Skolēni, kas lieto citu valodu, nodarbības redzēs jūsu valodā.</translation>
    </message>
</context>
<context>
    <name>snake::CourseEditor</name>
    <message>
        <source>Save</source>
        <translation>Saglabāt</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Pārbaudīt</translation>
    </message>
    <message>
        <source>The course&apos;s files</source>
        <translation>Kursa faili</translation>
    </message>
    <message>
        <source>The course is in use as you see it here.</source>
        <translation>Kurss tiek lietots tāds, kādu to redzat šeit.</translation>
    </message>
    <message>
        <source>Until this is mended, the last good version stays in use. Click a mistake to go to it.</source>
        <translation>Kamēr tas nav izlabots, tiek lietota pēdējā derīgā versija. Noklikšķiniet uz kļūdas, lai to atvērtu.</translation>
    </message>
    <message>
        <source>The course cannot be used yet. Click a mistake to go to it.</source>
        <translation>Kursu vēl nevar lietot. Noklikšķiniet uz kļūdas, lai to atvērtu.</translation>
    </message>
    <message>
        <source>Playing every program of the course. This can take a minute…</source>
        <translation>Izmēģinām visas kursa programmas. Tas var aizņemt kādu minūti…</translation>
    </message>
    <message>
        <source>The check found no mistakes.</source>
        <translation>Pārbaude kļūdas neatrada.</translation>
    </message>
    <message numerus="yes">
        <source>The check found %n mistake(s). Click one to go to it.</source>
        <translation>
            <numerusform>Pārbaude atrada %n kļūdu. Noklikšķiniet uz kļūdas, lai to atvērtu.</numerusform>
            <numerusform>Pārbaude atrada %n kļūdas. Noklikšķiniet uz kļūdas, lai to atvērtu.</numerusform>
            <numerusform>Pārbaude atrada %n kļūdu. Noklikšķiniet uz kļūdas, lai to atvērtu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Files</source>
        <extracomment>Shows the files that a course is made of, in place of the form.</extracomment>
        <translation>Faili</translation>
    </message>
    <message>
        <source>Your changes are saved when you leave the step.</source>
        <translation>Izmaiņas tiks saglabātas, kad iziesiet no soļa.</translation>
    </message>
</context>
<context>
    <name>snake::CourseGamePage</name>
    <message>
        <source>Replay of the ending</source>
        <translation>Beigu atkārtojums</translation>
    </message>
    <message>
        <source>The blue dots are the autopilot&apos;s plan.</source>
        <translation>Zilie punktiņi rāda autopilota plānu.</translation>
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
</context>
<context>
    <name>snake::CoursesPage</name>
    <message>
        <source>Copy a course…</source>
        <translation>Kopēt kursu…</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Atvērt mapi</translation>
    </message>
    <message>
        <source>The course&apos;s files are in %1.</source>
        <translation>Kursa faili ir mapē %1.</translation>
    </message>
    <message>
        <source>Give to the class</source>
        <translation>Iedot klasei</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>Takes a course away from the class again.</extracomment>
        <translation>Ņemt atpakaļ</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Dzēst…</translation>
    </message>
    <message>
        <source>Your courses</source>
        <translation>Jūsu kursi</translation>
    </message>
    <message>
        <source>Create or open a class first, on the Class page.</source>
        <translation>Vispirms cilnē „Klase” izveidojiet vai atveriet klasi.</translation>
    </message>
    <message>
        <source>Mend the mistakes before you give the course to the class.</source>
        <translation>Pirms dodat kursu klasei, izlabojiet kļūdas.</translation>
    </message>
    <message>
        <source>Copying the course to the class folder…</source>
        <translation>Kopējam kursu uz klases mapi…</translation>
    </message>
    <message>
        <source>The class does not have this course.</source>
        <translation>Klasei šī kursa nav.</translation>
    </message>
    <message>
        <source>Delete the course</source>
        <translation>Dzēst kursu</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Paturēt</translation>
    </message>
    <message>
        <source>Make a course your own: copy one, then add, change, move and remove steps.
The original stays as it is.</source>
        <translation>Pielāgojiet kursu sev: nokopējiet to un pievienojiet, mainiet, pārvietojiet un noņemiet soļus.
Oriģināls paliek, kāds bijis.</translation>
    </message>
    <message>
        <source>The class has the course, and the pupils&apos; big button leads to it. Give it again after you change it.</source>
        <translation>Kurss ir iedots klasei, un skolēnu lielā poga ved uz to. Ja to mainīsiet, iedodiet vēlreiz.</translation>
    </message>
    <message>
        <source>Look at the steps with a flag: something in them may not fit your changes.</source>
        <translation>Apskatiet soļus ar karodziņu: kaut kas tajos var neatbilst izmaiņām.</translation>
    </message>
    <message>
        <source>Trying your steps before the class gets them…</source>
        <translation>Izmēģina jūsu soļus, pirms klase tos saņem…</translation>
    </message>
    <message>
        <source>The course was not given.</source>
        <translation>Kurss netika iedots klasei.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Vēl ne</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
    <message>
        <source>The class does not have the course now. Give it again, and pupils have their work in it back.</source>
        <translation>Klasei šī kursa tagad nav. Ja to iedosiet vēlreiz, skolēni atgūs savu darbu tajā.</translation>
    </message>
</context>
<context>
    <name>snake::CupBox</name>
    <message>
        <source>Count my meals</source>
        <translation>Saskaitīt kumosus</translation>
    </message>
    <message>
        <source>Your program plays %1 games of at most %2 moves, as in the autopilot cup. There the food lies in other places.</source>
        <translation>Tava programma izspēlē %1 spēles, katrā ne vairāk kā %2 gājienus, tāpat kā autopilotu kausā. Tur barība būs citās vietās.</translation>
    </message>
    <message>
        <source>The cup has another version of the program.</source>
        <translation>Kausam ir pieteikta cita programmas versija.</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s own solution. Can you beat it?</source>
        <translation>Šis ir nodarbības risinājums. Vai vari to pārspēt?</translation>
    </message>
    <message>
        <source>In the cup</source>
        <translation>Pieteikta kausam</translation>
    </message>
    <message>
        <source>On its way…</source>
        <translation>Ceļā…</translation>
    </message>
    <message>
        <source>Taking it back…</source>
        <translation>Tiek atsaukta…</translation>
    </message>
    <message>
        <source>Enter again</source>
        <translation>Pieteikt vēlreiz</translation>
    </message>
    <message>
        <source>Enter the cup</source>
        <translation>Pieteikt kausam</translation>
    </message>
    <message>
        <source>This happens as soon as this computer reaches the class folder.</source>
        <translation>Tas notiks, tiklīdz šis dators sasniegs klases mapi.</translation>
    </message>
    <message>
        <source>In the autopilot cup, the programs of the class race for the most meals.</source>
        <translation>Autopilotu kausā klases programmas sacenšas, kura apēdīs visvairāk kumosu.</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Izspēlētās spēles: %1 no %2</translation>
    </message>
    <message>
        <source>Meals: %1 = %2.</source>
        <extracomment>%1 is a sum of the games, such as 3 + 5 + 4.</extracomment>
        <translation>Apēstie kumosi: %1 = %2.</translation>
    </message>
    <message>
        <source>Enter this version instead</source>
        <translation>Tās vietā pieteikt šo versiju</translation>
    </message>
    <message>
        <source>Leave the cup</source>
        <translation>Izstāties no kausa</translation>
    </message>
    <message>
        <source>On the projector you are “%1”, unless your teacher shows names.</source>
        <translation>Uz lielā ekrāna tu esi „%1”, ja vien skolotājs nerāda vārdus.</translation>
    </message>
</context>
<context>
    <name>snake::CupCard</name>
    <message>
        <source>Show on the projector</source>
        <translation>Rādīt ar projektoru</translation>
    </message>
    <message>
        <source>The autopilot cup</source>
        <translation>Autopilotu kauss</translation>
    </message>
    <message>
        <source>Pupils enter their programs at the autopilot challenge. All get the same number of moves, and the most meals win.</source>
        <translation>Skolēni piesaka savas programmas autopilota izaicinājumā. Visām ir vienāds gājienu skaits, un uzvar tā, kas apēd visvairāk.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
    <message>
        <source>Start a new cup</source>
        <translation>Sākt jaunu kausu</translation>
    </message>
    <message>
        <source>Start the cup</source>
        <translation>Sākt kausu</translation>
    </message>
    <message>
        <source>Fetching the programs…</source>
        <translation>Tiek saņemtas programmas…</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Izspēlētās spēles: %1 no %2</translation>
    </message>
    <message>
        <source>Programs entered: %1</source>
        <translation>Pieteiktās programmas: %1</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <extracomment>The number that decides where the food comes.</extracomment>
        <translation>Sākuma skaitlis: %1</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s own solution.</source>
        <translation>Šis ir nodarbības risinājums.</translation>
    </message>
    <message>
        <source>Entered after this cup began: %1</source>
        <extracomment>%1 is a pupil&apos;s name, or a pair&apos;s.</extracomment>
        <translation>Pieteikums pēc šī kausa sākuma: %1</translation>
    </message>
</context>
<context>
    <name>snake::CupShow</name>
    <message>
        <source>Skip to the table</source>
        <translation>Pāriet uz tabulu</translation>
    </message>
    <message>
        <source>Watch the race</source>
        <translation>Skatīties sacensību</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>%1. spēle no %2</translation>
    </message>
    <message>
        <source>No snake got a meal</source>
        <translation>Neviena čūska neko neapēda</translation>
    </message>
    <message>
        <source>Programs that share first place: %1</source>
        <translation>Programmas, kas dala pirmo vietu: %1</translation>
    </message>
    <message>
        <source>First place: %1</source>
        <extracomment>%1 is one name or several.</extracomment>
        <translation>Pirmā vieta: %1</translation>
    </message>
    <message>
        <source>The best %1 of %2 programs</source>
        <translation>Labākās %1 no %2 programmām</translation>
    </message>
    <message>
        <source>Meals in %1 games of at most %2 moves</source>
        <translation>Kumosi %1 spēlēs, katrā ne vairāk kā %2 gājienu</translation>
    </message>
</context>
<context>
    <name>snake::DiplomaPage</name>
    <message>
        <source>You have finished the course!</source>
        <translation>Kurss ir pabeigts!</translation>
    </message>
    <message>
        <source>The name on the diploma</source>
        <translation>Vārds uz diploma</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Saglabāt PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drukāt…</translation>
    </message>
    <message>
        <source>Pick another course</source>
        <translation>Izvēlēties citu kursu</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Saglabāt PDF</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Saglabāts kā %1.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Nosūtīts uz printeri.</translation>
    </message>
</context>
<context>
    <name>snake::DoubtBar</name>
    <message>
        <source>It still fits</source>
        <translation>Joprojām der</translation>
    </message>
    <message>
        <source>You have changed the program. Does the question at the end of the preview still fit?</source>
        <translation>Programma ir mainīta. Vai jautājums priekšskatījuma beigās joprojām der?</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>Noņemt jautājumu</translation>
    </message>
    <message>
        <source>You have changed: %1. Pupils still get the old wording if they use: %2.</source>
        <extracomment>%1 is a list such as &quot;Lesson text, Hint&quot;, and %2 one such as &quot;Blocks, Deutsch&quot;.</extracomment>
        <translation>Mainīts: %1. Veco tekstu joprojām redz skolēni, kas izvēlējušies: %2.</translation>
    </message>
    <message>
        <source>Use my words there</source>
        <translation>Lietot tur manu tekstu</translation>
    </message>
    <message>
        <source>Another step now comes before this one. Do its text and its program still follow on from that step?</source>
        <translation>Pirms šī soļa tagad ir cits. Vai teksts un programma joprojām der kā tā turpinājums?</translation>
    </message>
</context>
<context>
    <name>snake::EncodingBox</name>
    <message>
        <source>The file’s letters</source>
        <translation>Faila burti</translation>
    </message>
    <message>
        <source>If some letters look wrong, try another choice here.</source>
        <translation>Ja daži burti izskatās nepareizi, izvēlieties šeit ko citu.</translation>
    </message>
</context>
<context>
    <name>snake::EncodingDialog</name>
    <message>
        <source>Do the letters look right?</source>
        <translation>Vai burti izskatās pareizi?</translation>
    </message>
    <message>
        <source>The file does not say how its letters are saved. If they look wrong below, choose another language.</source>
        <translation>Failā nav norādīts, kā saglabāti tā burti. Ja zemāk tie izskatās nepareizi, izvēlies citu valodu.</translation>
    </message>
</context>
<context>
    <name>snake::ExampleDialog</name>
    <message>
        <source>Example: %1</source>
        <extracomment>The title of a window. %1 is a call, such as led.plot(x, y), or an idea for a game.</extracomment>
        <translation>Piemērs: %1</translation>
    </message>
    <message>
        <source>Change the example and see what happens. Your own program stays as it is.</source>
        <translation>Maini piemēru un skaties, kas notiek. Tava programma paliks, kāda tā ir.</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Palaist vēlreiz</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Aizvērt</translation>
    </message>
</context>
<context>
    <name>snake::EyesFrontCover</name>
    <message>
        <source>Eyes to the front</source>
        <translation>Uzmanību! Skaties uz priekšu</translation>
    </message>
    <message>
        <source>Your work is waiting for you.</source>
        <translation>Tavs darbs tevi pagaidīs.</translation>
    </message>
</context>
<context>
    <name>snake::FieldEditor</name>
    <message>
        <source>Rename “%1”</source>
        <translation>Pārdēvēt „%1”</translation>
    </message>
</context>
<context>
    <name>snake::FileEditor</name>
    <message>
        <source>“%1” is outside this folder.</source>
        <translation>„%1” atrodas ārpus šīs mapes.</translation>
    </message>
</context>
<context>
    <name>snake::FilesPanel</name>
    <message>
        <source>Copy the code</source>
        <translation>Kopēt kodu</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Pievienot failus…</translation>
    </message>
    <message>
        <source>Not on this computer yet</source>
        <translation>Vēl nav šajā datorā</translation>
    </message>
    <message>
        <source>Files: %1 of %2. Size: %3 of %4.</source>
        <extracomment>As in &quot;Files: 2 of 60. Size: 1.5 MB of 8.0 MB.&quot;</extracomment>
        <translation>Faili: %1 no %2. Izmērs: %3 no %4.</translation>
    </message>
    <message>
        <source>Pictures and sounds</source>
        <translation>Attēli un skaņas</translation>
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
    <name>snake::FullScreen</name>
    <message>
        <source>Full screen (F11)</source>
        <extracomment>F11 is a key.</extracomment>
        <translation>Pilnekrāna režīms (F11)</translation>
    </message>
    <message>
        <source>Leave full screen (Esc)</source>
        <extracomment>Esc is a key.</extracomment>
        <translation>Iziet no pilnekrāna (Esc)</translation>
    </message>
</context>
<context>
    <name>snake::Gallery</name>
    <message>
        <source>Bin: %1</source>
        <extracomment>%1 is how many games lie in it.</extracomment>
        <translation>Atkritne: %1</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>Atkritne ir tukša.</translation>
    </message>
    <message>
        <source>Here you make games of your own, with no steps and no checks. Begin with an empty program, with your finished Snake or with a file.</source>
        <translation>Šeit tu veido savas spēles bez soļiem un pārbaudēm. Sāc ar tukšu programmu, ar savu gatavo Snake vai ar failu.</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Iesniegta</translation>
    </message>
    <message>
        <source>Changed since handing in</source>
        <translation>Mainīta pēc iesniegšanas</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Atjaunot</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Izveidot kopiju</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Pārvietot uz atkritni</translation>
    </message>
    <message>
        <source>“%1” is in the bin. You can bring it back from there.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>Spēle „%1” ir atkritnē. No turienes to var atjaunot.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Manas spēles</translation>
    </message>
</context>
<context>
    <name>snake::GameCodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kods</translation>
    </message>
</context>
<context>
    <name>snake::GameScreen</name>
    <message>
        <source>Ideas</source>
        <translation>Idejas</translation>
    </message>
    <message>
        <source>Show a friend</source>
        <translation>Parādīt draugam</translation>
    </message>
    <message>
        <source>Play on the whole screen</source>
        <translation>Spēlēt pa visu ekrānu</translation>
    </message>
</context>
<context>
    <name>snake::GameSession</name>
    <message>
        <source>Your game runs here as soon as you begin to make it.</source>
        <translation>Tava spēle darbosies šeit, tiklīdz sāksi to veidot.</translation>
    </message>
</context>
<context>
    <name>snake::GameTile</name>
    <message>
        <source>More</source>
        <translation>Vairāk</translation>
    </message>
</context>
<context>
    <name>snake::GardenPage</name>
    <message>
        <source>Next level</source>
        <translation>Nākamais līmenis</translation>
    </message>
    <message>
        <source>On the projector you are “%1”, unless your teacher shows names.</source>
        <extracomment>%1 is &quot;Snake 7&quot; or the like.</extracomment>
        <translation>Uz lielā ekrāna tu esi „%1”, ja vien skolotājs nerāda vārdus.</translation>
    </message>
    <message>
        <source>Your best try: %1</source>
        <translation>Tavs labākais mēģinājums: %1</translation>
    </message>
    <message>
        <source>A round for the whole class! Get your fingers ready.</source>
        <translation>Spēle visai klasei! Sagatavo pirkstus.</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Kārta ir beigusies</translation>
    </message>
    <message>
        <source>Leave the round</source>
        <translation>Iziet no kārtas</translation>
    </message>
    <message>
        <source>There is still time. Press the space bar to try again.</source>
        <translation>Laiks vēl ir. Nospied atstarpes taustiņu un mēģini vēlreiz.</translation>
    </message>
    <message>
        <source>Replay of the ending</source>
        <translation>Beigu atkārtojums</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Atlikušais laiks: %1</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Uzvaras: %1</translation>
    </message>
</context>
<context>
    <name>snake::GardenSide</name>
    <message>
        <source>Finish a stage in your course to get a new look.</source>
        <translation>Pabeidz kursa posmu, lai iegūtu jaunu izskatu.</translation>
    </message>
</context>
<context>
    <name>snake::GoalView</name>
    <message>
        <source>Your goal</source>
        <translation>Tavs mērķis</translation>
    </message>
</context>
<context>
    <name>snake::HandInButton</name>
    <message>
        <source>Handed in</source>
        <translation>Iesniegta</translation>
    </message>
    <message>
        <source>On its way…</source>
        <translation>Ceļā…</translation>
    </message>
    <message>
        <source>Hand in again</source>
        <translation>Iesniegt vēlreiz</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Iesniegt</translation>
    </message>
    <message>
        <source>Your teacher gets the game as soon as this computer reaches the class folder.</source>
        <translation>Skolotājs saņems spēli, tiklīdz šis dators sasniegs klases mapi.</translation>
    </message>
    <message>
        <source>Your teacher has this version of the game.</source>
        <translation>Skolotājam ir šī spēles versija.</translation>
    </message>
    <message>
        <source>Your teacher gets a copy of the game as it is now.</source>
        <translation>Skolotājs saņems kopiju spēlei, kāda tā ir tagad.</translation>
    </message>
    <message>
        <source>Hand in this version</source>
        <translation>Iesniegt šo versiju</translation>
    </message>
    <message>
        <source>Take back what I handed in</source>
        <translation>Atsaukt iesniegto</translation>
    </message>
</context>
<context>
    <name>snake::HandedInCard</name>
    <message>
        <source>Show on the projector</source>
        <translation>Rādīt ar projektoru</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Visa klase</translation>
    </message>
    <message>
        <source>Games handed in</source>
        <translation>Iesniegtās spēles</translation>
    </message>
    <message>
        <source>No games yet. A pupil hands one in from My games.</source>
        <translation>Spēļu vēl nav. Skolēni tās iesniedz sadaļā „Manas spēles”.</translation>
    </message>
    <message>
        <source>Some of its pictures or sounds are not in the class folder yet.</source>
        <translation>Daži tās attēli vai skaņas vēl nav klases mapē.</translation>
    </message>
    <message>
        <source>What you change here is not saved.</source>
        <translation>Šeit veiktās izmaiņas netiek saglabātas.</translation>
    </message>
    <message>
        <source>Nothing handed in from: %1</source>
        <extracomment>%1 is a list of pupils&apos; names.</extracomment>
        <translation>Nav iesnieguši: %1</translation>
    </message>
</context>
<context>
    <name>snake::HelpButton</name>
    <message>
        <source>Click again if you no longer need help.</source>
        <translation>Noklikšķini vēlreiz, ja palīdzību vairs nevajag.</translation>
    </message>
    <message>
        <source>You are number %1</source>
        <extracomment>On the help button, so keep it short. %1 is the place in the queue for the teacher.</extracomment>
        <translation>Vieta rindā: %1</translation>
    </message>
    <message>
        <source>Hand is up</source>
        <extracomment>On the help button once it has been pressed, so keep it short.</extracomment>
        <translation>Roka pacelta</translation>
    </message>
    <message>
        <source>I need help</source>
        <translation>Vajag palīdzību</translation>
    </message>
</context>
<context>
    <name>snake::HelpNotes</name>
    <message>
        <source>… and %1 more</source>
        <translation>… un vēl %1</translation>
    </message>
    <message>
        <source>How to help</source>
        <translation>Kā palīdzēt</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Uzdevums</translation>
    </message>
    <message>
        <source>Their next hint</source>
        <translation>Nākamais padoms</translation>
    </message>
    <message>
        <source>Ask first: what did you expect, and what happened?</source>
        <translation>Vispirms pajautājiet: ko tu gaidīji, un kas notika?</translation>
    </message>
    <message>
        <source>Only the lesson’s program has:</source>
        <translation>Tikai nodarbības programmā:</translation>
    </message>
    <message>
        <source>Only the pupil’s has:</source>
        <translation>Tikai skolēna programmā:</translation>
    </message>
    <message>
        <source>Nothing: it is the same as the lesson’s program.</source>
        <translation>Nekas: tā ir tāda pati kā nodarbības programma.</translation>
    </message>
    <message>
        <source>It has the same parts as the lesson’s program, but some stand in other places.</source>
        <translation>Tajā ir tās pašas daļas, kas nodarbības programmā, bet dažas atrodas citās vietās.</translation>
    </message>
    <message>
        <source>Other programs can work too.</source>
        <translation>Var darboties arī citādas programmas.</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Atšķirības</translation>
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
        <source>From another window, computer or partner</source>
        <translation>No cita loga, datora vai pārinieka</translation>
    </message>
    <message>
        <source>Nothing is here yet. A version is kept every ten minutes while you work, and before a big change.</source>
        <translation>Šeit vēl nekā nav. Kamēr strādā, versija tiek saglabāta ik pēc desmit minūtēm un pirms lielām izmaiņām.</translation>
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
        <source>Teacher</source>
        <translation>Skolotājam</translation>
    </message>
    <message>
        <source>You have built the whole game. Well done! Go back in to take it home, or pick another course below.</source>
        <translation>Tu izveidoji visu spēli. Lieliski! Atver to vēlreiz, lai paņemtu uz mājām, vai izvēlies zemāk citu kursu.</translation>
    </message>
    <message>
        <source>Find your work on a USB stick, or in another folder</source>
        <translation>Atrodi savu darbu USB atmiņā vai citā mapē</translation>
    </message>
    <message>
        <source>New step: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Jauns solis: %1</translation>
    </message>
    <message>
        <source>Your teacher has added or changed a step in a stage that you have been through. Do it, and then go on.</source>
        <translation>Posmā, kas tev jau ir aiz muguras, ir jauns vai mainīts solis. Izpildi to un tad turpini.</translation>
    </message>
    <message>
        <source>To the round</source>
        <extracomment>Leads to the teacher&apos;s round of Snake. About 14 letters fit.</extracomment>
        <translation>Uz kārtu</translation>
    </message>
</context>
<context>
    <name>snake::IdeasPanel</name>
    <message>
        <source>See an example</source>
        <translation>Apskatīt piemēru</translation>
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
        <translation>Pa īstam</translation>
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
    <message>
        <source>The lesson in another language</source>
        <translation>Nodarbība citā valodā</translation>
    </message>
</context>
<context>
    <name>snake::LessonSession</name>
    <message>
        <source>It works. Well done!</source>
        <translation>Darbojas. Lieliski!</translation>
    </message>
    <message>
        <source>It works! Press %1 when you are ready.</source>
        <extracomment>%1 is the name of the Next button.</extracomment>
        <translation>Darbojas! Kad gribi turpināt, nospied %1.</translation>
    </message>
    <message>
        <source>You start here from the lesson&apos;s working program. Your own program is still in the stage where you wrote it.</source>
        <translation>Šeit tu sāc ar nodarbības programmu, kas jau darbojas. Tava programma ir saglabāta tajā posmā, kurā to rakstīji.</translation>
    </message>
    <message>
        <source>Your program runs here when you have solved the puzzle.</source>
        <translation>Tava programma šeit darbosies, kad saliksi puzli.</translation>
    </message>
    <message>
        <source>Playing your program…</source>
        <translation>Izmēģinām tavu programmu…</translation>
    </message>
    <message>
        <source>It works! Press %1 to experiment, or %2 when you are ready.</source>
        <extracomment>%1 and %2 are the names of the buttons Try it and Next.</extracomment>
        <translation>Darbojas! Spied „%1”, lai eksperimentētu, vai „%2”, kad gribi turpināt.</translation>
    </message>
    <message>
        <source>This step goes on from the one before, which you have not finished. %1 gives you the program that it starts from.</source>
        <extracomment>%1 is the name of the button Reset code.</extracomment>
        <translation>Šis solis turpina iepriekšējo, kas vēl nav pabeigts. Poga „%1” dos tev programmu, ar kuru tas sākas.</translation>
    </message>
</context>
<context>
    <name>snake::LetterBar</name>
    <message>
        <source>From your teacher: %1</source>
        <translation>No skolotāja: %1</translation>
    </message>
    <message>
        <source>Your teacher has sent you a hint for “%1”.</source>
        <translation>Skolotājs tev atsūtīja padomu solim „%1”.</translation>
    </message>
    <message>
        <source>Your teacher has sent you a program for “%1”. If you use it, your own is kept.</source>
        <translation>Skolotājs tev atsūtīja programmu solim „%1”. Ja to izmantosi, tava programma tiks saglabāta.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Parādīt padomu</translation>
    </message>
    <message>
        <source>Use the program</source>
        <translation>Izmantot programmu</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Skaidrs</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nē, paldies</translation>
    </message>
    <message>
        <source>More after this: %1</source>
        <translation>Vēl gaida: %1</translation>
    </message>
</context>
<context>
    <name>snake::LevelStrip</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Zvaigznes: %1 no 3</translation>
    </message>
</context>
<context>
    <name>snake::LookDialog</name>
    <message>
        <source>Colours</source>
        <translation>Krāsas</translation>
    </message>
    <message>
        <source>Size of text</source>
        <translation>Teksta lielums</translation>
    </message>
    <message>
        <source>Help with reading</source>
        <translation>Palīdzība lasīšanā</translation>
    </message>
    <message>
        <source>Letters that are easier with dyslexia</source>
        <translation>Burti, ko vieglāk lasīt ar disleksiju</translation>
    </message>
    <message>
        <source>A button that reads the lesson aloud</source>
        <translation>Poga, kas nodarbību nolasa skaļi</translation>
    </message>
    <message>
        <source>Less movement on the screen</source>
        <translation>Mazāk kustības ekrānā</translation>
    </message>
    <message>
        <source>Also show the lesson in</source>
        <translation>Nodarbības otrā valoda</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gatavs</translation>
    </message>
    <message>
        <source>Text and colours</source>
        <translation>Teksts un krāsas</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A set of colours.</extracomment>
        <translation>Gaišas</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tumšas</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Kontrastainas</translation>
    </message>
    <message>
        <source>No other language</source>
        <translation>Bez otrās valodas</translation>
    </message>
    <message>
        <source>English words on the blocks</source>
        <translation>Uzraksti uz blokiem angļu valodā</translation>
    </message>
    <message>
        <source>New pupils start in blocks</source>
        <translation>Jaunie skolēni sāk ar blokiem</translation>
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
    <name>snake::MarkBook</name>
    <message>
        <source>The marks are not saved. Keep this window open.</source>
        <translation>Vērtējumi nav saglabāti. Neaizveriet šo logu.</translation>
    </message>
    <message>
        <source>The marks are kept on this computer until the class folder can take them.</source>
        <translation>Vērtējumi glabājas šajā datorā, līdz tos varēs saglabāt klases mapē.</translation>
    </message>
</context>
<context>
    <name>snake::MarksForm</name>
    <message>
        <source>Your comment to the parents</source>
        <translation>Komentārs vecākiem</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Nav vērtēts</translation>
    </message>
    <message>
        <source>All changes are saved in the class folder. Whoever can open that folder can read them.</source>
        <translation>Visas izmaiņas ir saglabātas klases mapē. Tās var izlasīt ikviens, kurš var atvērt šo mapi.</translation>
    </message>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Gaidām piekļuvi mapei…</translation>
    </message>
    <message>
        <source>The comment is too long, so its end is not saved.</source>
        <translation>Komentārs ir pārāk garš, tāpēc tā beigas netiek saglabātas.</translation>
    </message>
    <message>
        <source>Two windows changed this comment at the same time. Both texts are kept.</source>
        <translation>Šis komentārs vienlaikus mainīts divos logos. Abi teksti ir saglabāti.</translation>
    </message>
    <message>
        <source>These look like classmates&apos; names, and become ___ on the page: %1</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>Šie izskatās pēc klasesbiedru vārdiem, un lapā to vietā būs ___: %1</translation>
    </message>
    <message>
        <source>What the page will say</source>
        <translation>Kas būs rakstīts lapā</translation>
    </message>
    <message>
        <source>Classmates&apos; names are left out of the page.</source>
        <translation>Klasesbiedru vārdi lapā netiek iekļauti.</translation>
    </message>
    <message>
        <source>If one is not a name, put it another way.</source>
        <translation>Ja kāds no tiem nav cilvēka vārds, pasakiet to citādi.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitField</name>
    <message>
        <source>Press A and B, or the keys ← and →.</source>
        <translation>Spied pogas A un B vai taustiņus ← un →.</translation>
    </message>
    <message>
        <source>The arrow keys tilt the micro:bit. A and B are its buttons.</source>
        <translation>Bultiņu taustiņi sasver micro:bit. A un B ir tā pogas.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitLink</name>
    <message>
        <source>No micro:bit is plugged in.</source>
        <translation>Nav pievienota neviena micro:bit ierīce.</translation>
    </message>
</context>
<context>
    <name>snake::MistakeList</name>
    <message>
        <source>Mistakes in the course</source>
        <translation>Kļūdas kursā</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a line number, and %3 what is wrong there.</extracomment>
        <translation>%1, %2. rindiņa: %3</translation>
    </message>
    <message>
        <source>The program fails “%1”. %2</source>
        <extracomment>%1 is a check, such as &quot;The food blinks&quot;, and %2 says what went wrong.</extracomment>
        <translation>Programma neiztur pārbaudi „%1”. %2</translation>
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
    <message>
        <source>See the new blocks, and play with them.</source>
        <translation>Apskati jaunos blokus un paspēlējies ar tiem.</translation>
    </message>
    <message>
        <source>Put the new blocks in their places.</source>
        <translation>Saliec jaunos blokus pareizajās vietās.</translation>
    </message>
    <message>
        <source>Build your own program.</source>
        <translation>Izveido savu programmu.</translation>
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
    <name>snake::NamesDialog</name>
    <message>
        <source>Create a class</source>
        <translation>Izveidot klasi</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translation>Pievienot skolēnus</translation>
    </message>
    <message>
        <source>Create the class</source>
        <translation>Izveidot klasi</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>Pievienot klasei</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Klases nosaukums</translation>
    </message>
    <message>
        <source>Class folder</source>
        <translation>Klases mape</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Izvēlēties…</translation>
    </message>
    <message>
        <source>Choose a place that every laptop reaches, such as the school’s shared drive. Whoever can open the folder can read and change what is in it.</source>
        <translation>Izvēlieties vietu, kas pieejama no katra datora, piemēram, skolas koplietojamo disku. Ikviens, kas var atvērt šo mapi, var lasīt un mainīt tās saturu.</translation>
    </message>
    <message>
        <source>Choose a place for the class</source>
        <translation>Izvēlieties vietu klases mapei</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Ierakstiet klases nosaukumu.</translation>
    </message>
    <message>
        <source>Choose a folder for the class.</source>
        <translation>Izvēlieties klasei mapi.</translation>
    </message>
    <message>
        <source>Type or paste at least one name.</source>
        <translation>Ierakstiet vai ielīmējiet vismaz vienu vārdu.</translation>
    </message>
    <message>
        <source>All of these are in the class already.</source>
        <translation>Visi šie skolēni jau ir klasē.</translation>
    </message>
</context>
<context>
    <name>snake::NamesForm</name>
    <message>
        <source>Paste or type the pupils’ names here</source>
        <translation>Ielīmējiet vai ierakstiet skolēnu vārdus šeit</translation>
    </message>
    <message>
        <source>Check them, and correct any here</source>
        <translation>Šeit tos pārbaudiet un izlabojiet</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importēt failu…</translation>
    </message>
    <message>
        <source>One name on each line, or cells from a spreadsheet.</source>
        <translation>Rakstiet katru skolēnu savā rindā vai ielīmējiet šūnas no izklājlapas.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n skolēns</numerusform>
            <numerusform>%n skolēni</numerusform>
            <numerusform>%n skolēnu</numerusform>
        </translation>
    </message>
    <message>
        <source>There are several pupils on a line</source>
        <translation>Vienā rindiņā ir vairāki skolēni</translation>
    </message>
    <message>
        <source>Those are other pupils with the same names: add them too</source>
        <translation>Tie ir citi skolēni ar tādiem pašiem vārdiem: pievienot arī viņus</translation>
    </message>
    <message>
        <source>The file does not say how its letters are saved. Choose the language of the names in the box above.</source>
        <translation>Failā nav norādīts, kā saglabāti tā burti. Augstāk esošajā izvēlnē norādiet vārdu valodu.</translation>
    </message>
    <message>
        <source>A letter that could not be read is shown as %1. Correct it in the list.</source>
        <extracomment>%1 is the sign that stands for such a letter.</extracomment>
        <translation>Burts, ko neizdevās nolasīt, ir parādīts kā %1. Izlabojiet to sarakstā.</translation>
    </message>
    <message>
        <source>Passed over, since they are in the class already: %1</source>
        <translation>Izlaisti, jo jau ir klasē: %1</translation>
    </message>
    <message>
        <source>Import names</source>
        <translation>Importēt vārdus</translation>
    </message>
    <message>
        <source>Lists of names</source>
        <translation>Vārdu saraksti</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Visi faili</translation>
    </message>
</context>
<context>
    <name>snake::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Jauna spēle</translation>
    </message>
    <message>
        <source>The name of the game</source>
        <translation>Spēles nosaukums</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
    <message>
        <source>Make the game</source>
        <translation>Izveidot spēli</translation>
    </message>
    <message>
        <source>Where will your game run?</source>
        <translation>Kur darbosies tava spēle?</translation>
    </message>
    <message>
        <source>What do you want to begin with?</source>
        <translation>Ar ko gribi sākt?</translation>
    </message>
    <message>
        <source>An empty program</source>
        <translation>Tukša programma</translation>
    </message>
    <message>
        <source>My finished Snake</source>
        <translation>Mana gatavā Snake</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Fails…</translation>
    </message>
    <message>
        <source>Your game begins as a copy of %1.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Tava spēle sāksies kā faila %1 kopija.</translation>
    </message>
    <message>
        <source>You get a copy, so your Snake in the course stays as it is.</source>
        <translation>Tu saņemsi kopiju, tāpēc tava Snake kursā paliks, kāda ir.</translation>
    </message>
    <message>
        <source>When you have finished this course, you can begin with your own Snake.</source>
        <translation>Kad pabeigsi šo kursu, varēsi sākt ar savu Snake.</translation>
    </message>
</context>
<context>
    <name>snake::NotesView</name>
    <message>
        <source>Your notes</source>
        <translation>Jūsu piezīmes</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Apmēram %n minūte</numerusform>
            <numerusform>Apmēram %n minūtes</numerusform>
            <numerusform>Apmēram %n minūšu</numerusform>
        </translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Ko teikt</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Biežākās kļūdas</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Izmēģini</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Atbilde</translation>
    </message>
    <message>
        <source>This is the end of the course.</source>
        <translation>Kurss ir galā.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is the title of a step.</extracomment>
        <translation>Tālāk: %1</translation>
    </message>
    <message>
        <source>Next: the program runs</source>
        <translation>Tālāk: programma darbībā</translation>
    </message>
    <message>
        <source>Next: a question</source>
        <translation>Tālāk: jautājums</translation>
    </message>
    <message>
        <source>Next: the answer</source>
        <translation>Tālāk: atbilde</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Netiek pārbaudīts</translation>
    </message>
</context>
<context>
    <name>snake::OutcomeLabel</name>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Gaidām piekļuvi mapei…</translation>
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
    <name>snake::PageSaver</name>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Gaidām piekļuvi mapei…</translation>
    </message>
    <message>
        <source>Stopped. Not all pages were saved.</source>
        <translation>Pārtraukts. Ne visas lapas ir saglabātas.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Saglabāts kā %1.</translation>
    </message>
    <message>
        <source>Making the page for pupil %1 of %2…</source>
        <translation>Top lapa skolēnam %1 no %2…</translation>
    </message>
</context>
<context>
    <name>snake::PairDialog</name>
    <message>
        <source>You both have a program</source>
        <translation>Jums abiem ir programma</translation>
    </message>
    <message>
        <source>Whose program do you want to go on with?</source>
        <translation>Ar kuru programmu jūs gribat turpināt?</translation>
    </message>
    <message>
        <source>Nothing is lost: the other one is kept under “Earlier versions”.</source>
        <translation>Nekas nepazudīs: otru programmu atradīsiet logā „Agrākās versijas“.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
</context>
<context>
    <name>snake::PinChoiceDialog</name>
    <message>
        <source>Choose the pins that your sketch reads. Your choice is saved as a comment in the code.</source>
        <translation>Izvēlies kontaktus, kurus nolasa tava skice. Izvēle tiks saglabāta kodā kā komentārs.</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Poga %1</translation>
    </message>
    <message>
        <source>Space bar</source>
        <translation>Atstarpes taustiņš</translation>
    </message>
    <message>
        <source>Joystick %1</source>
        <translation>Kursorsvira %1</translation>
    </message>
    <message>
        <source>Which pins are the buttons on?</source>
        <translation>Kuriem kontaktiem ir pievienotas pogas?</translation>
    </message>
    <message>
        <source>Pins</source>
        <extracomment>A small button on the drawn Arduino. Pins are its numbered sockets.</extracomment>
        <translation>Kontakti</translation>
    </message>
    <message>
        <source>Find it in the code</source>
        <translation>Atrast to kodā</translation>
    </message>
    <message>
        <source>All other pins</source>
        <translation>Visi pārējie kontakti</translation>
    </message>
    <message>
        <source>No pin</source>
        <translation>Nav kontakta</translation>
    </message>
    <message>
        <source>%1, the other way round</source>
        <extracomment>%1 is a pin, such as A0. The joystick on it is mounted the other way round.</extracomment>
        <translation>%1, otrādi</translation>
    </message>
    <message>
        <source>Find them in the code</source>
        <translation>Atrast tos kodā</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gatavs</translation>
    </message>
</context>
<context>
    <name>snake::PinDialog</name>
    <message>
        <source>Set a PIN</source>
        <translation>Iestatīt PIN kodu</translation>
    </message>
    <message>
        <source>A PIN does not hide the files: whoever can open the class folder can still read and change them.</source>
        <translation>PIN kods failus nepaslēpj: ikviens, kas var atvērt klases mapi, joprojām var tos lasīt un mainīt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>Saglabāt PIN kodu</translation>
    </message>
</context>
<context>
    <name>snake::PinGate</name>
    <message>
        <source>Unlock</source>
        <extracomment>Opens the teacher&apos;s pages, when the PIN has been typed.</extracomment>
        <translation>Atslēgt</translation>
    </message>
    <message>
        <source>Forgotten it? Set a new PIN…</source>
        <translation>Aizmirsāt? Iestatīt jaunu PIN kodu…</translation>
    </message>
    <message>
        <source>Forgotten it? The computer on which the class was made can set a new one.</source>
        <translation>Aizmirsāt? Jaunu var iestatīt datorā, kurā klase tika izveidota.</translation>
    </message>
    <message>
        <source>These pages are for the teacher</source>
        <translation>Šīs lapas ir skolotājam</translation>
    </message>
    <message>
        <source>Type the PIN of the class %1.</source>
        <translation>Ievadiet klases %1 PIN kodu.</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait %1 s.</source>
        <translation>Pārāk daudz nepareizu mēģinājumu. Uzgaidiet %1 s.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Tas nav pareizais PIN kods.</translation>
    </message>
</context>
<context>
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Laukums</translation>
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
    <message>
        <source>The playfield has the keyboard. Use the arrow keys.</source>
        <translation>Tastatūra tagad vada laukumu. Izmanto bulttaustiņus.</translation>
    </message>
    <message>
        <source>Keys and clicks go to the game. Right-click a cell to see which line changed it.</source>
        <translation>Taustiņi un klikšķi vada spēli. Peles labā poga parāda, kura rindiņa mainīja rūtiņu.</translation>
    </message>
</context>
<context>
    <name>snake::Prediction</name>
    <message>
        <source>The playfield still shows the step before.</source>
        <translation>Laukumā vēl redzams iepriekšējais solis.</translation>
    </message>
    <message>
        <source>The game is paused, and goes on from this picture.</source>
        <translation>Spēle ir apturēta un turpināsies no šī attēla.</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s program. Now make yours do the same!</source>
        <translation>Šī ir nodarbības programma. Tagad panāc, lai tavējā dara to pašu!</translation>
    </message>
    <message>
        <source>Play the game, and see for yourself.</source>
        <translation>Uzspēlē un pārliecinies.</translation>
    </message>
</context>
<context>
    <name>snake::PredictionBox</name>
    <message>
        <source>What do you think?</source>
        <translation>Kā tu domā?</translation>
    </message>
</context>
<context>
    <name>snake::PreparePage</name>
    <message>
        <source>Course</source>
        <translation>Kurss</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Saturs</translation>
    </message>
</context>
<context>
    <name>snake::PresentPage</name>
    <message>
        <source>Page Down and Page Up: next and back. Full stop: black screen. T: the text. + and −: size. Esc: stop.</source>
        <translation>Page Down un Page Up: tālāk un atpakaļ. Punkts: melns ekrāns. T: teksts. + un −: lielums. Esc: beigt.</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>Rādīt tekstu</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Labot kodu</translation>
    </message>
    <message>
        <source>Black screen</source>
        <translation>Melns ekrāns</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Samainīt ekrānus</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Beigt rādīt</translation>
    </message>
    <message>
        <source>Start presenting</source>
        <translation>Sākt rādīt</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurss</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Soļi</translation>
    </message>
    <message numerus="yes">
        <source>%n min so far</source>
        <translation>
            <numerusform>Pagājusi %n min</numerusform>
            <numerusform>Pagājušas %n min</numerusform>
            <numerusform>Pagājušas %n min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>snake::PresentedRoom</name>
    <message>
        <source>Stop asking</source>
        <translation>Beigt aptauju</translation>
    </message>
    <message>
        <source>Ask the room</source>
        <translation>Jautāt klasei</translation>
    </message>
    <message>
        <source>Waiting for help: %1. Click to steer the room.</source>
        <translation>Gaida palīdzību: %1. Nospiediet, lai vadītu klases darbu.</translation>
    </message>
    <message>
        <source>No contact</source>
        <extracomment>On a small button: the class folder cannot be reached.</extracomment>
        <translation>Nav savienojuma</translation>
    </message>
</context>
<context>
    <name>snake::PrintPanel</name>
    <message>
        <source>On paper</source>
        <translation>Uz papīra</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Ko drukāt</translation>
    </message>
    <message>
        <source>The whole course</source>
        <translation>Viss kurss</translation>
    </message>
    <message>
        <source>What to say, and all the answers.</source>
        <translation>Stāstījums un visas atbildes.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drukāt…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Saglabāt PDF…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Saglabāt PDF</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Saglabāts kā %1.</translation>
    </message>
    <message>
        <source>This computer has no printer. Save a PDF, and print it from another computer.</source>
        <translation>Šim datoram nav printera. Saglabājiet PDF un izdrukājiet to no cita datora.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Nosūtīts uz printeri.</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Gatavojam lapas…</translation>
    </message>
    <message>
        <source>The tasks, with room to write and no solutions.</source>
        <translation>Uzdevumi ar vietu rakstīšanai, bez risinājumiem.</translation>
    </message>
    <message>
        <source>Each pupil needs one sheet, if you print on both sides.</source>
        <translation>Drukājot uz abām pusēm, katram skolēnam vajag vienu lapu.</translation>
    </message>
    <message>
        <source>Each pupil needs two sheets, if you print on both sides.</source>
        <translation>Drukājot uz abām pusēm, katram skolēnam vajag divas lapas.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramArea</name>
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
</context>
<context>
    <name>snake::ProgramBlocks</name>
    <message>
        <source>This program is too long to be shown as blocks.</source>
        <translation>Šī programma ir par garu, lai to parādītu kā blokus.</translation>
    </message>
    <message>
        <source>The text has a mistake, so it cannot be shown as blocks. Mend it, or undo.</source>
        <translation>Tekstā ir kļūda, tāpēc to nevar parādīt kā blokus. Izlabo kļūdu vai atsauc izmaiņas.</translation>
    </message>
    <message>
        <source>That does not fit there. Nothing has been changed.</source>
        <translation>Tas tur neder. Nekas nav mainīts.</translation>
    </message>
    <message>
        <source>What was copied does not make whole blocks.</source>
        <translation>No nokopētā nesanāk veseli bloki.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramBrowser</name>
    <message>
        <source>Versions</source>
        <translation>Versijas</translation>
    </message>
    <message>
        <source>This pupil has no saved program in this stage.</source>
        <translation>Šim skolēnam šajā posmā nav saglabātas programmas.</translation>
    </message>
    <message>
        <source>What is new since the version before is marked.</source>
        <translation>Ir iezīmēts jaunais kopš iepriekšējās versijas.</translation>
    </message>
    <message>
        <source>What you change here is not saved.</source>
        <translation>Šeit veiktās izmaiņas netiek saglabātas.</translation>
    </message>
    <message>
        <source>As it was left</source>
        <translation>Pēdējais stāvoklis</translation>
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
        <source>From another window, computer or partner</source>
        <translation>No cita loga, datora vai pārinieka</translation>
    </message>
    <message>
        <source>A partner&apos;s work</source>
        <extracomment>%1 is the names of one or two pupils.</extracomment>
        <translation>Pārinieka darbs</translation>
    </message>
    <message>
        <source>Begun from the lesson&apos;s code</source>
        <translation>Sākts no nodarbības koda</translation>
    </message>
    <message>
        <source>Worked in this stage with: %1.</source>
        <extracomment>%1 is the names of pupils.</extracomment>
        <translation>Pārinieki šajā posmā: %1.</translation>
    </message>
    <message>
        <source>Steps in this stage whose solution was shown: %1.</source>
        <translation>Šī posma soļi ar parādītu risinājumu: %1.</translation>
    </message>
    <message>
        <source>Not known whose: the pupil&apos;s or a partner&apos;s</source>
        <translation>Nav zināms, kura darbs: skolēna vai pārinieka</translation>
    </message>
    <message>
        <source>Made by: %1</source>
        <translation>Veidoja: %1</translation>
    </message>
    <message>
        <source>Partner: %1</source>
        <translation>Pārinieks: %1</translation>
    </message>
    <message>
        <source>The lesson&apos;s solution, which was shown</source>
        <translation>Parādītais nodarbības risinājums</translation>
    </message>
    <message>
        <source>The same as the lesson&apos;s code</source>
        <translation>Tāds pats kā nodarbības kods</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>Bez padomiem</translation>
    </message>
    <message>
        <source>a deleted pupil</source>
        <translation>izdzēsts skolēns</translation>
    </message>
</context>
<context>
    <name>snake::ProgramForm</name>
    <message>
        <source>Now the program can be shown as blocks again.</source>
        <translation>Tagad programmu atkal var parādīt kā blokus.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramShow</name>
    <message>
        <source>Code</source>
        <translation>Kods</translation>
    </message>
</context>
<context>
    <name>snake::Projector</name>
    <message>
        <source>Run</source>
        <translation>Palaist</translation>
    </message>
    <message>
        <source>Show the step&apos;s text</source>
        <translation>Rādīt soļa tekstu</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Beigt rādīt</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektors</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Nodarbība</translation>
    </message>
    <message>
        <source>A program from the class</source>
        <translation>Kāda skolēna programma</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Tavs uzdevums</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Labot kodu</translation>
    </message>
</context>
<context>
    <name>snake::PromptBox</name>
    <message>
        <source>OK</source>
        <translation>Labi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
</context>
<context>
    <name>snake::PupilCard</name>
    <message>
        <source>Previous pupil</source>
        <translation>Iepriekšējais skolēns</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Nākamais skolēns</translation>
    </message>
    <message>
        <source>Page for parents…</source>
        <translation>Lapa vecākiem…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Visa klase</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programmas</translation>
    </message>
    <message>
        <source>Rubric and comment</source>
        <translation>Snieguma līmeņi un komentārs</translation>
    </message>
</context>
<context>
    <name>snake::PupilLink</name>
    <message>
        <source>The class in %1 has been deleted.</source>
        <translation>Klase mapē %1 ir izdzēsta.</translation>
    </message>
</context>
<context>
    <name>snake::PupilSide</name>
    <message>
        <source>Your teacher has brought everyone to this step.</source>
        <translation>Skolotājs visus ir pārcēlis uz šo soli.</translation>
    </message>
    <message>
        <source>Your teacher has chosen this for the class: %1. Your work is kept.</source>
        <extracomment>%1 is &quot;Build&quot;, &quot;Blocks&quot;, &quot;Puzzle, Text&quot; or the like.</extracomment>
        <translation>Skolotājs klasei ir izvēlējies šādu darba veidu: %1. Tavs darbs ir saglabāts.</translation>
    </message>
    <message>
        <source>This is your teacher’s program. Undo brings your own back.</source>
        <translation>Šī ir skolotāja programma. Ar „Atsaukt” atgūsi savējo.</translation>
    </message>
    <message>
        <source>Your teacher has closed Free play and My games for now. Your work is kept.</source>
        <translation>Skolotājs pagaidām ir aizvēris sadaļas „Brīvā spēle” un „Manas spēles”. Tavs darbs ir saglabāts.</translation>
    </message>
</context>
<context>
    <name>snake::PupilView</name>
    <message>
        <source>Show on the projector</source>
        <translation>Rādīt ar projektoru</translation>
    </message>
    <message>
        <source>Get the latest</source>
        <extracomment>Fetches what the pupil has typed since their program was opened.</extracomment>
        <translation>Ielādēt jaunāko</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Visa klase</translation>
    </message>
    <message>
        <source>The pupils’ names are left out.</source>
        <translation>Skolēnu vārdi netiek rādīti.</translation>
    </message>
    <message>
        <source>This pupil has no program open.</source>
        <translation>Šim skolēnam nav atvērta neviena programma.</translation>
    </message>
    <message>
        <source>This program belongs to a course that this computer does not have.</source>
        <translation>Šī programma ir no kursa, kura šajā datorā nav.</translation>
    </message>
    <message>
        <source>Your check</source>
        <translation>Jūsu pārbaude</translation>
    </message>
    <message>
        <source>Playing the program…</source>
        <translation>Izmēģinām programmu…</translation>
    </message>
    <message>
        <source>This program passes the step.</source>
        <translation>Šī programma izpilda soļa uzdevumu.</translation>
    </message>
    <message>
        <source>Their last check said</source>
        <translation>Pēdējās pārbaudes rezultāts</translation>
    </message>
    <message>
        <source>Their screen says</source>
        <translation>Skolēna ekrānā rakstīts</translation>
    </message>
    <message>
        <source>The lesson’s program</source>
        <translation>Nodarbības programma</translation>
    </message>
    <message>
        <source>This pupil’s puzzle still has gaps, so there is no program yet.</source>
        <translation>Skolēna puzle vēl nav salikta, tāpēc programmas vēl nav.</translation>
    </message>
    <message>
        <source>This pupil’s program is still empty.</source>
        <translation>Skolēna programma vēl ir tukša.</translation>
    </message>
    <message>
        <source>This is the pupil’s own game. It runs when you click “%1”.</source>
        <translation>Šī ir paša skolēna spēle. Tā sāk darboties, kad nospiežat „%1”.</translation>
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
        <source>The rings show your guess.</source>
        <translation>Aplīši rāda tavu minējumu.</translation>
    </message>
    <message>
        <source>Click on the playfield, or use the arrow keys and the space bar.</source>
        <translation>Klikšķini uz laukuma vai izmanto bulttaustiņus un atstarpes taustiņu.</translation>
    </message>
</context>
<context>
    <name>snake::ReadAloudBar</name>
    <message>
        <source>Read aloud</source>
        <translation>Nolasīt skaļi</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Šajā datorā nav balss šai valodai.</translation>
    </message>
</context>
<context>
    <name>snake::RequirementsPage</name>
    <message>
        <source>To the lesson</source>
        <translation>Uz nodarbību</translation>
    </message>
    <message>
        <source>What must your game do?</source>
        <translation>Kas tavai spēlei jādara?</translation>
    </message>
    <message>
        <source>Programmers agree on the rules before they write any code. Each rule is called a requirement.</source>
        <translation>Pirms rakstīt kodu, programmētāji vienojas par noteikumiem. Katru šādu noteikumu sauc par prasību.</translation>
    </message>
    <message>
        <source>Your list is ready!</source>
        <translation>Tavs saraksts ir gatavs!</translation>
    </message>
    <message>
        <source>A requirement gets its tick when a step proves that it works.</source>
        <translation>Prasība saņem ķeksīti, kad kāds solis pierāda, ka tā ir izpildīta.</translation>
    </message>
    <message>
        <source>A new requirement has arrived</source>
        <translation>Ir jauna prasība</translation>
    </message>
    <message>
        <source>Requirement %1 of %2</source>
        <translation>%1. prasība no %2</translation>
    </message>
    <message>
        <source>Which words belong in the gap?</source>
        <translation>Kuri vārdi iederas tukšajā vietā?</translation>
    </message>
    <message>
        <source>In which stage will you build that?</source>
        <translation>Kurā posmā tu to izveidosi?</translation>
    </message>
    <message>
        <source>Not quite. Try another one.</source>
        <translation>Ne gluži. Pamēģini citu.</translation>
    </message>
</context>
<context>
    <name>snake::ResultTable</name>
    <message>
        <source>Results</source>
        <translation>Rezultāti</translation>
    </message>
    <message>
        <source>Steps done alone: %1, with hints: %2, shown: %3</source>
        <translation>Soļi, kas veikti patstāvīgi: %1, ar padomiem: %2, parādīti: %3</translation>
    </message>
    <message>
        <source>Steps watched: %1</source>
        <translation>Vērotie soļi: %1</translation>
    </message>
    <message>
        <source>Steps done: %1 of %2</source>
        <translation>Paveiktie soļi: %1 no %2</translation>
    </message>
</context>
<context>
    <name>snake::RosterDialog</name>
    <message>
        <source>The class list</source>
        <translation>Klases saraksts</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Klases nosaukums</translation>
    </message>
    <message>
        <source>The pupil’s name</source>
        <translation>Skolēna vārds</translation>
    </message>
    <message>
        <source>Choose a pupil in the list</source>
        <translation>Izvēlieties skolēnu sarakstā</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Skolēni</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>Pārdēvēt klasi</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>Pievienot skolēnus…</translation>
    </message>
    <message>
        <source>Rename the pupil</source>
        <translation>Mainīt vārdu</translation>
    </message>
    <message>
        <source>Delete the pupil…</source>
        <translation>Dzēst skolēnu…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Aizvērt</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Saglabāts.</translation>
    </message>
    <message>
        <source>Deleted pupils…</source>
        <translation>Izdzēstie skolēni…</translation>
    </message>
</context>
<context>
    <name>snake::RoundCard</name>
    <message>
        <source>Start the round</source>
        <translation>Sākt kārtu</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>Beigt tagad</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>Rādīt ar projektoru</translation>
    </message>
    <message>
        <source>A round for the whole class</source>
        <translation>Kārta visai klasei</translation>
    </message>
    <message>
        <source>Every laptop changes to Garden, with the same level and the same fruit. Pupils try as often as the time allows, and their best try counts.</source>
        <translation>Visi datori pārslēdzas uz Dārzu ar vienu līmeni un vienādiem augļiem. Skolēni mēģina, cik atļauj laiks, un skaitās labākais mēģinājums.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minūte</numerusform>
            <numerusform>%n minūtes</numerusform>
            <numerusform>%n minūšu</numerusform>
        </translation>
    </message>
    <message>
        <source>How long the round lasts</source>
        <translation>Kārtas ilgums</translation>
    </message>
    <message>
        <source>The table of the round</source>
        <translation>Kārtas tabula</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Atlikušais laiks: %1</translation>
    </message>
    <message>
        <source>Computers in the round: %1 of %2</source>
        <translation>Datori kārtā: %1 no %2</translation>
    </message>
    <message>
        <source>The last points may be missing for: %1</source>
        <extracomment>%1 is a list of pupils&apos; names.</extracomment>
        <translation>Var trūkt pēdējo punktu: %1</translation>
    </message>
    <message>
        <source>Computers that can take part: %1</source>
        <translation>Datori, kas var piedalīties: %1</translation>
    </message>
    <message>
        <source>Nobody is here yet. Pupils must pick their names first.</source>
        <translation>Vēl neviena nav. Skolēniem vispirms jāizvēlas savi vārdi.</translation>
    </message>
    <message>
        <source>A round needs the class folder, which is out of reach.</source>
        <translation>Kārtai vajadzīga klases mape, bet tā nav sasniedzama.</translation>
    </message>
</context>
<context>
    <name>snake::RoundShow</name>
    <message>
        <source>Watch the winning game again</source>
        <translation>Noskatīties uzvarētāja spēli vēlreiz</translation>
    </message>
    <message>
        <source>Nobody got a point</source>
        <extracomment>%1 is one name or several.</extracomment>
        <translation>Neviens neieguva punktus</translation>
    </message>
    <message>
        <source>First place: %1</source>
        <translation>Pirmā vieta: %1</translation>
    </message>
    <message>
        <source>Computers that are ready: %1</source>
        <translation>Gatavi datori: %1</translation>
    </message>
    <message>
        <source>Counting the points…</source>
        <translation>Tiek skaitīti punkti…</translation>
    </message>
    <message>
        <source>Your best try counts. With equal points, the quicker game is ahead.</source>
        <translation>Skaitās labākais mēģinājums. Ja punkti vienādi, priekšā ir ātrākā spēle.</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <translation>Atkārtojums: %1</translation>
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
    <message>
        <source>Block</source>
        <extracomment>Between two arrows that step by one block. The same word as in &quot;Next block&quot;.</extracomment>
        <translation>Bloks</translation>
    </message>
</context>
<context>
    <name>snake::RunPresenter</name>
    <message>
        <source>No line has switched this LED on yet.</source>
        <translation>Šo diodi vēl nav ieslēgusi neviena rindiņa.</translation>
    </message>
    <message>
        <source>No line has painted this cell yet.</source>
        <translation>Šo rūtiņu vēl nav iekrāsojusi neviena rindiņa.</translation>
    </message>
    <message>
        <source>Line %1 painted this cell.</source>
        <translation>Šo rūtiņu iekrāsoja %1. rindiņa.</translation>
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
        <source>This is what the check saw…</source>
        <translation>Lūk, kas notika pārbaudē…</translation>
    </message>
    <message>
        <source>This is where it went wrong.</source>
        <translation>Šajā vietā kaut kas nogāja greizi.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which line changed it.</source>
        <translation>Pauze. Noklikšķini uz diodes, lai redzētu, kura rindiņa to mainīja.</translation>
    </message>
    <message>
        <source>Paused. Click a cell to see which line changed it.</source>
        <translation>Pauze. Noklikšķini uz rūtiņas, lai redzētu, kura rindiņa to mainīja.</translation>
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
        <source>No block has switched this LED on yet.</source>
        <translation>Šo diodi vēl nav ieslēdzis neviens bloks.</translation>
    </message>
    <message>
        <source>The lit block switched this LED on.</source>
        <translation>Šo diodi ieslēdza izgaismotais bloks.</translation>
    </message>
    <message>
        <source>The lit block switched this LED off.</source>
        <translation>Šo diodi izslēdza izgaismotais bloks.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which block changed it.</source>
        <translation>Pauze. Noklikšķini uz diodes, lai redzētu, kurš bloks to mainīja.</translation>
    </message>
    <message>
        <source>The program waits for your answer.</source>
        <translation>Programma gaida tavu atbildi.</translation>
    </message>
</context>
<context>
    <name>snake::SaveNotice</name>
    <message>
        <source>Save somewhere else…</source>
        <translation>Saglabāt citur…</translation>
    </message>
    <message>
        <source>Choose a folder for your work, such as one on a USB stick</source>
        <translation>Izvēlies mapi savam darbam, piemēram, USB zibatmiņā</translation>
    </message>
    <message>
        <source>Stop using that folder</source>
        <translation>Vairs neizmantot šo mapi</translation>
    </message>
    <message>
        <source>Pick your name to open any work that you have in %1. From now on, work is saved there too.</source>
        <translation>Izvēlies savu vārdu, lai atvērtu darbu no mapes %1. Turpmāk darbs tiks saglabāts arī tur.</translation>
    </message>
</context>
<context>
    <name>snake::ScoreBook</name>
    <message>
        <source>The class folder is out of reach. Your record goes there when it is back.</source>
        <translation>Klases mape nav sasniedzama. Tavs rekords tur nonāks, kad tā atkal būs pieejama.</translation>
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
    <message>
        <source>Watch this game</source>
        <translation>Noskatīties šo spēli</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Atkārtojums: %1</translation>
    </message>
    <message>
        <source>The records of your class</source>
        <translation>Tavas klases rekordi</translation>
    </message>
    <message>
        <source>The records on this computer</source>
        <translation>Rekordi šajā datorā</translation>
    </message>
</context>
<context>
    <name>snake::SeatGrid</name>
    <message>
        <source>The class at a glance</source>
        <translation>Klases pārskats</translation>
    </message>
</context>
<context>
    <name>snake::SendBar</name>
    <message>
        <source>Send the next hint</source>
        <translation>Sūtīt nākamo padomu</translation>
    </message>
    <message>
        <source>Send this program…</source>
        <translation>Sūtīt programmu…</translation>
    </message>
    <message>
        <source>Send the note</source>
        <translation>Sūtīt ziņu</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Kam: %1</translation>
    </message>
    <message>
        <source>To everyone</source>
        <translation>Visiem</translation>
    </message>
    <message>
        <source>Who gets it</source>
        <translation>Saņēmējs</translation>
    </message>
    <message>
        <source>A note to everyone</source>
        <translation>Ziņa visiem</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Ziņa</translation>
    </message>
    <message>
        <source>It goes to all who are on this step now.</source>
        <translation>To saņems visi, kas pašlaik ir šajā solī.</translation>
    </message>
    <message>
        <source>There is nobody to send it to.</source>
        <translation>Nav neviena, kam to sūtīt.</translation>
    </message>
    <message>
        <source>There is no program to send.</source>
        <translation>Nav programmas, ko sūtīt.</translation>
    </message>
    <message>
        <source>Offer this program to everyone in the class?</source>
        <translation>Vai piedāvāt šo programmu visai klasei?</translation>
    </message>
    <message>
        <source>Offer this program to %1?</source>
        <translation>Vai piedāvāt šo programmu? Saņēmējs: %1.</translation>
    </message>
    <message>
        <source>A pupil who takes it can get their own back. The step then counts as shown, unless they have passed it already.</source>
        <translation>Skolēns, kas to izmanto, var atgūt savējo. Solis tad skaitās parādīts, ja vien tas jau nav izpildīts.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Sūtīt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Atcelt</translation>
    </message>
    <message>
        <source>Sent. Seen by %1 of %2.</source>
        <extracomment>How many of the pupils who were sent something have dealt with it.</extracomment>
        <translation>Nosūtīts. Redzējuši: %1 no %2.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Sūta…</translation>
    </message>
    <message>
        <source>It is kept on this computer, and is sent when the class folder is back.</source>
        <translation>Tas glabājas šajā datorā un tiks nosūtīts, kad klases mape atkal būs pieejama.</translation>
    </message>
    <message>
        <source>Whoever takes it goes to “%1”, to the step “%2”.</source>
        <extracomment>%1 is the title of a course, and %2 that of a step.</extracomment>
        <translation>Tas, kurš to izmantos, nonāks kursā „%1”, solī „%2”.</translation>
    </message>
    <message>
        <source>This program has a mistake, and does not run.</source>
        <translation>Šajā programmā ir kļūda, un tā nedarbojas.</translation>
    </message>
</context>
<context>
    <name>snake::SensePanel</name>
    <message>
        <source>Written: %1</source>
        <extracomment>%1 is a list of pins with their values, such as &quot;P0 = 1, P1 = 512&quot;.</extracomment>
        <translation>Iestatīts: %1</translation>
    </message>
    <message>
        <source>Radio message %1 was sent: %2</source>
        <extracomment>%1 counts the messages, and %2 is the last one.</extracomment>
        <translation>Nosūtīta %1. radio ziņa: %2</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Taustiņš: %1</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>This and the next two are buttons that move the micro:bit. Keep them short.</extracomment>
        <translation>Sakratīt</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Apgriezt</translation>
    </message>
    <message>
        <source>Let it fall</source>
        <translation>Nomest</translation>
    </message>
    <message>
        <source>Touch %1</source>
        <extracomment>%1 is a pin, such as P0.</extracomment>
        <translation>Skart %1</translation>
    </message>
    <message>
        <source>Touch the logo</source>
        <translation>Skart logo</translation>
    </message>
    <message>
        <source>Radio message</source>
        <translation>Radio ziņa</translation>
    </message>
    <message>
        <source>Write what another micro:bit sends: a number, a text, or a name and a number, such as x:7.</source>
        <translation>Ieraksti, ko sūta cits micro:bit: skaitli, tekstu vai nosaukumu un skaitli, piemēram, x:7.</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Sūtīt</translation>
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
    <name>snake::ShownForm</name>
    <message>
        <source>This puzzle can be laid only as text.</source>
        <translation>Šo puzli var salikt tikai kā tekstu.</translation>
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
    <name>snake::SnippetBox</name>
    <message>
        <source>Toolbox</source>
        <translation>Rīku kaste</translation>
    </message>
</context>
<context>
    <name>snake::SnippetFlyout</name>
    <message>
        <source>Search the toolbox</source>
        <translation>Meklēt rīku kastē</translation>
    </message>
    <message>
        <source>Pieces of code</source>
        <translation>Koda gabaliņi</translation>
    </message>
    <message>
        <source>Enter puts the piece in at the cursor.</source>
        <translation>Enter ieliek gabaliņu kursora vietā.</translation>
    </message>
    <message>
        <source>Nothing was found. Try another word.</source>
        <translation>Nekas nav atrasts. Pamēģini citu vārdu.</translation>
    </message>
    <message>
        <source>Click a piece, or drag it into your code.</source>
        <translation>Noklikšķini uz gabaliņa vai ievelc to savā kodā.</translation>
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
    <name>snake::StageDonePage</name>
    <message>
        <source>Try an extra task</source>
        <translation>Izmēģināt papildu uzdevumu</translation>
    </message>
    <message>
        <source>“%1” is done. Well done!</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Posms „%1” ir pabeigts. Lieliski!</translation>
    </message>
    <message>
        <source>Finish these stages too, and you get a diploma: %1</source>
        <translation>Pabeidz arī šos posmus, un saņemsi diplomu: %1</translation>
    </message>
    <message>
        <source>Stages done: %1 of %2</source>
        <translation>Pabeigtie posmi: %1 no %2</translation>
    </message>
    <message>
        <source>Next stage: %1</source>
        <translation>Nākamais posms: %1</translation>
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
    <name>snake::StepForm</name>
    <message>
        <source>The whole program after this step, with what is new marked. Later steps keep their own programs.</source>
        <translation>Visa programma pēc šī soļa; jaunais ir iezīmēts. Nākamajiem soļiem paliek savas programmas.</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Saturs</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programma</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Pārbaudes</translation>
    </message>
    <message>
        <source>Trying the program…</source>
        <translation>Programma tiek izmēģināta…</translation>
    </message>
    <message>
        <source>This step is your own: no pass from the original course counts for it.</source>
        <translation>Šis ir jūsu solis: sākotnējā kursā paveiktais te netiek ieskaitīts.</translation>
    </message>
    <message>
        <source>Pupils who have passed this step in the original course keep their pass.</source>
        <translation>Skolēniem, kas šo soli paveikuši sākotnējā kursā, tas paliek ieskaitīts.</translation>
    </message>
    <message>
        <source>The program does not run. %1</source>
        <translation>Programma nedarbojas. %1</translation>
    </message>
    <message>
        <source>The program fails “%1”. %2 Change the program, or take that tick away.</source>
        <extracomment>%1 is a check, such as &quot;The food blinks&quot;, and %2 says what went wrong.</extracomment>
        <translation>Programma neiztur pārbaudi „%1”. %2 Mainiet programmu vai noņemiet šo atzīmi.</translation>
    </message>
    <message>
        <source>The program passes, but is the same as in the step before. Change it, so that pupils have something to do.</source>
        <translation>Programma iztur pārbaudes, bet ir tāda pati kā iepriekšējā solī. Mainiet to, lai skolēniem būtu ko darīt.</translation>
    </message>
    <message>
        <source>The program passes, but so does the one from the step before. Tick a check that only this one passes.</source>
        <translation>Programma iztur pārbaudes, bet tās iztur arī iepriekšējā soļa programma. Atzīmējiet pārbaudi, ko iztur tikai šī.</translation>
    </message>
    <message>
        <source>The program passes, but it passes the next step too, so pupils have nothing to do there.</source>
        <translation>Programma iztur pārbaudes, bet arī nākamā soļa pārbaudes, tāpēc skolēniem tur nav ko darīt.</translation>
    </message>
    <message>
        <source>The program passes its checks.</source>
        <translation>Programma iztur pārbaudes.</translation>
    </message>
</context>
<context>
    <name>snake::StepList</name>
    <message>
        <source>The course&apos;s steps</source>
        <translation>Kursa soļi</translation>
    </message>
    <message>
        <source>Extra: %1</source>
        <translation>Papildu uzdevums: %1</translation>
    </message>
</context>
<context>
    <name>snake::StepsPanel</name>
    <message>
        <source>Add a step</source>
        <translation>Pievienot soli</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Pārvietot soli uz augšu</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Pārvietot soli uz leju</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Noņemt soli</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Atsaukt pēdējo izmaiņu</translation>
    </message>
    <message>
        <source>Remove “%1” from the course? The later steps keep their programs and texts, and pupils&apos; work is kept.</source>
        <translation>Vai noņemt no kursa soli „%1”? Nākamajiem soļiem paliek to programmas un teksti, un skolēnu darbs tiek saglabāts.</translation>
    </message>
    <message>
        <source>Keep the step</source>
        <translation>Paturēt soli</translation>
    </message>
</context>
<context>
    <name>snake::TakeHomeDialog</name>
    <message>
        <source>Your game is on its way. It starts when the yellow light stops blinking.</source>
        <translation>Tava spēle ir ceļā. Tā sāksies, kad dzeltenā gaismiņa beigs mirgot.</translation>
    </message>
    <message>
        <source>Copied. Start a new project at %1, choose JavaScript, and paste over the code that is there.</source>
        <extracomment>%1 is a web address. JavaScript is the name of a button there.</extracomment>
        <translation>Nokopēts. Vietnē %1 sāc jaunu projektu, izvēlies JavaScript un ielīmē savu kodu esošā koda vietā.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Aizvērt</translation>
    </message>
    <message>
        <source>Getting your program ready…</source>
        <translation>Gatavojam tavu programmu…</translation>
    </message>
    <message>
        <source>Your program is ready to go.</source>
        <translation>Tava programma ir gatava ceļam.</translation>
    </message>
    <message>
        <source>Fix this first, and then try again.</source>
        <translation>Vispirms to izlabo un tad mēģini vēlreiz.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Saglabāts kā %1.</translation>
    </message>
    <message>
        <source>Saved in the folder %1.</source>
        <translation>Saglabāts mapē %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Saglabājam…</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nekas netika saglabāts.</translation>
    </message>
    <message>
        <source>This is already there. If you replace it, what was saved before is lost.</source>
        <translation>Tāds tur jau ir. Ja to aizstāsi, iepriekš saglabātais pazudīs.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Aizstāt</translation>
    </message>
    <message>
        <source>Keep what is there</source>
        <translation>Paturēt esošo</translation>
    </message>
    <message>
        <source>No micro:bit is plugged in.</source>
        <translation>Nav pievienota neviena micro:bit ierīce.</translation>
    </message>
    <message>
        <source>Your game opens in the browser.</source>
        <translation>Tava spēle atveras pārlūkā.</translation>
    </message>
    <message>
        <source>You can take your program home, but this went wrong when it ran here:</source>
        <translation>Tu vari ņemt programmu uz mājām, bet šeit tā sastapa šādu kļūdu:</translation>
    </message>
</context>
<context>
    <name>snake::TallyView</name>
    <message>
        <source>Answers: %1 of %2</source>
        <extracomment>How many laptops have answered a question, of those in the room.</extracomment>
        <translation>Atbildes: %1 no %2</translation>
    </message>
</context>
<context>
    <name>snake::TeacherDesk</name>
    <message>
        <source>The folder %1 does not answer. Snake School keeps trying.</source>
        <translation>Mape %1 nav pieejama. Snake School turpina mēģināt.</translation>
    </message>
    <message>
        <source>This is too long to send. It may have %1 characters.</source>
        <translation>Tas ir par garu, lai nosūtītu. Drīkst būt līdz %1 rakstzīmēm.</translation>
    </message>
</context>
<context>
    <name>snake::TeacherScreen</name>
    <message>
        <source>Prepare</source>
        <extracomment>A tab: the teacher gets ready for the lessons. One short word.</extracomment>
        <translation>Gatavoties</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Rādīt</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Kursi</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>A tab: the pupils at a glance. One short word.</extracomment>
        <translation>Klase</translation>
    </message>
    <message>
        <source>Assess</source>
        <extracomment>A tab: the pupils&apos; results. One short word.</extracomment>
        <translation>Vērtēt</translation>
    </message>
    <message>
        <source>Lock the teacher’s pages</source>
        <translation>Aizslēgt skolotāja lapas</translation>
    </message>
    <message>
        <source>Contest</source>
        <extracomment>A tab: a round of Snake for the whole class, and the autopilot cup. One short word.</extracomment>
        <translation>Sacensības</translation>
    </message>
</context>
<context>
    <name>snake::TextEditor</name>
    <message>
        <source>The file&apos;s text</source>
        <translation>Faila teksts</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Priekšskatījums</translation>
    </message>
</context>
<context>
    <name>snake::TiltPad</name>
    <message>
        <source>Tilt</source>
        <translation>Slīpums</translation>
    </message>
    <message>
        <source>Drag the ball to tilt the micro:bit.</source>
        <translation>Velc bumbiņu, lai sasvērtu micro:bit.</translation>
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
    <message>
        <source>The program is too long for its variables to be shown.</source>
        <translation>Programma ir pārāk gara, lai parādītu tās mainīgos.</translation>
    </message>
</context>
<context>
    <name>snake::WordsForm</name>
    <message>
        <source>Preview</source>
        <translation>Priekšskatījums</translation>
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
    <message>
        <source>The disk is full.</source>
        <translation>Disks ir pilns.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be used just now, so work that is only there may be missing. New work is saved on this computer.</source>
        <translation>Mapi %1 pašlaik nevar izmantot, tāpēc var trūkt darba, kas ir tikai tur. Jaunais darbs tiek saglabāts šajā datorā.</translation>
    </message>
</context>
</TS>
