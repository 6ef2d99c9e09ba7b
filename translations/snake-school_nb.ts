<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO" sourcelanguage="en_GB">
<context>
    <name>AssetCheck</name>
    <message>
        <source>The picture “%1” is too large. Make it smaller in a drawing program.</source>
        <translation>Bildet «%1» er for stort. Gjør det mindre i et tegneprogram.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture (%2) or as a sound (%3).</source>
        <extracomment>%2 and %3 are lists of kinds of file.</extracomment>
        <translation>«%1» kan ikke leses som et bilde (%2) eller som en lyd (%3).</translation>
    </message>
    <message>
        <source>There is no room for “%1”. A game can have %2 pictures and sounds.</source>
        <translation>Det er ikke plass til «%1». Et spill kan ha %2 bilder og lyder.</translation>
    </message>
    <message>
        <source>There is no room for “%1”. A game&apos;s pictures and sounds can take %2 MB together.</source>
        <translation>Det er ikke plass til «%1». Bildene og lydene i et spill kan ta %2 MB til sammen.</translation>
    </message>
    <message>
        <source>A game cannot use the name “%1”. Give the file a simple name, such as %2.</source>
        <extracomment>%2 is an example of a file name.</extracomment>
        <translation>Et spill kan ikke bruke navnet «%1». Gi filen et enkelt navn, for eksempel %2.</translation>
    </message>
</context>
<context>
    <name>BlockAccess</name>
    <message>
        <source>%1, a field in: %2</source>
        <extracomment>For a screen reader. %1 is what a field holds, and %2 the block that it is in.</extracomment>
        <translation>%1, et felt i: %2</translation>
    </message>
    <message>
        <source>An empty gap</source>
        <translation>En tom plass</translation>
    </message>
    <message>
        <source>End of: %1</source>
        <extracomment>For a screen reader: the bottom of an &quot;if&quot; block.</extracomment>
        <translation>Slutten på: %1</translation>
    </message>
    <message>
        <source>inside: %1</source>
        <extracomment>For a screen reader, after a block&apos;s words. %1 is the block round it.</extracomment>
        <translation>inne i: %1</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>kjører ikke</translation>
    </message>
    <message>
        <source>new</source>
        <translation>ny</translation>
    </message>
    <message>
        <source>running now</source>
        <translation>kjører nå</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markert</translation>
    </message>
    <message>
        <source>the program stops here</source>
        <translation>programmet stopper her</translation>
    </message>
</context>
<context>
    <name>BlockButtons</name>
    <message>
        <source>Add a place to the list</source>
        <translation>Legg til en plass i listen</translation>
    </message>
    <message>
        <source>Remove the last place</source>
        <translation>Fjern den siste plassen</translation>
    </message>
    <message>
        <source>Remove this case</source>
        <translation>Fjern dette tilfellet</translation>
    </message>
    <message>
        <source>Add a parameter or an answer</source>
        <translation>Legg til en parameter eller et svar</translation>
    </message>
    <message>
        <source>Remove the last parameter</source>
        <translation>Fjern den siste parameteren</translation>
    </message>
    <message>
        <source>New parameter: %1</source>
        <extracomment>%1 is &quot;a number&quot;, &quot;a text&quot;, &quot;a list&quot; or &quot;true or false&quot;.</extracomment>
        <translation>Ny parameter: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <extracomment>What a function is to answer with. %1 is as above.</extracomment>
        <translation>Svar: %1</translation>
    </message>
</context>
<context>
    <name>BlockMessages</name>
    <message>
        <source>This task asks for a function that answers with true or false. The check found none that ran.</source>
        <translation>I denne oppgaven trenger du en funksjon som svarer med sann eller usann. Sjekken fant ingen slik funksjon som ble kjørt.</translation>
    </message>
    <message>
        <source>This task asks for a function with a number as a parameter. The check found none that ran.</source>
        <translation>I denne oppgaven trenger du en funksjon med en parameter av typen tall. Sjekken fant ingen slik funksjon som ble kjørt.</translation>
    </message>
    <message>
        <source>This task asks you to use “%1”. The check found it in no block that ran.</source>
        <extracomment>%1 is a block&apos;s label, or a variable&apos;s name.</extracomment>
        <translation>I denne oppgaven skal du bruke «%1». Sjekken fant ikke dette i noen av klossene som ble kjørt.</translation>
    </message>
    <message>
        <source>The program works, but it has no comment yet. A comment is the yellow block, with some words in it.</source>
        <translation>Programmet virker, men det har ingen kommentar ennå. En kommentar er den gule lappen, med noen ord på.</translation>
    </message>
    <message>
        <source>“%1” was made inside another block, and is known only there. To use it everywhere, make it in “%2”.</source>
        <extracomment>%1 is a variable&apos;s name, and %2 the label &quot;on start&quot;.</extracomment>
        <translation>«%1» ble laget inne i en annen kloss og kan bare brukes der. Vil du bruke variabelen overalt, må du lage den i «%2».</translation>
    </message>
    <message>
        <source>The marked block uses a variable before the block that makes it has run.</source>
        <translation>Den markerte klossen bruker en variabel før klossen som lager den, har kjørt.</translation>
    </message>
    <message>
        <source>The program could not carry out the marked block.</source>
        <translation>Programmet klarte ikke å kjøre den markerte klossen.</translation>
    </message>
    <message>
        <source>The marked block needs a number, but %1 is a text.</source>
        <translation>Den markerte klossen trenger et tall, men %1 er en tekst.</translation>
    </message>
    <message>
        <source>The marked block has too few or too many values. Take a new one from the toolbox.</source>
        <translation>Den markerte klossen har for få eller for mange verdier. Hent en ny fra verktøykassen.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept the marked block, because its values do not fit together. A variable must keep the kind of value that it was made with.</source>
        <translation>En ekte micro:bit godtar ikke den markerte klossen, fordi verdiene i den ikke passer sammen. En variabel må alltid ha samme type verdi som da den ble laget.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this function must always end with “%1”.</source>
        <extracomment>%1 is the label &quot;return …&quot;.</extracomment>
        <translation>På en ekte micro:bit må denne funksjonen alltid slutte med «%1».</translation>
    </message>
    <message>
        <source>Look at the marked block.</source>
        <translation>Se på den markerte klossen.</translation>
    </message>
    <message>
        <source>The marked block uses “%1”, but no block makes it. Has that block been deleted, or set aside?</source>
        <translation>Den markerte klossen bruker «%1», men ingen kloss lager noe med det navnet. Er den klossen slettet eller lagt til side?</translation>
    </message>
    <message>
        <source>The marked block uses something that has no value. Did you read past the end of a list, or use a variable before it was made?</source>
        <translation>Den markerte klossen bruker noe som ikke har noen verdi. Leste du forbi slutten av en liste, eller brukte du en variabel før den var laget?</translation>
    </message>
    <message>
        <source>Pale blocks do not run, since they are not joined to the program.</source>
        <translation>Bleke klosser kjører ikke, for de henger ikke sammen med programmet.</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>on start</source>
        <translation>ved start</translation>
    </message>
    <message>
        <source>make %1 = %2</source>
        <extracomment>Makes a new variable: %1 is its name and %2 its first value.</extracomment>
        <translation>lag %1 = %2</translation>
    </message>
    <message>
        <source>make %1</source>
        <translation>lag %1</translation>
    </message>
    <message>
        <source>make %1 always %2</source>
        <extracomment>A variable that cannot be changed.</extracomment>
        <translation>lag %1 som alltid er %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>sett %1 til %2</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <translation>endre %1 med %2</translation>
    </message>
    <message>
        <source>decrease %1 by %2</source>
        <translation>reduser %1 med %2</translation>
    </message>
    <message>
        <source>multiply %1 by %2</source>
        <translation>gang %1 med %2</translation>
    </message>
    <message>
        <source>divide %1 by %2</source>
        <translation>del %1 på %2</translation>
    </message>
    <message>
        <source>add 1 to %1</source>
        <translation>legg 1 til %1</translation>
    </message>
    <message>
        <source>take 1 from %1</source>
        <translation>trekk 1 fra %1</translation>
    </message>
    <message>
        <source>list of</source>
        <extracomment>The items follow.</extracomment>
        <translation>liste med</translation>
    </message>
    <message>
        <source>empty list</source>
        <translation>tom liste</translation>
    </message>
    <message>
        <source>%1 get value at %2</source>
        <extracomment>%1 is a list and %2 an index. Keep it short: it is used often.</extracomment>
        <translation>%1 på indeks %2</translation>
    </message>
    <message>
        <source>%1 set value at %2 to %3</source>
        <translation>sett %1 på indeks %2 til %3</translation>
    </message>
    <message>
        <source>%1 change value at %2 by %3</source>
        <translation>endre %1 på indeks %2 med %3</translation>
    </message>
    <message>
        <source>length of %1</source>
        <translation>lengden av %1</translation>
    </message>
    <message>
        <source>if %1 then</source>
        <translation>hvis %1</translation>
    </message>
    <message>
        <source>else if %1 then</source>
        <translation>ellers hvis %1</translation>
    </message>
    <message>
        <source>else</source>
        <translation>ellers</translation>
    </message>
    <message>
        <source>else if</source>
        <extracomment>On a small button, after a plus sign.</extracomment>
        <translation>ellers hvis</translation>
    </message>
    <message>
        <source>while %1</source>
        <translation>gjenta så lenge %1</translation>
    </message>
    <message>
        <source>repeat %1 times</source>
        <translation>gjenta %1 ganger</translation>
    </message>
    <message>
        <source>for %1 from %2 %3 %4</source>
        <extracomment>%1 is the counter, %2 and %4 are numbers, and %3 is &quot;to&quot; or &quot;to just below&quot;.</extracomment>
        <translation>gjenta for %1 fra %2 %3 %4</translation>
    </message>
    <message>
        <source>to just below</source>
        <extracomment>The loop stops before this number.</extracomment>
        <translation>til rett under</translation>
    </message>
    <message>
        <source>to</source>
        <extracomment>The loop goes up to this number, and includes it.</extracomment>
        <translation>til og med</translation>
    </message>
    <message>
        <source>down to just above</source>
        <translation>ned til rett over</translation>
    </message>
    <message>
        <source>down to</source>
        <translation>ned til og med</translation>
    </message>
    <message>
        <source>in steps of %1</source>
        <translation>med %1 om gangen</translation>
    </message>
    <message>
        <source>for element %1 of %2</source>
        <translation>gjenta for hver %1 i %2</translation>
    </message>
    <message>
        <source>break</source>
        <extracomment>Leaves a loop.</extracomment>
        <translation>gå ut av løkken</translation>
    </message>
    <message>
        <source>continue</source>
        <extracomment>Goes on with a loop&apos;s next round.</extracomment>
        <translation>gå til neste runde</translation>
    </message>
    <message>
        <source>function %1</source>
        <translation>funksjon %1</translation>
    </message>
    <message>
        <source>answers with %1</source>
        <extracomment>%1 is &quot;a number&quot;, &quot;a text&quot;, &quot;a list&quot;, &quot;true or false&quot; or &quot;nothing&quot;.</extracomment>
        <translation>svarer med %1</translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>After &quot;answers with&quot;.</extracomment>
        <translation>et tall</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>sann eller usann</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>en tekst</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>en liste</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ingenting</translation>
    </message>
    <message>
        <source>call %1</source>
        <extracomment>%1 is a function&apos;s name.</extracomment>
        <translation>kall %1</translation>
    </message>
    <message>
        <source>return</source>
        <extracomment>Leaves a function.</extracomment>
        <translation>returner</translation>
    </message>
    <message>
        <source>return %1</source>
        <extracomment>Leaves a function with the answer %1.</extracomment>
        <translation>returner %1</translation>
    </message>
    <message>
        <source>true</source>
        <translation>sann</translation>
    </message>
    <message>
        <source>false</source>
        <translation>usann</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>ingen verdi</translation>
    </message>
    <message>
        <source>and</source>
        <translation>og</translation>
    </message>
    <message>
        <source>or</source>
        <translation>eller</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>ikke %1</translation>
    </message>
    <message>
        <source>remainder of %1 ÷ %2</source>
        <translation>resten av %1 ÷ %2</translation>
    </message>
    <message>
        <source>join %1 %2</source>
        <extracomment>Puts two texts together.</extracomment>
        <translation>sett sammen %1 %2</translation>
    </message>
    <message>
        <source>for (ms) %1</source>
        <extracomment>How long something is shown.</extracomment>
        <translation>i (ms) %1</translation>
    </message>
    <message>
        <source>Not used: a later block takes its place.</source>
        <translation>Brukes ikke: En senere kloss tar over.</translation>
    </message>
    <message>
        <source>show number %1</source>
        <translation>vis tall %1</translation>
    </message>
    <message>
        <source>show leds %1</source>
        <translation>vis lys %1</translation>
    </message>
    <message>
        <source>show icon %1</source>
        <translation>vis bilde %1</translation>
    </message>
    <message>
        <source>show string %1</source>
        <translation>vis tekst %1</translation>
    </message>
    <message>
        <source>clear screen</source>
        <translation>tøm skjermen</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>gjenta for alltid</translation>
    </message>
    <message>
        <source>pause (ms) %1</source>
        <extracomment>Waits.</extracomment>
        <translation>pause (ms) %1</translation>
    </message>
    <message>
        <source>show arrow %1</source>
        <translation>vis pil %1</translation>
    </message>
    <message>
        <source>on button %1 pressed</source>
        <translation>når knapp %1 trykkes</translation>
    </message>
    <message>
        <source>on %1</source>
        <extracomment>%1 is &quot;shake&quot;, &quot;tilt left&quot; or the like.</extracomment>
        <translation>når kortet %1</translation>
    </message>
    <message>
        <source>on pin %1 pressed</source>
        <translation>når pinne %1 trykkes</translation>
    </message>
    <message>
        <source>on pin %1 released</source>
        <translation>når pinne %1 slippes</translation>
    </message>
    <message>
        <source>on logo %1</source>
        <translation>når logoen %1</translation>
    </message>
    <message>
        <source>button %1 is pressed</source>
        <translation>knapp %1 er trykket</translation>
    </message>
    <message>
        <source>pin %1 is pressed</source>
        <translation>pinne %1 er trykket</translation>
    </message>
    <message>
        <source>logo is pressed</source>
        <translation>logoen er trykket</translation>
    </message>
    <message>
        <source>is %1 gesture</source>
        <translation>kortet %1</translation>
    </message>
    <message>
        <source>running time (ms)</source>
        <translation>tid siden start (ms)</translation>
    </message>
    <message>
        <source>running time (micros)</source>
        <translation>tid siden start (mikrosekunder)</translation>
    </message>
    <message>
        <source>play %1 %2</source>
        <extracomment>%1 is a tone or a melody, and %2 is &quot;until done&quot; or &quot;in background&quot;.</extracomment>
        <translation>spill %1 %2</translation>
    </message>
    <message>
        <source>tone %1 for %2</source>
        <extracomment>%2 is a length of time.</extracomment>
        <translation>tone %1 i %2</translation>
    </message>
    <message>
        <source>melody %1</source>
        <translation>melodi %1</translation>
    </message>
    <message>
        <source>melody %1 at tempo %2</source>
        <translation>melodi %1 i tempo %2</translation>
    </message>
    <message>
        <source>ring tone (Hz) %1</source>
        <translation>start tone (Hz) %1</translation>
    </message>
    <message>
        <source>rest for %1</source>
        <translation>vær stille i %1</translation>
    </message>
    <message>
        <source>%1 beat</source>
        <extracomment>%1 is 1, 1/2, 1/4 and so on.</extracomment>
        <translation>%1 slag</translation>
    </message>
    <message>
        <source>tempo (bpm)</source>
        <translation>tempo (slag/min)</translation>
    </message>
    <message>
        <source>change tempo by (bpm) %1</source>
        <translation>endre tempo med (slag/min) %1</translation>
    </message>
    <message>
        <source>set tempo to (bpm) %1</source>
        <translation>sett tempo til (slag/min) %1</translation>
    </message>
    <message>
        <source>set volume %1</source>
        <translation>sett volum til %1</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>volum</translation>
    </message>
    <message>
        <source>stop all sounds</source>
        <translation>stopp alle lyder</translation>
    </message>
    <message>
        <source>stop melody %1</source>
        <translation>stopp melodi %1</translation>
    </message>
    <message>
        <source>play tone %1 for %2</source>
        <translation>spill tone %1 i %2</translation>
    </message>
    <message>
        <source>play melody %1 at tempo %2</source>
        <translation>spill melodi %1 i tempo %2</translation>
    </message>
    <message>
        <source>start melody %1 repeating %2</source>
        <translation>start melodi %1 %2</translation>
    </message>
    <message>
        <source>plot x %1 y %2</source>
        <extracomment>Switches an LED on.</extracomment>
        <translation>tenn x %1 y %2</translation>
    </message>
    <message>
        <source>unplot x %1 y %2</source>
        <extracomment>Switches an LED off.</extracomment>
        <translation>slukk x %1 y %2</translation>
    </message>
    <message>
        <source>toggle x %1 y %2</source>
        <translation>tenn eller slukk x %1 y %2</translation>
    </message>
    <message>
        <source>point x %1 y %2</source>
        <extracomment>Tells whether that LED is on.</extracomment>
        <translation>x %1 y %2 er tent</translation>
    </message>
    <message>
        <source>plot x %1 y %2 brightness %3</source>
        <translation>tenn x %1 y %2 lysstyrke %3</translation>
    </message>
    <message>
        <source>point x %1 y %2 brightness</source>
        <translation>lysstyrken i x %1 y %2</translation>
    </message>
    <message>
        <source>plot bar graph of %1 up to %2</source>
        <translation>vis %1 som søyle opp til %2</translation>
    </message>
    <message>
        <source>brightness</source>
        <translation>lysstyrke</translation>
    </message>
    <message>
        <source>set brightness %1</source>
        <translation>sett lysstyrke til %1</translation>
    </message>
    <message>
        <source>led enable %1</source>
        <translation>skjermen på %1</translation>
    </message>
    <message>
        <source>stop animation</source>
        <translation>stopp animasjonen</translation>
    </message>
    <message>
        <source>set display mode %1</source>
        <translation>sett visning til %1</translation>
    </message>
    <message>
        <source>every %1 ms</source>
        <translation>gjenta hvert %1 ms</translation>
    </message>
    <message>
        <source>pick random %1 to %2</source>
        <translation>tilfeldig tall fra %1 til %2</translation>
    </message>
    <message>
        <source>pick random true or false</source>
        <translation>tilfeldig sann eller usann</translation>
    </message>
    <message>
        <source>min of %1 and %2</source>
        <translation>det minste av %1 og %2</translation>
    </message>
    <message>
        <source>max of %1 and %2</source>
        <translation>det største av %1 og %2</translation>
    </message>
    <message>
        <source>absolute of %1</source>
        <translation>absoluttverdien av %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>rund av %1</translation>
    </message>
    <message>
        <source>round down %1</source>
        <translation>rund ned %1</translation>
    </message>
    <message>
        <source>round up %1</source>
        <translation>rund opp %1</translation>
    </message>
    <message>
        <source>whole part of %1</source>
        <translation>%1 uten desimaler</translation>
    </message>
    <message>
        <source>square root of %1</source>
        <translation>kvadratroten av %1</translation>
    </message>
    <message>
        <source>%1 whole ÷ %2</source>
        <extracomment>Divides, and leaves out the decimals.</extracomment>
        <translation>%1 ÷ %2 uten desimaler</translation>
    </message>
    <message>
        <source>constrain %1 between %2 and %3</source>
        <translation>hold %1 mellom %2 og %3</translation>
    </message>
    <message>
        <source>map %1 from low %2 high %3 to low %4 high %5</source>
        <translation>regn om %1 fra lav %2 høy %3 til lav %4 høy %5</translation>
    </message>
    <message>
        <source>%1 add value %2 to end</source>
        <extracomment>%1 is a list, here and in the next labels.</extracomment>
        <translation>legg %2 sist i %1</translation>
    </message>
    <message>
        <source>%1 insert %2 at beginning</source>
        <translation>legg %2 først i %1</translation>
    </message>
    <message>
        <source>%1 insert at %2 value %3</source>
        <translation>sett inn %3 på indeks %2 i %1</translation>
    </message>
    <message>
        <source>get and remove last value from %1</source>
        <translation>hent og fjern siste verdi fra %1</translation>
    </message>
    <message>
        <source>remove last value from %1</source>
        <translation>fjern siste verdi fra %1</translation>
    </message>
    <message>
        <source>get and remove first value from %1</source>
        <translation>hent og fjern første verdi fra %1</translation>
    </message>
    <message>
        <source>remove first value from %1</source>
        <translation>fjern første verdi fra %1</translation>
    </message>
    <message>
        <source>%1 get and remove value at %2</source>
        <translation>hent og fjern verdien på indeks %2 i %1</translation>
    </message>
    <message>
        <source>%1 remove value at %2</source>
        <translation>fjern verdien på indeks %2 i %1</translation>
    </message>
    <message>
        <source>%1 find index of %2</source>
        <translation>indeksen til %2 i %1</translation>
    </message>
    <message>
        <source>reverse %1</source>
        <translation>snu rekkefølgen i %1</translation>
    </message>
    <message>
        <source>get random value from %1</source>
        <translation>tilfeldig verdi fra %1</translation>
    </message>
    <message>
        <source>char from %1 at %2</source>
        <translation>tegnet på indeks %2 i %1</translation>
    </message>
    <message>
        <source>%1 includes %2</source>
        <translation>%1 inneholder %2</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 er tom</translation>
    </message>
    <message>
        <source>split %1 at %2</source>
        <translation>del opp %1 ved %2</translation>
    </message>
    <message>
        <source>substring of %1 from %2 of length %3</source>
        <translation>del av %1 fra %2 med lengde %3</translation>
    </message>
    <message>
        <source>parse to number %1</source>
        <translation>gjør %1 om til tall</translation>
    </message>
    <message>
        <source>convert %1 to text</source>
        <translation>gjør %1 om til tekst</translation>
    </message>
    <message>
        <source>create sprite at x %1 y %2</source>
        <translation>lag figur på x %1 y %2</translation>
    </message>
    <message>
        <source>%1 move by %2</source>
        <extracomment>%1 is a sprite, here and in the next labels.</extracomment>
        <translation>flytt %1 fram %2</translation>
    </message>
    <message>
        <source>%1 turn %2 by (°) %3</source>
        <translation>snu %1 mot %2 med (°) %3</translation>
    </message>
    <message>
        <source>%1 set %2 to %3</source>
        <translation>sett %2 for %1 til %3</translation>
    </message>
    <message>
        <source>%1 change %2 by %3</source>
        <translation>endre %2 for %1 med %3</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%2 is &quot;x&quot;, &quot;brightness&quot; or the like.</extracomment>
        <translation>%2 for %1</translation>
    </message>
    <message>
        <source>%1 if on edge, bounce</source>
        <translation>la %1 sprette tilbake ved kanten</translation>
    </message>
    <message>
        <source>is %1 touching %2</source>
        <translation>%1 berører %2</translation>
    </message>
    <message>
        <source>is %1 touching edge</source>
        <translation>%1 berører kanten</translation>
    </message>
    <message>
        <source>is %1 deleted</source>
        <translation>%1 er slettet</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>slett %1</translation>
    </message>
    <message>
        <source>score</source>
        <translation>poengsum</translation>
    </message>
    <message>
        <source>set score %1</source>
        <translation>sett poengsum til %1</translation>
    </message>
    <message>
        <source>change score by %1</source>
        <translation>endre poengsum med %1</translation>
    </message>
    <message>
        <source>set life %1</source>
        <translation>sett liv til %1</translation>
    </message>
    <message>
        <source>add life %1</source>
        <translation>legg til %1 liv</translation>
    </message>
    <message>
        <source>remove life %1</source>
        <translation>ta bort %1 liv</translation>
    </message>
    <message>
        <source>start countdown (ms) %1</source>
        <translation>start nedtelling (ms) %1</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>avslutt spillet</translation>
    </message>
    <message>
        <source>is game over</source>
        <translation>spillet er slutt</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>spillet er i gang</translation>
    </message>
    <message>
        <source>is paused</source>
        <translation>spillet er på pause</translation>
    </message>
    <message>
        <source>pause game</source>
        <translation>sett spillet på pause</translation>
    </message>
    <message>
        <source>resume game</source>
        <translation>fortsett spillet</translation>
    </message>
    <message>
        <source>create image %1</source>
        <translation>lag bilde %1</translation>
    </message>
    <message>
        <source>create big image %1</source>
        <translation>lag stort bilde %1</translation>
    </message>
    <message>
        <source>icon image %1</source>
        <translation>bilde av %1</translation>
    </message>
    <message>
        <source>arrow image %1</source>
        <translation>bilde av pil %1</translation>
    </message>
    <message>
        <source>show image %1 at offset %2</source>
        <translation>vis bilde %1 forskjøvet med %2</translation>
    </message>
    <message>
        <source>scroll image %1 with offset %2 and interval (ms) %3</source>
        <translation>rull bilde %1 med %2 om gangen og pause (ms) %3</translation>
    </message>
    <message>
        <source>serial write line %1</source>
        <translation>skriv linje %1 serielt</translation>
    </message>
    <message>
        <source>serial write string %1</source>
        <translation>skriv tekst %1 serielt</translation>
    </message>
    <message>
        <source>serial write number %1</source>
        <translation>skriv tall %1 serielt</translation>
    </message>
    <message>
        <source>serial write value %1 = %2</source>
        <translation>skriv verdi %1 = %2 serielt</translation>
    </message>
    <message>
        <source>print %1</source>
        <translation>skriv ut %1</translation>
    </message>
    <message>
        <source>run in background</source>
        <translation>kjør i bakgrunnen</translation>
    </message>
    <message>
        <source>millis (ms)</source>
        <translation>millisekunder (ms)</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>start på nytt</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>hjerte</translation>
    </message>
    <message>
        <source>small heart</source>
        <translation>lite hjerte</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nei</translation>
    </message>
    <message>
        <source>happy</source>
        <translation>glad</translation>
    </message>
    <message>
        <source>sad</source>
        <translation>trist</translation>
    </message>
    <message>
        <source>confused</source>
        <translation>forvirret</translation>
    </message>
    <message>
        <source>angry</source>
        <translation>sint</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>sover</translation>
    </message>
    <message>
        <source>surprised</source>
        <translation>overrasket</translation>
    </message>
    <message>
        <source>silly</source>
        <translation>tullete</translation>
    </message>
    <message>
        <source>fabulous</source>
        <translation>fantastisk</translation>
    </message>
    <message>
        <source>meh</source>
        <translation>likegyldig</translation>
    </message>
    <message>
        <source>t-shirt</source>
        <translation>T-skjorte</translation>
    </message>
    <message>
        <source>roller skate</source>
        <translation>rulleskøyte</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>and</translation>
    </message>
    <message>
        <source>house</source>
        <translation>hus</translation>
    </message>
    <message>
        <source>tortoise</source>
        <translation>skilpadde</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>sommerfugl</translation>
    </message>
    <message>
        <source>stick figure</source>
        <translation>strekmann</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>spøkelse</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>sverd</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>sjiraff</translation>
    </message>
    <message>
        <source>skull</source>
        <translation>hodeskalle</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraply</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>slange</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>kanin</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>ku</translation>
    </message>
    <message>
        <source>quarter note</source>
        <translation>fjerdedelsnote</translation>
    </message>
    <message>
        <source>eighth note</source>
        <translation>åttedelsnote</translation>
    </message>
    <message>
        <source>pitchfork</source>
        <translation>høygaffel</translation>
    </message>
    <message>
        <source>target</source>
        <translation>målskive</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>trekant</translation>
    </message>
    <message>
        <source>left triangle</source>
        <translation>venstre trekant</translation>
    </message>
    <message>
        <source>chess board</source>
        <translation>sjakkbrett</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>diamant</translation>
    </message>
    <message>
        <source>small diamond</source>
        <translation>liten diamant</translation>
    </message>
    <message>
        <source>square</source>
        <translation>kvadrat</translation>
    </message>
    <message>
        <source>small square</source>
        <translation>lite kvadrat</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>saks</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>north east</source>
        <translation>nordøst</translation>
    </message>
    <message>
        <source>east</source>
        <translation>øst</translation>
    </message>
    <message>
        <source>south east</source>
        <translation>sørøst</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sør</translation>
    </message>
    <message>
        <source>south west</source>
        <translation>sørvest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>vest</translation>
    </message>
    <message>
        <source>north west</source>
        <translation>nordvest</translation>
    </message>
    <message>
        <source>prelude</source>
        <translation>preludium</translation>
    </message>
    <message>
        <source>ode</source>
        <translation>ode</translation>
    </message>
    <message>
        <source>ringtone</source>
        <translation>ringetone</translation>
    </message>
    <message>
        <source>birthday</source>
        <translation>bursdag</translation>
    </message>
    <message>
        <source>wedding</source>
        <translation>bryllup</translation>
    </message>
    <message>
        <source>funeral</source>
        <translation>begravelse</translation>
    </message>
    <message>
        <source>punchline</source>
        <translation>sluttpoeng</translation>
    </message>
    <message>
        <source>baddy</source>
        <translation>skurk</translation>
    </message>
    <message>
        <source>chase</source>
        <translation>jakt</translation>
    </message>
    <message>
        <source>jump up</source>
        <translation>hopp opp</translation>
    </message>
    <message>
        <source>jump down</source>
        <translation>hopp ned</translation>
    </message>
    <message>
        <source>power up</source>
        <translation>mer kraft</translation>
    </message>
    <message>
        <source>power down</source>
        <translation>mindre kraft</translation>
    </message>
    <message>
        <source>shake</source>
        <translation>ristes</translation>
    </message>
    <message>
        <source>logo up</source>
        <translation>har logoen opp</translation>
    </message>
    <message>
        <source>logo down</source>
        <translation>har logoen ned</translation>
    </message>
    <message>
        <source>tilt left</source>
        <translation>vippes mot venstre</translation>
    </message>
    <message>
        <source>tilt right</source>
        <translation>vippes mot høyre</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>trykkes</translation>
    </message>
    <message>
        <source>touched</source>
        <translation>berøres</translation>
    </message>
    <message>
        <source>released</source>
        <translation>slippes</translation>
    </message>
    <message>
        <source>long pressed</source>
        <translation>trykkes lenge</translation>
    </message>
    <message>
        <source>right</source>
        <translation>høyre</translation>
    </message>
    <message>
        <source>left</source>
        <translation>venstre</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>retning</translation>
    </message>
    <message>
        <source>blink</source>
        <translation>blinking</translation>
    </message>
    <message>
        <source>black and white</source>
        <translation>svart-hvitt</translation>
    </message>
    <message>
        <source>greyscale</source>
        <translation>gråtoner</translation>
    </message>
    <message>
        <source>until done</source>
        <translation>til den er ferdig</translation>
    </message>
    <message>
        <source>in background</source>
        <translation>i bakgrunnen</translation>
    </message>
    <message>
        <source>looping in background</source>
        <translation>om og om igjen i bakgrunnen</translation>
    </message>
    <message>
        <source>once</source>
        <translation>én gang</translation>
    </message>
    <message>
        <source>once in background</source>
        <translation>én gang i bakgrunnen</translation>
    </message>
    <message>
        <source>forever in background</source>
        <translation>for alltid i bakgrunnen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>foreground</source>
        <translation>forgrunn</translation>
    </message>
    <message>
        <source>background</source>
        <translation>bakgrunn</translation>
    </message>
    <message>
        <source>comment…</source>
        <extracomment>Stands on a yellow block that has no words yet.</extracomment>
        <translation>kommentar …</translation>
    </message>
    <message>
        <source>acceleration (mg) %1</source>
        <extracomment>%1 is &quot;x&quot;, &quot;y&quot;, &quot;z&quot; or &quot;strength&quot;.</extracomment>
        <translation>akselerasjon (mg) %1</translation>
    </message>
    <message>
        <source>rotation (°) %1</source>
        <translation>helning (°) %1</translation>
    </message>
    <message>
        <source>light level</source>
        <translation>lysnivå</translation>
    </message>
    <message>
        <source>temperature (°C)</source>
        <translation>temperatur (°C)</translation>
    </message>
    <message>
        <source>compass heading (°)</source>
        <translation>kompassretning (°)</translation>
    </message>
    <message>
        <source>calibrate compass</source>
        <translation>kalibrer kompasset</translation>
    </message>
    <message>
        <source>magnetic force (µT) %1</source>
        <translation>magnetisk kraft (µT) %1</translation>
    </message>
    <message>
        <source>sound level</source>
        <translation>lydnivå</translation>
    </message>
    <message>
        <source>on %1 sound</source>
        <extracomment>%1 is &quot;loud&quot; or &quot;quiet&quot;, here and in the next label.</extracomment>
        <translation>når lyden blir %1</translation>
    </message>
    <message>
        <source>set %1 sound threshold to %2</source>
        <translation>sett grensen for %1 lyd til %2</translation>
    </message>
    <message>
        <source>sound %1</source>
        <translation>lyd %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 Hz, volume %4 to %5, %6 ms %7 %8</source>
        <extracomment>%1 is a wave&apos;s shape, %7 an effect such as vibrato, and %8 how the tone glides.</extracomment>
        <translation>%1 fra %2 til %3 Hz, volum %4 til %5, %6 ms %7 %8</translation>
    </message>
    <message>
        <source>sound is playing</source>
        <translation>lyd spilles</translation>
    </message>
    <message>
        <source>music on %1</source>
        <extracomment>%1 is &quot;melody started&quot; or the like.</extracomment>
        <translation>musikk: når %1</translation>
    </message>
    <message>
        <source>wait (µs) %1</source>
        <translation>vent (µs) %1</translation>
    </message>
    <message>
        <source>digital read pin %1</source>
        <translation>les digitalt fra pinne %1</translation>
    </message>
    <message>
        <source>digital write pin %1 to %2</source>
        <translation>sett pinne %1 digitalt til %2</translation>
    </message>
    <message>
        <source>analog read pin %1</source>
        <translation>les analogt fra pinne %1</translation>
    </message>
    <message>
        <source>analog write pin %1 to %2</source>
        <translation>sett pinne %1 analogt til %2</translation>
    </message>
    <message>
        <source>servo write pin %1 to %2</source>
        <translation>sett servo på pinne %1 til %2</translation>
    </message>
    <message>
        <source>radio set group %1</source>
        <translation>radio: velg gruppe %1</translation>
    </message>
    <message>
        <source>radio send number %1</source>
        <translation>radio: send tall %1</translation>
    </message>
    <message>
        <source>radio send value %1 = %2</source>
        <translation>radio: send verdi %1 = %2</translation>
    </message>
    <message>
        <source>radio send string %1</source>
        <translation>radio: send tekst %1</translation>
    </message>
    <message>
        <source>on radio received number</source>
        <extracomment>The name of a variable follows, here and in the next two labels.</extracomment>
        <translation>når radioen mottar tall</translation>
    </message>
    <message>
        <source>on radio received value</source>
        <translation>når radioen mottar verdi</translation>
    </message>
    <message>
        <source>on radio received string</source>
        <translation>når radioen mottar tekst</translation>
    </message>
    <message>
        <source>screen up</source>
        <translation>har skjermen opp</translation>
    </message>
    <message>
        <source>screen down</source>
        <translation>har skjermen ned</translation>
    </message>
    <message>
        <source>free fall</source>
        <translation>faller fritt</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>styrke</translation>
    </message>
    <message>
        <source>pitch</source>
        <extracomment>Leaning forwards or backwards.</extracomment>
        <translation>forover</translation>
    </message>
    <message>
        <source>roll</source>
        <extracomment>Leaning to a side.</extracomment>
        <translation>sidelengs</translation>
    </message>
    <message>
        <source>loud</source>
        <translation>sterk</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>svak</translation>
    </message>
    <message>
        <source>giggle</source>
        <extracomment>The names of ready-made sounds.</extracomment>
        <translation>fnis</translation>
    </message>
    <message>
        <source>hello</source>
        <translation>hallo</translation>
    </message>
    <message>
        <source>mysterious</source>
        <translation>mystisk</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>gli</translation>
    </message>
    <message>
        <source>soaring</source>
        <translation>sveve</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>fjær</translation>
    </message>
    <message>
        <source>twinkle</source>
        <translation>glitre</translation>
    </message>
    <message>
        <source>yawn</source>
        <translation>gjesp</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>sinus</translation>
    </message>
    <message>
        <source>sawtooth</source>
        <translation>sagtann</translation>
    </message>
    <message>
        <source>triangle wave</source>
        <translation>trekant</translation>
    </message>
    <message>
        <source>square wave</source>
        <translation>firkant</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>støy</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>ingen effekt</translation>
    </message>
    <message>
        <source>warble</source>
        <translation>trille</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>jevnt</translation>
    </message>
    <message>
        <source>curve</source>
        <translation>kurve</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>logaritmisk</translation>
    </message>
    <message>
        <source>melody note played</source>
        <translation>en note i melodien er spilt</translation>
    </message>
    <message>
        <source>melody started</source>
        <translation>melodien starter</translation>
    </message>
    <message>
        <source>melody ended</source>
        <translation>melodien slutter</translation>
    </message>
    <message>
        <source>melody repeated</source>
        <translation>melodien gjentas</translation>
    </message>
    <message>
        <source>background melody note played</source>
        <translation>en note i bakgrunnen er spilt</translation>
    </message>
    <message>
        <source>background melody started</source>
        <translation>melodien i bakgrunnen starter</translation>
    </message>
    <message>
        <source>background melody ended</source>
        <translation>melodien i bakgrunnen slutter</translation>
    </message>
    <message>
        <source>background melody repeated</source>
        <translation>melodien i bakgrunnen gjentas</translation>
    </message>
    <message>
        <source>background melody paused</source>
        <translation>melodien i bakgrunnen tar pause</translation>
    </message>
    <message>
        <source>background melody resumed</source>
        <translation>melodien i bakgrunnen fortsetter</translation>
    </message>
</context>
<context>
    <name>BracketBar</name>
    <message>
        <source>Type %1</source>
        <extracomment>%1 is a pair of brackets or other signs.</extracomment>
        <translation>Skriv %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gjør om</translation>
    </message>
</context>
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
    <message>
        <source>Check</source>
        <extracomment>Lets the app test the pupil&apos;s program.</extracomment>
        <translation>Sjekk</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>Shows the lesson&apos;s own solution.</extracomment>
        <translation>Vis meg</translation>
    </message>
    <message>
        <source>Use this version</source>
        <extracomment>Replaces the pupil&apos;s program by the one that is shown.</extracomment>
        <translation>Bruk denne versjonen</translation>
    </message>
    <message>
        <source>Next line</source>
        <extracomment>Runs one line of the program.</extracomment>
        <translation>Neste linje</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Forrige linje</translation>
    </message>
    <message>
        <source>Next picture</source>
        <extracomment>Runs the program until the LEDs change.</extracomment>
        <translation>Neste bilde</translation>
    </message>
    <message>
        <source>Previous picture</source>
        <translation>Forrige bilde</translation>
    </message>
    <message>
        <source>Just before the crash</source>
        <extracomment>Goes back in time to the snake&apos;s last move before it crashed.</extracomment>
        <translation>Rett før krasjet</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variabler</translation>
    </message>
    <message>
        <source>Requirements</source>
        <extracomment>Opens the list of what the game must do. About 16 letters fit.</extracomment>
        <translation>Krav</translation>
    </message>
    <message>
        <source>Take it home</source>
        <extracomment>Saves the program so that it runs outside Snake School. About 16 letters fit.</extracomment>
        <translation>Ta med hjem</translation>
    </message>
    <message>
        <source>Try it</source>
        <extracomment>Opens a copy of the program, to experiment on. About 12 letters fit.</extracomment>
        <translation>Prøv selv</translation>
    </message>
    <message>
        <source>Play your game</source>
        <translation>Spill spillet ditt</translation>
    </message>
    <message>
        <source>Blocks</source>
        <extracomment>The two sides of a switch, for how the program is shown. One short word each.</extracomment>
        <translation>Klosser</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>This step</source>
        <extracomment>The toolbox&apos;s drawer with the blocks that are needed now. Two short words.</extracomment>
        <translation>Dette steget</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Alle klosser</translation>
    </message>
    <message>
        <source>Make a variable</source>
        <translation>Lag en variabel</translation>
    </message>
    <message>
        <source>Make a function</source>
        <translation>Lag en funksjon</translation>
    </message>
    <message>
        <source>Next block</source>
        <extracomment>Runs one block of the program.</extracomment>
        <translation>Neste kloss</translation>
    </message>
    <message>
        <source>Previous block</source>
        <translation>Forrige kloss</translation>
    </message>
    <message>
        <source>Stop here</source>
        <extracomment>In a block&apos;s menu: the program is to pause when it comes to this block.</extracomment>
        <translation>Stopp her</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Lag en kopi</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
</context>
<context>
    <name>Category</name>
    <message>
        <source>Basic</source>
        <extracomment>The drawers of the toolbox have about ten letters of room.</extracomment>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Inndata</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musikk</translation>
    </message>
    <message>
        <source>LED</source>
        <translation>LED-lys</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Tegning</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Løkker</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logikk</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variabler</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>Matematikk</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funksjoner</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Lister</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Pinner</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriell</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Styring</translation>
    </message>
</context>
<context>
    <name>CheckChoices</name>
    <message>
        <source>Pictures and text</source>
        <translation>Bilder og tekst</translation>
    </message>
    <message>
        <source>It shows the same pictures as this step&apos;s program</source>
        <translation>Det viser de samme bildene som programmet i dette steget</translation>
    </message>
    <message>
        <source>It shows the same pictures, in the same colours</source>
        <translation>Det viser de samme bildene, i de samme fargene</translation>
    </message>
    <message>
        <source>It writes the same text as this step&apos;s program</source>
        <translation>Det skriver den samme teksten som programmet i dette steget</translation>
    </message>
    <message>
        <source>Only the snake&apos;s head is shown</source>
        <translation>Bare hodet til slangen vises</translation>
    </message>
    <message>
        <source>Only the starting snake is shown</source>
        <translation>Bare slangen vises, slik den starter</translation>
    </message>
    <message>
        <source>The border has no gap</source>
        <translation>Rammen har ingen hull</translation>
    </message>
    <message>
        <source>The head has a colour of its own</source>
        <translation>Hodet har sin egen farge</translation>
    </message>
    <message>
        <source>Moving and steering</source>
        <translation>Flytting og styring</translation>
    </message>
    <message>
        <source>The snake gains a new head</source>
        <translation>Slangen får et nytt hode</translation>
    </message>
    <message>
        <source>The snake moves one cell</source>
        <translation>Slangen flytter seg én rute</translation>
    </message>
    <message>
        <source>A picture waits for a press</source>
        <translation>Et bilde venter på et trykk</translation>
    </message>
    <message>
        <source>The snake sets off and keeps moving</source>
        <translation>Slangen starter og fortsetter å flytte seg</translation>
    </message>
    <message>
        <source>The snake is not too fast</source>
        <translation>Slangen er ikke for rask</translation>
    </message>
    <message>
        <source>Button A turns the snake left</source>
        <translation>Knapp A svinger slangen til venstre</translation>
    </message>
    <message>
        <source>Button B turns the snake right</source>
        <translation>Knapp B svinger slangen til høyre</translation>
    </message>
    <message>
        <source>The up arrow steers the snake</source>
        <translation>Pil opp styrer slangen</translation>
    </message>
    <message>
        <source>All four arrows steer the snake</source>
        <translation>Alle fire pilene styrer slangen</translation>
    </message>
    <message>
        <source>The snake cannot go backwards</source>
        <translation>Slangen kan ikke gå baklengs</translation>
    </message>
    <message>
        <source>The snake can go backwards</source>
        <translation>Slangen kan gå baklengs</translation>
    </message>
    <message>
        <source>Two quick presses do not turn the snake round</source>
        <translation>To raske trykk snur ikke slangen</translation>
    </message>
    <message>
        <source>A short press counts</source>
        <translation>Et kort trykk teller</translation>
    </message>
    <message>
        <source>The snake comes back on the other side</source>
        <translation>Slangen kommer tilbake på den andre siden</translation>
    </message>
    <message>
        <source>Other keys change nothing</source>
        <translation>Andre taster endrer ingenting</translation>
    </message>
    <message>
        <source>Q ends the program</source>
        <translation>Q avslutter programmet</translation>
    </message>
    <message>
        <source>The cursor is hidden during the game</source>
        <translation>Markøren er skjult under spillet</translation>
    </message>
    <message>
        <source>The space bar pauses the game</source>
        <translation>Mellomromstasten setter spillet på pause</translation>
    </message>
    <message>
        <source>The end of a game</source>
        <translation>Slutten på et spill</translation>
    </message>
    <message>
        <source>The top wall ends the game</source>
        <translation>Den øverste veggen avslutter spillet</translation>
    </message>
    <message>
        <source>Each wall ends the game</source>
        <translation>Alle veggene avslutter spillet</translation>
    </message>
    <message>
        <source>The game ends when the snake bites itself</source>
        <translation>Spillet er slutt når slangen biter seg selv</translation>
    </message>
    <message>
        <source>A crash brings a text</source>
        <translation>Et krasj gir en tekst</translation>
    </message>
    <message>
        <source>The picture blinks after a crash</source>
        <translation>Bildet blinker etter et krasj</translation>
    </message>
    <message>
        <source>A crash ends the program</source>
        <translation>Et krasj avslutter programmet</translation>
    </message>
    <message>
        <source>A new game begins like the first</source>
        <translation>Et nytt spill begynner som det første</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Lyder</translation>
    </message>
    <message>
        <source>Each move has a tone</source>
        <translation>Hvert trekk har en tone</translation>
    </message>
    <message>
        <source>A turn has a tone of its own</source>
        <translation>En sving har sin egen tone</translation>
    </message>
    <message>
        <source>The start has a tone of its own</source>
        <translation>Starten har sin egen tone</translation>
    </message>
    <message>
        <source>A crash has a tone of its own</source>
        <translation>Et krasj har sin egen tone</translation>
    </message>
    <message>
        <source>Eating has a tone of its own</source>
        <translation>Spising har sin egen tone</translation>
    </message>
    <message>
        <source>The tone rises as the snake goes up</source>
        <translation>Tonen blir lysere når slangen går opp</translation>
    </message>
    <message>
        <source>A good game ends with a fanfare</source>
        <translation>Et godt spill slutter med en fanfare</translation>
    </message>
    <message>
        <source>Food and score</source>
        <translation>Mat og poeng</translation>
    </message>
    <message>
        <source>One piece of food appears and stays put</source>
        <translation>Én matbit dukker opp og blir liggende</translation>
    </message>
    <message>
        <source>The food has a colour of its own</source>
        <translation>Maten har sin egen farge</translation>
    </message>
    <message>
        <source>Food never lands on the snake</source>
        <translation>Maten havner aldri på slangen</translation>
    </message>
    <message>
        <source>Food lands in a random place</source>
        <translation>Maten havner på et tilfeldig sted</translation>
    </message>
    <message>
        <source>The snake grows when it eats</source>
        <translation>Slangen vokser når den spiser</translation>
    </message>
    <message>
        <source>A full playfield does not freeze the program</source>
        <translation>Et fullt spillebrett låser ikke programmet</translation>
    </message>
    <message>
        <source>The food blinks</source>
        <translation>Maten blinker</translation>
    </message>
    <message>
        <source>The food is dimmer than the snake</source>
        <translation>Maten lyser svakere enn slangen</translation>
    </message>
    <message>
        <source>A second piece of food sometimes appears</source>
        <translation>Noen ganger dukker det opp en matbit til</translation>
    </message>
    <message>
        <source>The score is shown each time the snake eats</source>
        <translation>Poengsummen vises hver gang slangen spiser</translation>
    </message>
    <message>
        <source>The score is shown at the end</source>
        <translation>Poengsummen vises til slutt</translation>
    </message>
    <message>
        <source>The snake finds the food by itself</source>
        <translation>Slangen finner maten selv</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Raskere og raskere</translation>
    </message>
    <message>
        <source>Eating makes the snake faster</source>
        <translation>Slangen blir raskere av å spise</translation>
    </message>
    <message>
        <source>The snake gets faster as it moves</source>
        <translation>Slangen blir raskere mens den flytter seg</translation>
    </message>
    <message>
        <source>The speed has a limit</source>
        <translation>Farten har en grense</translation>
    </message>
    <message>
        <source>A new game starts slowly again</source>
        <translation>Et nytt spill starter sakte igjen</translation>
    </message>
    <message>
        <source>The game starts faster than usual</source>
        <translation>Spillet starter raskere enn vanlig</translation>
    </message>
    <message>
        <source>A text shows the speed</source>
        <translation>En tekst viser farten</translation>
    </message>
    <message>
        <source>What the game has by now, so that Check expects it</source>
        <translation>Det spillet har nå, slik at sjekken regner med det</translation>
    </message>
    <message>
        <source>A start screen</source>
        <translation>En startskjerm</translation>
    </message>
    <message>
        <source>Edges that the snake goes through</source>
        <translation>Kanter som slangen går gjennom</translation>
    </message>
    <message>
        <source>Food on the playfield</source>
        <translation>Mat på spillebrettet</translation>
    </message>
    <message>
        <source>A snake that eats</source>
        <translation>En slange som spiser</translation>
    </message>
</context>
<context>
    <name>ClassFolder</name>
    <message numerus="yes">
        <source>A class can have at most %n pupil(s).</source>
        <translation>
            <numerusform>En klasse kan ha høyst %n elev.</numerusform>
            <numerusform>En klasse kan ha høyst %n elever.</numerusform>
        </translation>
    </message>
    <message>
        <source>The class in %1 has been deleted.</source>
        <translation>Klassen i %1 er slettet.</translation>
    </message>
    <message>
        <source>There is a class in %1 already. Choose another folder.</source>
        <translation>Det finnes allerede en klasse i %1. Velg en annen mappe.</translation>
    </message>
    <message>
        <source>A pupil needs a name.</source>
        <translation>Eleven må ha et navn.</translation>
    </message>
    <message>
        <source>Another pupil is called %1 already.</source>
        <translation>En annen elev heter allerede %1.</translation>
    </message>
    <message>
        <source>That pupil is no longer in the class.</source>
        <translation>Denne eleven er ikke lenger i klassen.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Kunne ikke slette %1.</translation>
    </message>
    <message>
        <source>The class in %1 lies in the bin.</source>
        <translation>Klassen i %1 ligger i papirkurven.</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>The folder %1 cannot be reached.</source>
        <translation>Får ikke kontakt med mappen %1.</translation>
    </message>
    <message>
        <source>There is no class in the folder %1.</source>
        <translation>Det finnes ingen klasse i mappen %1.</translation>
    </message>
    <message>
        <source>The class list %1 comes from a newer Snake School.</source>
        <translation>Klasselisten %1 kommer fra en nyere versjon av Snake School.</translation>
    </message>
    <message>
        <source>The class list %1 cannot be read. It may be damaged, or still being copied.</source>
        <translation>Klasselisten %1 kan ikke leses. Kanskje er den ødelagt, eller ikke ferdig kopiert.</translation>
    </message>
</context>
<context>
    <name>ClassQuestions</name>
    <message>
        <source>Keep</source>
        <extracomment>The answer that deletes nothing.</extracomment>
        <translation>Behold</translation>
    </message>
    <message>
        <source>Delete the pupil</source>
        <translation>Slett eleven</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Slett klassen</translation>
    </message>
    <message>
        <source>How pupils join</source>
        <translation>Slik blir elevene med</translation>
    </message>
    <message>
        <source>The class folder is %1</source>
        <translation>Klassemappen er %1</translation>
    </message>
    <message>
        <source>From the bin, you can bring it all back for %1 days. What is erased for good cannot be brought back.</source>
        <translation>Fra papirkurven kan du hente alt tilbake i %1 dager. Det som er slettet for godt, kan ikke hentes tilbake.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dette kan ikke angres.</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Flytt til papirkurven</translation>
    </message>
    <message>
        <source>Delete %1 from the class, with all their programs, results and answers? A partner keeps what they did together.</source>
        <translation>Vil du slette %1 fra klassen, med alle programmer, resultater og svar? En makker beholder det de har gjort sammen.</translation>
    </message>
    <message>
        <source>Delete the class %1, with every pupil’s name, programs, results and answers?</source>
        <translation>Vil du slette klassen %1, med navn, programmer, resultater og svar for alle elevene?</translation>
    </message>
    <message>
        <source>If IT has set the school’s folder, pupils click their class and their name on the first screen. Otherwise, click “Join a class” once on each laptop, and choose the class folder or the folder round it. A pupil’s work follows them to any laptop.</source>
        <translation>Hvis IT-ansvarlig har satt opp skolens mappe, klikker elevene på klassen og navnet sitt på første skjerm. Ellers klikker du én gang på «Bli med i en klasse» på hver maskin og velger klassemappen eller mappen den ligger i. Arbeidet følger eleven til alle maskiner.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Slett for godt</translation>
    </message>
</context>
<context>
    <name>CodeTools</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Lagret som %1.</translation>
    </message>
</context>
<context>
    <name>ColourNames</name>
    <message>
        <source>black</source>
        <extracomment>This and the other colours stand alone, after a colon.</extracomment>
        <translation>svart</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>grå</translation>
    </message>
    <message>
        <source>white</source>
        <translation>hvit</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rød</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>oransje</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gul</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grønn</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blå</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>lilla</translation>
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
    <message>
        <source>Plays a program and says whether it does all that a stage asks.</source>
        <translation>Prøvespiller et program og forteller om det gjør alt som kreves i en del.</translation>
    </message>
    <message>
        <source>Saves the files that run a program on the real thing.</source>
        <translation>Lagrer filene som trengs for å kjøre et program utenfor Snake School.</translation>
    </message>
    <message>
        <source>Saves the pupil&apos;s handout or the teacher&apos;s guide.</source>
        <translation>Lagrer elevarket eller lærerveiledningen.</translation>
    </message>
    <message>
        <source>Saves a class&apos;s results for a spreadsheet.</source>
        <translation>Lagrer resultatene til en klasse for bruk i et regneark.</translation>
    </message>
    <message>
        <source>This command needs a folder.</source>
        <translation>Denne kommandoen trenger en mappe.</translation>
    </message>
    <message>
        <source>The output could not be written. Is the disk full?</source>
        <translation>Resultatet kunne ikke skrives. Er disken full?</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Bestått.</translation>
    </message>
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
    <message>
        <source>%1 is missing. Name a folder to save in.</source>
        <translation>%1 mangler. Oppgi en mappe å lagre i.</translation>
    </message>
    <message>
        <source>Already there: %1. Choose another folder, or add %2 to overwrite.</source>
        <extracomment>%1 is a list of files, %2 an option of the command.</extracomment>
        <translation>Finnes allerede: %1. Velg en annen mappe, eller legg til %2 for å overskrive.</translation>
    </message>
    <message>
        <source>%1 is missing. Name a PDF file to save.</source>
        <translation>%1 mangler. Oppgi en PDF-fil å lagre i.</translation>
    </message>
    <message>
        <source>%1 is already there, and is not a PDF. Choose another name.</source>
        <translation>%1 finnes allerede og er ikke en PDF. Velg et annet navn.</translation>
    </message>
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
    <message>
        <source>%1 is missing. Name a file to save as.</source>
        <translation>%1 mangler. Oppgi en fil å lagre i.</translation>
    </message>
    <message>
        <source>The course “%1” cannot be read from the class folder, so the work in it is left out.</source>
        <translation>Kurset «%1» kan ikke leses fra klassemappen, så arbeidet i det er utelatt.</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 to %2, not “%3”.</source>
        <translation>%1 må være et tall fra 0 til %2, ikke «%3».</translation>
    </message>
    <message>
        <source>“%1” is not a key press. Write the time in milliseconds, a colon, and a letter or one of: %2</source>
        <translation>«%1» er ikke et tastetrykk. Skriv tiden i millisekunder, et kolon og så en bokstav eller en av disse: %2</translation>
    </message>
    <message>
        <source>There is no screen to open the window on.</source>
        <translation>Det finnes ingen skjerm å åpne vinduet på.</translation>
    </message>
    <message>
        <source>(set aside)</source>
        <translation>(lagt til side)</translation>
    </message>
    <message>
        <source>%1 is already there, and is not a PNG picture. Choose another name.</source>
        <translation>%1 finnes allerede og er ikke et PNG-bilde. Velg et annet navn.</translation>
    </message>
    <message>
        <source>This program has too many blocks for one picture.</source>
        <translation>Dette programmet har for mange klosser til å få plass på ett bilde.</translation>
    </message>
    <message>
        <source>Shows a micro:bit program as blocks.</source>
        <translation>Viser et micro:bit-program som klosser.</translation>
    </message>
    <message>
        <source>The course %1 has no blocks.</source>
        <translation>Kurset %1 har ingen klosser.</translation>
    </message>
    <message>
        <source>The name of the picture must end with .png.</source>
        <translation>Navnet på bildet må slutte på .png.</translation>
    </message>
    <message>
        <source>Saves one pupil&apos;s page, for a parent.</source>
        <translation>Lagrer arket til én elev, for foresatte.</translation>
    </message>
    <message>
        <source>Choose either a stage with %1, or a lesson with %2.</source>
        <translation>Velg enten en del med %1 eller en time med %2.</translation>
    </message>
    <message>
        <source>The class has no pupils.</source>
        <translation>Klassen har ingen elever.</translation>
    </message>
    <message>
        <source>The course “%1” is not built in, and cannot be read from the class folder.</source>
        <translation>Kurset «%1» er ikke innebygd, og kan ikke leses fra klassemappen.</translation>
    </message>
    <message>
        <source>The course “%1” has been taken back, or was never given to the class, so the work in it is left out. The work is kept, and counts again when you give the course to the class.</source>
        <translation>Kurset «%1» er trukket tilbake, eller ble aldri gitt til klassen, så arbeidet i det er utelatt. Arbeidet er tatt vare på, og teller igjen når du gir kurset til klassen.</translation>
    </message>
    <message>
        <source>%1 is saved as CSV, whatever its name says. End the name with .csv, so that a spreadsheet opens it.</source>
        <translation>%1 er lagret som CSV, uansett hva navnet sier. La navnet slutte på .csv, så åpnes filen som et regneark.</translation>
    </message>
    <message>
        <source>A pupil&apos;s page is a PDF, so it cannot be saved as %1. End the name with .pdf.</source>
        <translation>Arket for en elev er en PDF, så det kan ikke lagres som %1. La navnet slutte på .pdf.</translation>
    </message>
    <message>
        <source>%1 is only for games that run in a browser.</source>
        <extracomment>%1 is an option of the command.</extracomment>
        <translation>%1 er bare for spill som kjører i en nettleser.</translation>
    </message>
    <message>
        <source>Snake %1 won.</source>
        <translation>Slange %1 vant.</translation>
    </message>
    <message>
        <source>It was a draw.</source>
        <translation>Det ble uavgjort.</translation>
    </message>
    <message>
        <source>Scores: %1 and %2. Moves: %3.</source>
        <translation>Poeng: %1 og %2. Trekk: %3.</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <extracomment>%1 and %2 are options of a command.</extracomment>
        <translation>%1 virker bare sammen med %2.</translation>
    </message>
    <message>
        <source>Plays the autopilot cup, and prints its table.</source>
        <translation>Spiller autopilotcupen og skriver ut tabellen.</translation>
    </message>
    <message>
        <source>This course has no autopilot challenge.</source>
        <translation>Dette kurset har ingen utfordring med autopilot.</translation>
    </message>
</context>
<context>
    <name>CourseChange</name>
    <message>
        <source>The step that you were on is no longer in the course, so you go on here.</source>
        <translation>Steget du var på, er ikke lenger med i kurset, så du fortsetter her.</translation>
    </message>
    <message>
        <source>Your teacher has added or changed this step.</source>
        <translation>Læreren har lagt til eller endret dette steget.</translation>
    </message>
    <message>
        <source>If your code does not fit, %1 gives you the program that this step starts from.</source>
        <extracomment>%1 is the name of the button Reset code.</extracomment>
        <translation>Hvis koden din ikke passer, gir «%1» deg programmet som dette steget starter fra.</translation>
    </message>
</context>
<context>
    <name>CourseFolders</name>
    <message>
        <source>The course in %1 is too large: it may have 1000 files and 32 MB.</source>
        <translation>Kurset i %1 er for stort: Grensen er 1000 filer og 32 MB.</translation>
    </message>
    <message>
        <source>Could not read %1.</source>
        <translation>Kunne ikke lese %1.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Kunne ikke slette %1.</translation>
    </message>
</context>
<context>
    <name>CoursePictures</name>
    <message>
        <source>The picture “%1” is not in the stage&apos;s folder.</source>
        <translation>Bildet «%1» ligger ikke i mappen til denne delen.</translation>
    </message>
    <message>
        <source>“%1” is not an SVG, PNG or JPEG picture.</source>
        <translation>«%1» er ikke et bilde av typen SVG, PNG eller JPEG.</translation>
    </message>
    <message>
        <source>The picture “%1” is too large or too intricate. Save it as a smaller PNG file.</source>
        <translation>Bildet «%1» er for stort eller for detaljert. Lagre det som en mindre PNG-fil.</translation>
    </message>
    <message>
        <source>The picture “%1” holds or points to other files. Save it as a PNG file.</source>
        <translation>Bildet «%1» inneholder eller viser til andre filer. Lagre det som en PNG-fil.</translation>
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
    <message>
        <source>The course’s texts and programs are too large together.</source>
        <translation>Tekstene og programmene i kurset er for store til sammen.</translation>
    </message>
</context>
<context>
    <name>CupGame</name>
    <message>
        <source>The snake filled the playfield.</source>
        <translation>Slangen fylte spillebrettet.</translation>
    </message>
    <message>
        <source>The snake used all its moves.</source>
        <translation>Slangen brukte alle trekkene sine.</translation>
    </message>
    <message>
        <source>The snake crashed.</source>
        <translation>Slangen krasjet.</translation>
    </message>
    <message>
        <source>The snake stopped moving.</source>
        <translation>Slangen sluttet å flytte seg.</translation>
    </message>
    <message>
        <source>The program took too long over its moves.</source>
        <translation>Programmet brukte for lang tid på trekkene.</translation>
    </message>
    <message>
        <source>No snake was seen moving one cell at a time.</source>
        <translation>Det var ingen slange å se som flyttet seg én rute om gangen.</translation>
    </message>
    <message>
        <source>The playfield stopped showing the course&apos;s game: one snake that moves one cell at a time, and one piece of food.</source>
        <translation>Spillebrettet sluttet å vise spillet fra kurset: én slange som flytter seg én rute om gangen, og én matbit.</translation>
    </message>
    <message>
        <source>The food came near the snake&apos;s head far more often than by chance, so no meal counts.</source>
        <translation>Maten havnet nær slangens hode mye oftere enn tilfeldig, så ingen matbiter teller.</translation>
    </message>
</context>
<context>
    <name>CupResult</name>
    <message>
        <source>The snake never turned. Does the program have an autopilot?</source>
        <translation>Slangen svingte aldri. Har programmet en autopilot?</translation>
    </message>
    <message>
        <source>In %1 of %2 games: %3</source>
        <extracomment>%3 is a sentence that says how they ended.</extracomment>
        <translation>I %1 av %2 spill: %3</translation>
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
    <message>
        <source>Only a variable can be given a value with “=”. To compare two things, write “==”.</source>
        <translation>Bare en variabel kan få en verdi med «=». Skriv «==» for å sammenligne to ting.</translation>
    </message>
    <message>
        <source>“%1” was made inside other brackets, and is known only there. Make it outside those brackets.</source>
        <translation>«%1» ble laget inne i andre parenteser og finnes bare der. Lag navnet utenfor disse parentesene.</translation>
    </message>
    <message>
        <source>One “=” changes a value. To compare two things, write “==”.</source>
        <translation>Ett enkelt «=» endrer en verdi. Skriv «==» for å sammenligne to ting.</translation>
    </message>
    <message>
        <source>“==” only compares, so this line changes nothing. To set a value, write one “=”.</source>
        <translation>«==» bare sammenligner, så denne linjen endrer ingenting. Skriv bare ett «=» for å gi en variabel en verdi.</translation>
    </message>
    <message>
        <source>This line does nothing. To call the function, write “%1()”.</source>
        <translation>Denne linjen gjør ingenting. Skriv «%1()» for å kalle funksjonen.</translation>
    </message>
    <message>
        <source>The function “%1” is never called, so it does nothing yet.</source>
        <translation>Funksjonen «%1» blir aldri kalt, så den gjør ingenting ennå.</translation>
    </message>
    <message>
        <source>The list has nothing at index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Listen har ingenting på indeks %1. Lengden er %2, og vi teller fra 0.</translation>
    </message>
    <message>
        <source>Write “%1” without () here.</source>
        <translation>Skriv «%1» uten () her.</translation>
    </message>
    <message>
        <source>This call has too few or too many values. It should look like this: %1</source>
        <extracomment>%1 is a call as it should be, such as led.plot(x, y).</extracomment>
        <translation>Dette kallet har for få eller for mange verdier. Det skal se slik ut: %1</translation>
    </message>
    <message>
        <source>“await” works only inside a function that has “async” before it.</source>
        <translation>«await» virker bare inne i en funksjon som har «async» foran seg.</translation>
    </message>
    <message>
        <source>“%1” needs a function to call later. Give it the name of a function, without () after the name.</source>
        <extracomment>%1 is a call such as setTimeout.</extracomment>
        <translation>«%1» trenger en funksjon å kalle senere. Gi den navnet på en funksjon, uten () etter navnet.</translation>
    </message>
    <message>
        <source>To run a sketch of your own, Snake School needs a C++ compiler. Ask your teacher to install the package g++.</source>
        <translation>Snake School trenger en C++-kompilator for å kjøre din egen skisse. Be læreren din om å installere pakken g++.</translation>
    </message>
    <message>
        <source>“%1” is given too few or too many values. Count what is between its ( ).</source>
        <extracomment>%1 is the name of a function.</extracomment>
        <translation>«%1» får for få eller for mange verdier. Tell hvor mange som står mellom ( ).</translation>
    </message>
    <message>
        <source>A value here is of the wrong kind, such as a text where a number is needed.</source>
        <translation>En verdi her har feil type, for eksempel en tekst der det skal være et tall.</translation>
    </message>
    <message>
        <source>“%1” is a function. To call it, write “%1()”.</source>
        <translation>«%1» er en funksjon. Skriv «%1()» for å kalle den.</translation>
    </message>
    <message>
        <source>Something made with “const” cannot be changed. Remove “const” where it is made.</source>
        <translation>Det som er laget med «const», kan ikke endres. Fjern «const» der det blir laget.</translation>
    </message>
    <message>
        <source>Every sketch needs a function that begins “void %1()”. This one has none.</source>
        <extracomment>%1 is setup or loop. A sketch is an Arduino program.</extracomment>
        <translation>Alle skisser må ha en funksjon som begynner med «void %1()». Den mangler her.</translation>
    </message>
    <message>
        <source>This line must be inside a function, such as setup or loop. Is there a “}” too many above it?</source>
        <translation>Denne linjen må stå inne i en funksjon, for eksempel «setup» eller «loop». Er det en «}» for mye lenger opp?</translation>
    </message>
    <message>
        <source>There are more values here than there is room for.</source>
        <translation>Her er det flere verdier enn det er plass til.</translation>
    </message>
    <message>
        <source>The length of this array must be a number, or a name made with “const”.</source>
        <translation>Lengden på denne listen må være et tall, eller et navn som er laget med «const».</translation>
    </message>
    <message>
        <source>The “case” above this one makes a variable. Put { } around its lines.</source>
        <translation>Forrige «case» lager en variabel. Sett { } rundt linjene som hører til den.</translation>
    </message>
    <message>
        <source>Something here is not right C++. Look closely at this line and the one before it.</source>
        <translation>Noe her er ikke riktig C++. Se nøye på denne linjen og linjen før.</translation>
    </message>
    <message>
        <source>“%1” needs this line at the top of the sketch: #include &quot;%2&quot;</source>
        <extracomment>%1 is a name in the code, %2 a file name.</extracomment>
        <translation>«%1» trenger denne linjen øverst i skissen: #include &quot;%2&quot;</translation>
    </message>
    <message>
        <source>“%1” is made too far down. Move it up, above this line and above the first function.</source>
        <translation>«%1» blir laget for langt nede. Flytt det opp, over denne linjen og over den første funksjonen.</translation>
    </message>
    <message>
        <source>“%1” is announced here, but it is never written out anywhere.</source>
        <translation>«%1» er nevnt her, men selve koden står ikke noe sted.</translation>
    </message>
    <message>
        <source>This sketch is too large for the board. Is an array very long?</source>
        <translation>Denne skissen er for stor for kortet. Er en av listene veldig lang?</translation>
    </message>
    <message>
        <source>This line goes past the end of an array. Is the array too short?</source>
        <translation>Denne linjen går forbi slutten av en liste. Er listen for kort?</translation>
    </message>
    <message>
        <source>The array has no place with index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Listen har ingen plass med indeks %1. Lengden er %2, og vi teller fra 0.</translation>
    </message>
    <message>
        <source>The function on line %1 has ended without giving back a value. Is a “return” missing?</source>
        <extracomment>%1 is a line number. “return” is a word of the code, and stays as it is.</extracomment>
        <translation>Funksjonen på linje %1 ble ferdig uten å gi tilbake en verdi. Mangler det en «return»?</translation>
    </message>
    <message>
        <source>This line divides by 0, with “/” or “%”. That has no answer.</source>
        <translation>Denne linjen deler på 0, med «/» eller «%». Det går ikke an.</translation>
    </message>
    <message>
        <source>The sketch crashed here: it used memory that is not its own. Check its pointers and arrays.</source>
        <translation>Skissen krasjet her: Den brukte minne som ikke er dens eget. Sjekk pekerne og listene.</translation>
    </message>
    <message>
        <source>“%1” is made with “const”, so it cannot be changed. Make it with “let” instead.</source>
        <translation>«%1» er laget med «const» og kan derfor ikke endres. Bruk «let» i stedet.</translation>
    </message>
    <message>
        <source>“%1” is made with “const”, so it cannot be changed. Remove “const” where it is made.</source>
        <translation>«%1» er laget med «const» og kan derfor ikke endres. Fjern «const» der det blir laget.</translation>
    </message>
    <message>
        <source>The compiler gave up, because it ran out of memory. Does something grow very large, such as a “#define” made of other ones?</source>
        <extracomment>“#define” is a word of the code, and stays as it is.</extracomment>
        <translation>Kompilatoren ga opp fordi den gikk tom for minne. Er det noe som blir veldig stort, for eksempel en «#define» som er laget av andre?</translation>
    </message>
    <message>
        <source>The compiler gave up, because the sketch took too long to compile. Try again, or make the sketch simpler.</source>
        <translation>Kompilatoren ga opp fordi skissen tok for lang tid. Prøv igjen, eller gjør skissen enklere.</translation>
    </message>
    <message>
        <source>This draws more than Snake School can show at once, so the oldest part is left out. Draw less, or clear the canvas first.</source>
        <translation>Her tegnes det mer enn Snake School kan vise på en gang, så det eldste blir borte. Tegn mindre, eller tøm lerretet først.</translation>
    </message>
    <message>
        <source>This line draws all the earlier shapes again, and now there are too many to show. Call “beginPath()” before each new shape.</source>
        <translation>Denne linjen tegner alle de tidligere figurene på nytt, og nå er de for mange til å vises. Skriv «beginPath()» før hver ny figur.</translation>
    </message>
    <message>
        <source>In code, a number has a point, not a comma. Write %2 instead of %1.</source>
        <extracomment>%1 is a number such as 0,95, and %2 the same number as 0.95.</extracomment>
        <translation>I kode skriver vi tall med punktum, ikke med komma. Skriv %2 i stedet for %1.</translation>
    </message>
    <message>
        <source>This looks like Python. In this course, you write %1.</source>
        <extracomment>%1 is a programming language, such as JavaScript.</extracomment>
        <translation>Dette ser ut som Python. I dette kurset skriver du %1.</translation>
    </message>
    <message>
        <source>A number is needed here, but %1 is a text. Take away the quotation marks.</source>
        <extracomment>%1 is a text in the code, with its quotation marks.</extracomment>
        <translation>Her trengs det et tall, men %1 er en tekst. Ta bort anførselstegnene.</translation>
    </message>
    <message>
        <source>This line only names something, so it does nothing. Put it in a call, like this: %1</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>Denne linjen nevner bare et navn, så den gjør ingenting. Sett navnet inn i et kall, slik: %1</translation>
    </message>
    <message>
        <source>The LEDs have no picture for “%1”, so they stay dark there. They know the letters A to Z, the digits and some signs.</source>
        <extracomment>%1 is one or more letters.</extracomment>
        <translation>LED-lysene har ikke noe bilde for «%1», så der blir det mørkt. De kan bokstavene A til Z, sifrene og noen tegn.</translation>
    </message>
</context>
<context>
    <name>Diploma</name>
    <message>
        <source>Diploma</source>
        <translation>Diplom</translation>
    </message>
    <message>
        <source>for completing the course</source>
        <extracomment>On the diploma, between the pupil&apos;s name (or two names) and the course&apos;s title.</extracomment>
        <translation>for å ha fullført kurset</translation>
    </message>
</context>
<context>
    <name>EditableFiles</name>
    <message>
        <source>The whole course</source>
        <translation>Hele kurset</translation>
    </message>
    <message>
        <source>Text (%1)</source>
        <extracomment>%1 is the name of a language.</extracomment>
        <translation>Tekst (%1)</translation>
    </message>
    <message>
        <source>List of steps</source>
        <translation>Liste over steg</translation>
    </message>
    <message>
        <source>List of stages</source>
        <translation>Liste over deler</translation>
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
        <translation>Navn:</translation>
    </message>
    <message>
        <source>Fill in the gaps.</source>
        <translation>Fyll ut det som mangler.</translation>
    </message>
    <message>
        <source>(You find this code on your screen.)</source>
        <extracomment>Stands on paper in the place of an example that would give the solution away.</extracomment>
        <translation>(Denne koden finner du på skjermen.)</translation>
    </message>
    <message>
        <source>Example</source>
        <extracomment>A heading over some code that is like what the pupil must write.</extracomment>
        <translation>Eksempel</translation>
    </message>
    <message>
        <source>Before you run it</source>
        <translation>Før du kjører programmet</translation>
    </message>
    <message>
        <source>Colour in the cells, and write why.</source>
        <translation>Fargelegg rutene, og skriv hvorfor.</translation>
    </message>
    <message>
        <source>Look closely</source>
        <extracomment>A heading over a question for a pupil who watches a program run.</extracomment>
        <translation>Se nøye</translation>
    </message>
    <message>
        <source>What does the new code do? Write it in your own words.</source>
        <translation>Hva gjør den nye koden? Skriv det med egne ord.</translation>
    </message>
    <message>
        <source>Which one was left over, and why does it not belong?</source>
        <extracomment>About the piece of a puzzle, a line or a block, that is left over.</extracomment>
        <translation>Hvilken ble til overs, og hvorfor passer den ikke?</translation>
    </message>
    <message>
        <source>Tick each step that you have done. A playfield shows one moment of the finished step, or the moment at which a question is asked.</source>
        <translation>Kryss av for hvert steg du har gjort. Et spillebrett viser ett øyeblikk av det ferdige steget, eller øyeblikket da et spørsmål stilles.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is already a file called %1.</source>
        <translation>Det finnes allerede en fil som heter %1.</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>These LEDs should be lit: %1. Your program lit these: %2.</source>
        <extracomment>%1 and %2 are lists of LEDs, such as (2, 2) (2, 3).</extracomment>
        <translation>Disse LED-lysene skal være tent: %1. Programmet ditt tente disse: %2.</translation>
    </message>
    <message>
        <source>These LEDs should be lit: %1. But the playfield was empty.</source>
        <translation>Disse LED-lysene skal være tent: %1. Men spillebrettet var tomt.</translation>
    </message>
    <message>
        <source>The snake moved, but its old tail stayed lit. It should go dark.</source>
        <translation>Slangen flyttet seg, men den gamle halen lyste fortsatt. Den skal slukkes.</translation>
    </message>
    <message>
        <source>The snake should have moved, but it stood still.</source>
        <translation>Slangen skulle ha flyttet seg, men den sto stille.</translation>
    </message>
    <message>
        <source>No button was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Ingen trykket på en knapp, så hodet skulle ha fortsatt til %1. Det gikk til %2.</translation>
    </message>
    <message>
        <source>The program should show a start screen and wait, but the playfield was empty.</source>
        <translation>Programmet skal vise en startskjerm og vente, men spillebrettet var tomt.</translation>
    </message>
    <message>
        <source>The start screen should stay until a button is pressed, but the snake came by itself.</source>
        <translation>Startskjermen skal vises til noen trykker på en knapp, men slangen kom av seg selv.</translation>
    </message>
    <message>
        <source>Button %1 should start the game, but the snake did not appear.</source>
        <extracomment>%1 is A or B.</extracomment>
        <translation>Knapp %1 skal starte spillet, men slangen dukket ikke opp.</translation>
    </message>
    <message>
        <source>Button %1 was pressed, but the snake went straight on.</source>
        <translation>Knapp %1 ble trykket inn, men slangen fortsatte rett fram.</translation>
    </message>
    <message>
        <source>Button %1 turned the snake the wrong way. A turns left, and B turns right.</source>
        <translation>Knapp %1 fikk slangen til å svinge feil vei. A svinger til venstre, og B svinger til høyre.</translation>
    </message>
    <message>
        <source>Button %1 was pressed twice between two moves. The snake should turn only once.</source>
        <translation>Knapp %1 ble trykket inn to ganger mellom to trekk. Slangen skal bare svinge én gang.</translation>
    </message>
    <message>
        <source>Your snake went through the top wall. The game should end there.</source>
        <translation>Slangen din gikk gjennom den øverste veggen. Der skal spillet være slutt.</translation>
    </message>
    <message>
        <source>Your snake went through the right wall. The game should end there.</source>
        <translation>Slangen din gikk gjennom den høyre veggen. Der skal spillet være slutt.</translation>
    </message>
    <message>
        <source>Your snake went through the bottom wall. The game should end there.</source>
        <translation>Slangen din gikk gjennom den nederste veggen. Der skal spillet være slutt.</translation>
    </message>
    <message>
        <source>Your snake went through the left wall. The game should end there.</source>
        <translation>Slangen din gikk gjennom den venstre veggen. Der skal spillet være slutt.</translation>
    </message>
    <message>
        <source>Your snake went through itself. The game should end when it bites itself.</source>
        <translation>Slangen din gikk gjennom seg selv. Spillet skal være slutt når den biter seg selv.</translation>
    </message>
    <message>
        <source>The snake crashed, but no skull appeared.</source>
        <translation>Slangen krasjet, men det kom ingen hodeskalle.</translation>
    </message>
    <message>
        <source>The skull should stay for about two seconds, but it was gone after %1 ms.</source>
        <translation>Hodeskallen skal vises i omtrent to sekunder, men den var borte etter %1 ms.</translation>
    </message>
    <message>
        <source>After the skull, the start screen should come back. It did not.</source>
        <translation>Etter hodeskallen skal startskjermen komme tilbake. Det gjorde den ikke.</translation>
    </message>
    <message>
        <source>The second game should begin just like the first, but the snake had another place, length or direction.</source>
        <translation>Den andre runden skal begynne akkurat som den første, men slangen hadde en annen plassering, lengde eller retning.</translation>
    </message>
    <message>
        <source>Every move should make a sound, but the snake moved in silence.</source>
        <translation>Det skal komme en lyd for hvert trekk, men slangen flyttet seg helt lydløst.</translation>
    </message>
    <message>
        <source>There should be one short sound for each move, but sounds played all the time.</source>
        <translation>Det skal komme én kort lyd for hvert trekk, men det var lyd hele tiden.</translation>
    </message>
    <message>
        <source>The game should end with a tune of its own, but none played.</source>
        <translation>Spillet skal slutte med en egen melodi, men det kom ingen.</translation>
    </message>
    <message>
        <source>Eating should have a sound of its own, but none played.</source>
        <translation>Det skal komme en egen lyd når slangen spiser, men det kom ingen.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it jumped to %2.</source>
        <translation>Maten skal ligge i rute %1 til den blir spist, men den hoppet til %2.</translation>
    </message>
    <message>
        <source>The snake reached the food, but it did not grow.</source>
        <translation>Slangen kom fram til maten, men den vokste ikke.</translation>
    </message>
    <message>
        <source>Eating should make the snake faster. A move took %1 ms without food, and %2 ms after eating.</source>
        <translation>Slangen skal bli raskere av å spise. Et trekk tok %1 ms uten mat, og %2 ms etter at den hadde spist.</translation>
    </message>
    <message>
        <source>The snake should get a little faster with every move. A move took %1 ms at first, and %2 ms much later.</source>
        <translation>Slangen skal bli litt raskere for hvert trekk. Et trekk tok %1 ms i starten, og %2 ms mye senere.</translation>
    </message>
    <message>
        <source>The snake should get faster little by little, but a move went from %1 ms to %2 ms at once.</source>
        <translation>Slangen skal bli raskere litt etter litt, men tiden per trekk hoppet rett fra %1 ms til %2 ms.</translation>
    </message>
    <message>
        <source>A new game should start at the first speed. A move took %1 ms in the first game, but %2 ms in the second.</source>
        <translation>En ny runde skal begynne med samme fart som den første. Et trekk tok %1 ms i den første runden, men %2 ms i den andre.</translation>
    </message>
    <message>
        <source>The food should blink, but it was lit all the time.</source>
        <translation>Maten skal blinke, men den lyste hele tiden.</translation>
    </message>
    <message>
        <source>The snake went up, but its sound did not get higher.</source>
        <translation>Slangen gikk oppover, men tonen ble ikke lysere.</translation>
    </message>
    <message>
        <source>The food should be dimmer than the snake, but it was just as bright.</source>
        <translation>Maten skal lyse svakere enn slangen, men den lyste like sterkt.</translation>
    </message>
    <message>
        <source>At the start, a move should take about %1 ms. It took %2 ms.</source>
        <translation>I starten skal et trekk ta omtrent %1 ms. Det tok %2 ms.</translation>
    </message>
    <message>
        <source>After this game the score %1 should be shown, but it was not.</source>
        <translation>Etter denne runden skulle poengsummen %1 ha blitt vist, men den kom ikke.</translation>
    </message>
    <message>
        <source>A new high score should get a fanfare, and a lower score should not. Both games ended with the same sounds.</source>
        <translation>Det skal komme en fanfare ved ny rekord, men ikke ved lavere poengsum. Begge rundene sluttet med de samme lydene.</translation>
    </message>
    <message>
        <source>With no buttons pressed, the snake should eat three pieces of food. It did not.</source>
        <translation>Slangen skal spise tre matbiter uten at noen trykker på knappene. Det gjorde den ikke.</translation>
    </message>
    <message>
        <source>These cells should be coloured: %1. Your program coloured these: %2.</source>
        <extracomment>%1 and %2 are lists of cells, such as (2, 2) (2, 3).</extracomment>
        <translation>Disse rutene skal ha farge: %1. Programmet ditt fargela disse: %2.</translation>
    </message>
    <message>
        <source>These cells should be coloured: %1. But the playfield was empty.</source>
        <translation>Disse rutene skal ha farge: %1. Men spillebrettet var tomt.</translation>
    </message>
    <message>
        <source>The snake moved, but it left a trail. Its old tail should be wiped out.</source>
        <translation>Slangen flyttet seg, men den la igjen et spor. Den gamle halen skal viskes ut.</translation>
    </message>
    <message>
        <source>No key was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 and %2 are cells, such as (2, 1).</extracomment>
        <translation>Ingen trykket på en tast, så hodet skulle ha fortsatt til %1. Det gikk til %2.</translation>
    </message>
    <message>
        <source>A crash should have a sound of its own, but none played.</source>
        <translation>Det skal komme en egen lyd når slangen krasjer, men det kom ingen.</translation>
    </message>
    <message>
        <source>With no keys pressed, the snake should eat three times. It did not.</source>
        <translation>Slangen skal spise tre ganger uten at noen trykker på tastene. Det gjorde den ikke.</translation>
    </message>
    <message>
        <source>These cells should be coloured too: %1.</source>
        <extracomment>%1 is a list of cells, such as (2, 2) (2, 3).</extracomment>
        <translation>Disse rutene skal også ha farge: %1.</translation>
    </message>
    <message>
        <source>These cells should be empty, but your program coloured them: %1.</source>
        <translation>Disse rutene skal være tomme, men programmet ditt fargela dem: %1.</translation>
    </message>
    <message>
        <source>Your program coloured %2. It should have coloured %1 instead.</source>
        <translation>Programmet ditt fargela %2. Det skulle ha fargelagt %1 i stedet.</translation>
    </message>
    <message>
        <source>The cell %1 does not have the colour that the task asks for.</source>
        <translation>Ruten %1 har ikke den fargen som oppgaven ber om.</translation>
    </message>
    <message>
        <source>The border should go all the way round. These cells are missing: %1</source>
        <translation>Rammen skal gå hele veien rundt. Disse rutene mangler: %1</translation>
    </message>
    <message>
        <source>The head should have a colour of its own, but it looked like the body.</source>
        <translation>Hodet skal ha sin egen farge, men det så ut som kroppen.</translation>
    </message>
    <message>
        <source>The food should have a colour of its own, but it looked like the snake.</source>
        <translation>Maten skal ha sin egen farge, men den så ut som slangen.</translation>
    </message>
    <message>
        <source>%1 was pressed, but the snake went straight on.</source>
        <extracomment>%1 is an arrow, such as ↑. It is a key, or a button on the Arduino.</extracomment>
        <translation>%1 ble trykket inn, men slangen fortsatte rett fram.</translation>
    </message>
    <message>
        <source>%1 was pressed, but the snake turned another way.</source>
        <translation>%1 ble trykket inn, men slangen svingte en annen vei.</translation>
    </message>
    <message>
        <source>%1 was pressed, and the snake went diagonally. A turn must also stop it going the old way.</source>
        <translation>%1 ble trykket inn, og slangen gikk på skrå. Når den svinger, må den også slutte å gå den gamle veien.</translation>
    </message>
    <message>
        <source>A short press between two moves was lost. The buttons must be read all the time.</source>
        <translation>Et kort trykk mellom to trekk ble ikke fanget opp. Knappene må leses av hele tiden.</translation>
    </message>
    <message>
        <source>The arrow that points backwards was pressed. The snake should ignore it and keep going straight on.</source>
        <translation>Pilen som peker bakover, ble trykket inn. Slangen skal overse det og fortsette rett fram.</translation>
    </message>
    <message>
        <source>The arrow that points backwards was pressed. In this game the snake should turn straight back, but it did not.</source>
        <translation>Pilen som peker bakover, ble trykket inn. I dette spillet skal slangen da snu helt om, men det gjorde den ikke.</translation>
    </message>
    <message>
        <source>The key %1 should do nothing, but it changed the game.</source>
        <extracomment>%1 is a key, such as 5 or X.</extracomment>
        <translation>Tasten %1 skal ikke gjøre noe, men den påvirket spillet.</translation>
    </message>
    <message>
        <source>The space bar should do nothing during a game, but it changed the game.</source>
        <translation>Mellomromstasten skal ikke gjøre noe midt i en runde, men den påvirket spillet.</translation>
    </message>
    <message>
        <source>The snake stopped at %1, but it had not hit anything. It should have gone on.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Slangen stoppet i rute %1, men den hadde ikke truffet noe. Den skulle ha fortsatt.</translation>
    </message>
    <message>
        <source>From the last cell before an edge, the snake&apos;s next move should take it to the first cell on the other side. It did not.</source>
        <translation>Fra den siste ruten før kanten skal slangen gå rett til den første ruten på den andre siden. Det gjorde den ikke.</translation>
    </message>
    <message>
        <source>The program should run until Q is pressed, and then end. It did not.</source>
        <translation>Programmet skal kjøre til noen trykker på Q, og så avsluttes. Det gjorde det ikke.</translation>
    </message>
    <message>
        <source>The space bar should stop the snake, and then let it go on. It did not.</source>
        <translation>Mellomromstasten skal stoppe slangen, og så la den fortsette. Det gjorde den ikke.</translation>
    </message>
    <message>
        <source>The snake is too short to bite itself. It needs at least five cells.</source>
        <translation>Slangen er for kort til å bite seg selv. Den må være minst fem ruter lang.</translation>
    </message>
    <message>
        <source>The snake crashed, but it could still be steered away. The game should be over.</source>
        <translation>Slangen krasjet, men det gikk fortsatt an å styre den unna. Spillet skal være slutt.</translation>
    </message>
    <message>
        <source>The snake should flash when the game ends, but it did not.</source>
        <translation>Slangen skal blinke når spillet er slutt, men det gjorde den ikke.</translation>
    </message>
    <message>
        <source>The playfield should blink when the game ends, but it did not.</source>
        <translation>Spillebrettet skal blinke når spillet er slutt, men det gjorde det ikke.</translation>
    </message>
    <message>
        <source>The program should end after a crash, but it was still running.</source>
        <translation>Programmet skal avsluttes etter et krasj, men det kjørte fortsatt.</translation>
    </message>
    <message>
        <source>After a crash, the button → should start a new game. It did not.</source>
        <translation>Etter et krasj skal knappen → starte en ny runde. Det gjorde den ikke.</translation>
    </message>
    <message>
        <source>After a crash, the space bar should start a new game. It did not.</source>
        <translation>Etter et krasj skal mellomromstasten starte en ny runde. Det gjorde den ikke.</translation>
    </message>
    <message>
        <source>A turn should have a sound of its own, but none played.</source>
        <translation>Det skal komme en egen lyd når slangen svinger, men det kom ingen.</translation>
    </message>
    <message>
        <source>The game should begin with a sound of its own, but none played.</source>
        <translation>Spillet skal begynne med en egen lyd, men det kom ingen.</translation>
    </message>
    <message>
        <source>The snake grew as it ate. In this game it should grow on the move after.</source>
        <translation>Slangen vokste med en gang den spiste. I dette spillet skal den vokse i neste trekk.</translation>
    </message>
    <message>
        <source>The food had not been eaten yet, but more appeared at %1.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Maten var ikke spist ennå, men det dukket opp mer i rute %1.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, and the program froze. Is it still looking for a free cell?</source>
        <translation>Slangen fylte hele spillebrettet, og programmet hengte seg opp. Leter det fortsatt etter en ledig rute?</translation>
    </message>
    <message>
        <source>The snake ate five times, but no bonus food appeared.</source>
        <translation>Slangen spiste fem ganger, men det kom ingen bonusmat.</translation>
    </message>
    <message>
        <source>The program should write “%1”, but it wrote “%2”.</source>
        <translation>Programmet skal skrive «%1», men det skrev «%2».</translation>
    </message>
    <message>
        <source>The snake ate, so the score %1 should be shown. It was not.</source>
        <translation>Slangen spiste, så poengsummen %1 skulle ha blitt vist. Den kom ikke.</translation>
    </message>
    <message>
        <source>The line “Speed” should now show %1, but it did not.</source>
        <extracomment>&quot;Speed&quot; is a word in the pupil&apos;s program, and stays in English.</extracomment>
        <translation>Linjen «Speed» skal nå vise %1, men det gjorde den ikke.</translation>
    </message>
    <message>
        <source>The snake should first be seen in its starting cells. It had already moved.</source>
        <translation>Slangen skal først vises i rutene der den starter. Den hadde allerede flyttet seg.</translation>
    </message>
    <message>
        <source>The task asks for this colour: %1. The cell %3 had this colour: %2.</source>
        <extracomment>%1 and %2 are colours, such as &quot;green&quot;. %3 is a cell, such as (2, 1).</extracomment>
        <translation>Oppgaven ber om denne fargen: %1. Ruten %3 hadde denne fargen: %2.</translation>
    </message>
    <message>
        <source>The square&apos;s x, y, width and height should be %1. They were %2.</source>
        <extracomment>%1 and %2 are four numbers each, such as 120, 150, 30, 30.</extracomment>
        <translation>Kvadratets x, y, bredde og høyde skal være %1. De var %2.</translation>
    </message>
    <message>
        <source>The start screen should be the picture of %1, but it was another one.</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>Startskjermen skal være bildet fra %1, men det var et annet bilde.</translation>
    </message>
    <message>
        <source>A crash should bring the picture of %1, but it brought another one.</source>
        <translation>Etter et krasj skal bildet fra %1 vises, men det kom et annet bilde.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, but the picture of %1 did not appear.</source>
        <translation>Slangen fylte hele spillebrettet, men bildet fra %1 dukket ikke opp.</translation>
    </message>
    <message>
        <source>The picture should stay for about %1 ms. It stayed for %2 ms.</source>
        <translation>Bildet skal vises i omtrent %1 ms. Det ble vist i %2 ms.</translation>
    </message>
    <message>
        <source>After the happy face, the start screen should come back and stay. It did not.</source>
        <translation>Etter smilefjeset skal startskjermen komme tilbake og bli stående. Det gjorde den ikke.</translation>
    </message>
    <message>
        <source>The game ended before the playfield was full. One cell was still empty.</source>
        <translation>Spillet sluttet før spillebrettet var fullt. Én rute var fortsatt tom.</translation>
    </message>
    <message>
        <source>The game should stop at the skull, but the snake came back by itself.</source>
        <translation>Spillet skal stoppe ved hodeskallen, men slangen kom tilbake av seg selv.</translation>
    </message>
    <message>
        <source>The snake should stop in front of the wall and stay as it is. But the cell %1 changed.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Slangen skal stoppe foran veggen og bli stående som den er. Men ruten %1 forandret seg.</translation>
    </message>
    <message>
        <source>After a crash, the snake should get this colour and lose it again: %3. Times asked for: %1. Times seen: %2.</source>
        <extracomment>%1 and %2 are numbers. %3 is a colour, such as &quot;red&quot;.</extracomment>
        <translation>Etter et krasj skal slangen få denne fargen og miste den igjen: %3. Antall ganger det skal skje: %1. Antall ganger det ble sett: %2.</translation>
    </message>
    <message>
        <source>Each half of a flash should last %1 ms. One lasted %2 ms.</source>
        <translation>Hver halvdel av et blink skal vare i %1 ms. Én av dem varte i %2 ms.</translation>
    </message>
    <message>
        <source>The blinking should go on and on, but it did not.</source>
        <translation>Blinkingen skal fortsette hele tiden, men det gjorde den ikke.</translation>
    </message>
    <message>
        <source>The food should light up once every %1 ms. It did so every %2 ms.</source>
        <translation>Maten skal tennes én gang per %1 ms. Den ble tent én gang per %2 ms.</translation>
    </message>
    <message>
        <source>The button → was pressed %1 ms after the crash. A new game should have begun then, but it did not.</source>
        <translation>Knappen → ble trykket inn %1 ms etter krasjet. Da skulle en ny runde ha begynt, men det skjedde ikke.</translation>
    </message>
    <message>
        <source>A move should take about %1 ms. It took %2 ms.</source>
        <translation>Et trekk skal ta omtrent %1 ms. Det tok %2 ms.</translation>
    </message>
    <message>
        <source>This step should have no pause yet, but a move took %1 ms.</source>
        <translation>I dette steget skal det ikke være noen pause ennå, men et trekk tok %1 ms.</translation>
    </message>
    <message>
        <source>Meals so far: %3. A move should now take about %1 ms, but it took %2 ms.</source>
        <extracomment>%3 is a number.</extracomment>
        <translation>Matbiter spist så langt: %3. Et trekk skal nå ta omtrent %1 ms, men det tok %2 ms.</translation>
    </message>
    <message>
        <source>Each move should take %1 ms less than the one before. It took about %2 ms less.</source>
        <translation>Hvert trekk skal ta %1 ms mindre enn det forrige. Det tok omtrent %2 ms mindre.</translation>
    </message>
    <message>
        <source>A meal should make the snake only a little faster. One meal took a move from %1 ms to %2 ms.</source>
        <translation>En matbit skal bare gjøre slangen litt raskere. Én matbit endret tiden per trekk fra %1 ms til %2 ms.</translation>
    </message>
    <message>
        <source>A move should never take less than %1 ms. It got down to %2 ms.</source>
        <translation>Et trekk skal aldri ta mindre enn %1 ms. Tiden kom ned i %2 ms.</translation>
    </message>
    <message>
        <source>The snake should get faster until a move takes %1 ms. It stayed at %2 ms.</source>
        <translation>Slangen skal bli raskere helt til et trekk tar %1 ms. Tiden ble stående på %2 ms.</translation>
    </message>
    <message>
        <source>“%3” should begin at this column and row: %1. It began here: %2.</source>
        <extracomment>%1 and %2 are a column and a row, such as 20, 10.</extracomment>
        <translation>«%3» skal begynne i denne kolonnen og raden: %1. Teksten begynte her: %2.</translation>
    </message>
    <message>
        <source>“%3” should stand below row %1. It stood on row %2.</source>
        <translation>«%3» skal stå nedenfor rad %1. Teksten sto i rad %2.</translation>
    </message>
    <message>
        <source>The snake ate, so row %3 should now have the number %1. It said “%2”.</source>
        <translation>Slangen spiste, så i rad %3 skal tallet %1 stå nå. Det sto «%2».</translation>
    </message>
    <message>
        <source>After the crash, the page itself should show the score. It did not.</source>
        <translation>Etter krasjet skal selve siden vise poengsummen. Det gjorde den ikke.</translation>
    </message>
    <message>
        <source>After this game the high score %1 should be shown, but it was not.</source>
        <translation>Etter denne runden skulle rekorden %1 ha blitt vist, men den kom ikke.</translation>
    </message>
    <message>
        <source>After this game the number of moves, %1, should be shown, but it was not.</source>
        <translation>Etter denne runden skulle antall trekk, %1, ha blitt vist, men det kom ikke.</translation>
    </message>
    <message>
        <source>Nothing should be printed before the game ends, but the program wrote “%1”.</source>
        <translation>Ingenting skal skrives ut før spillet er slutt, men programmet skrev «%1».</translation>
    </message>
    <message>
        <source>The program wrote “%2” before the button %1 was pressed. It should wait.</source>
        <extracomment>%1 is an arrow, such as ↑.</extracomment>
        <translation>Programmet skrev «%2» før knappen %1 ble trykket inn. Det skal vente.</translation>
    </message>
    <message>
        <source>A move should have one tone. Tones heard in one move: %1.</source>
        <translation>Et trekk skal ha én tone. Antall toner som hørtes i ett trekk: %1.</translation>
    </message>
    <message>
        <source>The tone of a move should be short, but it lasted %1 ms.</source>
        <translation>Tonen for et trekk skal være kort, men den varte i %1 ms.</translation>
    </message>
    <message>
        <source>An ordinary move should be silent, but there was a sound.</source>
        <translation>Et vanlig trekk skal være lydløst, men det kom en lyd.</translation>
    </message>
    <message>
        <source>The tone of a move should not play when the snake hits a wall, but it did.</source>
        <translation>Tonen for et trekk skal ikke spilles når slangen treffer en vegg, men det ble den.</translation>
    </message>
    <message>
        <source>A crash should have a tune, with one tone after another. That was not heard.</source>
        <translation>Ved et krasj skal det komme en melodi, med én tone etter den andre. Det hørtes ingen slik melodi.</translation>
    </message>
    <message>
        <source>The skull and the tune should come together, but one came after the other.</source>
        <translation>Hodeskallen og melodien skal komme samtidig, men de kom etter hverandre.</translation>
    </message>
    <message>
        <source>Each flash should have a tone that the moves do not have. This one had none.</source>
        <translation>Hvert blink skal ha en tone som trekkene ikke har. Dette blinket hadde ingen slik tone.</translation>
    </message>
    <message>
        <source>The start should have one sound of its own. Sounds heard: %1.</source>
        <translation>Starten skal ha én egen lyd. Antall lyder som hørtes: %1.</translation>
    </message>
    <message>
        <source>The buzzer is on pin %1, but no tone was sent to that pin.</source>
        <translation>Summeren er koblet til pinne %1, men ingen tone ble sendt til den pinnen.</translation>
    </message>
    <message>
        <source>The score %2 did not beat the high score %1, but this game ended with extra sounds.</source>
        <translation>Poengsummen %2 slo ikke rekorden %1, men denne runden sluttet med ekstra lyder.</translation>
    </message>
    <message>
        <source>Extra bells that a new high score should get: %1. Extra bells heard: %2.</source>
        <translation>Antall ekstra ganger bjellen skal ringe ved ny rekord: %1. Antall ekstra ganger den hørtes: %2.</translation>
    </message>
    <message>
        <source>The food should be able to land on any cell. Games played: %3. It always kept between %1 and %2.</source>
        <extracomment>%1 and %2 are cells, such as (2, 1). %3 is a number from 45 to 630.</extracomment>
        <translation>Maten skal kunne havne i hvilken som helst rute. Antall runder spilt: %3. Den holdt seg alltid mellom %1 og %2.</translation>
    </message>
    <message>
        <source>Every new game should choose a new cell for the food. It was always at %1.</source>
        <translation>Hver nye runde skal velge en ny rute til maten. Den lå alltid i rute %1.</translation>
    </message>
    <message>
        <source>Two buttons were pressed between two moves. Only the first press should count.</source>
        <translation>To knapper ble trykket inn mellom to trekk. Bare det første trykket skal telle.</translation>
    </message>
    <message>
        <source>Ctrl+C was pressed, but the program did not end.</source>
        <translation>Ctrl+C ble trykket inn, men programmet ble ikke avsluttet.</translation>
    </message>
    <message>
        <source>The snake must not move diagonally, but it did.</source>
        <translation>Slangen skal ikke gå på skrå, men det gjorde den.</translation>
    </message>
    <message>
        <source>It looks right, but it must all come from a list. The check emptied your lists, and some of it was still there.</source>
        <translation>Det ser riktig ut, men alt må komme fra en liste. Sjekken tømte listene dine, og noe av det var der fortsatt.</translation>
    </message>
    <message>
        <source>The picture is right, but the check found no loop that draws the snake cell by cell.</source>
        <translation>Bildet er riktig, men sjekken fant ingen løkke som tegner slangen rute for rute.</translation>
    </message>
    <message>
        <source>It looks right, but the check found no function of your own that does this work. Write the function, and call it.</source>
        <translation>Det ser riktig ut, men sjekken fant ingen funksjon som du har laget selv, og som gjør denne jobben. Skriv funksjonen, og kall den.</translation>
    </message>
    <message>
        <source>The picture is right, but the task asks for two functions, and both must help to draw it.</source>
        <translation>Bildet er riktig, men oppgaven ber om to funksjoner, og begge må være med på å tegne det.</translation>
    </message>
    <message>
        <source>The picture is right, but the check found no function of your own with the loop that draws it.</source>
        <translation>Bildet er riktig, men sjekken fant ingen funksjon som du har laget selv, og som inneholder løkken som tegner det.</translation>
    </message>
    <message>
        <source>The picture is right, but both functions need parameters, and must use them all.</source>
        <translation>Bildet er riktig, men begge funksjonene må ha parametere, og de må bruke alle parameterne.</translation>
    </message>
    <message>
        <source>The picture is right, but your function should be given the cell&apos;s x and y. It must work out the pixels itself.</source>
        <translation>Bildet er riktig, men funksjonen din skal få rutens x og y. Den må regne ut pikslene selv.</translation>
    </message>
    <message>
        <source>The picture is right, but it should be drawn from setup, not from loop.</source>
        <extracomment>&quot;setup&quot; and &quot;loop&quot; are names in the program.</extracomment>
        <translation>Bildet er riktig, men det skal tegnes fra setup, ikke fra loop.</translation>
    </message>
    <message>
        <source>The snake moves, but it is not basic.forever that moves it.</source>
        <translation>Slangen flytter seg, men det er ikke basic.forever som flytter den.</translation>
    </message>
    <message>
        <source>The game looks right, but two variables must decide the direction. The check found no two that turn the snake when their values are swapped.</source>
        <translation>Spillet ser riktig ut, men to variabler må bestemme retningen. Sjekken fant ikke to som får slangen til å svinge når verdiene deres byttes om.</translation>
    </message>
    <message>
        <source>The game looks right, but the clock must decide when to move. The check made the clock run faster, and the snake did not keep up with it.</source>
        <translation>Spillet ser riktig ut, men klokken må bestemme når slangen skal flytte seg. Sjekken lot klokken gå fortere, og slangen holdt ikke følge.</translation>
    </message>
    <message>
        <source>The dot moves as it should, but the check found no Point whose x and y both decide where it is drawn.</source>
        <extracomment>&quot;Point&quot; is a name in the program.</extracomment>
        <translation>Prikken flytter seg slik den skal, men sjekken fant ingen Point der både x og y bestemmer hvor prikken tegnes.</translation>
    </message>
    <message>
        <source>After the move, the list should be as long as before: with the new head, and without the old tail. It was not.</source>
        <translation>Etter trekket skal listen være like lang som før: med det nye hodet og uten den gamle halen. Slik var den ikke.</translation>
    </message>
    <message>
        <source>After %1 ms, the list should get one new ID, and the page should show that ID. This did not happen.</source>
        <translation>Etter %1 ms skal listen få én ny ID, og siden skal vise den ID-en. Det skjedde ikke.</translation>
    </message>
    <message>
        <source>The colours change as they should, but it must be a loop that repeats them.</source>
        <translation>Fargene skifter slik de skal, men det må være en løkke som gjentar dem.</translation>
    </message>
    <message>
        <source>The check pretended that the snake had just filled the playfield. The game should end right then, with a winning message and no new food. It did not.</source>
        <translation>Sjekken lot som om slangen akkurat hadde fylt hele spillebrettet. Da skal spillet slutte med en gang, med en melding om seier og uten ny mat. Det gjorde det ikke.</translation>
    </message>
    <message>
        <source>The snake moves too fast: a move took only %1 ms. It needs to wait longer between moves.</source>
        <translation>Slangen flytter seg for fort: Et trekk tok bare %1 ms. Den må vente lenger mellom trekkene.</translation>
    </message>
    <message>
        <source>The snake had hit nothing, but another picture took its place. Its head was moving to %1.</source>
        <translation>Slangen hadde ikke truffet noe, men et annet bilde kom i stedet for den. Hodet var på vei til %1.</translation>
    </message>
    <message>
        <source>Every game should work just like the first, but a later one did not. %1</source>
        <extracomment>%1 is a sentence about what went wrong.</extracomment>
        <translation>Hver runde skal virke akkurat som den første, men en senere runde gjorde ikke det. %1</translation>
    </message>
    <message>
        <source>No food could be seen on the playfield. Is it missing, outside the playfield, or hidden under the snake?</source>
        <translation>Det var ingen mat å se på spillebrettet. Mangler den, ligger den utenfor brettet, eller er den skjult under slangen?</translation>
    </message>
    <message>
        <source>The snake got faster until a move took only %1 ms. It needs a speed limit that stops it sooner.</source>
        <translation>Slangen ble raskere helt til et trekk bare tok %1 ms. Den trenger en fartsgrense som stopper økningen tidligere.</translation>
    </message>
    <message>
        <source>The check could not play your game to the end, and cannot tell why. Watch the replay, or ask your teacher.</source>
        <translation>Sjekken klarte ikke å spille spillet ditt til slutten, og vet ikke hvorfor. Se reprisen, eller spør læreren din.</translation>
    </message>
    <message>
        <source>The check could not steer your snake. A move took only %1 ms, which is quicker than it can press.</source>
        <translation>Sjekken klarte ikke å styre slangen din. Et trekk tok bare %1 ms, og så fort klarer ikke sjekken å trykke.</translation>
    </message>
    <message>
        <source>The check could not follow your snake. At %1 ms a move, the blinking food is dark for too long.</source>
        <translation>Sjekken klarte ikke å følge slangen din. Med %1 ms per trekk er den blinkende maten slukket for lenge.</translation>
    </message>
    <message>
        <source>The food should land on a random cell. But game after game, it kept to the same cell or the same line of cells.</source>
        <translation>Maten skal havne i en tilfeldig rute. Men runde etter runde holdt den seg til samme rute eller samme rekke med ruter.</translation>
    </message>
    <message>
        <source>The cursor should be hidden during the game, but it could be seen.</source>
        <translation>Markøren skal være skjult under spillet, men den var synlig.</translation>
    </message>
    <message>
        <source>The program ended, but the cursor stayed hidden. It should be shown again.</source>
        <translation>Programmet ble avsluttet, men markøren var fortsatt skjult. Den skal vises igjen.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it disappeared.</source>
        <translation>Maten skal ligge i rute %1 til den blir spist, men den forsvant.</translation>
    </message>
    <message>
        <source>Each move should have a short tone of its own, but the sound never stopped.</source>
        <translation>Hvert trekk skal ha sin egen korte tone, men lyden stoppet aldri.</translation>
    </message>
    <message>
        <source>The game looks right, but one piece does not belong in this program.</source>
        <translation>Spillet ser riktig ut, men én linje hører ikke hjemme i dette programmet.</translation>
    </message>
    <message>
        <source>These LEDs should be lit too: %1.</source>
        <translation>Disse LED-lysene skal også være tent: %1.</translation>
    </message>
    <message>
        <source>These LEDs should be dark, but your program lit them: %1.</source>
        <translation>Disse LED-lysene skal være slukket, men programmet ditt tente dem: %1.</translation>
    </message>
    <message>
        <source>Your program lit %2. It should have lit %1 instead.</source>
        <translation>Programmet ditt tente %2. Det skulle ha tent %1 i stedet.</translation>
    </message>
    <message>
        <source>Two arrows were pressed quickly between two moves. The snake should make the first turn, and never go backwards.</source>
        <translation>To piler ble trykket inn raskt mellom to trekk. Slangen skal ta den første svingen, og aldri gå bakover.</translation>
    </message>
    <message>
        <source>A new message should appear when the game ends, but none did.</source>
        <translation>Det skal dukke opp en ny melding når spillet er slutt, men det kom ingen.</translation>
    </message>
    <message>
        <source>The program should write “%1”, but no text could be seen.</source>
        <translation>Programmet skal skrive «%1», men det var ingen tekst å se.</translation>
    </message>
    <message>
        <source>There should be no text now, but “%1” could still be seen.</source>
        <translation>Nå skal det ikke stå noen tekst, men «%1» var fortsatt synlig.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, but the game did not end there.</source>
        <translation>Slangen fylte hele spillebrettet, men spillet sluttet ikke da.</translation>
    </message>
    <message>
        <source>The food turned up at %1, but the snake lay there when the food was due. Food must go on a free cell.</source>
        <translation>Maten dukket opp i rute %1, men der lå slangen da maten skulle legges ut. Maten må legges i en ledig rute.</translation>
    </message>
    <message>
        <source>The snake crashed, but then it moved on. The game should be over.</source>
        <translation>Slangen krasjet, men så gikk den videre. Spillet skal være slutt.</translation>
    </message>
    <message>
        <source>The playfield was nearly full, but the game did not go on as usual. It must go on until the snake covers every cell.</source>
        <translation>Spillebrettet var nesten fullt, men spillet fortsatte ikke som vanlig. Det må fortsette til slangen dekker alle rutene.</translation>
    </message>
    <message>
        <source>There was a sound, but it had the same pitch as a move. Give it a pitch of its own.</source>
        <translation>Det kom en lyd, men den hadde samme tonehøyde som et trekk. Gi den en egen tonehøyde.</translation>
    </message>
    <message>
        <source>The food should lie in one cell. It was drawn partly in %1 and partly beside it.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Maten skal ligge i én rute. Den ble tegnet delvis i rute %1 og delvis ved siden av.</translation>
    </message>
    <message>
        <source>The snake should move one cell at a time, but it went two cells at once.</source>
        <translation>Slangen skal flytte seg én rute om gangen, men den gikk to ruter på en gang.</translation>
    </message>
    <message>
        <source>The snake ate, and then its next move did not come in time.</source>
        <translation>Slangen spiste, og så kom ikke neste trekk i tide.</translation>
    </message>
    <message>
        <source>The picture went wrong when the snake reached the food. In this step it should just pass over it: eating comes later.</source>
        <translation>Bildet ble feil da slangen kom til maten. I dette steget skal slangen bare gå over maten. Spisingen kommer senere.</translation>
    </message>
    <message>
        <source>This task asks you to use “%1”. The check found it in no code that ran.</source>
        <extracomment>%1 is a piece of code, such as &quot;forEach&quot;.</extracomment>
        <translation>I denne oppgaven skal du bruke «%1». Sjekken fant det ikke i noen kode som ble kjørt.</translation>
    </message>
    <message>
        <source>The program works, but it has no comment yet. A comment is // and then some words.</source>
        <translation>Programmet virker, men det har ingen kommentar ennå. En kommentar er // og så noen ord.</translation>
    </message>
    <message>
        <source>The picture is right, but variables must decide it. The check changed the numbers in your variables, and the picture did not follow.</source>
        <translation>Bildet er riktig, men det er variabler som skal bestemme det. Sjekken endret tallene i variablene dine, men bildet fulgte ikke med.</translation>
    </message>
    <message>
        <source>The game looks right, but the check found no function that calls itself.</source>
        <translation>Spillet ser riktig ut, men sjekken fant ingen funksjon som kaller seg selv.</translation>
    </message>
    <message>
        <source>The picture is right, but the task asks for two variables. Only one of yours changes the picture.</source>
        <translation>Bildet er riktig, men oppgaven ber om to variabler. Bare én av dine endrer bildet.</translation>
    </message>
    <message>
        <source>The snake vanished when it reached the wall. It should stop in front of it.</source>
        <translation>Slangen forsvant da den kom til veggen. Den skal stoppe foran den.</translation>
    </message>
    <message>
        <source>The line “Speed” shows %2, but the snake&apos;s moves per second are about %1. The two should be the same.</source>
        <extracomment>&quot;Speed&quot; is a word in the pupil&apos;s program, and stays in English.</extracomment>
        <translation>Linjen «Speed» viser %2, men slangen gjør omtrent %1 trekk i sekundet. De to tallene skal være like.</translation>
    </message>
</context>
<context>
    <name>FailureWords</name>
    <message>
        <source>The snake is not drawn in the right place.</source>
        <translation>Slangen tegnes ikke på riktig sted.</translation>
    </message>
    <message>
        <source>The snake does not move as it should.</source>
        <translation>Slangen flytter seg ikke slik den skal.</translation>
    </message>
    <message>
        <source>The snake moves at the wrong speed.</source>
        <translation>Slangen har feil fart.</translation>
    </message>
    <message>
        <source>The picture is not the one that the task asks for.</source>
        <translation>Bildet er ikke det som oppgaven ber om.</translation>
    </message>
    <message>
        <source>A text is missing or wrong.</source>
        <translation>En tekst mangler eller er feil.</translation>
    </message>
    <message>
        <source>The border has gaps.</source>
        <translation>Det er hull i rammen.</translation>
    </message>
    <message>
        <source>The head or the food looks like the rest of the snake.</source>
        <translation>Hodet eller maten ser ut som resten av slangen.</translation>
    </message>
    <message>
        <source>The game does not wait for a press before it starts.</source>
        <translation>Spillet venter ikke på et trykk før det starter.</translation>
    </message>
    <message>
        <source>Button A does not turn the snake left.</source>
        <translation>Knapp A får ikke slangen til å svinge til venstre.</translation>
    </message>
    <message>
        <source>Button B does not turn the snake right.</source>
        <translation>Knapp B får ikke slangen til å svinge til høyre.</translation>
    </message>
    <message>
        <source>The arrows do not steer the snake.</source>
        <translation>Pilene styrer ikke slangen.</translation>
    </message>
    <message>
        <source>The backward arrow does the wrong thing.</source>
        <translation>Pilen som peker bakover, virker ikke slik den skal.</translation>
    </message>
    <message>
        <source>Two quick presses turn the snake twice.</source>
        <translation>To raske trykk får slangen til å svinge to ganger.</translation>
    </message>
    <message>
        <source>A short press is lost.</source>
        <translation>Et kort trykk blir ikke fanget opp.</translation>
    </message>
    <message>
        <source>The snake does not come back on the other side.</source>
        <translation>Slangen kommer ikke tilbake på den andre siden.</translation>
    </message>
    <message>
        <source>A key that should do nothing changes the game.</source>
        <translation>En tast som ikke skal gjøre noe, påvirker spillet.</translation>
    </message>
    <message>
        <source>The program does not end when it should.</source>
        <translation>Programmet avsluttes ikke når det skal.</translation>
    </message>
    <message>
        <source>The space bar does not pause the game.</source>
        <translation>Mellomromstasten setter ikke spillet på pause.</translation>
    </message>
    <message>
        <source>Hitting a wall does not end the game as it should.</source>
        <translation>Spillet slutter ikke slik det skal når slangen treffer en vegg.</translation>
    </message>
    <message>
        <source>A new game does not start as it should.</source>
        <translation>En ny runde starter ikke slik den skal.</translation>
    </message>
    <message>
        <source>The sound for moving or turning is missing or wrong.</source>
        <translation>Lyden for trekk eller svinger mangler eller er feil.</translation>
    </message>
    <message>
        <source>Eating makes no sound.</source>
        <translation>Det kommer ingen lyd når slangen spiser.</translation>
    </message>
    <message>
        <source>The food is missing, or does not stay in its place.</source>
        <translation>Maten mangler, eller blir ikke liggende på plassen sin.</translation>
    </message>
    <message>
        <source>The food can land on the snake.</source>
        <translation>Maten kan havne på slangen.</translation>
    </message>
    <message>
        <source>The snake does not grow as it should when it eats.</source>
        <translation>Slangen vokser ikke slik den skal når den spiser.</translation>
    </message>
    <message>
        <source>The snake does not get faster as it should.</source>
        <translation>Slangen blir ikke raskere slik den skal.</translation>
    </message>
    <message>
        <source>A new game does not start at the first speed.</source>
        <translation>En ny runde begynner ikke med samme fart som den første.</translation>
    </message>
    <message>
        <source>The score is not shown as it should be.</source>
        <translation>Poengsummen vises ikke slik den skal.</translation>
    </message>
    <message>
        <source>The snake does not find the food by itself.</source>
        <translation>Slangen finner ikke maten av seg selv.</translation>
    </message>
    <message>
        <source>A typing mistake, such as a missing bracket, stops the program.</source>
        <translation>En skrivefeil, for eksempel en parentes som mangler, stopper programmet.</translation>
    </message>
    <message>
        <source>A name in the program is misspelt or has not been made.</source>
        <translation>Et navn i programmet er feilstavet eller er ikke laget.</translation>
    </message>
    <message>
        <source>The program uses something that Snake School does not have.</source>
        <translation>Programmet bruker noe som ikke finnes i Snake School.</translation>
    </message>
    <message>
        <source>The program stops with an error.</source>
        <translation>Programmet stopper med en feil.</translation>
    </message>
    <message>
        <source>The program goes round and round without a pause.</source>
        <translation>Programmet går rundt og rundt uten pause.</translation>
    </message>
    <message>
        <source>The program is too large, or makes too much.</source>
        <translation>Programmet er for stort, eller lager for mye.</translation>
    </message>
    <message>
        <source>The laptop was too busy to run the program.</source>
        <translation>Maskinen var for opptatt til å kjøre programmet.</translation>
    </message>
    <message>
        <source>The laptop lacks a tool that this course needs.</source>
        <translation>Maskinen mangler et verktøy som dette kurset trenger.</translation>
    </message>
    <message>
        <source>Biting itself does not end the game as it should.</source>
        <translation>Spillet slutter ikke slik det skal når slangen biter seg selv.</translation>
    </message>
    <message>
        <source>The blinking at the end of a game is missing or wrong.</source>
        <translation>Blinkingen på slutten av en runde mangler eller er feil.</translation>
    </message>
    <message>
        <source>The tune at the start or the end is missing or wrong.</source>
        <translation>Melodien i starten eller på slutten mangler eller er feil.</translation>
    </message>
    <message>
        <source>A full playfield does not end the game as it should.</source>
        <translation>Spillet slutter ikke slik det skal når spillebrettet er fullt.</translation>
    </message>
    <message>
        <source>The food does not blink as it should.</source>
        <translation>Maten blinker ikke slik den skal.</translation>
    </message>
    <message>
        <source>The speed limit is missing or wrong.</source>
        <translation>Fartsgrensen mangler eller er feil.</translation>
    </message>
    <message>
        <source>The letter keys do not steer the snake.</source>
        <translation>Bokstavtastene styrer ikke slangen.</translation>
    </message>
    <message>
        <source>The food is not placed at random all over the playfield.</source>
        <translation>Maten plasseres ikke tilfeldig over hele spillebrettet.</translation>
    </message>
    <message>
        <source>The cursor is not hidden and shown as it should be.</source>
        <translation>Markøren skjules og vises ikke slik den skal.</translation>
    </message>
    <message>
        <source>The score or the high score is not kept as it should be.</source>
        <translation>Programmet holder ikke styr på poengsummen eller rekorden slik det skal.</translation>
    </message>
    <message>
        <source>The code does not yet do it the way that the task asks.</source>
        <translation>Koden gjør det ennå ikke på den måten som oppgaven ber om.</translation>
    </message>
    <message>
        <source>The puzzle holds the piece that does not belong.</source>
        <translation>Puslespillet inneholder linjen som ikke hører hjemme der.</translation>
    </message>
    <message>
        <source>A real micro:bit would not accept the program.</source>
        <translation>En ekte micro:bit ville ikke godta programmet.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» er ikke et tall.</translation>
    </message>
</context>
<context>
    <name>FileWords</name>
    <message>
        <source>Programs</source>
        <translation>Programmer</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Åpne et program</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Lagre programmet</translation>
    </message>
    <message>
        <source>Choose where to save your folder</source>
        <translation>Velg hvor du vil lagre mappen din</translation>
    </message>
    <message>
        <source>“%1” is a program for another board. Open it as a new game under My games.</source>
        <translation>«%1» er et program for et annet kort. Åpne det som et nytt spill under Mine spill.</translation>
    </message>
    <message>
        <source>That folder already has another “%1”. Save your game in a folder of its own.</source>
        <extracomment>%1 is the name of a picture or a sound.</extracomment>
        <translation>Den mappen har allerede en annen «%1». Lagre spillet i en egen mappe.</translation>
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
    <message>
        <source>%1 is saved in an old way, so its letters cannot be read for certain. Open it in an editor, and save it as UTF-8.</source>
        <translation>%1 er lagret på en gammel måte, så bokstavene kan ikke leses sikkert. Åpne filen i et tekstprogram, og lagre den som UTF-8.</translation>
    </message>
    <message>
        <source>another program has the file open, or you may not change it</source>
        <extracomment>The reason in &quot;Could not save %1 (%2).&quot;</extracomment>
        <translation>et annet program har filen åpen, eller du har ikke lov til å endre den</translation>
    </message>
</context>
<context>
    <name>Flashing</name>
    <message>
        <source>The program did not reach the micro:bit in one piece. Push the cable in at both ends, and try again. Another cable may help.</source>
        <translation>Ikke hele programmet kom fram til micro:bit-en. Trykk kabelen godt inn i begge ender, og prøv igjen. En annen kabel kan hjelpe.</translation>
    </message>
    <message>
        <source>The micro:bit could not read the program. Try again. If that does not help, ask an adult to update the micro:bit&apos;s firmware.</source>
        <translation>Micro:bit-en kunne ikke lese programmet. Prøv igjen. Hvis det ikke hjelper, kan du be en voksen om å oppdatere fastvaren på micro:bit-en.</translation>
    </message>
    <message>
        <source>The micro:bit could not store the program. Unplug its cable, its battery and all else, plug only the cable in, and try again.</source>
        <translation>Micro:bit-en kunne ikke lagre programmet. Koble fra kabelen, batteriet og alt annet. Koble til bare kabelen, og prøv igjen.</translation>
    </message>
    <message>
        <source>The micro:bit did not take the program. Unplug it, plug it in, and try again.</source>
        <translation>Micro:bit-en tok ikke imot programmet. Koble den fra, koble den til, og prøv igjen.</translation>
    </message>
    <message>
        <source>The micro:bit is in MAINTENANCE mode, and takes no programs. Unplug its cable and its battery. Then plug it in without touching the button on its back.</source>
        <extracomment>MAINTENANCE is the name of a drive.</extracomment>
        <translation>Micro:bit-en står i modusen MAINTENANCE og tar ikke imot programmer. Koble fra kabelen og batteriet. Koble den så til uten å røre knappen på baksiden.</translation>
    </message>
    <message>
        <source>It says: %1</source>
        <extracomment>%1 is the micro:bit&apos;s own message, in English.</extracomment>
        <translation>Den sier: %1</translation>
    </message>
    <message>
        <source>The micro:bit has not said whether it got your game. If the game does not start, unplug it, plug it in, and try again.</source>
        <translation>Micro:bit-en har ikke sagt om den fikk spillet ditt. Hvis spillet ikke starter, kobler du den fra og til og prøver igjen.</translation>
    </message>
    <message>
        <source>Your game is on the micro:bit.</source>
        <translation>Spillet ditt er på micro:bit-en.</translation>
    </message>
</context>
<context>
    <name>FrameWords</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n rute</numerusform>
            <numerusform>%n ruter</numerusform>
        </translation>
    </message>
    <message>
        <source>The playfield is empty.</source>
        <translation>Spillebrettet er tomt.</translation>
    </message>
    <message>
        <source>Dim</source>
        <extracomment>Said of LEDs. Their places follow, after a colon.</extracomment>
        <translation>Lyser svakt</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>Said of LEDs. Their places follow, after a colon.</extracomment>
        <translation>Tent</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Svart</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Hvit</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grå</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rød</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grønn</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gul</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Oransje</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lilla</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brun</translation>
    </message>
</context>
<context>
    <name>GameQuestions</name>
    <message>
        <source>The name of the game</source>
        <translation>Navnet på spillet</translation>
    </message>
    <message>
        <source>Do you want to erase “%1” for good?</source>
        <extracomment>%1 is the name of a game, a picture or a sound.</extracomment>
        <translation>Vil du slette «%1» for godt?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dette kan ikke angres.</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>The answer that deletes nothing.</extracomment>
        <translation>Behold</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Gi nytt navn …</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Slett for godt</translation>
    </message>
    <message>
        <source>Your game already has other files with these names: %1. Do you want to replace them?</source>
        <extracomment>%1 is a list of the names of pictures or sounds.</extracomment>
        <translation>Spillet ditt har allerede andre filer med disse navnene: %1. Vil du erstatte dem?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstatt</translation>
    </message>
</context>
<context>
    <name>GardenWords</name>
    <message>
        <source>Garden</source>
        <extracomment>Our own Snake game, in free play.</extracomment>
        <translation>Hagen</translation>
    </message>
    <message>
        <source>The lawn</source>
        <extracomment>This and the next nine are the levels of the game Garden.</extracomment>
        <translation>Plenen</translation>
    </message>
    <message>
        <source>Open gates</source>
        <translation>Åpne porter</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steiner</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>Jordhauger</translation>
    </message>
    <message>
        <source>Flower beds</source>
        <translation>Blomsterbed</translation>
    </message>
    <message>
        <source>The meadow</source>
        <translation>Enga</translation>
    </message>
    <message>
        <source>Two gardens</source>
        <translation>To hager</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <translation>Fire rom</translation>
    </message>
    <message>
        <source>Snail shell</source>
        <translation>Sneglehuset</translation>
    </message>
    <message>
        <source>The labyrinth</source>
        <translation>Labyrinten</translation>
    </message>
    <message>
        <source>One player</source>
        <extracomment>This and the next three are ways to play, on buttons of about 22 letters.</extracomment>
        <translation>Én spiller</translation>
    </message>
    <message>
        <source>Two: together</source>
        <translation>To: sammen</translation>
    </message>
    <message>
        <source>Against the autopilot</source>
        <translation>Mot autopiloten</translation>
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
        <translation>Spiller %1</translation>
    </message>
    <message>
        <source>Player 1 steers with W, A, S and D, and player 2 with the arrow keys.</source>
        <translation>Spiller 1 styrer med W, A, S og D, og spiller 2 med piltastene.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.</source>
        <translation>Styr med piltastene, med W, A, S og D eller ved å klikke ved siden av slangen.</translation>
    </message>
    <message>
        <source>Collect points together. If one of you crashes, a meal for the other brings that snake back.</source>
        <translation>Samle poeng sammen. Krasjer en av dere, kommer slangen tilbake når den andre spiser.</translation>
    </message>
    <message>
        <source>The first to get %1 points wins. A snake that crashes loses.</source>
        <extracomment>%1 is 20.</extracomment>
        <translation>Den som først får %1 poeng, vinner. En slange som krasjer, taper.</translation>
    </message>
    <message>
        <source>An apple gives 1 point. A golden pear gives 3, but it does not wait.</source>
        <translation>Et eple gir 1 poeng. En gullpære gir 3, men den venter ikke.</translation>
    </message>
    <message>
        <source>You get the next star at %1 points.</source>
        <extracomment>%1 is 10, 20 or 35.</extracomment>
        <translation>Neste stjerne får du ved %1 poeng.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Uavgjort!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du vant!</translation>
    </message>
    <message>
        <source>The autopilot won!</source>
        <translation>Autopiloten vant!</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>Spiller %1 vinner!</translation>
    </message>
    <message>
        <source>The goal of %1 points is reached.</source>
        <translation>Målet på %1 poeng er nådd.</translation>
    </message>
    <message>
        <source>There is no room for another apple.</source>
        <translation>Det er ikke plass til flere epler.</translation>
    </message>
    <message>
        <source>The snakes met head to head.</source>
        <translation>Slangene møttes hode mot hode.</translation>
    </message>
    <message>
        <source>Both snakes crashed at once.</source>
        <translation>Begge slangene krasjet samtidig.</translation>
    </message>
    <message>
        <source>Then the points decide.</source>
        <translation>Da avgjør poengene.</translation>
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
        <source>One snake hit the wall.</source>
        <translation>Den ene slangen traff veggen.</translation>
    </message>
    <message>
        <source>One snake bit itself.</source>
        <translation>Den ene slangen bet seg selv.</translation>
    </message>
    <message>
        <source>One snake ran into the other.</source>
        <translation>Den ene slangen traff den andre.</translation>
    </message>
    <message>
        <source>Snake %1</source>
        <extracomment>What a pupil is called on the projector when no names are shown.</extracomment>
        <translation>Slange %1</translation>
    </message>
    <message>
        <source>Two: a duel</source>
        <translation>To: duell</translation>
    </message>
</context>
<context>
    <name>GivenCourses</name>
    <message>
        <source>The class folder %1 cannot be reached.</source>
        <translation>Får ikke kontakt med klassemappen %1.</translation>
    </message>
</context>
<context>
    <name>GivingQuestions</name>
    <message>
        <source>The course was not given. In these steps, the program fails its checks: %1</source>
        <extracomment>%1 is a list of steps.</extracomment>
        <translation>Kurset ble ikke gitt til klassen. I disse stegene består ikke programmet sjekkene: %1</translation>
    </message>
    <message>
        <source>Look at these steps first:</source>
        <translation>Se på disse stegene først:</translation>
    </message>
    <message>
        <source>You have added or changed steps in: %1. Pupils who have finished such a stage may see it as begun again. Their big button then leads them to those steps.</source>
        <extracomment>%1 is a list of stages.</extracomment>
        <translation>Du har lagt til eller endret steg i: %1. For elever som er ferdige med en slik del, kan den stå som påbegynt igjen. Den store knappen fører dem da til disse stegene.</translation>
    </message>
    <message>
        <source>In the original course, pupils are back at their old place, without the code and the passes from this one.</source>
        <translation>I originalkurset er elevene tilbake der de var, uten koden og de godkjente stegene fra dette kurset.</translation>
    </message>
    <message>
        <source>Take “%1” back? Pupils cannot open it, or their work in it, until you give it again.</source>
        <translation>Vil du ta tilbake «%1»? Elevene kan ikke åpne kurset eller arbeidet sitt i det før du gir det på nytt.</translation>
    </message>
    <message>
        <source>Delete “%1” for good? It is also taken back from the class, and pupils can no longer open their work in it.</source>
        <translation>Vil du slette «%1» for godt? Kurset tas også tilbake fra klassen, og elevene kan ikke lenger åpne arbeidet sitt i det.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Take the first stage yourself: open the course, choose %1, and press %2 after each step.</source>
        <extracomment>%1 and %2 are the names of buttons.</extracomment>
        <translation>Gå gjennom den første delen selv: Åpne kurset, velg %1, og trykk på %2 etter hvert steg.</translation>
    </message>
    <message>
        <source>Start Snake School on one of the pupils&apos; computers, and try the projector and the sound.</source>
        <translation>Start Snake School på en av elevmaskinene, og prøv projektoren og lyden.</translation>
    </message>
    <message>
        <source>Create a class, if pupils may sit at another computer next time. Their work then follows them.</source>
        <translation>Opprett en klasse hvis elevene kanskje får en annen maskin neste gang. Da følger arbeidet med dem.</translation>
    </message>
    <message>
        <source>Put the pupils in pairs. One has the keyboard, the other reads aloud, and they swap after each stage.</source>
        <translation>Sett elevene sammen i par. Den ene har tastaturet, den andre leser høyt, og de bytter etter hver del.</translation>
    </message>
    <message>
        <source>You do not need to know how to program. Snake School explains each step, gives hints and checks the pupils&apos; work.</source>
        <translation>Du trenger ikke å kunne programmere. Snake School forklarer hvert steg, gir hint og sjekker arbeidet til elevene.</translation>
    </message>
    <message>
        <source>Three ways to take a step</source>
        <translation>Tre måter å ta et steg på</translation>
    </message>
    <message>
        <source>When a pupil is stuck</source>
        <translation>Når en elev står fast</translation>
    </message>
    <message>
        <source>Ask: what did you expect, and what happened? Let them press %1 and read the message aloud, then %2. As a last resort, %3 and %4 give them a program that works, and their own is kept.</source>
        <extracomment>%1, %2, %3 and %4 are the names of buttons.</extracomment>
        <translation>Spør: Hva trodde du skulle skje, og hva skjedde? La eleven trykke på %1, lese meldingen høyt og så trykke på %2. Som siste utvei gir %3 og %4 et program som virker, og elevens eget blir tatt vare på.</translation>
    </message>
    <message>
        <source>Ask a pair to show you their game and explain one step. Choose the level that fits best in each row.</source>
        <translation>Be et par om å vise deg spillet sitt og forklare ett steg. Velg nivået som passer best i hver rad.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Oppgave</translation>
    </message>
    <message>
        <source>What to say</source>
        <extracomment>What the teacher can say to the class.</extracomment>
        <translation>Dette kan du si</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Vanlige feil</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Hva tror du?</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>Last hint</source>
        <translation>Siste hint</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Spørsmål</translation>
    </message>
    <message>
        <source>The playfield shows it when the step runs.</source>
        <translation>Spillebrettet viser svaret når steget kjøres.</translation>
    </message>
    <message>
        <source>Teacher&apos;s guide</source>
        <translation>Lærerveiledning</translation>
    </message>
    <message>
        <source>Before the first lesson</source>
        <translation>Før den første timen</translation>
    </message>
    <message>
        <source>Rubric</source>
        <extracomment>A table for judging pupils&apos; skills.</extracomment>
        <translation>Vurderingsskjema</translation>
    </message>
    <message>
        <source>Not checked</source>
        <extracomment>A heading over the part of a task that the Check button cannot judge.</extracomment>
        <translation>Sjekkes ikke</translation>
    </message>
    <message>
        <source>Choose the taster or the whole course, and read the stages of its first lesson.</source>
        <translation>Velg smakebiten eller hele kurset, og les delene som hører til den første timen.</translation>
    </message>
    <message>
        <source>No real boards are needed. If you have some, bring them and their USB cables to the lessons that the plan marks.</source>
        <translation>Dere trenger ingen ekte kort. Har du noen, kan du ta med dem og USB-kablene til timene som er merket i planen.</translation>
    </message>
    <message>
        <source>Print the teacher&apos;s guide for yourself. In each plan, %1 gives the pupils a handout of at most two sheets.</source>
        <extracomment>%1 is the name of a link.</extracomment>
        <translation>Skriv ut lærerveiledningen til deg selv. I hver plan gir %1 et elevark på høyst to ark.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Pupil&apos;s handout</source>
        <translation>Elevark</translation>
    </message>
</context>
<context>
    <name>HexFile</name>
    <message>
        <source>This .hex file is damaged, so its program cannot be read. Download or copy it again.</source>
        <translation>Denne .hex-filen er skadet, så programmet kan ikke leses. Last den ned eller kopier den på nytt.</translation>
    </message>
    <message>
        <source>The end of this .hex file is missing. Download or copy it again.</source>
        <translation>Slutten av denne .hex-filen mangler. Last den ned eller kopier den på nytt.</translation>
    </message>
    <message>
        <source>This file is too large to be a program for the micro:bit.</source>
        <translation>Denne filen er for stor til å være et program for micro:bit.</translation>
    </message>
    <message>
        <source>The project in this .hex file has no JavaScript. Open it in MakeCode, choose JavaScript, and download it again.</source>
        <translation>Prosjektet i denne .hex-filen har ikke JavaScript. Åpne det i MakeCode, velg JavaScript, og last det ned på nytt.</translation>
    </message>
    <message>
        <source>This .hex file is for another device than the micro:bit.</source>
        <translation>Denne .hex-filen er for en annen enhet enn micro:bit.</translation>
    </message>
    <message>
        <source>This project uses extensions that Snake School does not have: %1. The lines that need them only work in MakeCode.</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>Dette prosjektet bruker utvidelser som Snake School ikke har: %1. Linjene som trenger dem, virker bare i MakeCode.</translation>
    </message>
    <message>
        <source>This is not a .hex file for the micro:bit.</source>
        <translation>Dette er ikke en .hex-fil for micro:bit.</translation>
    </message>
    <message>
        <source>This .hex file holds a MicroPython program. Snake School can only open those that were made here or in MakeCode.</source>
        <translation>Denne .hex-filen inneholder et program i MicroPython. Snake School kan bare åpne filer som er laget her eller i MakeCode.</translation>
    </message>
    <message>
        <source>This .hex file holds only machine code, and no program that people can read. Snake School can only open those that were made here or in MakeCode.</source>
        <translation>Denne .hex-filen inneholder bare maskinkode, og ikke noe program som mennesker kan lese. Snake School kan bare åpne filer som er laget her eller i MakeCode.</translation>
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
    <name>HomeGuide</name>
    <message>
        <source>Save to micro:bit</source>
        <translation>Lagre på micro:bit</translation>
    </message>
    <message>
        <source>Copy for MakeCode</source>
        <translation>Kopier til MakeCode</translation>
    </message>
    <message>
        <source>Play your game on a real micro:bit</source>
        <translation>Spill spillet ditt på en ekte micro:bit</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Lagre som fil …</translation>
    </message>
    <message>
        <source>Plug the micro:bit into this computer with its USB cable.</source>
        <translation>Koble en micro:bit til denne datamaskinen med USB-kabelen.</translation>
    </message>
    <message>
        <source>Press “%1”.</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Trykk på «%1».</translation>
    </message>
    <message>
        <source>Wait until the yellow light on the back stops blinking. Then play!</source>
        <translation>Vent til det gule lyset på baksiden slutter å blinke. Så kan du spille!</translation>
    </message>
    <message>
        <source>No micro:bit here? Save %1 and take it with you. At home, drag it onto the drive called MICROBIT.</source>
        <extracomment>%1 is a file name. MICROBIT is the name of the drive, and is not translated.</extracomment>
        <translation>Har du ingen micro:bit her? Lagre %1 og ta filen med deg. Hjemme drar du den over til stasjonen som heter MICROBIT.</translation>
    </message>
    <message>
        <source>Save the folder…</source>
        <translation>Lagre mappen …</translation>
    </message>
    <message>
        <source>Press “%1” and choose a place, such as a USB stick. You get a folder called %2.</source>
        <extracomment>%1 is the name of a button, %2 the name of a folder.</extracomment>
        <translation>Trykk på «%1» og velg et sted, for eksempel en minnepinne. Du får en mappe som heter %2.</translation>
    </message>
    <message>
        <source>Play your game on a real Arduino</source>
        <translation>Spill spillet ditt på en ekte Arduino</translation>
    </message>
    <message>
        <source>Open %1 in the Arduino IDE. That program is free, at arduino.cc.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>Åpne %1 i Arduino IDE. Det programmet får du gratis på arduino.cc.</translation>
    </message>
    <message>
        <source>At the top of the IDE, choose the board “%1”. Say yes if the IDE wants to install something for it.</source>
        <extracomment>%1 is the name of a kind of Arduino.</extracomment>
        <translation>Velg kortet «%1» øverst i Arduino IDE. Svar ja hvis programmet vil installere noe til kortet.</translation>
    </message>
    <message>
        <source>Press the round button with the arrow → to upload your program. Then play!</source>
        <translation>Trykk på den runde knappen med pilen → for å laste opp programmet ditt. Så kan du spille!</translation>
    </message>
    <message>
        <source>Does your game show text on the LEDs? Then first install “%1” in the IDE&apos;s Library Manager.</source>
        <extracomment>%1 is the name of a library of code. Library Manager is a part of the Arduino IDE.</extracomment>
        <translation>Viser spillet ditt tekst med LED-lysene? Da må du først installere «%1» fra Library Manager i Arduino IDE.</translation>
    </message>
    <message>
        <source>Play your game in a real terminal</source>
        <translation>Spill spillet ditt i en ekte terminal</translation>
    </message>
    <message>
        <source>At home, install Node.js. It is free, at nodejs.org.</source>
        <translation>Installer Node.js hjemme. Du får det gratis på nodejs.org.</translation>
    </message>
    <message>
        <source>Open a terminal in your folder.</source>
        <translation>Åpne en terminal i mappen din.</translation>
    </message>
    <message>
        <source>Type “%1” and press Enter. Then play!</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>Skriv «%1» og trykk på Enter. Så kan du spille!</translation>
    </message>
    <message>
        <source>Play your game in a real browser</source>
        <translation>Spill spillet ditt i en ekte nettleser</translation>
    </message>
    <message>
        <source>The game opens in your browser. You need no internet to play!</source>
        <translation>Spillet åpner seg i nettleseren. Du trenger ikke internett for å spille!</translation>
    </message>
    <message>
        <source>Connect the buttons, and the piezo with its resistor, as in the lessons. Then plug in the Arduino with its USB cable.</source>
        <translation>Koble til knappene og en piezosummer med motstand, slik som i leksjonene. Koble så til Arduino-kortet med USB-kabelen.</translation>
    </message>
    <message>
        <source>Save as one file…</source>
        <translation>Lagre som én fil…</translation>
    </message>
    <message>
        <source>The folder holds the two packages that your game needs, so you do not have to type “%1”.</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>De to pakkene som spillet ditt trenger, ligger i mappen. Derfor slipper du å skrive «%1».</translation>
    </message>
    <message>
        <source>Press “%1” and choose a place, such as a USB stick. The file %2 holds your whole game.</source>
        <extracomment>%1 is the name of a button, %2 a file name.</extracomment>
        <translation>Trykk på «%1» og velg et sted, for eksempel en minnepinne. Hele spillet ditt ligger i filen %2.</translation>
    </message>
    <message>
        <source>Take the file home, or send it to a friend. Then double-click it.</source>
        <translation>Ta med filen hjem, eller send den til en venn. Dobbeltklikk så på den.</translation>
    </message>
    <message>
        <source>Do you want to go on with the code at home? Save the folder too, and open %1 in it to play.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>Vil du jobbe videre med koden hjemme? Lagre mappen også, og åpne %1 i den for å spille.</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>Steer by tilting</source>
        <translation>Styr ved å vippe</translation>
    </message>
    <message>
        <source>Tip the micro:bit, and the snake slides that way.</source>
        <translation>Vipp på micro:biten, så glir slangen den veien.</translation>
    </message>
    <message>
        <source>Read the acceleration along X and along Y before each move.</source>
        <translation>Les av akselerasjonen langs X og langs Y før hvert trekk.</translation>
    </message>
    <message>
        <source>Go the way that is tilted most. Let small tilts pass.</source>
        <translation>Gå den veien det heller mest. Ikke bry deg om små vipp.</translation>
    </message>
    <message>
        <source>Here, tilt with the arrow keys.</source>
        <translation>Her vipper du med piltastene.</translation>
    </message>
    <message>
        <source>A second player</source>
        <translation>En spiller til</translation>
    </message>
    <message>
        <source>Play against a friend, with a snake each.</source>
        <translation>Spill mot en venn, med hver deres slange.</translation>
    </message>
    <message>
        <source>Give the second snake a place and a direction of its own.</source>
        <translation>Gi den andre slangen sin egen plass og sin egen retning.</translation>
    </message>
    <message>
        <source>Give each player two of the buttons.</source>
        <translation>Gi hver spiller to av knappene.</translation>
    </message>
    <message>
        <source>Let W, A, S and D steer it.</source>
        <translation>La W, A, S og D styre den.</translation>
    </message>
    <message>
        <source>Move both snakes in the same round. What happens when they meet?</source>
        <translation>Flytt begge slangene i samme runde. Hva skjer når de møtes?</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Vegger</translation>
    </message>
    <message>
        <source>Build a maze that the snake must find its way through.</source>
        <translation>Bygg en labyrint som slangen må finne veien gjennom.</translation>
    </message>
    <message>
        <source>Keep the cells of the walls in a list, and draw them.</source>
        <translation>Ha rutene til veggene i en liste, og tegn dem.</translation>
    </message>
    <message>
        <source>Before each move, look whether the next cell is a wall.</source>
        <translation>Se etter om neste rute er en vegg, før hvert trekk.</translation>
    </message>
    <message>
        <source>Make sure that food never lands in a wall.</source>
        <translation>Pass på at maten aldri havner i en vegg.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Nivåer</translation>
    </message>
    <message>
        <source>Make the game harder as the player gets better.</source>
        <translation>Gjør spillet vanskeligere etter hvert som spilleren blir bedre.</translation>
    </message>
    <message>
        <source>Make a variable for the level, and count the meals.</source>
        <translation>Lag en variabel for nivået, og tell matbitene.</translation>
    </message>
    <message>
        <source>After a few meals, go up a level and show it to the player.</source>
        <translation>Gå opp et nivå etter noen matbiter, og vis det til spilleren.</translation>
    </message>
    <message>
        <source>Let the level decide the speed, the colours or the walls.</source>
        <translation>La nivået bestemme farten, fargene eller veggene.</translation>
    </message>
    <message>
        <source>Steer with the mouse</source>
        <translation>Styr med musen</translation>
    </message>
    <message>
        <source>Click or touch where the snake should go. Then it works on a phone too.</source>
        <translation>Klikk eller trykk der slangen skal gå. Da virker spillet på mobilen også.</translation>
    </message>
    <message>
        <source>Listen for clicks, and work out which cell was hit.</source>
        <translation>Lytt etter klikk, og regn ut hvilken rute som ble truffet.</translation>
    </message>
    <message>
        <source>Before each move, turn towards that cell.</source>
        <translation>Sving mot den ruten før hvert trekk.</translation>
    </message>
    <message>
        <source>Your own pictures</source>
        <translation>Dine egne bilder</translation>
    </message>
    <message>
        <source>Let the snake eat something that you have drawn.</source>
        <translation>La slangen spise noe du har tegnet.</translation>
    </message>
    <message>
        <source>Add a picture under “Pictures and sounds”.</source>
        <translation>Legg til et bilde under «Bilder og lyder».</translation>
    </message>
    <message>
        <source>Make an “Image”, and give it the name of the picture.</source>
        <translation>Lag et «Image», og gi det navnet på bildet.</translation>
    </message>
    <message>
        <source>Draw it with “drawImage” where the food is.</source>
        <translation>Tegn det med «drawImage» der maten er.</translation>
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
    <name>Judgement</name>
    <message>
        <source>Look at line %1.</source>
        <extracomment>Follows what a check found wrong. %1 is a line number in the code.</extracomment>
        <translation>Se på linje %1.</translation>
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
    <name>LessonSheet</name>
    <message>
        <source>To fit on two sheets, the handout leaves out the examples.</source>
        <translation>For å få plass på to ark er eksemplene ikke med på elevarket.</translation>
    </message>
    <message>
        <source>To fit on two sheets, the handout has only the tasks.</source>
        <translation>For å få plass på to ark har elevarket bare oppgavene.</translation>
    </message>
    <message>
        <source>To fit on two sheets, the handout has only the names of the steps.</source>
        <translation>For å få plass på to ark har elevarket bare navnene på stegene.</translation>
    </message>
    <message>
        <source>The rest is on your screen.</source>
        <translation>Resten finner du på skjermen.</translation>
    </message>
    <message>
        <source>Press “%1” to save your game. What would you like to add to it next?</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Trykk på «%1» for å lagre spillet ditt. Hva har du lyst til å legge til neste gang?</translation>
    </message>
    <message>
        <source>An example is not the solution: it only shows the idea.</source>
        <translation>Et eksempel er ikke løsningen, det viser bare ideen.</translation>
    </message>
    <message>
        <source>Finished early? Take an extra:</source>
        <extracomment>Followed by the names of extra tasks.</extracomment>
        <translation>Tidlig ferdig? Ta en ekstraoppgave:</translation>
    </message>
    <message>
        <source>Choose your course’s game in the top bar, and change one of its rules. What did you change, and what happened?</source>
        <translation>Velg spillet fra kurset ditt øverst, og endre en av reglene. Hva endret du, og hva skjedde?</translation>
    </message>
</context>
<context>
    <name>Material</name>
    <message>
        <source>Stage %1: %2</source>
        <extracomment>%1 is a number, %2 the stage&apos;s name.</extracomment>
        <translation>Del %1: %2</translation>
    </message>
    <message>
        <source>Extra: %1</source>
        <extracomment>A task for those who finish early; %1 is its name.</extracomment>
        <translation>Ekstra: %1</translation>
    </message>
    <message>
        <source>The whole program after stage %1</source>
        <translation>Hele programmet etter del %1</translation>
    </message>
    <message>
        <source>In the code, a green line with + is new, and a line that is crossed out must go. The numbers show where each line belongs.</source>
        <translation>Grønne kodelinjer med + er nye, og linjer som er strøket over, skal bort. Tallene viser hvor hver linje hører hjemme.</translation>
    </message>
    <message>
        <source>A block with + beside it is new or changed. Three dots stand for blocks that stay as they are.</source>
        <translation>En kloss med + ved siden av er ny eller endret. Tre prikker står for klosser som skal være som før.</translation>
    </message>
    <message>
        <source>The spare piece</source>
        <extracomment>The piece of a puzzle, a line or a block, that does not belong in the program.</extracomment>
        <translation>Biten som er til overs</translation>
    </message>
</context>
<context>
    <name>MediaNotes</name>
    <message>
        <source>The picture “%1” is missing, or cannot be read. Check its name, and that your game has the file.</source>
        <translation>Bildet «%1» mangler, eller kan ikke leses. Se etter at navnet er riktig, og at spillet ditt har filen.</translation>
    </message>
    <message>
        <source>The sound “%1” is missing, or cannot be read. Check its name, and that your game has the file.</source>
        <translation>Lyden «%1» mangler, eller kan ikke leses. Se etter at navnet er riktig, og at spillet ditt har filen.</translation>
    </message>
    <message>
        <source>Your game has no file “%1”. Did you mean “%2”?</source>
        <translation>Spillet ditt har ingen fil som heter «%1». Mente du «%2»?</translation>
    </message>
    <message>
        <source>“%1” is on the internet, and cannot be fetched here. Save the file with your game, and write only its name.</source>
        <translation>«%1» ligger på internett, og kan ikke hentes her. Lagre filen sammen med spillet ditt, og skriv bare navnet på den.</translation>
    </message>
    <message>
        <source>The picture “%1” is missing, or cannot be read. Here you see a crossed box, but a browser stops when it is drawn.</source>
        <translation>Bildet «%1» mangler, eller kan ikke leses. Her ser du en boks med kryss, men en nettleser stopper når bildet skal tegnes.</translation>
    </message>
    <message>
        <source>The picture “%1” had not loaded yet, so nothing was drawn. Draw it in the picture&apos;s %2 function.</source>
        <extracomment>%2 is a word of code.</extracomment>
        <translation>Bildet «%1» var ikke lastet inn ennå, så ingenting ble tegnet. Tegn det i funksjonen %2 som hører til bildet.</translation>
    </message>
    <message>
        <source>A browser plays no sound until the player has pressed a key or clicked. Start “%1” after that.</source>
        <translation>En nettleser spiller ingen lyd før spilleren har trykket på en tast eller klikket. Start «%1» etter det.</translation>
    </message>
    <message>
        <source>%1 cannot go all the way to 0, so a browser stops here. Use a small number, such as %2.</source>
        <extracomment>%1 is the name of a call, %2 a number as it is written in code.</extracomment>
        <translation>%1 kan ikke gå helt ned til 0, så en nettleser stopper her. Bruk et lite tall, for eksempel %2.</translation>
    </message>
</context>
<context>
    <name>MinuteWords</name>
    <message>
        <source>Estimated minutes: %1</source>
        <extracomment>%1 is such as &quot;Watch 4 · Puzzle 6 · Build 9&quot;.</extracomment>
        <translation>Anslått tid i minutter: %1</translation>
    </message>
</context>
<context>
    <name>Modules</name>
    <message>
        <source>The program needs the file %1, which has a mistake in line %2.</source>
        <extracomment>%1 is a file name, %2 a line number.</extracomment>
        <translation>Programmet trenger filen %1, som har en feil i linje %2.</translation>
    </message>
    <message>
        <source>The program needs the file %1, which lies outside its folder. Move it in beside the program.</source>
        <translation>Programmet trenger filen %1, som ligger utenfor mappen. Flytt den inn ved siden av programmet.</translation>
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
    <name>NameList</name>
    <message>
        <source>This is too long to be a list of names.</source>
        <translation>Dette er for langt til å være en navneliste.</translation>
    </message>
    <message numerus="yes">
        <source>The list is too long. A class can have at most %n pupil(s).</source>
        <translation>
            <numerusform>Listen er for lang. En klasse kan ha høyst %n elev.</numerusform>
            <numerusform>Listen er for lang. En klasse kan ha høyst %n elever.</numerusform>
        </translation>
    </message>
    <message>
        <source>No names were found. Put one name on each line.</source>
        <translation>Fant ingen navn. Skriv ett navn på hver linje.</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet. Save it as CSV, or copy the names and paste them here.</source>
        <translation>%1 er et regneark. Lagre det som CSV, eller kopier navnene og lim dem inn her.</translation>
    </message>
</context>
<context>
    <name>Naming</name>
    <message>
        <source>A name must begin with a letter.</source>
        <translation>Et navn må begynne med en bokstav.</translation>
    </message>
    <message>
        <source>A name can have only letters and digits.</source>
        <translation>Et navn kan bare ha bokstaver og sifre.</translation>
    </message>
    <message>
        <source>The micro:bit already uses “%1”. Choose another name.</source>
        <translation>Navnet «%1» brukes allerede av micro:bit-en. Velg et annet navn.</translation>
    </message>
    <message>
        <source>Your program already has a “%1”. Choose another name.</source>
        <translation>Programmet ditt har allerede noe som heter «%1». Velg et annet navn.</translation>
    </message>
</context>
<context>
    <name>OpenInBrowser</name>
    <message>
        <source>Open in the browser now</source>
        <translation>Åpne i nettleseren nå</translation>
    </message>
    <message>
        <source>No browser could be started. Save the game as a file, and open that yourself.</source>
        <translation>Ingen nettleser kunne startes. Lagre spillet som en fil, og åpne den selv.</translation>
    </message>
</context>
<context>
    <name>OwnCourses</name>
    <message>
        <source>An id has up to 60 small letters from a to z, digits and hyphens.</source>
        <translation>En ID kan ha opptil 60 tegn: små bokstaver fra a til z, sifre og bindestreker.</translation>
    </message>
    <message>
        <source>Another course has the id “%1”.</source>
        <translation>Et annet kurs har allerede ID «%1».</translation>
    </message>
</context>
<context>
    <name>OwnGames</name>
    <message>
        <source>This game was made with a newer Snake School, and cannot be used here.</source>
        <translation>Dette spillet er laget med en nyere Snake School og kan ikke brukes her.</translation>
    </message>
    <message>
        <source>My game</source>
        <extracomment>The name of a new game, until the pupil gives it one.</extracomment>
        <translation>Spillet mitt</translation>
    </message>
    <message>
        <source>There is room for %1 games, and you have that many. Delete one from the bin first.</source>
        <translation>Det er plass til %1 spill, og så mange har du. Slett ett fra papirkurven først.</translation>
    </message>
    <message>
        <source>Some of the game’s pictures or sounds have not come to this computer yet. Try again in a moment.</source>
        <translation>Noen av bildene eller lydene i spillet har ikke kommet til denne maskinen ennå. Prøv igjen om litt.</translation>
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
    <name>PageNotes</name>
    <message>
        <source>A browser&apos;s window already uses the name “%1”, so this will go wrong in a browser. Choose another name.</source>
        <translation>Nettleservinduet bruker allerede navnet «%1», så dette går galt i en nettleser. Velg et annet navn.</translation>
    </message>
    <message>
        <source>The page has no element “%1”. Did you mean “%2”?</source>
        <translation>Siden har ikke noe element «%1». Mente du «%2»?</translation>
    </message>
    <message>
        <source>The page has no element “%1”. Check the name, or add the element to the page.</source>
        <translation>Siden har ikke noe element «%1». Sjekk navnet, eller legg elementet til på siden.</translation>
    </message>
    <message>
        <source>The script runs before the page has got to “%1”. Move the script below that element.</source>
        <translation>Koden kjører før siden har kommet til «%1». Flytt koden ned under det elementet.</translation>
    </message>
    <message>
        <source>The page needs the file “%1”, which is missing. Open the page from the folder that has the file, or paste the file&apos;s text into the page.</source>
        <translation>Siden trenger filen «%1», men den mangler. Åpne siden fra mappen der filen ligger, eller lim teksten fra filen inn i siden.</translation>
    </message>
    <message>
        <source>The page uses jQuery without loading it, so a browser stops here. Put this above your script: %1</source>
        <extracomment>%1 is a line of HTML.</extracomment>
        <translation>Siden bruker jQuery uten å laste det inn, så en nettleser stopper her. Sett dette over koden din: %1</translation>
    </message>
    <message>
        <source>In a browser, the keys do not reach %1. Listen for them on “%2” instead.</source>
        <extracomment>%1 is an HTML tag, %2 a word of code.</extracomment>
        <translation>I en nettleser kommer ikke tastetrykkene fram til %1. Lytt etter dem på «%2» i stedet.</translation>
    </message>
    <message>
        <source>%1 does not work here, so the page goes on without it.</source>
        <extracomment>%1 is an HTML tag.</extracomment>
        <translation>%1 virker ikke her, så siden fortsetter uten.</translation>
    </message>
    <message>
        <source>The game wants to open “%1”, but only one page can be shown here.</source>
        <translation>Spillet vil åpne «%1», men her kan bare én side vises.</translation>
    </message>
    <message>
        <source>The page has nothing to show. Give an element a text, or a size and a colour.</source>
        <translation>Siden har ingenting å vise. Gi et element en tekst, eller en størrelse og en farge.</translation>
    </message>
</context>
<context>
    <name>PageWriter</name>
    <message>
        <source>The pages could not be printed. Check the printer, and try again.</source>
        <translation>Sidene kunne ikke skrives ut. Sjekk skriveren, og prøv igjen.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Side %1 av %2</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>Title</source>
        <translation>Tittel</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Tekst i leksjonen</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Oppgaven din</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prøv selv</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>På ordentlig</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sjekkes ikke</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>Hva tror du?</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>Et siste spørsmål</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Riktig svar</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Galt svar</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Forklaring</translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Dette kan du si</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Vanlige feil</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Svar</translation>
    </message>
</context>
<context>
    <name>Pickers</name>
    <message>
        <source>Pitch in Hz</source>
        <translation>Tonehøyde i Hz</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN needs from %1 to %2 digits or letters.</source>
        <translation>En PIN-kode må ha fra %1 til %2 sifre eller bokstaver.</translation>
    </message>
    <message>
        <source>The PIN could not be set (%1).</source>
        <translation>PIN-koden kunne ikke lagres (%1).</translation>
    </message>
</context>
<context>
    <name>PinFields</name>
    <message>
        <source>The teacher’s PIN</source>
        <translation>Lærerens PIN-kode</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>En gang til</translation>
    </message>
    <message>
        <source>It keeps pupils out of the teacher’s pages. Choose one that you use nowhere else.</source>
        <translation>Den holder elevene ute fra lærersidene. Velg en du ikke bruker noe annet sted.</translation>
    </message>
    <message>
        <source>The two PINs are not the same.</source>
        <translation>De to kodene er ikke like.</translation>
    </message>
</context>
<context>
    <name>PlanWriter</name>
    <message>
        <source>Pupils watch and solve puzzles, with hardly any typing. Quick pairs take the extras.</source>
        <translation>Elevene ser på og løser puslespill, nesten uten å skrive. Raske par tar ekstraoppgavene.</translation>
    </message>
    <message>
        <source>Pupils type their own game and take it home. A pair that falls behind catches up with puzzles.</source>
        <translation>Elevene skriver sitt eget spill og tar det med hjem. Par som blir hengende etter, tar igjen de andre med puslespill.</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <extracomment>A school period of 45 minutes.</extracomment>
        <translation>Time %1</translation>
    </message>
    <message>
        <source>Time is short: show some steps on the projector.</source>
        <translation>Tiden er knapp: Vis noen av stegene på projektoren.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutter</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Hva</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Hvordan</translation>
    </message>
    <message>
        <source>Start up</source>
        <translation>Oppstart</translation>
    </message>
    <message>
        <source>Pairs open their work, and say what they built last time.</source>
        <translation>Parene åpner arbeidet sitt og forteller hva de laget sist.</translation>
    </message>
    <message>
        <source>Agree together on what the game must do.</source>
        <translation>Bli enige om hva spillet skal gjøre.</translation>
    </message>
    <message>
        <source>Catch up, or extras</source>
        <translation>Ta igjen, eller ekstraoppgaver</translation>
    </message>
    <message>
        <source>Own ideas</source>
        <translation>Egne ideer</translation>
    </message>
    <message>
        <source>Pairs save their game, and run it outside Snake School.</source>
        <translation>Parene lagrer spillet sitt og kjører det utenfor Snake School.</translation>
    </message>
    <message>
        <source>Pack up</source>
        <translation>Avslutning</translation>
    </message>
    <message>
        <source>One pair shows their game. Work is saved by itself.</source>
        <translation>Ett par viser fram spillet sitt. Arbeidet lagres automatisk.</translation>
    </message>
    <message>
        <source>Taster: one lesson</source>
        <extracomment>A plan for a single school period, to try programming.</extracomment>
        <translation>Smakebit: én time</translation>
    </message>
    <message>
        <source>Whole course: %1</source>
        <extracomment>The name of a plan. %1 is Puzzle or Build.</extracomment>
        <translation>Hele kurset: %1</translation>
    </message>
    <message>
        <source>This plan takes %1 × 45 minutes.</source>
        <extracomment>%1 is a number of lessons.</extracomment>
        <translation>Denne planen tar %1 × 45 minutter.</translation>
    </message>
    <message>
        <source>Pupils begin the course, and then play the finished game.</source>
        <translation>Elevene begynner på kurset, og spiller så det ferdige spillet.</translation>
    </message>
    <message>
        <source>There is time for %1 of the %2 steps; the others are skipped.</source>
        <extracomment>%1 and %2 are numbers of steps.</extracomment>
        <translation>Det er tid til %1 av de %2 stegene. Resten hopper dere over.</translation>
    </message>
    <message>
        <source>Only quick pairs have time for “%1”.</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Bare raske par rekker «%1».</translation>
    </message>
    <message>
        <source>Leave out the requirements at the start.</source>
        <translation>Hopp over kravene i starten.</translation>
    </message>
    <message>
        <source>The times are estimates, and have not been tried with a class. They assume pairs who read %1 words and type %2 characters a minute, and answer each question. Long explanations of your own come on top.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Tidene er anslag og er ikke prøvd ut i en klasse. De forutsetter par som leser %1 ord og skriver %2 tegn i minuttet, og som svarer på alle spørsmålene. Lengre forklaringer fra deg kommer i tillegg.</translation>
    </message>
    <message>
        <source>Where the course gives a step&apos;s minutes, those are used.</source>
        <translation>Der kurset oppgir minutter for et steg, brukes de.</translation>
    </message>
    <message>
        <source>Bring the boards, if you have some.</source>
        <translation>Ta med kortene, hvis du har noen.</translation>
    </message>
    <message>
        <source>Slower pairs catch up. The others experiment with the code.</source>
        <translation>Par som trenger mer tid, tar igjen de andre. Resten eksperimenterer med koden.</translation>
    </message>
    <message>
        <source>Pairs put their game on a real board and play it. With no boards, they catch up or take extras.</source>
        <translation>Parene legger spillet sitt på et ekte kort og spiller det. Uten kort tar de igjen de andre eller gjør ekstraoppgaver.</translation>
    </message>
    <message>
        <source>Pairs save their game, and put it on a real board if there is one.</source>
        <translation>Parene lagrer spillet sitt og legger det på et ekte kort, hvis de har et.</translation>
    </message>
    <message>
        <source>Diploma</source>
        <translation>Diplom</translation>
    </message>
    <message>
        <source>Pairs get their diplomas, and play each other&apos;s games.</source>
        <translation>Parene får diplomene sine og prøver hverandres spill.</translation>
    </message>
    <message>
        <source>How it goes on</source>
        <translation>Veien videre</translation>
    </message>
    <message>
        <source>On the projector, run the last step of each stage that is left.</source>
        <translation>Kjør det siste steget i hver del som er igjen, på projektoren.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Fritt spill</translation>
    </message>
    <message>
        <source>Print this lesson</source>
        <extracomment>A link under the heading of a school period of 45 minutes.</extracomment>
        <translation>Skriv ut denne timen</translation>
    </message>
    <message>
        <source>Pupils build their own game from blocks and take it home. A pair that falls behind catches up with puzzles.</source>
        <translation>Elevene bygger sitt eget spill av klosser og tar det med hjem. Par som blir hengende etter, tar igjen de andre med puslespill.</translation>
    </message>
    <message>
        <source>Show the finished game: in Free play, choose the course’s game in the top bar. Pairs enter their names and open the course.</source>
        <translation>Vis det ferdige spillet: Velg kursets spill øverst i Fritt spill. Parene skriver inn navnene sine og åpner kurset.</translation>
    </message>
    <message>
        <source>Pairs choose the course’s game in the top bar, play it, and change its size, walls and speed.</source>
        <translation>Parene velger kursets spill øverst, spiller det og endrer størrelsen, veggene og farten.</translation>
    </message>
</context>
<context>
    <name>PupilReport</name>
    <message>
        <source>Giving a computer exact instructions, and naming a place on the screen with numbers.</source>
        <translation>Å gi en datamaskin nøyaktige instruksjoner, og å angi et sted på skjermen med tall.</translation>
    </message>
    <message>
        <source>Making a program remember things and repeat its steps, so that a picture moves.</source>
        <translation>Å få et program til å huske ting og gjenta seg, slik at et bilde beveger seg.</translation>
    </message>
    <message>
        <source>Making a program respond when a key or a button is pressed.</source>
        <translation>Å få et program til å reagere når noen trykker på en tast eller en knapp.</translation>
    </message>
    <message>
        <source>Letting a program decide: if this happens, the game ends.</source>
        <translation>Å la et program ta et valg: Hvis dette skjer, er spillet slutt.</translation>
    </message>
    <message>
        <source>Adding sound at the right moments in a program that already works.</source>
        <translation>Å legge inn lyd på de riktige stedene i et program som allerede virker.</translation>
    </message>
    <message>
        <source>Using chance, and checking whether two things are in the same place.</source>
        <translation>Å bruke tilfeldige tall, og å undersøke om to ting er på samme sted.</translation>
    </message>
    <message>
        <source>Changing a number while the game runs, so that it gets harder.</source>
        <translation>Å endre et tall mens spillet går, slik at det blir vanskeligere.</translation>
    </message>
    <message>
        <source>Steps solved without hints: %1 of %2</source>
        <translation>Steg løst uten hint: %1 av %2</translation>
    </message>
    <message>
        <source>Steps solved with hints: %1 of %2</source>
        <translation>Steg løst med hint: %1 av %2</translation>
    </message>
    <message>
        <source>Steps watched or shown: %1 of %2</source>
        <translation>Steg sett på eller vist: %1 av %2</translation>
    </message>
    <message>
        <source>Of those solved, as puzzles: %1</source>
        <translation>Av de løste, som puslespill: %1</translation>
    </message>
    <message>
        <source>Extra tasks solved: %1</source>
        <translation>Ekstraoppgaver løst: %1</translation>
    </message>
    <message>
        <source>Partly or wholly with a partner.</source>
        <translation>Helt eller delvis sammen med en partner.</translation>
    </message>
    <message>
        <source>This program passed the check of the step “%1” in the stage “%2”.</source>
        <extracomment>%1 is the name of a step, %2 of a stage.</extracomment>
        <translation>Dette programmet besto sjekken i steget «%1» i delen «%2».</translation>
    </message>
    <message>
        <source>It is the lesson&apos;s code, put together as a puzzle: the task was to fill gaps and to put given lines in order.</source>
        <translation>Det er koden fra leksjonen, satt sammen som et puslespill: Oppgaven var å fylle inn det som manglet, og sette ferdige linjer i riktig rekkefølge.</translation>
    </message>
    <message>
        <source>Not finished yet.</source>
        <translation>Ikke ferdig ennå.</translation>
    </message>
    <message>
        <source>No work in this course has been saved yet.</source>
        <translation>Det er ikke lagret noe arbeid i dette kurset ennå.</translation>
    </message>
    <message>
        <source>The lesson&apos;s code, as a puzzle</source>
        <translation>Leksjonens kode, som puslespill</translation>
    </message>
    <message>
        <source>No program of the pupil&apos;s own has passed a check yet, so none is shown here.</source>
        <translation>Ingen av elevens egne programmer har bestått en sjekk ennå, så det vises ikke noe program her.</translation>
    </message>
    <message>
        <source>Some work was shared with a partner, so parts of the program may be the partner&apos;s.</source>
        <translation>Noe av arbeidet ble delt med en partner, så partneren kan ha laget deler av programmet.</translation>
    </message>
    <message>
        <source>Classmates&apos; names are replaced by ___.</source>
        <translation>Navn på medelever er byttet ut med ___.</translation>
    </message>
    <message>
        <source>It follows the lessons, and may contain code that they supplied.</source>
        <translation>Det følger leksjonene, og kan inneholde ferdig kode fra dem.</translation>
    </message>
    <message>
        <source>Steps up to here that the pupil built: %1.</source>
        <translation>Steg fram til hit som eleven har bygd: %1.</translation>
    </message>
    <message>
        <source>Solved as puzzles: %1.</source>
        <translation>Løst som puslespill: %1.</translation>
    </message>
    <message>
        <source>Watched or shown: %1.</source>
        <translation>Sett på eller vist: %1.</translation>
    </message>
    <message>
        <source>Not done: %1.</source>
        <translation>Ikke gjort: %1.</translation>
    </message>
    <message>
        <source>In this course, pupils learn to program by making the game Snake in small steps. A step is watched, solved as a puzzle of given lines, or built by the pupil.</source>
        <translation>I dette kurset lærer elevene å programmere ved å lage spillet Snake i små steg. Eleven kan se på et steg, løse det som et puslespill med ferdige linjer, eller bygge det selv.</translation>
    </message>
    <message>
        <source>Steps done so far: %1.</source>
        <translation>Steg gjort så langt: %1.</translation>
    </message>
    <message>
        <source>Stages finished: %1 of %2.</source>
        <translation>Fullførte deler: %1 av %2.</translation>
    </message>
    <message>
        <source>Stages in progress: %1.</source>
        <translation>Påbegynte deler: %1.</translation>
    </message>
    <message>
        <source>The saved programs are mixed with a partner&apos;s, and it is not known which are the pupil&apos;s own, so none is shown here.</source>
        <translation>De lagrede programmene er blandet med en partners, og det er ikke kjent hvilke som er elevens egne, så det vises ikke noe program her.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>The teacher&apos;s comment</source>
        <translation>Lærerens kommentar</translation>
    </message>
    <message>
        <source>Levels: %1</source>
        <extracomment>%1 is a list of three levels.</extracomment>
        <translation>Nivåer: %1</translation>
    </message>
    <message>
        <source>The teacher&apos;s assessment</source>
        <translation>Lærerens vurdering</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivå</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Hva det betyr</translation>
    </message>
    <message>
        <source>Learning, stage by stage</source>
        <translation>Læring, del for del</translation>
    </message>
    <message>
        <source>What it teaches</source>
        <translation>Hva man lærer</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Hvordan det gikk</translation>
    </message>
    <message>
        <source>The game in pictures</source>
        <translation>Spillet i bilder</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Programmet</translation>
    </message>
    <message>
        <source>The program is too long to print whole. This is its beginning.</source>
        <translation>Programmet er for langt til å skrives ut i sin helhet. Dette er begynnelsen.</translation>
    </message>
</context>
<context>
    <name>PuzzleHint</name>
    <message>
        <source>This line does not belong. Leave it out:</source>
        <translation>Denne linjen hører ikke til. La den ligge:</translation>
    </message>
    <message>
        <source>Put this in the gap at line %1:</source>
        <translation>Legg denne på den tomme plassen på linje %1:</translation>
    </message>
    <message>
        <source>This block does not belong. Leave it out:</source>
        <translation>Denne klossen hører ikke hjemme her. La den ligge:</translation>
    </message>
    <message>
        <source>Put this block in the marked gap:</source>
        <translation>Legg denne klossen på den markerte plassen:</translation>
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
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Se i:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Fil&amp;navn:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Filtype:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Åpne</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lagre</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Fram</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Opp én mappe</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Lag ny mappe</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Ny mappe</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Vis som liste</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Vis detaljer</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 finnes allerede.
Vil du erstatte filen?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Fant ikke filen.
Sjekk om filnavnet er riktig.</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Mappe:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Mapper</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Velg</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Alle filer (*)</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Datamaskin</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Størrelse</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Sist endret</translation>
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
    <name>QLineEdit</name>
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
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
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
        <translation>&amp;Nei</translation>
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
    <name>Reference</name>
    <message>
        <source>Switches all the LEDs off.</source>
        <translation>Slukker alle LED-lysene.</translation>
    </message>
    <message>
        <source>Calls a function again and again.</source>
        <translation>Kaller en funksjon om og om igjen.</translation>
    </message>
    <message>
        <source>Waits. 1000 milliseconds are one second.</source>
        <translation>Venter. 1000 millisekunder er ett sekund.</translation>
    </message>
    <message>
        <source>Shows a picture, and waits a moment.</source>
        <translation>Viser et bilde og venter litt.</translation>
    </message>
    <message>
        <source>Shows a number on the LEDs.</source>
        <translation>Viser et tall med LED-lysene.</translation>
    </message>
    <message>
        <source>Scrolls a text across the LEDs.</source>
        <translation>Ruller en tekst over LED-lysene.</translation>
    </message>
    <message>
        <source>Switches one LED on.</source>
        <translation>Tenner ett LED-lys.</translation>
    </message>
    <message>
        <source>Switches one LED off.</source>
        <translation>Slukker ett LED-lys.</translation>
    </message>
    <message>
        <source>Switches an LED on if it is off, and off if it is on.</source>
        <translation>Tenner et LED-lys hvis det er slukket, og slukker det hvis det er tent.</translation>
    </message>
    <message>
        <source>Tells whether an LED is on.</source>
        <translation>Forteller om et LED-lys er tent.</translation>
    </message>
    <message>
        <source>Lights one LED, from 0 (off) to 255 (brightest).</source>
        <translation>Tenner ett LED-lys, med styrke fra 0 (slukket) til 255 (sterkest).</translation>
    </message>
    <message>
        <source>Calls a function each time a button is pressed.</source>
        <translation>Kaller en funksjon hver gang noen trykker på en knapp.</translation>
    </message>
    <message>
        <source>Tells whether a button is down right now.</source>
        <translation>Forteller om en knapp holdes inne akkurat nå.</translation>
    </message>
    <message>
        <source>The milliseconds since the program started.</source>
        <translation>Antall millisekunder siden programmet startet.</translation>
    </message>
    <message>
        <source>Plays a tone or a tune.</source>
        <translation>Spiller en tone eller en melodi.</translation>
    </message>
    <message>
        <source>Makes a tone that can be played.</source>
        <translation>Lager en tone som kan spilles.</translation>
    </message>
    <message>
        <source>Picks a ready-made tune that can be played.</source>
        <translation>Velger en ferdig melodi som kan spilles.</translation>
    </message>
    <message>
        <source>Plays one tone, and waits until it ends.</source>
        <translation>Spiller én tone og venter til den er ferdig.</translation>
    </message>
    <message>
        <source>Makes everything quiet.</source>
        <translation>Stopper all lyd.</translation>
    </message>
    <message>
        <source>A random whole number. It can also be the lowest or the highest.</source>
        <translation>Et tilfeldig heltall. Både det minste og det største tallet kan bli trukket.</translation>
    </message>
    <message>
        <source>A number without its minus sign.</source>
        <translation>Et tall uten minustegnet.</translation>
    </message>
    <message>
        <source>The bigger of two numbers.</source>
        <translation>Det største av to tall.</translation>
    </message>
    <message>
        <source>The smaller of two numbers.</source>
        <translation>Det minste av to tall.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>Det nærmeste hele tallet.</translation>
    </message>
    <message>
        <source>Writes a value under the playfield.</source>
        <translation>Skriver en verdi under spillebrettet.</translation>
    </message>
    <message>
        <source>How many things are in the list.</source>
        <translation>Hvor mange ting det er i listen.</translation>
    </message>
    <message>
        <source>Puts something at the front of the list.</source>
        <translation>Legger til noe først i listen.</translation>
    </message>
    <message>
        <source>Puts something at the end of the list.</source>
        <translation>Legger til noe sist i listen.</translation>
    </message>
    <message>
        <source>Removes the first thing in the list.</source>
        <translation>Fjerner det som står først i listen.</translation>
    </message>
    <message>
        <source>Removes the last thing in the list.</source>
        <translation>Fjerner det som står sist i listen.</translation>
    </message>
    <message>
        <source>Where something is in the list, or -1 if it is not there.</source>
        <translation>Hvor noe står i listen, eller -1 hvis det ikke er der.</translation>
    </message>
    <message>
        <source>Rounds a number down.</source>
        <translation>Runder et tall ned.</translation>
    </message>
    <message>
        <source>A random number from 0 up to, but never, 1.</source>
        <translation>Et tilfeldig tall fra 0 og opp mot 1, men aldri 1.</translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1, by the sign of a number.</source>
        <translation>Gir -1, 0 eller 1, alt etter fortegnet til tallet.</translation>
    </message>
    <message>
        <source>Reads a whole number from a text.</source>
        <translation>Leser et heltall fra en tekst.</translation>
    </message>
    <message>
        <source>Calls a function once, after a wait.</source>
        <translation>Kaller en funksjon én gang, etter en ventetid.</translation>
    </message>
    <message>
        <source>Stops a timer.</source>
        <translation>Stopper en tidtaker.</translation>
    </message>
    <message>
        <source>Tells whether something is in the list.</source>
        <translation>Forteller om noe finnes i listen.</translation>
    </message>
    <message>
        <source>A copy of the list, or of a part of it.</source>
        <translation>En kopi av listen, eller av en del av den.</translation>
    </message>
    <message>
        <source>Removes things from the list.</source>
        <translation>Fjerner ting fra listen.</translation>
    </message>
    <message>
        <source>Cuts a text into a list of pieces.</source>
        <translation>Deler en tekst opp i en liste med biter.</translation>
    </message>
    <message>
        <source>Fetches a package that others have written.</source>
        <translation>Henter en pakke som andre har skrevet.</translation>
    </message>
    <message>
        <source>Makes a cursor that you can move and colour.</source>
        <translation>Lager en markør som du kan flytte og gi farge.</translation>
    </message>
    <message>
        <source>Makes the terminal tell you about each key.</source>
        <translation>Får terminalen til å si fra om hvert tastetrykk.</translation>
    </message>
    <message>
        <source>Moves the cursor. The top left corner is 1, 1.</source>
        <translation>Flytter markøren. Hjørnet øverst til venstre er 1, 1.</translation>
    </message>
    <message>
        <source>Writes a text where the cursor is.</source>
        <translation>Skriver en tekst der markøren står.</translation>
    </message>
    <message>
        <source>Hides the cursor.</source>
        <translation>Skjuler markøren.</translation>
    </message>
    <message>
        <source>Shows the cursor again.</source>
        <translation>Viser markøren igjen.</translation>
    </message>
    <message>
        <source>Rings the bell.</source>
        <translation>Ringer med bjellen.</translation>
    </message>
    <message>
        <source>Sets the background colour of what is written next.</source>
        <translation>Velger bakgrunnsfarge for det som skrives etterpå.</translation>
    </message>
    <message>
        <source>Goes back to the usual background.</source>
        <translation>Går tilbake til vanlig bakgrunn.</translation>
    </message>
    <message>
        <source>Empties the terminal.</source>
        <translation>Tømmer terminalen.</translation>
    </message>
    <message>
        <source>Ends the program.</source>
        <translation>Avslutter programmet.</translation>
    </message>
    <message>
        <source>Calls a function each time a key is pressed.</source>
        <translation>Kaller en funksjon hver gang noen trykker på en tast.</translation>
    </message>
    <message>
        <source>Passes keys on at once, without waiting for Enter.</source>
        <translation>Sender tastetrykk videre med en gang, uten å vente på Enter.</translation>
    </message>
    <message>
        <source>Finds a part of the page by its id.</source>
        <translation>Finner den delen av siden som har en bestemt ID.</translation>
    </message>
    <message>
        <source>Makes a volume control.</source>
        <translation>Lager en volumkontroll.</translation>
    </message>
    <message>
        <source>Switches sound on. A browser allows it after a key press.</source>
        <translation>Slår på lyden. Nettleseren tillater det etter et tastetrykk.</translation>
    </message>
    <message>
        <source>Sends the sound on, as through a cable.</source>
        <translation>Sender lyden videre, som gjennom en ledning.</translation>
    </message>
    <message>
        <source>Starts the tone.</source>
        <translation>Starter tonen.</translation>
    </message>
    <message>
        <source>Stops the tone at that time.</source>
        <translation>Stopper tonen på det tidspunktet du oppgir.</translation>
    </message>
    <message>
        <source>Gives you the pen that draws on the canvas.</source>
        <translation>Gir deg pennen som tegner på lerretet.</translation>
    </message>
    <message>
        <source>The colour that the pen fills with.</source>
        <translation>Fargen som pennen fyller med.</translation>
    </message>
    <message>
        <source>Paints a rectangle. It is measured in pixels.</source>
        <translation>Maler et rektangel. Målene er i piksler.</translation>
    </message>
    <message>
        <source>Rubs out a rectangle.</source>
        <translation>Visker ut et rektangel.</translation>
    </message>
    <message>
        <source>Paints a text.</source>
        <translation>Maler en tekst.</translation>
    </message>
    <message>
        <source>Changes how a part of the page looks.</source>
        <translation>Endrer hvordan en del av siden ser ut.</translation>
    </message>
    <message>
        <source>Changes the text in a part of the page.</source>
        <translation>Endrer teksten i en del av siden.</translation>
    </message>
    <message>
        <source>Starts the LED matrix. Nothing shows before this.</source>
        <translation>Starter LED-matrisen. Ingenting vises før dette er gjort.</translation>
    </message>
    <message>
        <source>Shows an array on the LEDs.</source>
        <translation>Viser en liste med LED-lysene.</translation>
    </message>
    <message>
        <source>Picks the size of the letters.</source>
        <translation>Velger størrelsen på bokstavene.</translation>
    </message>
    <message>
        <source>Sets the delay between two moves of a scrolling text.</source>
        <translation>Velger ventetiden mellom hver gang en rullende tekst flytter seg.</translation>
    </message>
    <message>
        <source>Begins a text on the LEDs.</source>
        <translation>Begynner på en tekst på LED-lysene.</translation>
    </message>
    <message>
        <source>Adds something to the text.</source>
        <translation>Legger til noe i teksten.</translation>
    </message>
    <message>
        <source>Says what a pin is used for.</source>
        <translation>Sier hva en pinne skal brukes til.</translation>
    </message>
    <message>
        <source>Reads a pin. A pressed button gives LOW.</source>
        <translation>Leser av en pinne. En knapp som er trykket inn, gir LOW.</translation>
    </message>
    <message>
        <source>Starts a tone, and does not wait for it.</source>
        <translation>Starter en tone, og venter ikke til den er ferdig.</translation>
    </message>
    <message>
        <source>A random whole number from 0 up to, but never, the limit.</source>
        <translation>Et tilfeldig heltall fra 0 og opp mot grensen, men aldri grensen selv.</translation>
    </message>
    <message>
        <source>Opens the line to the computer.</source>
        <translation>Åpner forbindelsen til datamaskinen.</translation>
    </message>
    <message>
        <source>The names of the buttons.</source>
        <translation>Navnene på knappene.</translation>
    </message>
    <message>
        <source>The names of the ready-made pictures.</source>
        <translation>Navnene på de ferdige bildene.</translation>
    </message>
    <message>
        <source>The names of the ready-made tunes.</source>
        <translation>Navnene på de ferdige melodiene.</translation>
    </message>
    <message>
        <source>The names of the notes.</source>
        <translation>Navnene på notene.</translation>
    </message>
    <message>
        <source>Says whether the program waits until the sound ends.</source>
        <translation>Sier om programmet venter til lyden er ferdig.</translation>
    </message>
    <message>
        <source>Calls a function once for each thing in the list.</source>
        <translation>Kaller en funksjon én gang for hver ting i listen.</translation>
    </message>
    <message>
        <source>Stands for something that is finished later. You can wait for it.</source>
        <translation>Står for noe som blir ferdig senere. Du kan vente på det.</translation>
    </message>
    <message>
        <source>Holds the background colours. You pick one by its name.</source>
        <translation>Inneholder bakgrunnsfargene. Du velger en farge ved å skrive navnet.</translation>
    </message>
    <message>
        <source>Writes a line in the terminal.</source>
        <translation>Skriver en linje i terminalen.</translation>
    </message>
    <message>
        <source>The way in: what is typed in the terminal.</source>
        <translation>Veien inn: det som tastes i terminalen.</translation>
    </message>
    <message>
        <source>The way out: what is written in the terminal.</source>
        <translation>Veien ut: det som skrives i terminalen.</translation>
    </message>
    <message>
        <source>The name of the key that was pressed.</source>
        <translation>Navnet på tasten som ble trykket.</translation>
    </message>
    <message>
        <source>The text in a part of the page.</source>
        <translation>Teksten i en del av siden.</translation>
    </message>
    <message>
        <source>Makes the sound system that tones are played on.</source>
        <translation>Lager lydanlegget som tonene spilles på.</translation>
    </message>
    <message>
        <source>The sound system&apos;s clock, in seconds.</source>
        <translation>Klokken til lydanlegget, i sekunder.</translation>
    </message>
    <message>
        <source>The loudspeaker.</source>
        <translation>Høyttaleren.</translation>
    </message>
    <message>
        <source>How high the tone is. A bigger number is higher.</source>
        <translation>Hvor lys tonen er. Et større tall gir lysere tone.</translation>
    </message>
    <message>
        <source>How loud it is on a real page, from 0 (silent) to 1.</source>
        <translation>Hvor sterk lyden er på en ekte side, fra 0 (stille) til 1.</translation>
    </message>
    <message>
        <source>How far the micro:bit leans: 0 is flat, and 1023 is on its edge.</source>
        <translation>Hvor mye micro:bit-en heller: 0 er flatt, og 1023 er på høykant.</translation>
    </message>
    <message>
        <source>How far the micro:bit leans, in degrees.</source>
        <translation>Hvor mye micro:bit-en heller, i grader.</translation>
    </message>
    <message>
        <source>Calls a function each time the micro:bit is moved so.</source>
        <translation>Kaller en funksjon hver gang micro:bit-en beveges slik.</translation>
    </message>
    <message>
        <source>How light it is, from 0 (dark) to 255.</source>
        <translation>Hvor lyst det er, fra 0 (mørkt) til 255.</translation>
    </message>
    <message>
        <source>How warm the micro:bit is, in degrees Celsius.</source>
        <translation>Hvor varm micro:bit-en er, i grader celsius.</translation>
    </message>
    <message>
        <source>Where the micro:bit points: 0 is north, and 90 is east.</source>
        <translation>Hvor micro:bit-en peker: 0 er nord, og 90 er øst.</translation>
    </message>
    <message>
        <source>How strongly the micro:bit feels a magnet.</source>
        <translation>Hvor sterkt micro:bit-en merker en magnet.</translation>
    </message>
    <message>
        <source>How loud it is, from 0 (silent) to 255.</source>
        <translation>Hvor sterk lyden er, fra 0 (stille) til 255.</translation>
    </message>
    <message>
        <source>Calls a function each time it gets loud, or quiet.</source>
        <translation>Kaller en funksjon hver gang lyden blir sterk, eller svak.</translation>
    </message>
    <message>
        <source>Picks a ready-made sound that can be played.</source>
        <translation>Velger en ferdig lyd som kan spilles.</translation>
    </message>
    <message>
        <source>Makes a sound that glides from one tone to another.</source>
        <translation>Lager en lyd som glir fra én tone til en annen.</translation>
    </message>
    <message>
        <source>Calls a function when a tune begins, goes on or ends.</source>
        <translation>Kaller en funksjon når en melodi starter, går videre eller slutter.</translation>
    </message>
    <message>
        <source>Waits. 1000 microseconds are one millisecond.</source>
        <translation>Venter. 1000 mikrosekunder er ett millisekund.</translation>
    </message>
    <message>
        <source>Tells whether a pin is on (1) or off (0).</source>
        <translation>Forteller om en pinne er på (1) eller av (0).</translation>
    </message>
    <message>
        <source>Switches a pin on (1) or off (0).</source>
        <translation>Slår en pinne på (1) eller av (0).</translation>
    </message>
    <message>
        <source>Measures a pin, from 0 (off) to 1023.</source>
        <translation>Måler en pinne, fra 0 (av) til 1023.</translation>
    </message>
    <message>
        <source>Switches a pin partly on, from 0 (off) to 1023.</source>
        <translation>Slår en pinne delvis på, fra 0 (av) til 1023.</translation>
    </message>
    <message>
        <source>Picks a group. Only those in one group hear each other.</source>
        <translation>Velger en gruppe. Bare de som er i samme gruppe, hører hverandre.</translation>
    </message>
    <message>
        <source>Sends a number by radio.</source>
        <translation>Sender et tall med radio.</translation>
    </message>
    <message>
        <source>Sends a short text by radio.</source>
        <translation>Sender en kort tekst med radio.</translation>
    </message>
    <message>
        <source>Calls a function each time a number comes by radio.</source>
        <translation>Kaller en funksjon hver gang det kommer et tall med radio.</translation>
    </message>
    <message>
        <source>Calls a function each time a text comes by radio.</source>
        <translation>Kaller en funksjon hver gang det kommer en tekst med radio.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A real micro:bit does not accept “%1”. Write “%2” instead.</source>
        <extracomment>%1 and %2 are words of the programming language.</extracomment>
        <translation>En ekte micro:bit godtar ikke «%1». Skriv «%2» i stedet.</translation>
    </message>
    <message>
        <source>A real micro:bit cannot do “%1”. Try to write it another way.</source>
        <extracomment>%1 is a piece of the pupil&apos;s code.</extracomment>
        <translation>En ekte micro:bit klarer ikke «%1». Prøv å skrive det på en annen måte.</translation>
    </message>
    <message>
        <source>A real micro:bit does not know the name “%1”.</source>
        <translation>En ekte micro:bit kjenner ikke navnet «%1».</translation>
    </message>
    <message>
        <source>On a real micro:bit, the value before the dot has no “%1”.</source>
        <translation>På en ekte micro:bit har ikke verdien foran punktumet noe som heter «%1».</translation>
    </message>
    <message>
        <source>On a real micro:bit, the name “%1” is already taken. Choose another name.</source>
        <translation>På en ekte micro:bit er navnet «%1» opptatt. Velg et annet navn.</translation>
    </message>
    <message>
        <source>On a real micro:bit, “%1” must be made before it is used. Move it further up.</source>
        <translation>På en ekte micro:bit må «%1» lages før det brukes. Flytt det lenger opp.</translation>
    </message>
    <message>
        <source>A real micro:bit needs to know the type of “%1”. Write it after the name, such as “%2”, or “%3” for a list.</source>
        <extracomment>%1 is a name. %2 and %3 are examples of code.</extracomment>
        <translation>En ekte micro:bit må vite hvilken type «%1» har. Skriv typen etter navnet, for eksempel «%2», eller «%3» for en liste.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this class needs a constructor. Add the line “%1” to it.</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>På en ekte micro:bit trenger denne klassen en konstruktør. Legg til linjen «%1» i klassen.</translation>
    </message>
    <message>
        <source>A real micro:bit needs another type of value at “%1”. For example, a text cannot go where a number belongs.</source>
        <translation>En ekte micro:bit trenger en annen type verdi ved «%1». En tekst kan for eksempel ikke stå der det skal være et tall.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept “%1”, because the two sides do not fit together.</source>
        <translation>En ekte micro:bit godtar ikke «%1», fordi de to sidene ikke passer sammen.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept “%1”: there are too many or too few values in the brackets.</source>
        <translation>En ekte micro:bit godtar ikke «%1»: Det er for mange eller for få verdier i parentesen.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this function must always end with “%1” and a value.</source>
        <extracomment>%1 is a word of the programming language.</extracomment>
        <translation>På en ekte micro:bit må denne funksjonen alltid slutte med «%1» og en verdi.</translation>
    </message>
    <message>
        <source>The program is too big for a real micro:bit.</source>
        <translation>Programmet er for stort for en ekte micro:bit.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept this code (MakeCode&apos;s error %1). Try to write it another way.</source>
        <translation>En ekte micro:bit godtar ikke denne koden (feil %1 i MakeCode). Prøv å skrive den på en annen måte.</translation>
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
        <translation>Første svar</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Elev</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>How a pupil finished a stage: with no hints, and without being shown.</extracomment>
        <translation>Uten hjelp</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Med hint</translation>
    </message>
    <message>
        <source>Shown</source>
        <extracomment>How a pupil finished a stage: the solution was shown to them.</extracomment>
        <translation>Vist</translation>
    </message>
    <message>
        <source>Begun</source>
        <extracomment>A stage that a pupil has not finished.</extracomment>
        <translation>Påbegynt</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Ikke påbegynt</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>Of a pupil&apos;s answer: correct, or not.</extracomment>
        <translation>Riktig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Galt</translation>
    </message>
    <message>
        <source>Marked cells on the playfield</source>
        <extracomment>Stands for a pupil&apos;s answer.</extracomment>
        <translation>Markerte ruter på spillebrettet</translation>
    </message>
    <message>
        <source>A choice that the course no longer has</source>
        <translation>Et alternativ som ikke lenger finnes i kurset</translation>
    </message>
    <message>
        <source>Steps done alone</source>
        <translation>Steg uten hjelp</translation>
    </message>
    <message>
        <source>Steps with hints</source>
        <translation>Steg med hint</translation>
    </message>
    <message>
        <source>Steps shown</source>
        <translation>Viste steg</translation>
    </message>
    <message>
        <source>Extra tasks</source>
        <translation>Ekstraoppgaver</translation>
    </message>
    <message>
        <source>Questions answered</source>
        <translation>Besvarte spørsmål</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Riktig på første forsøk</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read, so some work may be missing here. The first is %1.</source>
        <translation>
            <numerusform>%n fil kunne ikke leses, så noe arbeid kan mangle her. Det gjelder %1.</numerusform>
            <numerusform>%n filer kunne ikke leses, så noe arbeid kan mangle her. Den første er %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <extracomment>How a pupil finished a stage: they watched it, as the class&apos;s plan says.</extracomment>
        <translation>Sett på</translation>
    </message>
    <message>
        <source>Steps watched</source>
        <translation>Steg som er sett på</translation>
    </message>
    <message>
        <source>Stages finished</source>
        <translation>Fullførte deler</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Etternavn</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Some marks may be missing, since %1 is damaged or from a newer Snake School.</source>
        <translation>Noen vurderinger kan mangle, fordi %1 er skadet eller fra en nyere Snake School.</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Results for %1</source>
        <extracomment>%1 is the name of a class.</extracomment>
        <translation>Resultater for %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Spørsmål</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>Første svar</translation>
    </message>
    <message>
        <source>A stage counts as the most help that any of its steps needed. A step that was only watched, or skipped, counts as shown.</source>
        <translation>Resultatet for en del følger steget der eleven trengte mest hjelp. Et steg som eleven bare så på eller hoppet over, regnes som vist.</translation>
    </message>
    <message>
        <source>No questions answered yet.</source>
        <translation>Ingen spørsmål er besvart ennå.</translation>
    </message>
    <message>
        <source>Right first time: %1 of %2</source>
        <translation>Riktig på første forsøk: %1 av %2</translation>
    </message>
    <message>
        <source>Steps that the class is meant to watch are the exception: they do not lower the result, and are counted beside %1.</source>
        <extracomment>%1 is a sign.</extracomment>
        <translation>Unntaket er steg som klassen skal se på: De trekker ikke ned, og antallet står ved siden av %1.</translation>
    </message>
</context>
<context>
    <name>Rubric</name>
    <message>
        <source>Skill</source>
        <translation>Ferdighet</translation>
    </message>
    <message>
        <source>Getting started</source>
        <extracomment>The lowest of three levels of a pupil&apos;s skill.</extracomment>
        <translation>I startfasen</translation>
    </message>
    <message>
        <source>On the way</source>
        <extracomment>The middle of three levels of a pupil&apos;s skill.</extracomment>
        <translation>På vei</translation>
    </message>
    <message>
        <source>Confident</source>
        <extracomment>The highest of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Trygg</translation>
    </message>
    <message>
        <source>Reading code</source>
        <translation>Lese kode</translation>
    </message>
    <message>
        <source>Says what the game does after running it.</source>
        <translation>Forteller hva spillet gjør, etter å ha kjørt det.</translation>
    </message>
    <message>
        <source>Points to the line that makes something happen.</source>
        <translation>Peker på linjen som får noe til å skje.</translation>
    </message>
    <message>
        <source>Predicts what a change will do, and says why.</source>
        <translation>Forutsier hva en endring vil gjøre, og forklarer hvorfor.</translation>
    </message>
    <message>
        <source>Writing code</source>
        <translation>Skrive kode</translation>
    </message>
    <message>
        <source>Changes a number, or copies the lines that are shown.</source>
        <translation>Endrer et tall, eller skriver av linjene som vises.</translation>
    </message>
    <message>
        <source>Puts given lines in order, or writes them with hints.</source>
        <translation>Setter ferdige linjer i rekkefølge, eller skriver dem med hint.</translation>
    </message>
    <message>
        <source>Writes a step alone, or adds an idea of their own.</source>
        <translation>Skriver et steg uten hjelp, eller legger til en egen idé.</translation>
    </message>
    <message>
        <source>Finding mistakes</source>
        <translation>Finne feil</translation>
    </message>
    <message>
        <source>Notices that something is wrong, and asks for help.</source>
        <translation>Merker at noe er galt, og ber om hjelp.</translation>
    </message>
    <message>
        <source>Reads the message, and finds the line that it is about.</source>
        <translation>Leser meldingen og finner linjen den gjelder.</translation>
    </message>
    <message>
        <source>Tests one idea at a time until the mistake is fixed.</source>
        <translation>Prøver én idé om gangen til feilen er rettet.</translation>
    </message>
    <message>
        <source>Working together</source>
        <translation>Samarbeide</translation>
    </message>
    <message>
        <source>Takes turns when reminded.</source>
        <translation>Bytter på etter påminnelse.</translation>
    </message>
    <message>
        <source>Takes turns, and listens to the partner&apos;s ideas.</source>
        <translation>Bytter på, og lytter til ideene til makkeren.</translation>
    </message>
    <message>
        <source>Explains, so that both partners understand each step.</source>
        <translation>Forklarer slik at begge forstår hvert steg.</translation>
    </message>
</context>
<context>
    <name>ScriptNotes</name>
    <message>
        <source>There is no colour called “%1” here. Check the spelling: colours have English names, such as “%2”.</source>
        <extracomment>%2 is a colour&apos;s name in code, such as green.</extracomment>
        <translation>Her finnes det ingen farge som heter «%1». Sjekk stavemåten: Fargene har engelske navn, for eksempel «%2».</translation>
    </message>
    <message>
        <source>“%1” is a function. To get a number from it, write “%1()”.</source>
        <extracomment>%1 is the name of a function, such as Math.random.</extracomment>
        <translation>«%1» er en funksjon. Skriv «%1()» for å få et tall fra den.</translation>
    </message>
</context>
<context>
    <name>SeatWords</name>
    <message>
        <source>Away</source>
        <extracomment>No laptop has picked this pupil&apos;s name. One short word.</extracomment>
        <translation>Borte</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>The pupil&apos;s laptop has not been heard from. About 16 letters fit.</extracomment>
        <translation>Frakoblet</translation>
    </message>
    <message>
        <source>Help: no. %1</source>
        <extracomment>%1 is the place in the queue for help. About 16 letters fit.</extracomment>
        <translation>Hjelp: nr. %1</translation>
    </message>
    <message numerus="yes">
        <source>Stuck for %n min</source>
        <extracomment>The pupil has been on one step for so long. About 16 letters fit.</extracomment>
        <translation>
            <numerusform>Står fast: %n min</numerusform>
            <numerusform>Står fast: %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>First screen</source>
        <extracomment>Where in the app a pupil is.</extracomment>
        <translation>Forsiden</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Fritt spill</translation>
    </message>
    <message>
        <source>Code is broken</source>
        <extracomment>The pupil&apos;s program does not run. About 16 letters fit.</extracomment>
        <translation>Feil i koden</translation>
    </message>
    <message>
        <source>Own game</source>
        <extracomment>Where in the app a pupil is: at work on a game of their own.</extracomment>
        <translation>Eget spill</translation>
    </message>
</context>
<context>
    <name>Senses</name>
    <message>
        <source>Light level</source>
        <extracomment>The names of a micro:bit&apos;s senses have about twelve letters of room.</extracomment>
        <translation>Lysnivå</translation>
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
        <translation>Lydnivå</translation>
    </message>
    <message>
        <source>“%1” can be set only on the micro:bit.</source>
        <translation>«%1» kan bare stilles på micro:bit.</translation>
    </message>
    <message>
        <source>The micro:bit has nothing called “%1” to set. It has: %2</source>
        <translation>Micro:bit-en har ingen innstilling som heter «%1». Den har: %2</translation>
    </message>
    <message>
        <source>%1 must be two whole numbers from %2 to %3 with a comma between them, not “%4”.</source>
        <translation>%1 må være to hele tall fra %2 til %3 med komma mellom, ikke «%4».</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 må være et helt tall fra %2 til %3, ikke «%4».</translation>
    </message>
</context>
<context>
    <name>SketchNotes</name>
    <message>
        <source>A real Arduino already uses the name “%1” for something else. Choose another name, such as “%2”.</source>
        <translation>En ekte Arduino bruker allerede navnet «%1» til noe annet. Velg et annet navn, for eksempel «%2».</translation>
    </message>
    <message>
        <source>On a real Arduino, “%2” uses the name “%1” itself. Move this line below the “#include” lines.</source>
        <translation>På en ekte Arduino bruker «%2» selv navnet «%1». Flytt denne linjen ned under linjene med «#include».</translation>
    </message>
    <message>
        <source>On a real Arduino, “#include” must be on a line of its own.</source>
        <translation>På en ekte Arduino må «#include» stå på en egen linje.</translation>
    </message>
    <message>
        <source>The Arduino IDE allows only the letters A to Z, digits and “_” in a name. Instead of “%1”, write for example “%2”.</source>
        <translation>Arduino IDE tillater bare bokstavene A til Z, sifre og «_» i et navn. Skriv for eksempel «%2» i stedet for «%1».</translation>
    </message>
    <message>
        <source>On a real Arduino, “long” and “int” are different types, and here one stands where the other is needed. Use the same type in both places. There, “int32_t” and “uint32_t” are kinds of “long”.</source>
        <translation>På en ekte Arduino er «long» og «int» ulike typer, og her står den ene der den andre trengs. Bruk samme type begge steder. «int32_t» og «uint32_t» regnes der som «long».</translation>
    </message>
    <message>
        <source>On a real Arduino, “set” needs three numbers for the colour. Write “%1”.</source>
        <translation>På en ekte Arduino trenger «set» tre tall for fargen. Skriv «%1».</translation>
    </message>
    <message>
        <source>On a real Arduino, this needs a number of milliseconds. Write “%1”.</source>
        <translation>På en ekte Arduino må det stå et antall millisekunder her. Skriv «%1».</translation>
    </message>
    <message>
        <source>On a real Arduino, the last value here cannot be a plain number. Write one of these: %1.</source>
        <translation>På en ekte Arduino kan ikke den siste verdien her være et vanlig tall. Skriv en av disse: %1.</translation>
    </message>
    <message>
        <source>On a real Arduino, a number or a single character must first be made into a text. Put it inside “%1”.</source>
        <translation>På en ekte Arduino må et tall eller et enkelt tegn først gjøres om til tekst. Sett det inni «%1».</translation>
    </message>
    <message>
        <source>A real Arduino cannot make a text of a number with 64 bits in this way. Use the type “%1”.</source>
        <translation>En ekte Arduino kan ikke lage tekst av et tall med 64 bit på denne måten. Bruk typen «%1».</translation>
    </message>
    <message>
        <source>A real Arduino cannot tell whether this 0 is a number or a text. Write “%1”.</source>
        <translation>En ekte Arduino vet ikke om 0 her er et tall eller en tekst. Skriv «%1».</translation>
    </message>
    <message>
        <source>On a real Arduino, “write” takes only one character here. For a text, use “print”.</source>
        <translation>På en ekte Arduino tar «write» bare ett tegn her. Bruk «print» til en tekst.</translation>
    </message>
    <message>
        <source>On a real Arduino, “%1” needs this line at the top: %2</source>
        <translation>På en ekte Arduino trenger «%1» denne linjen øverst: %2</translation>
    </message>
    <message>
        <source>A real Arduino does not know the type “%1”. Write “%2”.</source>
        <translation>En ekte Arduino kjenner ikke typen «%1». Skriv «%2».</translation>
    </message>
    <message>
        <source>On a real Arduino, pin %1 has no interrupt, so this function would never be called. Read the button with “digitalRead”, or move it to one of these pins: %2.</source>
        <translation>På en ekte Arduino har ikke pinne %1 avbrudd, så denne funksjonen ville aldri blitt kalt. Les knappen med «digitalRead», eller flytt den til en av disse pinnene: %2.</translation>
    </message>
    <message>
        <source>On a real Arduino, pins %1 and %2 share one interrupt, so they cannot have a function each. Choose among these pins: %3.</source>
        <translation>På en ekte Arduino deler pinne %1 og %2 ett avbrudd, så de kan ikke ha hver sin funksjon. Velg blant disse pinnene: %3.</translation>
    </message>
    <message>
        <source>The variables of this sketch need about %2 KB or more, and a real Arduino has less than 23 KB for them. Make “%1” smaller.</source>
        <translation>Variablene i denne skissen trenger omtrent %2 KB eller mer, og en ekte Arduino har under 23 KB til dem. Gjør «%1» mindre.</translation>
    </message>
    <message>
        <source>The end of this text does not fit in the animation. Make the number in “TEXT_ANIMATION_DEFINE” at least %1.</source>
        <translation>Slutten av denne teksten får ikke plass i animasjonen. Sett tallet i «TEXT_ANIMATION_DEFINE» til minst %1.</translation>
    </message>
    <message>
        <source>Snake School shows a moving line in place of “%1”. A real Arduino shows the real animation, which takes just as long.</source>
        <translation>Snake School viser en strek som beveger seg, i stedet for «%1». En ekte Arduino viser den ekte animasjonen, som varer like lenge.</translation>
    </message>
    <message>
        <source>“%1” does not say where a button is. Write the line like this: %2</source>
        <translation>«%1» sier ikke hvor en knapp er. Skriv linjen slik: %2</translation>
    </message>
    <message>
        <source>“%1” names a pin that the Arduino does not have. Its pins are 0 to 13 and A0 to A5.</source>
        <translation>«%1» nevner en pinne som ikke finnes på Arduino. Pinnene er 0 til 13 og A0 til A5.</translation>
    </message>
    <message>
        <source>“%1” does not work: a joystick needs one of the pins A0 to A5.</source>
        <translation>«%1» virker ikke: en styrespak trenger en av pinnene A0 til A5.</translation>
    </message>
    <message>
        <source>“%1” repeats a button or a pin of this line. Give each button one pin of its own.</source>
        <translation>«%1» gjentar en knapp eller en pinne på denne linjen. Gi hver knapp sin egen pinne.</translation>
    </message>
</context>
<context>
    <name>SnakeLook</name>
    <message>
        <source>Grass snake</source>
        <extracomment>This and the next seven are looks that a snake can have.</extracomment>
        <translation>Buorm</translation>
    </message>
    <message>
        <source>Bumblebee</source>
        <translation>Humle</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Hjerter</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Diamanter</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blomster</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>Stjernenatt</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regnbue</translation>
    </message>
    <message>
        <source>Golden master</source>
        <translation>Gullmester</translation>
    </message>
</context>
<context>
    <name>Snippets</name>
    <message>
        <source>Runs once, when the board starts.</source>
        <translation>Kjører én gang, når kortet starter.</translation>
    </message>
    <message>
        <source>Runs again and again, after setup.</source>
        <translation>Kjører om og om igjen, etter setup.</translation>
    </message>
    <message>
        <source>A comment: a note for people. The computer skips it.</source>
        <translation>En kommentar: en beskjed til dem som leser koden. Datamaskinen hopper over den.</translation>
    </message>
    <message>
        <source>What a program needs before it can use the LEDs.</source>
        <translation>Det et program trenger før det kan bruke LED-lysene.</translation>
    </message>
    <message>
        <source>Marks one LED as on: first the row, then the column.</source>
        <translation>Merker ett LED-lys som tent: først raden, så kolonnen.</translation>
    </message>
    <message>
        <source>Repeats some lines, and counts the rounds from 0.</source>
        <translation>Gjentar noen linjer, og teller rundene fra 0.</translation>
    </message>
    <message>
        <source>Repeats some lines for each thing in a list.</source>
        <translation>Gjentar noen linjer for hver ting i en liste.</translation>
    </message>
    <message>
        <source>Repeats some lines for each thing in an array.</source>
        <translation>Gjentar noen linjer for hver ting i en liste.</translation>
    </message>
    <message>
        <source>Repeats some lines as long as a condition is true.</source>
        <translation>Gjentar noen linjer så lenge en betingelse er sann.</translation>
    </message>
    <message>
        <source>Runs some lines once, then again as long as a condition is true.</source>
        <translation>Kjører noen linjer én gang, og så på nytt så lenge en betingelse er sann.</translation>
    </message>
    <message>
        <source>Leaves the loop at once.</source>
        <translation>Går ut av løkken med en gang.</translation>
    </message>
    <message>
        <source>Runs some lines only if a condition is true.</source>
        <translation>Kjører noen linjer bare hvis en betingelse er sann.</translation>
    </message>
    <message>
        <source>Does one thing if a condition is true, and another if it is not.</source>
        <translation>Gjør én ting hvis en betingelse er sann, og noe annet hvis den er usann.</translation>
    </message>
    <message>
        <source>True if the two are equal.</source>
        <translation>Sann hvis de to er like.</translation>
    </message>
    <message>
        <source>True if the two are different.</source>
        <translation>Sann hvis de to er ulike.</translation>
    </message>
    <message>
        <source>True if the first is smaller.</source>
        <translation>Sann hvis den første er mindre enn den andre.</translation>
    </message>
    <message>
        <source>True if the first is bigger.</source>
        <translation>Sann hvis den første er større enn den andre.</translation>
    </message>
    <message>
        <source>And: true if both conditions are true.</source>
        <translation>Og: sann hvis begge betingelsene er sanne.</translation>
    </message>
    <message>
        <source>Or: true if at least one condition is true.</source>
        <translation>Eller: sann hvis minst én av betingelsene er sann.</translation>
    </message>
    <message>
        <source>Not: turns true into false, and false into true.</source>
        <translation>Ikke: gjør sann om til usann, og usann om til sann.</translation>
    </message>
    <message>
        <source>Makes a variable that holds a number.</source>
        <translation>Lager en variabel som husker et tall.</translation>
    </message>
    <message>
        <source>Makes a variable that is true or false.</source>
        <translation>Lager en variabel som er sann eller usann.</translation>
    </message>
    <message>
        <source>Gives a variable a new value.</source>
        <translation>Gir en variabel en ny verdi.</translation>
    </message>
    <message>
        <source>Adds something to a variable.</source>
        <translation>Legger noe til en variabel.</translation>
    </message>
    <message>
        <source>Gives a name to a value that never changes.</source>
        <translation>Gir navn til en verdi som aldri endrer seg.</translation>
    </message>
    <message>
        <source>Adds two numbers.</source>
        <translation>Legger sammen to tall.</translation>
    </message>
    <message>
        <source>Takes one number away from another.</source>
        <translation>Trekker ett tall fra et annet.</translation>
    </message>
    <message>
        <source>Multiplies two numbers.</source>
        <translation>Ganger to tall med hverandre.</translation>
    </message>
    <message>
        <source>Divides one number by another.</source>
        <translation>Deler ett tall på et annet.</translation>
    </message>
    <message>
        <source>What is left over after dividing.</source>
        <translation>Resten som blir til overs når du deler.</translation>
    </message>
    <message>
        <source>Makes a function: some lines with a name.</source>
        <translation>Lager en funksjon: noen linjer som har fått et navn.</translation>
    </message>
    <message>
        <source>Calls a function, so that its lines run.</source>
        <translation>Kaller en funksjon, slik at linjene i den kjører.</translation>
    </message>
    <message>
        <source>Makes a function that takes a value and gives an answer.</source>
        <translation>Lager en funksjon som får en verdi og gir et svar.</translation>
    </message>
    <message>
        <source>Calls a function, and uses its answer.</source>
        <translation>Kaller en funksjon og bruker svaret.</translation>
    </message>
    <message>
        <source>Leaves the function with an answer.</source>
        <translation>Går ut av funksjonen med et svar.</translation>
    </message>
    <message>
        <source>Leaves the function at once.</source>
        <translation>Går ut av funksjonen med en gang.</translation>
    </message>
    <message>
        <source>Makes a list of things.</source>
        <translation>Lager en liste med ting.</translation>
    </message>
    <message>
        <source>One thing in a list. The first has the index 0.</source>
        <translation>Én ting i en liste. Den første har indeks 0.</translation>
    </message>
    <message>
        <source>Changes one thing in a list.</source>
        <translation>Endrer én ting i en liste.</translation>
    </message>
    <message>
        <source>Makes an array: a list with a fixed length.</source>
        <translation>Lager en liste med fast lengde (på engelsk «array»).</translation>
    </message>
    <message>
        <source>One thing in an array. The first has the index 0.</source>
        <translation>Én ting i en liste. Den første har indeks 0.</translation>
    </message>
    <message>
        <source>Changes one thing in an array.</source>
        <translation>Endrer én ting i en liste.</translation>
    </message>
    <message>
        <source>A text. It stands between quotes.</source>
        <translation>En tekst. Den står mellom anførselstegn.</translation>
    </message>
    <message>
        <source>Joins a text and a value into one text.</source>
        <translation>Setter sammen en tekst og en verdi til én tekst.</translation>
    </message>
</context>
<context>
    <name>StageWriting</name>
    <message>
        <source>The course has been changed elsewhere meanwhile.</source>
        <translation>Kurset er endret et annet sted i mellomtiden.</translation>
    </message>
    <message>
        <source>This is too long to be saved in a course.</source>
        <translation>Dette er for langt til å lagres i et kurs.</translation>
    </message>
</context>
<context>
    <name>StepEditor</name>
    <message>
        <source>The course no longer has this step.</source>
        <translation>Kurset har ikke dette steget lenger.</translation>
    </message>
    <message>
        <source>No other step checks this requirement of the course: %1</source>
        <translation>Ingen andre steg sjekker dette kravet i kurset: %1</translation>
    </message>
    <message>
        <source>A step needs a title and a text.</source>
        <translation>Et steg må ha en tittel og en tekst.</translation>
    </message>
    <message>
        <source>New step</source>
        <translation>Nytt steg</translation>
    </message>
    <message>
        <source>Tell the pupils what this step is about.</source>
        <translation>Fortell elevene hva dette steget handler om.</translation>
    </message>
    <message>
        <source>A stage has no room for more steps.</source>
        <translation>Det er ikke plass til flere steg i denne delen.</translation>
    </message>
    <message>
        <source>A step stays in its stage.</source>
        <translation>Et steg blir i sin egen del.</translation>
    </message>
    <message>
        <source>A stage needs at least one step.</source>
        <translation>En del må ha minst ett steg.</translation>
    </message>
    <message>
        <source>The course has been changed elsewhere meanwhile.</source>
        <translation>Kurset er endret et annet sted i mellomtiden.</translation>
    </message>
</context>
<context>
    <name>StepReview</name>
    <message>
        <source>Its program fails its checks.</source>
        <translation>Programmet består ikke sjekkene.</translation>
    </message>
    <message>
        <source>Its title or text is not written yet.</source>
        <translation>Tittelen eller teksten er ikke skrevet ennå.</translation>
    </message>
    <message>
        <source>Pupils pass it without doing anything.</source>
        <translation>Elevene klarer det uten å gjøre noe.</translation>
    </message>
    <message>
        <source>Its program cannot be tried on this computer.</source>
        <translation>Programmet kan ikke prøves på denne maskinen.</translation>
    </message>
    <message>
        <source>Something in it may not fit your changes.</source>
        <translation>Noe i det passer kanskje ikke med endringene dine.</translation>
    </message>
</context>
<context>
    <name>TeachingVerifier</name>
    <message>
        <source>The program needs code that no text or task has shown in an example: %1</source>
        <translation>Programmet trenger kode som ingen tekst eller oppgave har vist i et eksempel: %1</translation>
    </message>
    <message>
        <source>The answers to a question differ too much in length: from %1 to %2 letters.</source>
        <translation>Svarene på et spørsmål har for ulik lengde: fra %1 til %2 tegn.</translation>
    </message>
    <message>
        <source>The length gives the right answer away. Closing questions: %1. It is the longest in %2, and the shortest in %3.</source>
        <translation>Lengden røper det riktige svaret. Avsluttende spørsmål: %1. Det er lengst i %2 og kortest i %3.</translation>
    </message>
</context>
<context>
    <name>TextLimits</name>
    <message numerus="yes">
        <source>The text under this heading is too long. It can have at most %n character(s).</source>
        <translation>
            <numerusform>Teksten under denne overskriften er for lang. Den kan ha høyst %n tegn.</numerusform>
            <numerusform>Teksten under denne overskriften er for lang. Den kan ha høyst %n tegn.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many headings here.</source>
        <translation>Det er for mange overskrifter her.</translation>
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
        <source>There is no button called “%1”.</source>
        <translation>Det finnes ingen knapp som heter «%1».</translation>
    </message>
    <message>
        <source>This step differs from the English one in: %1</source>
        <translation>Dette steget skiller seg fra det engelske når det gjelder: %1</translation>
    </message>
    <message>
        <source>The requirement “%1” needs a heading with a gap, one right answer and a wrong one.</source>
        <translation>Kravet «%1» trenger en overskrift med en tom plass, ett riktig svar og ett galt.</translation>
    </message>
    <message>
        <source>No step has all the checks of the requirement “%1”.</source>
        <translation>Ingen steg har alle sjekkene til kravet «%1».</translation>
    </message>
    <message>
        <source>The section “%1” needs a sentence, and cannot show a picture.</source>
        <translation>Avsnittet «%1» må ha en setning, og kan ikke vise et bilde.</translation>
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
    <message>
        <source>There is no check or rule called “%1”.</source>
        <translation>Det finnes ingen sjekk eller regel som heter «%1».</translation>
    </message>
    <message>
        <source>The program from before this step passes its checks too.</source>
        <translation>Programmet fra før dette steget består også sjekkene i steget.</translation>
    </message>
    <message>
        <source>A task cannot ask for “%1”, or not with this value.</source>
        <translation>En oppgave kan ikke be om «%1», eller ikke med denne verdien.</translation>
    </message>
    <message>
        <source>The puzzle also passes with its wrong line, “%1”, in place of this one.</source>
        <translation>Puslespillet består sjekken også med den gale linjen, «%1», i stedet for denne.</translation>
    </message>
    <message>
        <source>The playfield is blank while the prediction is asked.</source>
        <translation>Spillebrettet er tomt mens elevene skal gjette.</translation>
    </message>
</context>
<context>
    <name>ViewButtons</name>
    <message numerus="yes">
        <source>%n more block(s)</source>
        <extracomment>On a button that scrolls to new blocks that are out of sight.</extracomment>
        <translation>
            <numerusform>%n kloss til</numerusform>
            <numerusform>%n klosser til</numerusform>
        </translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom inn</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom ut</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Rydd opp</translation>
    </message>
</context>
<context>
    <name>WorkFolder</name>
    <message>
        <source>Could not write to %1.</source>
        <translation>Kunne ikke skrive til %1.</translation>
    </message>
</context>
<context>
    <name>snake::AskPanel</name>
    <message>
        <source>Your answer has been sent. You can still change it.</source>
        <translation>Svaret ditt er sendt. Du kan fortsatt endre det.</translation>
    </message>
    <message>
        <source>Your teacher asks</source>
        <translation>Læreren spør</translation>
    </message>
    <message>
        <source>Send my answer</source>
        <translation>Send svaret mitt</translation>
    </message>
</context>
<context>
    <name>snake::AssessPage</name>
    <message>
        <source>Save as PDF</source>
        <translation>Lagre som PDF</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Lagre som CSV</translation>
    </message>
    <message>
        <source>Delete the pupil…</source>
        <translation>Slett eleven …</translation>
    </message>
    <message>
        <source>Get the latest results</source>
        <translation>Hent siste resultater</translation>
    </message>
    <message>
        <source>Delete the class…</source>
        <translation>Slett klassen …</translation>
    </message>
    <message>
        <source>Choose a pupil to see their first answers.</source>
        <translation>Velg en elev for å se hva eleven svarte først.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Lagret som %1.</translation>
    </message>
    <message>
        <source>The class&apos;s plan</source>
        <translation>Klassens plan</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <extracomment>Of the class&apos;s plan.</extracomment>
        <translation>Ikke valgt</translation>
    </message>
    <message>
        <source>Read code and mark</source>
        <translation>Les kode og vurder</translation>
    </message>
    <message>
        <source>CSV, one row a pupil…</source>
        <translation>CSV, én rad per elev …</translation>
    </message>
    <message>
        <source>Pages for all parents…</source>
        <translation>Ark til alle foresatte …</translation>
    </message>
    <message>
        <source>Stop making pages</source>
        <translation>Slutt å lage ark</translation>
    </message>
    <message>
        <source>Order of the pupils</source>
        <translation>Elevenes rekkefølge</translation>
    </message>
    <message>
        <source>By first name</source>
        <translation>Etter fornavn</translation>
    </message>
    <message>
        <source>By family name</source>
        <translation>Etter etternavn</translation>
    </message>
    <message>
        <source>%1 by pupil</source>
        <extracomment>%1 is the name of a class and a date. It becomes the name of a file.</extracomment>
        <translation>%1 per elev</translation>
    </message>
    <message>
        <source>Choose where to save the folder of pages</source>
        <translation>Velg hvor mappen med arkene skal lagres</translation>
    </message>
    <message>
        <source>Games handed in: %1</source>
        <extracomment>A button that shows them. %1 is how many there are.</extracomment>
        <translation>Innleverte spill: %1</translation>
    </message>
</context>
<context>
    <name>snake::AttentionPanel</name>
    <message>
        <source>Nobody is waiting.</source>
        <translation>Ingen venter.</translation>
    </message>
    <message>
        <source>Helped</source>
        <extracomment>Takes the chosen pupil out of the queue: the teacher has helped them.</extracomment>
        <translation>Fått hjelp</translation>
    </message>
    <message>
        <source>Waiting for help</source>
        <translation>Venter på hjelp</translation>
    </message>
    <message>
        <source>Most common problem</source>
        <translation>Vanligste problem</translation>
    </message>
    <message>
        <source>None right now.</source>
        <translation>Ikke noe akkurat nå.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s): %1</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>
            <numerusform>%n elev: %1</numerusform>
            <numerusform>%n elever: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. %2 (%n min)</source>
        <extracomment>A place in the queue, a name, and how long they have waited.</extracomment>
        <translation>
            <numerusform>%1. %2 (%n min)</numerusform>
            <numerusform>%1. %2 (%n min)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>snake::Banner</name>
    <message>
        <source>Watch the ending</source>
        <translation>Se slutten</translation>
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
    <name>snake::BinDialog</name>
    <message>
        <source>The bin</source>
        <translation>Papirkurven</translation>
    </message>
    <message>
        <source>A deleted pupil lies here for %1 days, with all their work.</source>
        <translation>En slettet elev ligger her i %1 dager, med alt arbeidet sitt.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbake</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>%1, kept until %2</source>
        <extracomment>%1 is a deleted pupil&apos;s name, and %2 a date.</extracomment>
        <translation>%1, beholdes til %2</translation>
    </message>
</context>
<context>
    <name>snake::BlockCommands</name>
    <message>
        <source>Move only this block</source>
        <translation>Flytt bare denne klossen</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Legg til side</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Gi nytt navn</translation>
    </message>
    <message>
        <source>Show in the text</source>
        <translation>Vis i teksten</translation>
    </message>
    <message>
        <source>Add a block</source>
        <translation>Legg til en kloss</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Rydd opp</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Klipp ut</translation>
    </message>
</context>
<context>
    <name>snake::BlockEditor</name>
    <message>
        <source>Your program, as blocks</source>
        <translation>Programmet ditt, som klosser</translation>
    </message>
    <message>
        <source>The arrow keys go through the blocks. Enter changes one, the space bar moves it, and T opens the toolbox.</source>
        <translation>Med piltastene går du fra kloss til kloss. Enter endrer en kloss, mellomromstasten flytter den, og T åpner verktøykassen.</translation>
    </message>
</context>
<context>
    <name>snake::BlockHand</name>
    <message>
        <source>Click a dot, or choose one with the arrow keys and press Enter.</source>
        <translation>Klikk på en prikk, eller velg en med piltastene og trykk på Enter.</translation>
    </message>
</context>
<context>
    <name>snake::BlockInput</name>
    <message>
        <source>Click to make the program stop at this block.</source>
        <translation>Klikk for å få programmet til å stoppe ved denne klossen.</translation>
    </message>
    <message>
        <source>This block is set aside, so it does not run.</source>
        <translation>Denne klossen er lagt til side, så den kjører ikke.</translation>
    </message>
    <message>
        <source>There is no block for this code. You can change it in the text.</source>
        <translation>Det finnes ingen kloss for denne koden. Du kan endre den i teksten.</translation>
    </message>
</context>
<context>
    <name>snake::BlockPuzzleView</name>
    <message>
        <source>Blocks with gaps</source>
        <translation>Klosser med tomme plasser</translation>
    </message>
    <message>
        <source>Blocks to place</source>
        <translation>Klosser som skal på plass</translation>
    </message>
    <message>
        <source>Drag or click a block to put it in a gap.</source>
        <translation>Dra eller klikk på en kloss for å sette den på en tom plass.</translation>
    </message>
    <message>
        <source>Drag or click a block to put it in a gap. One block does not belong.</source>
        <translation>Dra eller klikk på en kloss for å sette den på en tom plass. Én kloss hører ikke hjemme her.</translation>
    </message>
</context>
<context>
    <name>snake::BlockToolbox</name>
    <message>
        <source>No block has those words.</source>
        <translation>Ingen kloss har disse ordene.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>Toolbox</source>
        <translation>Verktøykasse</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Færre</translation>
    </message>
</context>
<context>
    <name>snake::CallHelp</name>
    <message>
        <source>Example (F1)</source>
        <extracomment>On a button. F1 is a key.</extracomment>
        <translation>Eksempel (F1)</translation>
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
    <name>snake::CategoryRail</name>
    <message>
        <source>Categories</source>
        <translation>Kategorier</translation>
    </message>
</context>
<context>
    <name>snake::CheckList</name>
    <message>
        <source>Tick what a pupil&apos;s program must do. With no tick, it only has to run.</source>
        <translation>Kryss av for det elevens program må gjøre. Uten kryss må det bare kunne kjøre.</translation>
    </message>
    <message>
        <source>The original task&apos;s details, such as its speed, pictures or code</source>
        <translation>Detaljene i den opprinnelige oppgaven, som fart, bilder eller kode</translation>
    </message>
</context>
<context>
    <name>snake::ClassFrame</name>
    <message>
        <source>See your whole class at a glance</source>
        <translation>Få oversikt over hele klassen</translation>
    </message>
    <message>
        <source>Create a class…</source>
        <translation>Opprett en klasse …</translation>
    </message>
    <message>
        <source>Open a class…</source>
        <translation>Åpne en klasse …</translation>
    </message>
    <message>
        <source>Close this class (nothing is deleted)</source>
        <extracomment>Takes the class off this computer&apos;s list.</extracomment>
        <translation>Lukk denne klassen (ingenting slettes)</translation>
    </message>
    <message>
        <source>Choose the class folder</source>
        <translation>Velg klassemappen</translation>
    </message>
    <message>
        <source>Class %1. Choose another class</source>
        <translation>Klasse %1. Velg en annen klasse</translation>
    </message>
    <message>
        <source>Restore the class list</source>
        <translation>Gjenopprett klasselisten</translation>
    </message>
    <message numerus="yes">
        <source>The class list in %1 is missing or damaged. This computer has a copy with %n pupil(s). Restoring it leaves the pupils’ work as it is.</source>
        <translation>
            <numerusform>Klasselisten i %1 mangler eller er skadet. Denne maskinen har en kopi med %n elev. Elevenes arbeid endres ikke når du gjenoppretter den.</numerusform>
            <numerusform>Klasselisten i %1 mangler eller er skadet. Denne maskinen har en kopi med %n elever. Elevenes arbeid endres ikke når du gjenoppretter den.</numerusform>
        </translation>
    </message>
    <message>
        <source>See who needs help, steer the room, and get everyone’s results. All you need is the pupils’ names and a folder that every laptop reaches. Pupils need no accounts or passwords.</source>
        <translation>Se hvem som trenger hjelp, styr timen og få resultatene til alle. Du trenger bare navnene på elevene og en mappe som alle maskinene har tilgang til. Elevene trenger ingen kontoer eller passord.</translation>
    </message>
    <message>
        <source>This class has no PIN, so any pupil can open these pages.</source>
        <translation>Denne klassen har ingen PIN-kode, så alle elever kan åpne disse sidene.</translation>
    </message>
    <message>
        <source>Set a PIN…</source>
        <translation>Lag en PIN-kode …</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>Endre PIN-koden …</translation>
    </message>
    <message>
        <source>Deleted pupils…</source>
        <translation>Slettede elever …</translation>
    </message>
    <message>
        <source>This class lies in the bin. It can be brought back until %1.</source>
        <translation>Denne klassen ligger i papirkurven. Den kan hentes tilbake til og med %1.</translation>
    </message>
    <message>
        <source>Delete the class…</source>
        <translation>Slett klassen …</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>En annen mappe …</translation>
    </message>
</context>
<context>
    <name>snake::ClassPage</name>
    <message>
        <source>How pupils join</source>
        <translation>Slik blir elevene med</translation>
    </message>
    <message>
        <source>Edit the list</source>
        <translation>Endre listen</translation>
    </message>
    <message>
        <source>There are no names on the list yet.</source>
        <translation>Det står ingen navn på listen ennå.</translation>
    </message>
    <message>
        <source>Here now: %1 of %2</source>
        <extracomment>How many pupils are at a laptop, and how many the class has.</extracomment>
        <translation>Her nå: %1 av %2</translation>
    </message>
    <message>
        <source>Waiting for help: %1</source>
        <translation>Venter på hjelp: %1</translation>
    </message>
</context>
<context>
    <name>snake::ClassPicker</name>
    <message>
        <source>Join a class</source>
        <translation>Bli med i en klasse</translation>
    </message>
    <message>
        <source>Do not wait</source>
        <extracomment>While a pupil&apos;s work is being fetched from a slow class folder.</extracomment>
        <translation>Ikke vent</translation>
    </message>
    <message>
        <source>Choose the class folder</source>
        <translation>Velg klassemappen</translation>
    </message>
    <message>
        <source>Take this computer out of the class? No work is lost, but it needs the class folder to join again.</source>
        <translation>Vil du ta denne datamaskinen ut av klassen? Alt arbeid blir tatt vare på, men du må velge klassemappen på nytt for å bli med igjen.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bli i klassen</translation>
    </message>
    <message>
        <source>Pick your name</source>
        <translation>Velg navnet ditt</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Navnet ditt</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Navnet på makkeren din</translation>
    </message>
    <message>
        <source>No partner</source>
        <translation>Ingen makker</translation>
    </message>
    <message>
        <source>I am not on the list</source>
        <translation>Jeg står ikke på listen</translation>
    </message>
    <message>
        <source>Looking for the class…</source>
        <translation>Leter etter klassen …</translation>
    </message>
    <message>
        <source>Fetching your work…</source>
        <translation>Henter arbeidet ditt …</translation>
    </message>
    <message>
        <source>Work that you did on another computer may be missing for now.</source>
        <translation>Det du har gjort på en annen datamaskin, kan mangle en stund.</translation>
    </message>
    <message>
        <source>Some of your work in the class folder cannot be read yet. Tell your teacher.</source>
        <translation>Noe av arbeidet ditt i klassemappen kan ikke leses ennå. Si fra til læreren din.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Leave the class</source>
        <translation>Forlat klassen</translation>
    </message>
    <message>
        <source>Pick your class</source>
        <translation>Velg klassen din</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Klassen din</translation>
    </message>
    <message>
        <source>I am in none of these classes</source>
        <translation>Jeg går ikke i noen av disse klassene</translation>
    </message>
    <message>
        <source>The school’s folder %1 cannot be reached.</source>
        <translation>Får ikke kontakt med skolens mappe %1.</translation>
    </message>
    <message>
        <source>Your teacher has deleted the class %1.</source>
        <translation>Læreren har slettet klassen %1.</translation>
    </message>
    <message>
        <source>Your name is no longer on the class list. Ask your teacher.</source>
        <translation>Navnet ditt står ikke lenger på klasselisten. Spør læreren.</translation>
    </message>
</context>
<context>
    <name>snake::ClassStrip</name>
    <message>
        <source>Time to swap! Hand the keyboard to your partner.</source>
        <translation>På tide å bytte! Gi tastaturet til makkeren din.</translation>
    </message>
    <message>
        <source>More to do</source>
        <translation>Flere oppgaver</translation>
    </message>
    <message numerus="yes">
        <source>You swap in %n minute(s).</source>
        <translation>
            <numerusform>Dere bytter om %n minutt.</numerusform>
            <numerusform>Dere bytter om %n minutter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your work from another computer has arrived. Go to Home to get it.</source>
        <translation>Arbeidet ditt fra en annen datamaskin er kommet. Trykk på Hjem for å hente det.</translation>
    </message>
    <message>
        <source>Your teacher wants you to wait before you go on to that stage.</source>
        <translation>Læreren din vil at du skal vente før du går videre til den delen.</translation>
    </message>
    <message>
        <source>The class folder is out of reach or full. Your work is saved on this computer, and is copied there later.</source>
        <translation>Klassemappen er full eller svarer ikke. Arbeidet ditt lagres på denne datamaskinen og kopieres dit senere.</translation>
    </message>
</context>
<context>
    <name>snake::CloseUp</name>
    <message>
        <source>Close-up of the snake</source>
        <extracomment>A button that enlarges the part of the playfield where the snake is.</extracomment>
        <translation>Nærbilde av slangen</translation>
    </message>
</context>
<context>
    <name>snake::CodeMenu</name>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Tidligere versjoner …</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Åpne en fil …</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Lagre som fil …</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Større tekst</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Mindre tekst</translation>
    </message>
</context>
<context>
    <name>snake::CodeMessages</name>
    <message>
        <source>The program will run when you finish typing this. Stuck? Press %1.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Programmet kjører når du har skrevet dette ferdig. Står du fast? Trykk på %1.</translation>
    </message>
    <message>
        <source>The program will run when you finish typing this.</source>
        <translation>Programmet kjører når du har skrevet dette ferdig.</translation>
    </message>
</context>
<context>
    <name>snake::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>This is a copy of the lesson&apos;s program. Nothing here changes yours.</source>
        <translation>Dette er en kopi av programmet fra leksjonen. Ingenting her endrer programmet ditt.</translation>
    </message>
    <message>
        <source>Back to my program</source>
        <translation>Til programmet mitt</translation>
    </message>
</context>
<context>
    <name>snake::CodeView</name>
    <message>
        <source>Click to make the program stop at this line.</source>
        <translation>Klikk for å få programmet til å stoppe på denne linjen.</translation>
    </message>
</context>
<context>
    <name>snake::ContestPage</name>
    <message>
        <source>Show names on the projector</source>
        <translation>Vis navn på projektoren</translation>
    </message>
</context>
<context>
    <name>snake::ContestWindow</name>
    <message>
        <source>Close (Esc)</source>
        <translation>Lukk (Esc)</translation>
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
        <translation>Slå av</translation>
    </message>
    <message>
        <source>Another course</source>
        <translation>Et annet kurs</translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation>
            <numerusform>Med %n minutts mellomrom</numerusform>
            <numerusform>Med %n minutters mellomrom</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone to “%1”</source>
        <extracomment>%1 is a stage, such as &quot;Steer&quot;. Two lines of about 15 letters fit.</extracomment>
        <translation>Alle til «%1»</translation>
    </message>
    <message>
        <source>Bring everyone to a step</source>
        <extracomment>Two lines of about 15 letters fit, as on the buttons beside it.</extracomment>
        <translation>Send alle til et steg</translation>
    </message>
    <message>
        <source>Stop after “%1”</source>
        <extracomment>Pupils may finish the stage %1, but go no further.</extracomment>
        <translation>Stopp etter «%1»</translation>
    </message>
    <message>
        <source>Stop at a stage</source>
        <translation>Stopp ved en del</translation>
    </message>
    <message>
        <source>Eyes to the front</source>
        <translation>Se på læreren</translation>
    </message>
    <message>
        <source>Mute all</source>
        <translation>Lyd av for alle</translation>
    </message>
    <message numerus="yes">
        <source>Swap in %n min</source>
        <extracomment>Partners swap places at the keyboard.</extracomment>
        <translation>
            <numerusform>Bytte om %n min</numerusform>
            <numerusform>Bytte om %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Partner swap timer</source>
        <translation>Tidtaker for bytte i par</translation>
    </message>
    <message numerus="yes">
        <source>On, %n min left</source>
        <extracomment>Under a switch, which ends by itself. About 22 letters fit.</extracomment>
        <translation>
            <numerusform>På, %n min igjen</numerusform>
            <numerusform>På, %n min igjen</numerusform>
        </translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>How everyone works</source>
        <extracomment>Opens a menu of Watch, Puzzle, Build, Blocks and Text. Two lines of about 15 letters.</extracomment>
        <translation>Slik jobber alle</translation>
    </message>
    <message>
        <source>A question to the room</source>
        <translation>Spørsmål til klassen</translation>
    </message>
    <message>
        <source>Set elsewhere, %1 min</source>
        <extracomment>Under a switch that another computer has switched on. About 22 letters fit.</extracomment>
        <translation>Annen maskin, %1 min</translation>
    </message>
    <message>
        <source>Lessons only</source>
        <extracomment>Closes Free play and My games. Two lines of about 15 letters.</extracomment>
        <translation>Bare leksjoner</translation>
    </message>
</context>
<context>
    <name>snake::CopyDialog</name>
    <message>
        <source>Copy a course</source>
        <translation>Kopier et kurs</translation>
    </message>
    <message>
        <source>Copy the other languages too</source>
        <translation>Kopier de andre språkene også</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Make the copy</source>
        <translation>Lag kopien</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Kopier fra</translation>
    </message>
    <message>
        <source>Title of your course</source>
        <translation>Tittel på kurset ditt</translation>
    </message>
    <message>
        <source>Pupils who use another language will get the lessons in yours.</source>
        <translation>Elever som bruker et annet språk, får leksjonene på ditt.</translation>
    </message>
</context>
<context>
    <name>snake::CourseEditor</name>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Sjekk</translation>
    </message>
    <message>
        <source>The course&apos;s files</source>
        <translation>Filene i kurset</translation>
    </message>
    <message>
        <source>The course is in use as you see it here.</source>
        <translation>Kurset er i bruk slik du ser det her.</translation>
    </message>
    <message>
        <source>Until this is mended, the last good version stays in use. Click a mistake to go to it.</source>
        <translation>Inntil dette er rettet, brukes den siste versjonen uten feil. Klikk på en feil for å gå til den.</translation>
    </message>
    <message>
        <source>The course cannot be used yet. Click a mistake to go to it.</source>
        <translation>Kurset kan ikke brukes ennå. Klikk på en feil for å gå til den.</translation>
    </message>
    <message>
        <source>Playing every program of the course. This can take a minute…</source>
        <translation>Prøvespiller alle programmene i kurset. Det kan ta et minutt …</translation>
    </message>
    <message>
        <source>The check found no mistakes.</source>
        <translation>Sjekken fant ingen feil.</translation>
    </message>
    <message numerus="yes">
        <source>The check found %n mistake(s). Click one to go to it.</source>
        <translation>
            <numerusform>Sjekken fant %n feil. Klikk på den for å gå dit.</numerusform>
            <numerusform>Sjekken fant %n feil. Klikk på en av dem for å gå dit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Files</source>
        <extracomment>Shows the files that a course is made of, in place of the form.</extracomment>
        <translation>Filer</translation>
    </message>
    <message>
        <source>Your changes are saved when you leave the step.</source>
        <translation>Endringene lagres når du går ut av steget.</translation>
    </message>
</context>
<context>
    <name>snake::CourseGamePage</name>
    <message>
        <source>Replay of the ending</source>
        <translation>Slutten i reprise</translation>
    </message>
    <message>
        <source>The blue dots are the autopilot&apos;s plan.</source>
        <translation>De blå prikkene viser planen til autopiloten.</translation>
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
</context>
<context>
    <name>snake::CoursesPage</name>
    <message>
        <source>Copy a course…</source>
        <translation>Kopier et kurs …</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Åpne mappen</translation>
    </message>
    <message>
        <source>The course&apos;s files are in %1.</source>
        <translation>Filene til kurset ligger i %1.</translation>
    </message>
    <message>
        <source>Give to the class</source>
        <translation>Gi til klassen</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>Takes a course away from the class again.</extracomment>
        <translation>Ta tilbake</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Slett …</translation>
    </message>
    <message>
        <source>Your courses</source>
        <translation>Kursene dine</translation>
    </message>
    <message>
        <source>Create or open a class first, on the Class page.</source>
        <translation>Opprett eller åpne en klasse først, på siden Klasse.</translation>
    </message>
    <message>
        <source>Mend the mistakes before you give the course to the class.</source>
        <translation>Rett feilene før du gir kurset til klassen.</translation>
    </message>
    <message>
        <source>Copying the course to the class folder…</source>
        <translation>Kopierer kurset til klassemappen …</translation>
    </message>
    <message>
        <source>The class does not have this course.</source>
        <translation>Klassen har ikke dette kurset.</translation>
    </message>
    <message>
        <source>Delete the course</source>
        <translation>Slett kurset</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behold det</translation>
    </message>
    <message>
        <source>Make a course your own: copy one, then add, change, move and remove steps.
The original stays as it is.</source>
        <translation>Gjør et kurs til ditt eget: Kopier det, og legg til, endre, flytt og fjern steg.
Originalen blir som den er.</translation>
    </message>
    <message>
        <source>The class has the course, and the pupils&apos; big button leads to it. Give it again after you change it.</source>
        <translation>Klassen har kurset, og elevenes store knapp fører dit. Gi det på nytt når du har endret det.</translation>
    </message>
    <message>
        <source>Look at the steps with a flag: something in them may not fit your changes.</source>
        <translation>Se på stegene med flagg: noe i dem passer kanskje ikke med endringene dine.</translation>
    </message>
    <message>
        <source>Trying your steps before the class gets them…</source>
        <translation>Prøver stegene dine før klassen får dem …</translation>
    </message>
    <message>
        <source>The course was not given.</source>
        <translation>Kurset ble ikke gitt til klassen.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Ikke ennå</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>The class does not have the course now. Give it again, and pupils have their work in it back.</source>
        <translation>Klassen har ikke kurset nå. Gir du det på nytt, får elevene tilbake arbeidet sitt i det.</translation>
    </message>
</context>
<context>
    <name>snake::CupBox</name>
    <message>
        <source>Count my meals</source>
        <translation>Tell matbitene</translation>
    </message>
    <message>
        <source>Your program plays %1 games of at most %2 moves, as in the autopilot cup. There the food lies in other places.</source>
        <translation>Programmet ditt spiller %1 spill på høyst %2 trekk, som i autopilotcupen. Der ligger maten andre steder.</translation>
    </message>
    <message>
        <source>The cup has another version of the program.</source>
        <translation>Cupen har en annen versjon av programmet.</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s own solution. Can you beat it?</source>
        <translation>Dette er leksjonens egen løsning. Klarer du å slå den?</translation>
    </message>
    <message>
        <source>In the cup</source>
        <translation>Med i cupen</translation>
    </message>
    <message>
        <source>On its way…</source>
        <translation>På vei …</translation>
    </message>
    <message>
        <source>Taking it back…</source>
        <translation>Trekker tilbake …</translation>
    </message>
    <message>
        <source>Enter again</source>
        <translation>Meld på igjen</translation>
    </message>
    <message>
        <source>Enter the cup</source>
        <translation>Meld på til cupen</translation>
    </message>
    <message>
        <source>This happens as soon as this computer reaches the class folder.</source>
        <translation>Det skjer så snart denne maskinen når klassemappen.</translation>
    </message>
    <message>
        <source>In the autopilot cup, the programs of the class race for the most meals.</source>
        <translation>I autopilotcupen kappes klassens programmer om å spise flest matbiter.</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Ferdige spill: %1 av %2</translation>
    </message>
    <message>
        <source>Meals: %1 = %2.</source>
        <extracomment>%1 is a sum of the games, such as 3 + 5 + 4.</extracomment>
        <translation>Matbiter: %1 = %2.</translation>
    </message>
    <message>
        <source>Enter this version instead</source>
        <translation>Meld på denne versjonen i stedet</translation>
    </message>
    <message>
        <source>Leave the cup</source>
        <translation>Meld av fra cupen</translation>
    </message>
    <message>
        <source>On the projector you are “%1”, unless your teacher shows names.</source>
        <translation>På projektoren heter du «%1», hvis ikke læreren viser navn.</translation>
    </message>
</context>
<context>
    <name>snake::CupCard</name>
    <message>
        <source>Show on the projector</source>
        <translation>Vis på projektoren</translation>
    </message>
    <message>
        <source>The autopilot cup</source>
        <translation>Autopilotcupen</translation>
    </message>
    <message>
        <source>Pupils enter their programs at the autopilot challenge. All get the same number of moves, and the most meals win.</source>
        <translation>Elevene melder på programmene sine i utfordringen med autopilot. Alle får like mange trekk, og flest matbiter vinner.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Start a new cup</source>
        <translation>Start en ny cup</translation>
    </message>
    <message>
        <source>Start the cup</source>
        <translation>Start cupen</translation>
    </message>
    <message>
        <source>Fetching the programs…</source>
        <translation>Henter programmene …</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Ferdige spill: %1 av %2</translation>
    </message>
    <message>
        <source>Programs entered: %1</source>
        <translation>Påmeldte programmer: %1</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <extracomment>The number that decides where the food comes.</extracomment>
        <translation>Startverdi: %1</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s own solution.</source>
        <translation>Dette er leksjonens egen løsning.</translation>
    </message>
    <message>
        <source>Entered after this cup began: %1</source>
        <extracomment>%1 is a pupil&apos;s name, or a pair&apos;s.</extracomment>
        <translation>Meldt på etter at denne cupen startet: %1</translation>
    </message>
</context>
<context>
    <name>snake::CupShow</name>
    <message>
        <source>Skip to the table</source>
        <translation>Hopp til tabellen</translation>
    </message>
    <message>
        <source>Watch the race</source>
        <translation>Se kappløpet</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Spill %1 av %2</translation>
    </message>
    <message>
        <source>No snake got a meal</source>
        <translation>Ingen slange fikk mat</translation>
    </message>
    <message>
        <source>Programs that share first place: %1</source>
        <translation>Programmer på delt førsteplass: %1</translation>
    </message>
    <message>
        <source>First place: %1</source>
        <extracomment>%1 is one name or several.</extracomment>
        <translation>Førsteplass: %1</translation>
    </message>
    <message>
        <source>The best %1 of %2 programs</source>
        <translation>De %1 beste av %2 programmer</translation>
    </message>
    <message>
        <source>Meals in %1 games of at most %2 moves</source>
        <translation>Matbiter i %1 spill på høyst %2 trekk</translation>
    </message>
</context>
<context>
    <name>snake::DiplomaPage</name>
    <message>
        <source>You have finished the course!</source>
        <translation>Du har fullført kurset!</translation>
    </message>
    <message>
        <source>The name on the diploma</source>
        <translation>Navnet på diplomet</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Lagre som PDF …</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut …</translation>
    </message>
    <message>
        <source>Pick another course</source>
        <translation>Velg et annet kurs</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Lagre som PDF</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Lagret som %1.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Sendt til skriveren.</translation>
    </message>
</context>
<context>
    <name>snake::DoubtBar</name>
    <message>
        <source>It still fits</source>
        <translation>Det passer fortsatt</translation>
    </message>
    <message>
        <source>You have changed the program. Does the question at the end of the preview still fit?</source>
        <translation>Du har endret programmet. Passer spørsmålet nederst i forhåndsvisningen fortsatt?</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>Fjern spørsmålet</translation>
    </message>
    <message>
        <source>You have changed: %1. Pupils still get the old wording if they use: %2.</source>
        <extracomment>%1 is a list such as &quot;Lesson text, Hint&quot;, and %2 one such as &quot;Blocks, Deutsch&quot;.</extracomment>
        <translation>Du har endret: %1. Elevene får fortsatt den gamle ordlyden hvis de bruker: %2.</translation>
    </message>
    <message>
        <source>Use my words there</source>
        <translation>Bruk mine ord der</translation>
    </message>
    <message>
        <source>Another step now comes before this one. Do its text and its program still follow on from that step?</source>
        <translation>Nå kommer et annet steg før dette. Passer teksten og programmet fortsatt etter det steget?</translation>
    </message>
</context>
<context>
    <name>snake::EncodingBox</name>
    <message>
        <source>The file’s letters</source>
        <translation>Bokstavene i filen</translation>
    </message>
    <message>
        <source>If some letters look wrong, try another choice here.</source>
        <translation>Hvis noen bokstaver ser feil ut, kan du prøve et annet valg her.</translation>
    </message>
</context>
<context>
    <name>snake::EncodingDialog</name>
    <message>
        <source>Do the letters look right?</source>
        <translation>Ser bokstavene riktige ut?</translation>
    </message>
    <message>
        <source>The file does not say how its letters are saved. If they look wrong below, choose another language.</source>
        <translation>Filen sier ikke hvordan bokstavene er lagret. Hvis de ser feil ut her, velger du et annet språk.</translation>
    </message>
</context>
<context>
    <name>snake::ExampleDialog</name>
    <message>
        <source>Example: %1</source>
        <extracomment>The title of a window. %1 is a call, such as led.plot(x, y), or an idea for a game.</extracomment>
        <translation>Eksempel: %1</translation>
    </message>
    <message>
        <source>Change the example and see what happens. Your own program stays as it is.</source>
        <translation>Endre eksempelet og se hva som skjer. Ditt eget program blir som det er.</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Kjør igjen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>snake::EyesFrontCover</name>
    <message>
        <source>Eyes to the front</source>
        <translation>Se på læreren</translation>
    </message>
    <message>
        <source>Your work is waiting for you.</source>
        <translation>Arbeidet ditt venter på deg.</translation>
    </message>
</context>
<context>
    <name>snake::FieldEditor</name>
    <message>
        <source>Rename “%1”</source>
        <translation>Gi «%1» nytt navn</translation>
    </message>
</context>
<context>
    <name>snake::FileEditor</name>
    <message>
        <source>“%1” is outside this folder.</source>
        <translation>«%1» ligger utenfor denne mappen.</translation>
    </message>
</context>
<context>
    <name>snake::FilesPanel</name>
    <message>
        <source>Copy the code</source>
        <translation>Kopier koden</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Legg til filer …</translation>
    </message>
    <message>
        <source>Not on this computer yet</source>
        <translation>Ikke på denne maskinen ennå</translation>
    </message>
    <message>
        <source>Files: %1 of %2. Size: %3 of %4.</source>
        <extracomment>As in &quot;Files: 2 of 60. Size: 1.5 MB of 8.0 MB.&quot;</extracomment>
        <translation>Filer: %1 av %2. Størrelse: %3 av %4.</translation>
    </message>
    <message>
        <source>Pictures and sounds</source>
        <translation>Bilder og lyder</translation>
    </message>
</context>
<context>
    <name>snake::FindBar</name>
    <message>
        <source>Not found</source>
        <translation>Ingen treff</translation>
    </message>
    <message>
        <source>Find the previous one</source>
        <translation>Finn forrige</translation>
    </message>
    <message>
        <source>Find the next one</source>
        <translation>Finn neste</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Søk</translation>
    </message>
</context>
<context>
    <name>snake::FullScreen</name>
    <message>
        <source>Full screen (F11)</source>
        <extracomment>F11 is a key.</extracomment>
        <translation>Fullskjerm (F11)</translation>
    </message>
    <message>
        <source>Leave full screen (Esc)</source>
        <extracomment>Esc is a key.</extracomment>
        <translation>Avslutt fullskjerm (Esc)</translation>
    </message>
</context>
<context>
    <name>snake::Gallery</name>
    <message>
        <source>Bin: %1</source>
        <extracomment>%1 is how many games lie in it.</extracomment>
        <translation>Papirkurv: %1</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>Papirkurven er tom.</translation>
    </message>
    <message>
        <source>Here you make games of your own, with no steps and no checks. Begin with an empty program, with your finished Snake or with a file.</source>
        <translation>Her lager du dine egne spill, uten steg og uten sjekker. Begynn med et tomt program, med ditt ferdige Snake-spill eller med en fil.</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Levert</translation>
    </message>
    <message>
        <source>Changed since handing in</source>
        <translation>Endret etter levering</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbake</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Lag en kopi</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Legg i papirkurven</translation>
    </message>
    <message>
        <source>“%1” is in the bin. You can bring it back from there.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>«%1» ligger i papirkurven. Du kan hente det tilbake derfra.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mine spill</translation>
    </message>
</context>
<context>
    <name>snake::GameCodePanel</name>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
</context>
<context>
    <name>snake::GameScreen</name>
    <message>
        <source>Ideas</source>
        <translation>Ideer</translation>
    </message>
    <message>
        <source>Show a friend</source>
        <translation>Vis en venn</translation>
    </message>
    <message>
        <source>Play on the whole screen</source>
        <translation>Spill på hele skjermen</translation>
    </message>
</context>
<context>
    <name>snake::GameSession</name>
    <message>
        <source>Your game runs here as soon as you begin to make it.</source>
        <translation>Spillet ditt kjører her så snart du begynner å lage det.</translation>
    </message>
</context>
<context>
    <name>snake::GameTile</name>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
</context>
<context>
    <name>snake::GardenPage</name>
    <message>
        <source>Next level</source>
        <translation>Neste nivå</translation>
    </message>
    <message>
        <source>On the projector you are “%1”, unless your teacher shows names.</source>
        <extracomment>%1 is &quot;Snake 7&quot; or the like.</extracomment>
        <translation>På projektoren heter du «%1», hvis ikke læreren viser navn.</translation>
    </message>
    <message>
        <source>Your best try: %1</source>
        <translation>Ditt beste forsøk: %1</translation>
    </message>
    <message>
        <source>A round for the whole class! Get your fingers ready.</source>
        <translation>En runde for hele klassen! Gjør fingrene klare.</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Runden er over</translation>
    </message>
    <message>
        <source>Leave the round</source>
        <translation>Gå ut av runden</translation>
    </message>
    <message>
        <source>There is still time. Press the space bar to try again.</source>
        <translation>Det er tid igjen. Trykk på mellomromstasten for å prøve på nytt.</translation>
    </message>
    <message>
        <source>Replay of the ending</source>
        <translation>Slutten i reprise</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Tid igjen: %1</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Seire: %1</translation>
    </message>
</context>
<context>
    <name>snake::GardenSide</name>
    <message>
        <source>Finish a stage in your course to get a new look.</source>
        <translation>Fullfør en del av kurset, så får du en ny drakt.</translation>
    </message>
</context>
<context>
    <name>snake::GoalView</name>
    <message>
        <source>Your goal</source>
        <translation>Målet ditt</translation>
    </message>
</context>
<context>
    <name>snake::HandInButton</name>
    <message>
        <source>Handed in</source>
        <translation>Levert</translation>
    </message>
    <message>
        <source>On its way…</source>
        <translation>På vei …</translation>
    </message>
    <message>
        <source>Hand in again</source>
        <translation>Lever på nytt</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Lever</translation>
    </message>
    <message>
        <source>Your teacher gets the game as soon as this computer reaches the class folder.</source>
        <translation>Læreren får spillet så snart denne maskinen når klassemappen.</translation>
    </message>
    <message>
        <source>Your teacher has this version of the game.</source>
        <translation>Læreren har denne versjonen av spillet.</translation>
    </message>
    <message>
        <source>Your teacher gets a copy of the game as it is now.</source>
        <translation>Læreren får en kopi av spillet slik det er nå.</translation>
    </message>
    <message>
        <source>Hand in this version</source>
        <translation>Lever denne versjonen</translation>
    </message>
    <message>
        <source>Take back what I handed in</source>
        <translation>Trekk tilbake det jeg leverte</translation>
    </message>
</context>
<context>
    <name>snake::HandedInCard</name>
    <message>
        <source>Show on the projector</source>
        <translation>Vis på projektoren</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Hele klassen</translation>
    </message>
    <message>
        <source>Games handed in</source>
        <translation>Innleverte spill</translation>
    </message>
    <message>
        <source>No games yet. A pupil hands one in from My games.</source>
        <translation>Ingen spill ennå. Elevene leverer fra Mine spill.</translation>
    </message>
    <message>
        <source>Some of its pictures or sounds are not in the class folder yet.</source>
        <translation>Noen av bildene eller lydene er ikke i klassemappen ennå.</translation>
    </message>
    <message>
        <source>What you change here is not saved.</source>
        <translation>Det du endrer her, blir ikke lagret.</translation>
    </message>
    <message>
        <source>Nothing handed in from: %1</source>
        <extracomment>%1 is a list of pupils&apos; names.</extracomment>
        <translation>Har ikke levert: %1</translation>
    </message>
</context>
<context>
    <name>snake::HelpButton</name>
    <message>
        <source>Click again if you no longer need help.</source>
        <translation>Klikk igjen hvis du ikke trenger hjelp lenger.</translation>
    </message>
    <message>
        <source>You are number %1</source>
        <extracomment>On the help button, so keep it short. %1 is the place in the queue for the teacher.</extracomment>
        <translation>Du er nr. %1</translation>
    </message>
    <message>
        <source>Hand is up</source>
        <extracomment>On the help button once it has been pressed, so keep it short.</extracomment>
        <translation>Hånden er oppe</translation>
    </message>
    <message>
        <source>I need help</source>
        <translation>Trenger hjelp</translation>
    </message>
</context>
<context>
    <name>snake::HelpNotes</name>
    <message>
        <source>… and %1 more</source>
        <translation>… og %1 til</translation>
    </message>
    <message>
        <source>How to help</source>
        <translation>Slik kan du hjelpe</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Oppgaven</translation>
    </message>
    <message>
        <source>Their next hint</source>
        <translation>Elevens neste hint</translation>
    </message>
    <message>
        <source>Ask first: what did you expect, and what happened?</source>
        <translation>Spør først: Hva ventet du, og hva skjedde?</translation>
    </message>
    <message>
        <source>Only the lesson’s program has:</source>
        <translation>Bare programmet i leksjonen har:</translation>
    </message>
    <message>
        <source>Only the pupil’s has:</source>
        <translation>Bare elevens program har:</translation>
    </message>
    <message>
        <source>Nothing: it is the same as the lesson’s program.</source>
        <translation>Ingenting: Det er likt programmet i leksjonen.</translation>
    </message>
    <message>
        <source>It has the same parts as the lesson’s program, but some stand in other places.</source>
        <translation>Det har det samme som programmet i leksjonen, men noe står på andre steder.</translation>
    </message>
    <message>
        <source>Other programs can work too.</source>
        <translation>Andre programmer kan også virke.</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Hva som er ulikt</translation>
    </message>
</context>
<context>
    <name>snake::HistoryDialog</name>
    <message>
        <source>Earlier versions</source>
        <translation>Tidligere versjoner</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Nothing is here yet. Every version that passes a check is kept.</source>
        <translation>Her er det ingenting ennå. Hver versjon som består en sjekk, blir tatt vare på.</translation>
    </message>
    <message>
        <source>What you have now is kept too, so you can always go back.</source>
        <translation>Det du har nå, blir også tatt vare på, så du kan alltid gå tilbake.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Your program in this stage</source>
        <translation>Programmet ditt i denne delen</translation>
    </message>
    <message>
        <source>Passed the check</source>
        <translation>Besto sjekken</translation>
    </message>
    <message>
        <source>Saved before a big change</source>
        <translation>Før koden ble byttet ut</translation>
    </message>
    <message>
        <source>From another window, computer or partner</source>
        <translation>Fra et annet vindu, en annen maskin eller en partner</translation>
    </message>
    <message>
        <source>Nothing is here yet. A version is kept every ten minutes while you work, and before a big change.</source>
        <translation>Her er det ingenting ennå. En versjon lagres hvert tiende minutt mens du jobber, og før en stor endring.</translation>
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
        <source>Teacher</source>
        <translation>Lærer</translation>
    </message>
    <message>
        <source>You have built the whole game. Well done! Go back in to take it home, or pick another course below.</source>
        <translation>Du har bygd hele spillet. Bra jobbet! Åpne det igjen for å ta det med hjem, eller velg et annet kurs nedenfor.</translation>
    </message>
    <message>
        <source>Find your work on a USB stick, or in another folder</source>
        <translation>Finn arbeidet ditt på en minnepinne eller i en annen mappe</translation>
    </message>
    <message>
        <source>New step: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Nytt steg: %1</translation>
    </message>
    <message>
        <source>Your teacher has added or changed a step in a stage that you have been through. Do it, and then go on.</source>
        <translation>Læreren har lagt til eller endret et steg i en del du har vært gjennom. Gjør det, og gå så videre.</translation>
    </message>
    <message>
        <source>To the round</source>
        <extracomment>Leads to the teacher&apos;s round of Snake. About 14 letters fit.</extracomment>
        <translation>Til runden</translation>
    </message>
</context>
<context>
    <name>snake::IdeasPanel</name>
    <message>
        <source>See an example</source>
        <translation>Se et eksempel</translation>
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
        <source>Try it</source>
        <translation>Prøv selv</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>På ordentlig</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Oppgaven din</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Hint %1</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>Et siste spørsmål</translation>
    </message>
    <message>
        <source>The lesson in another language</source>
        <translation>Leksjonen på et annet språk</translation>
    </message>
</context>
<context>
    <name>snake::LessonSession</name>
    <message>
        <source>It works. Well done!</source>
        <translation>Det virker. Bra jobbet!</translation>
    </message>
    <message>
        <source>It works! Press %1 when you are ready.</source>
        <extracomment>%1 is the name of the Next button.</extracomment>
        <translation>Det virker! Trykk på %1 når du er klar.</translation>
    </message>
    <message>
        <source>You start here from the lesson&apos;s working program. Your own program is still in the stage where you wrote it.</source>
        <translation>Her starter du med et program fra leksjonen som virker. Ditt eget ligger fortsatt i delen der du laget det.</translation>
    </message>
    <message>
        <source>Your program runs here when you have solved the puzzle.</source>
        <translation>Programmet ditt kjører her når du har løst puslespillet.</translation>
    </message>
    <message>
        <source>Playing your program…</source>
        <translation>Prøvespiller programmet ditt …</translation>
    </message>
    <message>
        <source>It works! Press %1 to experiment, or %2 when you are ready.</source>
        <extracomment>%1 and %2 are the names of the buttons Try it and Next.</extracomment>
        <translation>Det virker! Trykk på %1 for å eksperimentere, eller på %2 når du er klar.</translation>
    </message>
    <message>
        <source>This step goes on from the one before, which you have not finished. %1 gives you the program that it starts from.</source>
        <extracomment>%1 is the name of the button Reset code.</extracomment>
        <translation>Dette steget bygger på det forrige, som du ikke er ferdig med. «%1» gir deg programmet det starter fra.</translation>
    </message>
</context>
<context>
    <name>snake::LetterBar</name>
    <message>
        <source>From your teacher: %1</source>
        <translation>Fra læreren: %1</translation>
    </message>
    <message>
        <source>Your teacher has sent you a hint for “%1”.</source>
        <translation>Læreren har sendt deg et hint til «%1».</translation>
    </message>
    <message>
        <source>Your teacher has sent you a program for “%1”. If you use it, your own is kept.</source>
        <translation>Læreren har sendt deg et program til «%1». Hvis du bruker det, blir ditt eget tatt vare på.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Vis hintet</translation>
    </message>
    <message>
        <source>Use the program</source>
        <translation>Bruk programmet</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Skjønner</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nei takk</translation>
    </message>
    <message>
        <source>More after this: %1</source>
        <translation>Flere etter denne: %1</translation>
    </message>
</context>
<context>
    <name>snake::LevelStrip</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Stjerner: %1 av 3</translation>
    </message>
</context>
<context>
    <name>snake::LookDialog</name>
    <message>
        <source>Colours</source>
        <translation>Farger</translation>
    </message>
    <message>
        <source>Size of text</source>
        <translation>Tekststørrelse</translation>
    </message>
    <message>
        <source>Help with reading</source>
        <translation>Lesehjelp</translation>
    </message>
    <message>
        <source>Letters that are easier with dyslexia</source>
        <translation>Skrift som er lettere å lese med dysleksi</translation>
    </message>
    <message>
        <source>A button that reads the lesson aloud</source>
        <translation>En knapp som leser leksjonen høyt</translation>
    </message>
    <message>
        <source>Less movement on the screen</source>
        <translation>Mindre bevegelse på skjermen</translation>
    </message>
    <message>
        <source>Also show the lesson in</source>
        <translation>Vis også leksjonen på</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Text and colours</source>
        <translation>Tekst og farger</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A set of colours.</extracomment>
        <translation>Lyse</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mørke</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Høy kontrast</translation>
    </message>
    <message>
        <source>No other language</source>
        <translation>Ingen andre språk</translation>
    </message>
    <message>
        <source>English words on the blocks</source>
        <translation>Engelske ord på klossene</translation>
    </message>
    <message>
        <source>New pupils start in blocks</source>
        <translation>Nye elever begynner med klosser</translation>
    </message>
</context>
<context>
    <name>snake::MainWindow</name>
    <message>
        <source>Your latest work could not be saved. If you close now, it is lost.</source>
        <translation>Det siste du gjorde, kunne ikke lagres. Hvis du lukker nå, mister du det.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Lukk likevel</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Bli her</translation>
    </message>
</context>
<context>
    <name>snake::MarkBook</name>
    <message>
        <source>The marks are not saved. Keep this window open.</source>
        <translation>Vurderingene er ikke lagret. La dette vinduet være åpent.</translation>
    </message>
    <message>
        <source>The marks are kept on this computer until the class folder can take them.</source>
        <translation>Vurderingene ligger på denne maskinen til de kan lagres i klassemappen.</translation>
    </message>
</context>
<context>
    <name>snake::MarksForm</name>
    <message>
        <source>Your comment to the parents</source>
        <translation>Kommentar til de foresatte</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Ikke vurdert</translation>
    </message>
    <message>
        <source>All changes are saved in the class folder. Whoever can open that folder can read them.</source>
        <translation>Alle endringer er lagret i klassemappen. Alle som kan åpne mappen, kan lese dem.</translation>
    </message>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Venter på mappen …</translation>
    </message>
    <message>
        <source>The comment is too long, so its end is not saved.</source>
        <translation>Kommentaren er for lang, så slutten blir ikke lagret.</translation>
    </message>
    <message>
        <source>Two windows changed this comment at the same time. Both texts are kept.</source>
        <translation>To vinduer endret denne kommentaren samtidig. Begge tekstene er tatt vare på.</translation>
    </message>
    <message>
        <source>These look like classmates&apos; names, and become ___ on the page: %1</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>Dette ser ut som navn på medelever, og blir til ___ på arket: %1</translation>
    </message>
    <message>
        <source>What the page will say</source>
        <translation>Dette står på arket</translation>
    </message>
    <message>
        <source>Classmates&apos; names are left out of the page.</source>
        <translation>Navn på medelever blir utelatt på arket.</translation>
    </message>
    <message>
        <source>If one is not a name, put it another way.</source>
        <translation>Hvis et av dem ikke er et navn, kan du skrive det på en annen måte.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitField</name>
    <message>
        <source>Press A and B, or the keys ← and →.</source>
        <translation>Trykk på A og B, eller på tastene ← og →.</translation>
    </message>
    <message>
        <source>The arrow keys tilt the micro:bit. A and B are its buttons.</source>
        <translation>Piltastene vipper micro:bit-en. A og B er knappene.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitLink</name>
    <message>
        <source>No micro:bit is plugged in.</source>
        <translation>Ingen micro:bit er koblet til.</translation>
    </message>
</context>
<context>
    <name>snake::MistakeList</name>
    <message>
        <source>Mistakes in the course</source>
        <translation>Feil i kurset</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a line number, and %3 what is wrong there.</extracomment>
        <translation>%1, linje %2: %3</translation>
    </message>
    <message>
        <source>The program fails “%1”. %2</source>
        <extracomment>%1 is a check, such as &quot;The food blinks&quot;, and %2 says what went wrong.</extracomment>
        <translation>Programmet består ikke «%1». %2</translation>
    </message>
</context>
<context>
    <name>snake::ModeSwitch</name>
    <message>
        <source>Watch</source>
        <extracomment>The first of three ways to take a step. One short word.</extracomment>
        <translation>Se</translation>
    </message>
    <message>
        <source>See the new lines, and play with them.</source>
        <translation>Se de nye linjene, og lek med dem.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Pusle</translation>
    </message>
    <message>
        <source>Put the new lines in their places, with no typing.</source>
        <translation>Sett de nye linjene på plass, uten å skrive noe.</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>The third way to take a step: the pupil types the code. One short word.</extracomment>
        <translation>Bygg</translation>
    </message>
    <message>
        <source>Type your own program.</source>
        <translation>Skriv ditt eget program.</translation>
    </message>
    <message>
        <source>See the new blocks, and play with them.</source>
        <translation>Se de nye klossene, og lek med dem.</translation>
    </message>
    <message>
        <source>Put the new blocks in their places.</source>
        <translation>Legg de nye klossene på riktig plass.</translation>
    </message>
    <message>
        <source>Build your own program.</source>
        <translation>Bygg ditt eget program.</translation>
    </message>
</context>
<context>
    <name>snake::NamePicker</name>
    <message>
        <source>Your name</source>
        <translation>Navnet ditt</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Navnet på makkeren din</translation>
    </message>
    <message>
        <source>Work in a pair</source>
        <translation>Vi er to</translation>
    </message>
</context>
<context>
    <name>snake::NamesDialog</name>
    <message>
        <source>Create a class</source>
        <translation>Opprett en klasse</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translation>Legg til elever</translation>
    </message>
    <message>
        <source>Create the class</source>
        <translation>Opprett klassen</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>Legg til i klassen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Navn på klassen</translation>
    </message>
    <message>
        <source>Class folder</source>
        <translation>Klassemappe</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Velg …</translation>
    </message>
    <message>
        <source>Choose a place that every laptop reaches, such as the school’s shared drive. Whoever can open the folder can read and change what is in it.</source>
        <translation>Velg et sted som alle maskinene har tilgang til, for eksempel skolens fellesområde. Alle som kan åpne mappen, kan lese og endre det som ligger i den.</translation>
    </message>
    <message>
        <source>Choose a place for the class</source>
        <translation>Velg hvor klassen skal lagres</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Gi klassen et navn.</translation>
    </message>
    <message>
        <source>Choose a folder for the class.</source>
        <translation>Velg en mappe til klassen.</translation>
    </message>
    <message>
        <source>Type or paste at least one name.</source>
        <translation>Skriv eller lim inn minst ett navn.</translation>
    </message>
    <message>
        <source>All of these are in the class already.</source>
        <translation>Alle disse er allerede i klassen.</translation>
    </message>
</context>
<context>
    <name>snake::NamesForm</name>
    <message>
        <source>Paste or type the pupils’ names here</source>
        <translation>Lim inn eller skriv elevenes navn her</translation>
    </message>
    <message>
        <source>Check them, and correct any here</source>
        <translation>Se over navnene, og rett dem her</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importer en fil …</translation>
    </message>
    <message>
        <source>One name on each line, or cells from a spreadsheet.</source>
        <translation>Ett navn på hver linje, eller celler fra et regneark.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n elev</numerusform>
            <numerusform>%n elever</numerusform>
        </translation>
    </message>
    <message>
        <source>There are several pupils on a line</source>
        <translation>Det står flere elever på hver linje</translation>
    </message>
    <message>
        <source>Those are other pupils with the same names: add them too</source>
        <translation>Det er andre elever med samme navn: legg dem til også</translation>
    </message>
    <message>
        <source>The file does not say how its letters are saved. Choose the language of the names in the box above.</source>
        <translation>Filen sier ikke hvordan bokstavene er lagret. Velg språket til navnene i boksen over.</translation>
    </message>
    <message>
        <source>A letter that could not be read is shown as %1. Correct it in the list.</source>
        <extracomment>%1 is the sign that stands for such a letter.</extracomment>
        <translation>En bokstav som ikke kunne leses, vises som %1. Rett den i listen.</translation>
    </message>
    <message>
        <source>Passed over, since they are in the class already: %1</source>
        <translation>Hoppet over fordi de allerede er i klassen: %1</translation>
    </message>
    <message>
        <source>Import names</source>
        <translation>Importer navn</translation>
    </message>
    <message>
        <source>Lists of names</source>
        <translation>Navnelister</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle filer</translation>
    </message>
</context>
<context>
    <name>snake::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>The name of the game</source>
        <translation>Navnet på spillet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Make the game</source>
        <translation>Lag spillet</translation>
    </message>
    <message>
        <source>Where will your game run?</source>
        <translation>Hvor skal spillet ditt kjøre?</translation>
    </message>
    <message>
        <source>What do you want to begin with?</source>
        <translation>Hva vil du begynne med?</translation>
    </message>
    <message>
        <source>An empty program</source>
        <translation>Et tomt program</translation>
    </message>
    <message>
        <source>My finished Snake</source>
        <translation>Mitt ferdige Snake-spill</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>En fil …</translation>
    </message>
    <message>
        <source>Your game begins as a copy of %1.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Spillet ditt begynner som en kopi av %1.</translation>
    </message>
    <message>
        <source>You get a copy, so your Snake in the course stays as it is.</source>
        <translation>Du får en kopi, så Snake-spillet ditt i kurset blir som det er.</translation>
    </message>
    <message>
        <source>When you have finished this course, you can begin with your own Snake.</source>
        <translation>Når du er ferdig med dette kurset, kan du begynne med ditt eget Snake-spill.</translation>
    </message>
</context>
<context>
    <name>snake::NotesView</name>
    <message>
        <source>Your notes</source>
        <translation>Notatene dine</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Omtrent %n minutt</numerusform>
            <numerusform>Omtrent %n minutter</numerusform>
        </translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Dette kan du si</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Vanlige feil</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prøv selv</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>This is the end of the course.</source>
        <translation>Her slutter kurset.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is the title of a step.</extracomment>
        <translation>Neste: %1</translation>
    </message>
    <message>
        <source>Next: the program runs</source>
        <translation>Neste: programmet kjører</translation>
    </message>
    <message>
        <source>Next: a question</source>
        <translation>Neste: et spørsmål</translation>
    </message>
    <message>
        <source>Next: the answer</source>
        <translation>Neste: svaret</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sjekkes ikke</translation>
    </message>
</context>
<context>
    <name>snake::OutcomeLabel</name>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Venter på mappen …</translation>
    </message>
</context>
<context>
    <name>snake::OutputView</name>
    <message>
        <source>Text from the program</source>
        <translation>Tekst fra programmet</translation>
    </message>
</context>
<context>
    <name>snake::PageSaver</name>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Venter på mappen …</translation>
    </message>
    <message>
        <source>Stopped. Not all pages were saved.</source>
        <translation>Stoppet. Ikke alle arkene ble lagret.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Lagret som %1.</translation>
    </message>
    <message>
        <source>Making the page for pupil %1 of %2…</source>
        <translation>Lager arket for elev %1 av %2 …</translation>
    </message>
</context>
<context>
    <name>snake::PairDialog</name>
    <message>
        <source>You both have a program</source>
        <translation>Begge har et program</translation>
    </message>
    <message>
        <source>Whose program do you want to go on with?</source>
        <translation>Hvem sitt program vil dere jobbe videre med?</translation>
    </message>
    <message>
        <source>Nothing is lost: the other one is kept under “Earlier versions”.</source>
        <translation>Ingenting blir borte: Det andre finner dere under «Tidligere versjoner».</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>snake::PinChoiceDialog</name>
    <message>
        <source>Choose the pins that your sketch reads. Your choice is saved as a comment in the code.</source>
        <translation>Velg pinnene som skissen din leser. Valget lagres som en kommentar i koden.</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Knapp %1</translation>
    </message>
    <message>
        <source>Space bar</source>
        <translation>Mellomromstast</translation>
    </message>
    <message>
        <source>Joystick %1</source>
        <translation>Styrespak %1</translation>
    </message>
    <message>
        <source>Which pins are the buttons on?</source>
        <translation>Hvilke pinner er knappene koblet til?</translation>
    </message>
    <message>
        <source>Pins</source>
        <extracomment>A small button on the drawn Arduino. Pins are its numbered sockets.</extracomment>
        <translation>Pinner</translation>
    </message>
    <message>
        <source>Find it in the code</source>
        <translation>Finn den i koden</translation>
    </message>
    <message>
        <source>All other pins</source>
        <translation>Alle andre pinner</translation>
    </message>
    <message>
        <source>No pin</source>
        <translation>Ingen pinne</translation>
    </message>
    <message>
        <source>%1, the other way round</source>
        <extracomment>%1 is a pin, such as A0. The joystick on it is mounted the other way round.</extracomment>
        <translation>%1, motsatt vei</translation>
    </message>
    <message>
        <source>Find them in the code</source>
        <translation>Finn dem i koden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>snake::PinDialog</name>
    <message>
        <source>Set a PIN</source>
        <translation>Lag en PIN-kode</translation>
    </message>
    <message>
        <source>A PIN does not hide the files: whoever can open the class folder can still read and change them.</source>
        <translation>En PIN-kode skjuler ikke filene: Alle som kan åpne klassemappen, kan fortsatt lese og endre dem.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>Lagre PIN-koden</translation>
    </message>
</context>
<context>
    <name>snake::PinGate</name>
    <message>
        <source>Unlock</source>
        <extracomment>Opens the teacher&apos;s pages, when the PIN has been typed.</extracomment>
        <translation>Lås opp</translation>
    </message>
    <message>
        <source>Forgotten it? Set a new PIN…</source>
        <translation>Glemt den? Lag en ny PIN-kode …</translation>
    </message>
    <message>
        <source>Forgotten it? The computer on which the class was made can set a new one.</source>
        <translation>Glemt den? Du kan lage en ny på maskinen der klassen ble opprettet.</translation>
    </message>
    <message>
        <source>These pages are for the teacher</source>
        <translation>Disse sidene er for læreren</translation>
    </message>
    <message>
        <source>Type the PIN of the class %1.</source>
        <translation>Skriv PIN-koden til klassen %1.</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait %1 s.</source>
        <translation>For mange feil forsøk. Vent %1 s.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Det er feil kode.</translation>
    </message>
</context>
<context>
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Spillebrett</translation>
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
    <message>
        <source>The playfield has the keyboard. Use the arrow keys.</source>
        <translation>Tastene styrer nå spillebrettet. Bruk piltastene.</translation>
    </message>
    <message>
        <source>Keys and clicks go to the game. Right-click a cell to see which line changed it.</source>
        <translation>Taster og klikk går til spillet. Høyreklikk på en rute for å se hvilken linje som endret den.</translation>
    </message>
</context>
<context>
    <name>snake::Prediction</name>
    <message>
        <source>The playfield still shows the step before.</source>
        <translation>Spillebrettet viser fortsatt det forrige steget.</translation>
    </message>
    <message>
        <source>The game is paused, and goes on from this picture.</source>
        <translation>Spillet står på pause og fortsetter fra dette bildet.</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s program. Now make yours do the same!</source>
        <translation>Dette er programmet fra leksjonen. Få programmet ditt til å gjøre det samme!</translation>
    </message>
    <message>
        <source>Play the game, and see for yourself.</source>
        <translation>Spill spillet, og se selv.</translation>
    </message>
</context>
<context>
    <name>snake::PredictionBox</name>
    <message>
        <source>What do you think?</source>
        <translation>Hva tror du?</translation>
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
        <translation>Innhold</translation>
    </message>
</context>
<context>
    <name>snake::PresentPage</name>
    <message>
        <source>Page Down and Page Up: next and back. Full stop: black screen. T: the text. + and −: size. Esc: stop.</source>
        <translation>Page Down og Page Up: fram og tilbake. Punktum: svart skjerm. T: teksten. + og −: størrelse. Esc: avslutt.</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>Vis teksten</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Endre koden</translation>
    </message>
    <message>
        <source>Black screen</source>
        <translation>Svart skjerm</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Bytt skjerm</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Avslutt visning</translation>
    </message>
    <message>
        <source>Start presenting</source>
        <translation>Start visning</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Steg</translation>
    </message>
    <message numerus="yes">
        <source>%n min so far</source>
        <translation>
            <numerusform>%n min så langt</numerusform>
            <numerusform>%n min så langt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>snake::PresentedRoom</name>
    <message>
        <source>Stop asking</source>
        <translation>Avslutt spørsmålet</translation>
    </message>
    <message>
        <source>Ask the room</source>
        <translation>Spør klassen</translation>
    </message>
    <message>
        <source>Waiting for help: %1. Click to steer the room.</source>
        <translation>Venter på hjelp: %1. Klikk for å styre timen.</translation>
    </message>
    <message>
        <source>No contact</source>
        <extracomment>On a small button: the class folder cannot be reached.</extracomment>
        <translation>Ingen kontakt</translation>
    </message>
</context>
<context>
    <name>snake::PrintPanel</name>
    <message>
        <source>On paper</source>
        <translation>På papir</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Hva som skal skrives ut</translation>
    </message>
    <message>
        <source>The whole course</source>
        <translation>Hele kurset</translation>
    </message>
    <message>
        <source>What to say, and all the answers.</source>
        <translation>Hva du kan si, og alle svarene.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut …</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Lagre som PDF …</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Lagre som PDF</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Lagret som %1.</translation>
    </message>
    <message>
        <source>This computer has no printer. Save a PDF, and print it from another computer.</source>
        <translation>Denne datamaskinen har ingen skriver. Lagre en PDF, og skriv den ut fra en annen maskin.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Sendt til skriveren.</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Lager sidene …</translation>
    </message>
    <message>
        <source>The tasks, with room to write and no solutions.</source>
        <translation>Oppgavene, med plass til å skrive og uten løsninger.</translation>
    </message>
    <message>
        <source>Each pupil needs one sheet, if you print on both sides.</source>
        <translation>Hver elev trenger ett ark hvis du skriver ut på begge sider.</translation>
    </message>
    <message>
        <source>Each pupil needs two sheets, if you print on both sides.</source>
        <translation>Hver elev trenger to ark hvis du skriver ut på begge sider.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramArea</name>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>The Escape key leaves the code.</source>
        <translation>Trykk på Esc for å gå ut av koden.</translation>
    </message>
    <message>
        <source>Type your program here.</source>
        <translation>Skriv programmet ditt her.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramBlocks</name>
    <message>
        <source>This program is too long to be shown as blocks.</source>
        <translation>Dette programmet er for langt til å vises som klosser.</translation>
    </message>
    <message>
        <source>The text has a mistake, so it cannot be shown as blocks. Mend it, or undo.</source>
        <translation>Det er en feil i teksten, så den kan ikke vises som klosser. Rett feilen, eller angre.</translation>
    </message>
    <message>
        <source>That does not fit there. Nothing has been changed.</source>
        <translation>Det passer ikke der. Ingenting er endret.</translation>
    </message>
    <message>
        <source>What was copied does not make whole blocks.</source>
        <translation>Det som ble kopiert, kan ikke bli til hele klosser.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramBrowser</name>
    <message>
        <source>Versions</source>
        <translation>Versjoner</translation>
    </message>
    <message>
        <source>This pupil has no saved program in this stage.</source>
        <translation>Eleven har ikke noe lagret program i denne delen.</translation>
    </message>
    <message>
        <source>What is new since the version before is marked.</source>
        <translation>Det som er nytt siden forrige versjon, er markert.</translation>
    </message>
    <message>
        <source>What you change here is not saved.</source>
        <translation>Endringer her blir ikke lagret.</translation>
    </message>
    <message>
        <source>As it was left</source>
        <translation>Slik det ble forlatt</translation>
    </message>
    <message>
        <source>Passed the check</source>
        <translation>Besto sjekken</translation>
    </message>
    <message>
        <source>Saved before a big change</source>
        <translation>Før koden ble byttet ut</translation>
    </message>
    <message>
        <source>From another window, computer or partner</source>
        <translation>Fra et annet vindu, en annen maskin eller en partner</translation>
    </message>
    <message>
        <source>A partner&apos;s work</source>
        <extracomment>%1 is the names of one or two pupils.</extracomment>
        <translation>Laget av en partner</translation>
    </message>
    <message>
        <source>Begun from the lesson&apos;s code</source>
        <translation>Bygger på koden i leksjonen</translation>
    </message>
    <message>
        <source>Worked in this stage with: %1.</source>
        <extracomment>%1 is the names of pupils.</extracomment>
        <translation>Jobbet i denne delen sammen med: %1.</translation>
    </message>
    <message>
        <source>Steps in this stage whose solution was shown: %1.</source>
        <translation>Steg i denne delen der løsningen ble vist: %1.</translation>
    </message>
    <message>
        <source>Not known whose: the pupil&apos;s or a partner&apos;s</source>
        <translation>Ukjent hvem sitt: elevens eller en partners</translation>
    </message>
    <message>
        <source>Made by: %1</source>
        <translation>Laget av: %1</translation>
    </message>
    <message>
        <source>Partner: %1</source>
        <translation>Partner: %1</translation>
    </message>
    <message>
        <source>The lesson&apos;s solution, which was shown</source>
        <translation>Leksjonens løsning, som ble vist</translation>
    </message>
    <message>
        <source>The same as the lesson&apos;s code</source>
        <translation>Likt koden i leksjonen</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>Uten hint</translation>
    </message>
    <message>
        <source>a deleted pupil</source>
        <translation>en slettet elev</translation>
    </message>
</context>
<context>
    <name>snake::ProgramForm</name>
    <message>
        <source>Now the program can be shown as blocks again.</source>
        <translation>Nå kan programmet vises som klosser igjen.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramShow</name>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
</context>
<context>
    <name>snake::Projector</name>
    <message>
        <source>Run</source>
        <translation>Kjør</translation>
    </message>
    <message>
        <source>Show the step&apos;s text</source>
        <translation>Vis teksten til steget</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Avslutt visning</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektor</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leksjon</translation>
    </message>
    <message>
        <source>A program from the class</source>
        <translation>Et program fra klassen</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Oppgaven din</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Endre koden</translation>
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
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>snake::PupilCard</name>
    <message>
        <source>Previous pupil</source>
        <translation>Forrige elev</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Neste elev</translation>
    </message>
    <message>
        <source>Page for parents…</source>
        <translation>Ark til foresatte …</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Hele klassen</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programmer</translation>
    </message>
    <message>
        <source>Rubric and comment</source>
        <translation>Vurderingsskjema og kommentar</translation>
    </message>
</context>
<context>
    <name>snake::PupilLink</name>
    <message>
        <source>The class in %1 has been deleted.</source>
        <translation>Klassen i %1 er slettet.</translation>
    </message>
</context>
<context>
    <name>snake::PupilSide</name>
    <message>
        <source>Your teacher has brought everyone to this step.</source>
        <translation>Læreren din har flyttet alle til dette steget.</translation>
    </message>
    <message>
        <source>Your teacher has chosen this for the class: %1. Your work is kept.</source>
        <extracomment>%1 is &quot;Build&quot;, &quot;Blocks&quot;, &quot;Puzzle, Text&quot; or the like.</extracomment>
        <translation>Læreren din har valgt dette for klassen: %1. Arbeidet ditt er tatt vare på.</translation>
    </message>
    <message>
        <source>This is your teacher’s program. Undo brings your own back.</source>
        <translation>Dette er lærerens program. Med Angre får du ditt eget tilbake.</translation>
    </message>
    <message>
        <source>Your teacher has closed Free play and My games for now. Your work is kept.</source>
        <translation>Læreren har stengt Fritt spill og Mine spill inntil videre. Arbeidet ditt er tatt vare på.</translation>
    </message>
</context>
<context>
    <name>snake::PupilView</name>
    <message>
        <source>Show on the projector</source>
        <translation>Vis på projektoren</translation>
    </message>
    <message>
        <source>Get the latest</source>
        <extracomment>Fetches what the pupil has typed since their program was opened.</extracomment>
        <translation>Hent siste</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Hele klassen</translation>
    </message>
    <message>
        <source>The pupils’ names are left out.</source>
        <translation>Elevenes navn er utelatt.</translation>
    </message>
    <message>
        <source>This pupil has no program open.</source>
        <translation>Denne eleven har ikke noe program åpent.</translation>
    </message>
    <message>
        <source>This program belongs to a course that this computer does not have.</source>
        <translation>Dette programmet hører til et kurs som ikke finnes på denne datamaskinen.</translation>
    </message>
    <message>
        <source>Your check</source>
        <translation>Din sjekk</translation>
    </message>
    <message>
        <source>Playing the program…</source>
        <translation>Prøvespiller programmet …</translation>
    </message>
    <message>
        <source>This program passes the step.</source>
        <translation>Dette programmet klarer steget.</translation>
    </message>
    <message>
        <source>Their last check said</source>
        <translation>Elevens siste sjekk sa</translation>
    </message>
    <message>
        <source>Their screen says</source>
        <translation>På elevens skjerm står det</translation>
    </message>
    <message>
        <source>The lesson’s program</source>
        <translation>Leksjonens program</translation>
    </message>
    <message>
        <source>This pupil’s puzzle still has gaps, so there is no program yet.</source>
        <translation>Eleven har ikke lagt ferdig puslespillet, så det finnes ikke noe program ennå.</translation>
    </message>
    <message>
        <source>This pupil’s program is still empty.</source>
        <translation>Elevens program er fortsatt tomt.</translation>
    </message>
    <message>
        <source>This is the pupil’s own game. It runs when you click “%1”.</source>
        <translation>Dette er elevens eget spill. Det kjører når du klikker på «%1».</translation>
    </message>
</context>
<context>
    <name>snake::PuzzleView</name>
    <message>
        <source>Drag or click a line to put it in a gap. One line does not belong.</source>
        <translation>Dra eller klikk på en linje for å sette den på en tom plass. Én linje hører ikke hjemme her.</translation>
    </message>
    <message>
        <source>Code with gaps</source>
        <translation>Kode med tomme plasser</translation>
    </message>
    <message>
        <source>Lines to place</source>
        <translation>Linjer som skal på plass</translation>
    </message>
</context>
<context>
    <name>snake::QuestionBox</name>
    <message>
        <source>Run it and see</source>
        <translation>Kjør og se</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Riktig!</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Ikke helt.</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>Ikke helt. Riktig svar er: %1</translation>
    </message>
    <message>
        <source>The rings show your guess.</source>
        <translation>Ringene viser hva du gjettet.</translation>
    </message>
    <message>
        <source>Click on the playfield, or use the arrow keys and the space bar.</source>
        <translation>Klikk på spillebrettet, eller bruk piltastene og mellomromstasten.</translation>
    </message>
</context>
<context>
    <name>snake::ReadAloudBar</name>
    <message>
        <source>Read aloud</source>
        <translation>Les høyt</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Denne datamaskinen har ingen stemme for dette språket.</translation>
    </message>
</context>
<context>
    <name>snake::RequirementsPage</name>
    <message>
        <source>To the lesson</source>
        <translation>Til leksjonen</translation>
    </message>
    <message>
        <source>What must your game do?</source>
        <translation>Hva skal spillet ditt gjøre?</translation>
    </message>
    <message>
        <source>Programmers agree on the rules before they write any code. Each rule is called a requirement.</source>
        <translation>Programmerere blir enige om reglene før de skriver kode. Hver regel kalles et krav.</translation>
    </message>
    <message>
        <source>Your list is ready!</source>
        <translation>Listen din er klar!</translation>
    </message>
    <message>
        <source>A requirement gets its tick when a step proves that it works.</source>
        <translation>Et krav får en hake når et steg viser at det er oppfylt.</translation>
    </message>
    <message>
        <source>A new requirement has arrived</source>
        <translation>Det har kommet et nytt krav</translation>
    </message>
    <message>
        <source>Requirement %1 of %2</source>
        <translation>Krav %1 av %2</translation>
    </message>
    <message>
        <source>Which words belong in the gap?</source>
        <translation>Hvilke ord passer på den tomme plassen?</translation>
    </message>
    <message>
        <source>In which stage will you build that?</source>
        <translation>I hvilken del skal du lage det?</translation>
    </message>
    <message>
        <source>Not quite. Try another one.</source>
        <translation>Ikke helt. Prøv et annet svar.</translation>
    </message>
</context>
<context>
    <name>snake::ResultTable</name>
    <message>
        <source>Results</source>
        <translation>Resultater</translation>
    </message>
    <message>
        <source>Steps done alone: %1, with hints: %2, shown: %3</source>
        <translation>Steg uten hjelp: %1, med hint: %2, vist: %3</translation>
    </message>
    <message>
        <source>Steps watched: %1</source>
        <translation>Steg som er sett på: %1</translation>
    </message>
    <message>
        <source>Steps done: %1 of %2</source>
        <translation>Steg gjort: %1 av %2</translation>
    </message>
</context>
<context>
    <name>snake::RosterDialog</name>
    <message>
        <source>The class list</source>
        <translation>Klasselisten</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Navn på klassen</translation>
    </message>
    <message>
        <source>The pupil’s name</source>
        <translation>Navn på eleven</translation>
    </message>
    <message>
        <source>Choose a pupil in the list</source>
        <translation>Velg en elev i listen</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Elever</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>Endre klassenavn</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>Legg til elever …</translation>
    </message>
    <message>
        <source>Rename the pupil</source>
        <translation>Endre elevnavn</translation>
    </message>
    <message>
        <source>Delete the pupil…</source>
        <translation>Slett eleven …</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Lagret.</translation>
    </message>
    <message>
        <source>Deleted pupils…</source>
        <translation>Slettede elever …</translation>
    </message>
</context>
<context>
    <name>snake::RoundCard</name>
    <message>
        <source>Start the round</source>
        <translation>Start runden</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>Avslutt nå</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>Vis på projektoren</translation>
    </message>
    <message>
        <source>A round for the whole class</source>
        <translation>En runde for hele klassen</translation>
    </message>
    <message>
        <source>Every laptop changes to Garden, with the same level and the same fruit. Pupils try as often as the time allows, and their best try counts.</source>
        <translation>Alle maskinene bytter til Hagen, med samme nivå og samme frukt. Elevene prøver så mange ganger som tiden tillater, og det beste forsøket teller.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minutt</numerusform>
            <numerusform>%n minutter</numerusform>
        </translation>
    </message>
    <message>
        <source>How long the round lasts</source>
        <translation>Hvor lenge runden varer</translation>
    </message>
    <message>
        <source>The table of the round</source>
        <translation>Tabellen for runden</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Tid igjen: %1</translation>
    </message>
    <message>
        <source>Computers in the round: %1 of %2</source>
        <translation>Maskiner i runden: %1 av %2</translation>
    </message>
    <message>
        <source>The last points may be missing for: %1</source>
        <extracomment>%1 is a list of pupils&apos; names.</extracomment>
        <translation>De siste poengene kan mangle for: %1</translation>
    </message>
    <message>
        <source>Computers that can take part: %1</source>
        <translation>Maskiner som kan være med: %1</translation>
    </message>
    <message>
        <source>Nobody is here yet. Pupils must pick their names first.</source>
        <translation>Ingen er her ennå. Elevene må velge navnet sitt først.</translation>
    </message>
    <message>
        <source>A round needs the class folder, which is out of reach.</source>
        <translation>En runde trenger klassemappen, og den kan ikke nås.</translation>
    </message>
</context>
<context>
    <name>snake::RoundShow</name>
    <message>
        <source>Watch the winning game again</source>
        <translation>Se vinnerspillet igjen</translation>
    </message>
    <message>
        <source>Nobody got a point</source>
        <extracomment>%1 is one name or several.</extracomment>
        <translation>Ingen fikk poeng</translation>
    </message>
    <message>
        <source>First place: %1</source>
        <translation>Førsteplass: %1</translation>
    </message>
    <message>
        <source>Computers that are ready: %1</source>
        <translation>Maskiner som er klare: %1</translation>
    </message>
    <message>
        <source>Counting the points…</source>
        <translation>Teller poengene …</translation>
    </message>
    <message>
        <source>Your best try counts. With equal points, the quicker game is ahead.</source>
        <translation>Det beste forsøket teller. Ved like mange poeng ligger det raskeste spillet foran.</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <translation>Reprise: %1</translation>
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
    <name>snake::RunControls</name>
    <message>
        <source>Line</source>
        <extracomment>Between two arrows that step by one line of code. One short word, the same as in &quot;Next line&quot;.</extracomment>
        <translation>Linje</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Between two arrows that step by one picture on the LEDs. The same word as in &quot;Next picture&quot;.</extracomment>
        <translation>Bilde</translation>
    </message>
    <message>
        <source>Block</source>
        <extracomment>Between two arrows that step by one block. The same word as in &quot;Next block&quot;.</extracomment>
        <translation>Kloss</translation>
    </message>
</context>
<context>
    <name>snake::RunPresenter</name>
    <message>
        <source>No line has switched this LED on yet.</source>
        <translation>Ingen linje har tent dette lyset ennå.</translation>
    </message>
    <message>
        <source>No line has painted this cell yet.</source>
        <translation>Ingen linje har malt denne ruten ennå.</translation>
    </message>
    <message>
        <source>Line %1 painted this cell.</source>
        <translation>Linje %1 malte denne ruten.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED on.</source>
        <translation>Linje %1 tente dette lyset.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED off.</source>
        <translation>Linje %1 slukket dette lyset.</translation>
    </message>
    <message>
        <source>This is what the check saw…</source>
        <translation>Dette skjedde i sjekken …</translation>
    </message>
    <message>
        <source>This is where it went wrong.</source>
        <translation>Her gikk det galt.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which line changed it.</source>
        <translation>Satt på pause. Klikk på et lys for å se hvilken linje som endret det.</translation>
    </message>
    <message>
        <source>Paused. Click a cell to see which line changed it.</source>
        <translation>Satt på pause. Klikk på en rute for å se hvilken linje som endret den.</translation>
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
        <source>No block has switched this LED on yet.</source>
        <translation>Ingen kloss har tent dette lyset ennå.</translation>
    </message>
    <message>
        <source>The lit block switched this LED on.</source>
        <translation>Den uthevede klossen tente dette lyset.</translation>
    </message>
    <message>
        <source>The lit block switched this LED off.</source>
        <translation>Den uthevede klossen slukket dette lyset.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which block changed it.</source>
        <translation>Satt på pause. Klikk på et lys for å se hvilken kloss som endret det.</translation>
    </message>
    <message>
        <source>The program waits for your answer.</source>
        <translation>Programmet venter på svaret ditt.</translation>
    </message>
</context>
<context>
    <name>snake::SaveNotice</name>
    <message>
        <source>Save somewhere else…</source>
        <translation>Lagre et annet sted …</translation>
    </message>
    <message>
        <source>Choose a folder for your work, such as one on a USB stick</source>
        <translation>Velg en mappe til arbeidet ditt, for eksempel på en minnepinne</translation>
    </message>
    <message>
        <source>Stop using that folder</source>
        <translation>Slutt å bruke mappen</translation>
    </message>
    <message>
        <source>Pick your name to open any work that you have in %1. From now on, work is saved there too.</source>
        <translation>Velg navnet ditt for å åpne arbeid som du har i %1. Fra nå av lagres arbeidet der også.</translation>
    </message>
</context>
<context>
    <name>snake::ScoreBook</name>
    <message>
        <source>The class folder is out of reach. Your record goes there when it is back.</source>
        <translation>Klassemappen kan ikke nås. Rekorden din sendes dit når den er tilbake.</translation>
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
    <message>
        <source>Watch this game</source>
        <translation>Se dette spillet</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Reprise: %1</translation>
    </message>
    <message>
        <source>The records of your class</source>
        <translation>Rekordene i klassen din</translation>
    </message>
    <message>
        <source>The records on this computer</source>
        <translation>Rekordene på denne maskinen</translation>
    </message>
</context>
<context>
    <name>snake::SeatGrid</name>
    <message>
        <source>The class at a glance</source>
        <translation>Oversikt over klassen</translation>
    </message>
</context>
<context>
    <name>snake::SendBar</name>
    <message>
        <source>Send the next hint</source>
        <translation>Send neste hint</translation>
    </message>
    <message>
        <source>Send this program…</source>
        <translation>Send programmet …</translation>
    </message>
    <message>
        <source>Send the note</source>
        <translation>Send beskjeden</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Til %1</translation>
    </message>
    <message>
        <source>To everyone</source>
        <translation>Til alle</translation>
    </message>
    <message>
        <source>Who gets it</source>
        <translation>Hvem som får det</translation>
    </message>
    <message>
        <source>A note to everyone</source>
        <translation>En beskjed til alle</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>En beskjed</translation>
    </message>
    <message>
        <source>It goes to all who are on this step now.</source>
        <translation>Det går til alle som er på dette steget nå.</translation>
    </message>
    <message>
        <source>There is nobody to send it to.</source>
        <translation>Det er ingen å sende det til.</translation>
    </message>
    <message>
        <source>There is no program to send.</source>
        <translation>Det er ikke noe program å sende.</translation>
    </message>
    <message>
        <source>Offer this program to everyone in the class?</source>
        <translation>Vil du tilby dette programmet til alle i klassen?</translation>
    </message>
    <message>
        <source>Offer this program to %1?</source>
        <translation>Vil du tilby dette programmet til %1?</translation>
    </message>
    <message>
        <source>A pupil who takes it can get their own back. The step then counts as shown, unless they have passed it already.</source>
        <translation>En elev som bruker det, kan få sitt eget tilbake. Steget teller da som vist, hvis eleven ikke allerede har klart det.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Send</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Sent. Seen by %1 of %2.</source>
        <extracomment>How many of the pupils who were sent something have dealt with it.</extracomment>
        <translation>Sendt. Sett av %1 av %2.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Sender …</translation>
    </message>
    <message>
        <source>It is kept on this computer, and is sent when the class folder is back.</source>
        <translation>Det ligger på denne maskinen og blir sendt når klassemappen er tilbake.</translation>
    </message>
    <message>
        <source>Whoever takes it goes to “%1”, to the step “%2”.</source>
        <extracomment>%1 is the title of a course, and %2 that of a step.</extracomment>
        <translation>Den som bruker det, kommer til «%1», til steget «%2».</translation>
    </message>
    <message>
        <source>This program has a mistake, and does not run.</source>
        <translation>Dette programmet har en feil og kjører ikke.</translation>
    </message>
</context>
<context>
    <name>snake::SensePanel</name>
    <message>
        <source>Written: %1</source>
        <extracomment>%1 is a list of pins with their values, such as &quot;P0 = 1, P1 = 512&quot;.</extracomment>
        <translation>Satt: %1</translation>
    </message>
    <message>
        <source>Radio message %1 was sent: %2</source>
        <extracomment>%1 counts the messages, and %2 is the last one.</extracomment>
        <translation>Radiomelding %1 ble sendt: %2</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Tast: %1</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>This and the next two are buttons that move the micro:bit. Keep them short.</extracomment>
        <translation>Rist</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Snu</translation>
    </message>
    <message>
        <source>Let it fall</source>
        <translation>Slipp</translation>
    </message>
    <message>
        <source>Touch %1</source>
        <extracomment>%1 is a pin, such as P0.</extracomment>
        <translation>Berør %1</translation>
    </message>
    <message>
        <source>Touch the logo</source>
        <translation>Berør logoen</translation>
    </message>
    <message>
        <source>Radio message</source>
        <translation>Radiomelding</translation>
    </message>
    <message>
        <source>Write what another micro:bit sends: a number, a text, or a name and a number, such as x:7.</source>
        <translation>Skriv det en annen micro:bit sender: et tall, en tekst, eller et navn og et tall, for eksempel x:7.</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Send</translation>
    </message>
</context>
<context>
    <name>snake::ShownChange</name>
    <message>
        <source>The lesson&apos;s version</source>
        <translation>Versjonen fra leksjonen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>snake::ShownForm</name>
    <message>
        <source>This puzzle can be laid only as text.</source>
        <translation>Dette puslespillet kan bare legges som tekst.</translation>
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
    <name>snake::SnippetBox</name>
    <message>
        <source>Toolbox</source>
        <translation>Verktøykasse</translation>
    </message>
</context>
<context>
    <name>snake::SnippetFlyout</name>
    <message>
        <source>Search the toolbox</source>
        <translation>Søk i verktøykassen</translation>
    </message>
    <message>
        <source>Pieces of code</source>
        <translation>Kodebiter</translation>
    </message>
    <message>
        <source>Enter puts the piece in at the cursor.</source>
        <translation>Enter setter inn kodebiten ved markøren.</translation>
    </message>
    <message>
        <source>Nothing was found. Try another word.</source>
        <translation>Ingen treff. Prøv et annet ord.</translation>
    </message>
    <message>
        <source>Click a piece, or drag it into your code.</source>
        <translation>Klikk på en kodebit, eller dra den inn i koden din.</translation>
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
    <name>snake::StageDonePage</name>
    <message>
        <source>Try an extra task</source>
        <translation>Prøv en ekstraoppgave</translation>
    </message>
    <message>
        <source>“%1” is done. Well done!</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Du er ferdig med «%1». Godt jobbet!</translation>
    </message>
    <message>
        <source>Finish these stages too, and you get a diploma: %1</source>
        <translation>Gjør ferdig disse delene også, så får du et diplom: %1</translation>
    </message>
    <message>
        <source>Stages done: %1 of %2</source>
        <translation>Ferdige deler: %1 av %2</translation>
    </message>
    <message>
        <source>Next stage: %1</source>
        <translation>Neste del: %1</translation>
    </message>
</context>
<context>
    <name>snake::StepButtons</name>
    <message>
        <source>More to do</source>
        <translation>Flere oppgaver</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <extracomment>%1 is the step&apos;s number, %2 its title.</extracomment>
        <translation>Steg %1: %2</translation>
    </message>
    <message>
        <source>Find the bug: %1</source>
        <translation>Finn feilen: %1</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Utfordring: %1</translation>
    </message>
    <message>
        <source>Extra task: %1</source>
        <translation>Ekstraoppgave: %1</translation>
    </message>
</context>
<context>
    <name>snake::StepForm</name>
    <message>
        <source>The whole program after this step, with what is new marked. Later steps keep their own programs.</source>
        <translation>Hele programmet etter dette steget, med det nye merket. Senere steg beholder sine egne programmer.</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Ordlyd</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Sjekker</translation>
    </message>
    <message>
        <source>Trying the program…</source>
        <translation>Prøver programmet …</translation>
    </message>
    <message>
        <source>This step is your own: no pass from the original course counts for it.</source>
        <translation>Dette steget er ditt eget: det elevene har klart i originalkurset, teller ikke her.</translation>
    </message>
    <message>
        <source>Pupils who have passed this step in the original course keep their pass.</source>
        <translation>Elever som har klart dette steget i originalkurset, får det godkjent.</translation>
    </message>
    <message>
        <source>The program does not run. %1</source>
        <translation>Programmet kjører ikke. %1</translation>
    </message>
    <message>
        <source>The program fails “%1”. %2 Change the program, or take that tick away.</source>
        <extracomment>%1 is a check, such as &quot;The food blinks&quot;, and %2 says what went wrong.</extracomment>
        <translation>Programmet består ikke «%1». %2 Endre programmet, eller fjern det krysset.</translation>
    </message>
    <message>
        <source>The program passes, but is the same as in the step before. Change it, so that pupils have something to do.</source>
        <translation>Programmet består, men er det samme som i steget før. Endre det, slik at elevene har noe å gjøre.</translation>
    </message>
    <message>
        <source>The program passes, but so does the one from the step before. Tick a check that only this one passes.</source>
        <translation>Programmet består, men det gjør også det fra steget før. Kryss av for en sjekk som bare dette består.</translation>
    </message>
    <message>
        <source>The program passes, but it passes the next step too, so pupils have nothing to do there.</source>
        <translation>Programmet består, men det består også neste steg, så elevene har ingenting å gjøre der.</translation>
    </message>
    <message>
        <source>The program passes its checks.</source>
        <translation>Programmet består sjekkene.</translation>
    </message>
</context>
<context>
    <name>snake::StepList</name>
    <message>
        <source>The course&apos;s steps</source>
        <translation>Stegene i kurset</translation>
    </message>
    <message>
        <source>Extra: %1</source>
        <translation>Ekstra: %1</translation>
    </message>
</context>
<context>
    <name>snake::StepsPanel</name>
    <message>
        <source>Add a step</source>
        <translation>Legg til et steg</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Flytt steget opp</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Flytt steget ned</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Fjern steget</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Angre den siste endringen</translation>
    </message>
    <message>
        <source>Remove “%1” from the course? The later steps keep their programs and texts, and pupils&apos; work is kept.</source>
        <translation>Fjerne «%1» fra kurset? De senere stegene beholder programmene og tekstene sine, og elevenes arbeid blir tatt vare på.</translation>
    </message>
    <message>
        <source>Keep the step</source>
        <translation>Behold steget</translation>
    </message>
</context>
<context>
    <name>snake::TakeHomeDialog</name>
    <message>
        <source>Your game is on its way. It starts when the yellow light stops blinking.</source>
        <translation>Spillet ditt er på vei. Det starter når det gule lyset slutter å blinke.</translation>
    </message>
    <message>
        <source>Copied. Start a new project at %1, choose JavaScript, and paste over the code that is there.</source>
        <extracomment>%1 is a web address. JavaScript is the name of a button there.</extracomment>
        <translation>Kopiert. Start et nytt prosjekt på %1, velg JavaScript, og lim inn over koden som står der.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Getting your program ready…</source>
        <translation>Programmet ditt gjøres klart …</translation>
    </message>
    <message>
        <source>Your program is ready to go.</source>
        <translation>Programmet ditt er klart.</translation>
    </message>
    <message>
        <source>Fix this first, and then try again.</source>
        <translation>Rett dette først, og prøv så igjen.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Lagret som %1.</translation>
    </message>
    <message>
        <source>Saved in the folder %1.</source>
        <translation>Lagret i mappen %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Lagrer …</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Ingenting ble lagret.</translation>
    </message>
    <message>
        <source>This is already there. If you replace it, what was saved before is lost.</source>
        <translation>Dette finnes allerede. Hvis du erstatter det, mister du det som var lagret fra før.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstatt</translation>
    </message>
    <message>
        <source>Keep what is there</source>
        <translation>Behold det gamle</translation>
    </message>
    <message>
        <source>No micro:bit is plugged in.</source>
        <translation>Ingen micro:bit er koblet til.</translation>
    </message>
    <message>
        <source>Your game opens in the browser.</source>
        <translation>Spillet ditt åpner seg i nettleseren.</translation>
    </message>
    <message>
        <source>You can take your program home, but this went wrong when it ran here:</source>
        <translation>Du kan ta med programmet hjem, men dette gikk galt da det kjørte her:</translation>
    </message>
</context>
<context>
    <name>snake::TallyView</name>
    <message>
        <source>Answers: %1 of %2</source>
        <extracomment>How many laptops have answered a question, of those in the room.</extracomment>
        <translation>Svar: %1 av %2</translation>
    </message>
</context>
<context>
    <name>snake::TeacherDesk</name>
    <message>
        <source>The folder %1 does not answer. Snake School keeps trying.</source>
        <translation>Mappen %1 svarer ikke. Snake School prøver igjen av seg selv.</translation>
    </message>
    <message>
        <source>This is too long to send. It may have %1 characters.</source>
        <translation>Dette er for langt til å sendes. Det kan ha høyst %1 tegn.</translation>
    </message>
</context>
<context>
    <name>snake::TeacherScreen</name>
    <message>
        <source>Prepare</source>
        <extracomment>A tab: the teacher gets ready for the lessons. One short word.</extracomment>
        <translation>Forbered</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presenter</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>A tab: the pupils at a glance. One short word.</extracomment>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Assess</source>
        <extracomment>A tab: the pupils&apos; results. One short word.</extracomment>
        <translation>Vurder</translation>
    </message>
    <message>
        <source>Lock the teacher’s pages</source>
        <translation>Lås lærersidene</translation>
    </message>
    <message>
        <source>Contest</source>
        <extracomment>A tab: a round of Snake for the whole class, and the autopilot cup. One short word.</extracomment>
        <translation>Konkurranse</translation>
    </message>
</context>
<context>
    <name>snake::TextEditor</name>
    <message>
        <source>The file&apos;s text</source>
        <translation>Teksten i filen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Forhåndsvisning</translation>
    </message>
</context>
<context>
    <name>snake::TiltPad</name>
    <message>
        <source>Tilt</source>
        <translation>Helning</translation>
    </message>
    <message>
        <source>Drag the ball to tilt the micro:bit.</source>
        <translation>Dra kulen for å vippe micro:bit-en.</translation>
    </message>
</context>
<context>
    <name>snake::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Tidslinje</translation>
    </message>
    <message>
        <source>Drag to go back in time.</source>
        <translation>Dra for å gå tilbake i tid.</translation>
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
        <translation>Hjem</translation>
    </message>
</context>
<context>
    <name>snake::VariablesView</name>
    <message>
        <source>No variables yet.</source>
        <translation>Ingen variabler ennå.</translation>
    </message>
    <message>
        <source>Only in here:</source>
        <extracomment>Stands before the local variables of the running function or loop.</extracomment>
        <translation>Bare her inne:</translation>
    </message>
    <message>
        <source>The program is too long for its variables to be shown.</source>
        <translation>Programmet er for langt til at variablene kan vises.</translation>
    </message>
</context>
<context>
    <name>snake::WordsForm</name>
    <message>
        <source>Preview</source>
        <translation>Forhåndsvisning</translation>
    </message>
</context>
<context>
    <name>snake::WorkStore</name>
    <message>
        <source>Your work cannot be saved in %1 just now. Snake School keeps trying. Tell your teacher, or save your program as a file.</source>
        <translation>Arbeidet ditt kan ikke lagres i %1 akkurat nå. Snake School prøver igjen av seg selv. Si fra til læreren din, eller lagre programmet som en fil.</translation>
    </message>
    <message>
        <source>Some of your work is from a newer Snake School and cannot be opened here. It is safe in %1.</source>
        <translation>Noe av arbeidet ditt kommer fra en nyere versjon av Snake School og kan ikke åpnes her. Det ligger trygt i %1.</translation>
    </message>
    <message>
        <source>Some of your saved work could not be read. The file %1 has been left as it is. Tell your teacher.</source>
        <translation>Noe av arbeidet du har lagret, kunne ikke leses. Filen %1 er ikke endret. Si fra til læreren din.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken er full.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be used just now, so work that is only there may be missing. New work is saved on this computer.</source>
        <translation>Mappen %1 kan ikke brukes akkurat nå, så arbeid som bare ligger der, kan mangle. Nytt arbeid lagres på denne maskinen.</translation>
    </message>
</context>
</TS>
