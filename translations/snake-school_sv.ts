<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv_SE" sourcelanguage="en_GB">
<context>
    <name>AssetCheck</name>
    <message>
        <source>The picture “%1” is too large. Make it smaller in a drawing program.</source>
        <translation>Bilden ”%1” är för stor. Gör den mindre i ett ritprogram.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture (%2) or as a sound (%3).</source>
        <extracomment>%2 and %3 are lists of kinds of file.</extracomment>
        <translation>”%1” går inte att läsa som en bild (%2) eller som ett ljud (%3).</translation>
    </message>
    <message>
        <source>There is no room for “%1”. A game can have %2 pictures and sounds.</source>
        <translation>Det finns inte plats för ”%1”. Ett spel kan ha %2 bilder och ljud.</translation>
    </message>
    <message>
        <source>There is no room for “%1”. A game&apos;s pictures and sounds can take %2 MB together.</source>
        <translation>Det finns inte plats för ”%1”. Bilderna och ljuden i ett spel får ta %2 MB tillsammans.</translation>
    </message>
    <message>
        <source>A game cannot use the name “%1”. Give the file a simple name, such as %2.</source>
        <extracomment>%2 is an example of a file name.</extracomment>
        <translation>Ett spel kan inte använda namnet ”%1”. Ge filen ett enkelt namn, till exempel %2.</translation>
    </message>
</context>
<context>
    <name>BlockAccess</name>
    <message>
        <source>%1, a field in: %2</source>
        <extracomment>For a screen reader. %1 is what a field holds, and %2 the block that it is in.</extracomment>
        <translation>%1, ett fält i: %2</translation>
    </message>
    <message>
        <source>An empty gap</source>
        <translation>En tom lucka</translation>
    </message>
    <message>
        <source>End of: %1</source>
        <extracomment>For a screen reader: the bottom of an &quot;if&quot; block.</extracomment>
        <translation>Slut på: %1</translation>
    </message>
    <message>
        <source>inside: %1</source>
        <extracomment>For a screen reader, after a block&apos;s words. %1 is the block round it.</extracomment>
        <translation>inuti: %1</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>körs inte</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nytt</translation>
    </message>
    <message>
        <source>running now</source>
        <translation>körs nu</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markerat</translation>
    </message>
    <message>
        <source>the program stops here</source>
        <translation>programmet stannar här</translation>
    </message>
</context>
<context>
    <name>BlockButtons</name>
    <message>
        <source>Add a place to the list</source>
        <translation>Lägg till en plats i listan</translation>
    </message>
    <message>
        <source>Remove the last place</source>
        <translation>Ta bort den sista platsen</translation>
    </message>
    <message>
        <source>Remove this case</source>
        <translation>Ta bort det här fallet</translation>
    </message>
    <message>
        <source>Add a parameter or an answer</source>
        <translation>Lägg till en parameter eller ett svar</translation>
    </message>
    <message>
        <source>Remove the last parameter</source>
        <translation>Ta bort den sista parametern</translation>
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
        <translation>Den här uppgiften kräver en funktion som svarar med sant eller falskt. Kontrollen hittade ingen sådan som kördes.</translation>
    </message>
    <message>
        <source>This task asks for a function with a number as a parameter. The check found none that ran.</source>
        <translation>Den här uppgiften kräver en funktion med ett tal som parameter. Kontrollen hittade ingen sådan som kördes.</translation>
    </message>
    <message>
        <source>This task asks you to use “%1”. The check found it in no block that ran.</source>
        <extracomment>%1 is a block&apos;s label, or a variable&apos;s name.</extracomment>
        <translation>I den här uppgiften ska du använda ”%1”. Kontrollen hittade det inte i något block som kördes.</translation>
    </message>
    <message>
        <source>The program works, but it has no comment yet. A comment is the yellow block, with some words in it.</source>
        <translation>Programmet fungerar, men det har ingen kommentar än. En kommentar är den gula lappen, med några ord på.</translation>
    </message>
    <message>
        <source>“%1” was made inside another block, and is known only there. To use it everywhere, make it in “%2”.</source>
        <extracomment>%1 is a variable&apos;s name, and %2 the label &quot;on start&quot;.</extracomment>
        <translation>”%1” skapades inuti ett annat block och finns bara där. Skapa variabeln i ”%2” om du vill använda den överallt.</translation>
    </message>
    <message>
        <source>The marked block uses a variable before the block that makes it has run.</source>
        <translation>Det markerade blocket använder en variabel innan blocket som skapar den har körts.</translation>
    </message>
    <message>
        <source>The program could not carry out the marked block.</source>
        <translation>Programmet kunde inte köra det markerade blocket.</translation>
    </message>
    <message>
        <source>The marked block needs a number, but %1 is a text.</source>
        <translation>Det markerade blocket behöver ett tal, men %1 är en text.</translation>
    </message>
    <message>
        <source>The marked block has too few or too many values. Take a new one from the toolbox.</source>
        <translation>Det markerade blocket har för få eller för många värden. Hämta ett nytt i verktygslådan.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept the marked block, because its values do not fit together. A variable must keep the kind of value that it was made with.</source>
        <translation>En riktig micro:bit godtar inte det markerade blocket, eftersom värdena inte passar ihop. En variabel måste alltid ha samma sorts värde som när den skapades.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this function must always end with “%1”.</source>
        <extracomment>%1 is the label &quot;return …&quot;.</extracomment>
        <translation>På en riktig micro:bit måste den här funktionen alltid sluta med ”%1”.</translation>
    </message>
    <message>
        <source>Look at the marked block.</source>
        <translation>Titta på det markerade blocket.</translation>
    </message>
    <message>
        <source>The marked block uses “%1”, but no block makes it. Has that block been deleted, or set aside?</source>
        <translation>Det markerade blocket använder ”%1”, men inget block skapar något med det namnet. Är det blocket borttaget eller undanlagt?</translation>
    </message>
    <message>
        <source>The marked block uses something that has no value. Did you read past the end of a list, or use a variable before it was made?</source>
        <translation>Det markerade blocket använder något som inte har något värde. Läste du förbi slutet av en lista, eller använde du en variabel innan den var skapad?</translation>
    </message>
    <message>
        <source>Pale blocks do not run, since they are not joined to the program.</source>
        <translation>Bleka block körs inte, eftersom de inte sitter ihop med programmet.</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>on start</source>
        <translation>vid start</translation>
    </message>
    <message>
        <source>make %1 = %2</source>
        <extracomment>Makes a new variable: %1 is its name and %2 its first value.</extracomment>
        <translation>skapa %1 = %2</translation>
    </message>
    <message>
        <source>make %1</source>
        <translation>skapa %1</translation>
    </message>
    <message>
        <source>make %1 always %2</source>
        <extracomment>A variable that cannot be changed.</extracomment>
        <translation>skapa %1 som alltid är %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>sätt %1 till %2</translation>
    </message>
    <message>
        <source>change %1 by %2</source>
        <translation>ändra %1 med %2</translation>
    </message>
    <message>
        <source>decrease %1 by %2</source>
        <translation>minska %1 med %2</translation>
    </message>
    <message>
        <source>multiply %1 by %2</source>
        <translation>multiplicera %1 med %2</translation>
    </message>
    <message>
        <source>divide %1 by %2</source>
        <translation>dela %1 med %2</translation>
    </message>
    <message>
        <source>add 1 to %1</source>
        <translation>addera 1 till %1</translation>
    </message>
    <message>
        <source>take 1 from %1</source>
        <translation>dra bort 1 från %1</translation>
    </message>
    <message>
        <source>list of</source>
        <extracomment>The items follow.</extracomment>
        <translation>lista med</translation>
    </message>
    <message>
        <source>empty list</source>
        <translation>tom lista</translation>
    </message>
    <message>
        <source>%1 get value at %2</source>
        <extracomment>%1 is a list and %2 an index. Keep it short: it is used often.</extracomment>
        <translation>%1 på index %2</translation>
    </message>
    <message>
        <source>%1 set value at %2 to %3</source>
        <translation>sätt %1 på index %2 till %3</translation>
    </message>
    <message>
        <source>%1 change value at %2 by %3</source>
        <translation>ändra %1 på index %2 med %3</translation>
    </message>
    <message>
        <source>length of %1</source>
        <translation>längden av %1</translation>
    </message>
    <message>
        <source>if %1 then</source>
        <translation>om %1 då</translation>
    </message>
    <message>
        <source>else if %1 then</source>
        <translation>annars om %1 då</translation>
    </message>
    <message>
        <source>else</source>
        <translation>annars</translation>
    </message>
    <message>
        <source>else if</source>
        <extracomment>On a small button, after a plus sign.</extracomment>
        <translation>annars om</translation>
    </message>
    <message>
        <source>while %1</source>
        <translation>så länge %1</translation>
    </message>
    <message>
        <source>repeat %1 times</source>
        <translation>repetera %1 gånger</translation>
    </message>
    <message>
        <source>for %1 from %2 %3 %4</source>
        <extracomment>%1 is the counter, %2 and %4 are numbers, and %3 is &quot;to&quot; or &quot;to just below&quot;.</extracomment>
        <translation>för %1 från %2 %3 %4</translation>
    </message>
    <message>
        <source>to just below</source>
        <extracomment>The loop stops before this number.</extracomment>
        <translation>till strax under</translation>
    </message>
    <message>
        <source>to</source>
        <extracomment>The loop goes up to this number, and includes it.</extracomment>
        <translation>till</translation>
    </message>
    <message>
        <source>down to just above</source>
        <translation>ner till strax över</translation>
    </message>
    <message>
        <source>down to</source>
        <translation>ner till</translation>
    </message>
    <message>
        <source>in steps of %1</source>
        <translation>i steg om %1</translation>
    </message>
    <message>
        <source>for element %1 of %2</source>
        <translation>för varje %1 i %2</translation>
    </message>
    <message>
        <source>break</source>
        <extracomment>Leaves a loop.</extracomment>
        <translation>lämna loopen</translation>
    </message>
    <message>
        <source>continue</source>
        <extracomment>Goes on with a loop&apos;s next round.</extracomment>
        <translation>gå till nästa varv</translation>
    </message>
    <message>
        <source>function %1</source>
        <translation>funktion %1</translation>
    </message>
    <message>
        <source>answers with %1</source>
        <extracomment>%1 is &quot;a number&quot;, &quot;a text&quot;, &quot;a list&quot;, &quot;true or false&quot; or &quot;nothing&quot;.</extracomment>
        <translation>svarar med %1</translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>After &quot;answers with&quot;.</extracomment>
        <translation>ett tal</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>sant eller falskt</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>en text</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>en lista</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ingenting</translation>
    </message>
    <message>
        <source>call %1</source>
        <extracomment>%1 is a function&apos;s name.</extracomment>
        <translation>anropa %1</translation>
    </message>
    <message>
        <source>return</source>
        <extracomment>Leaves a function.</extracomment>
        <translation>returnera</translation>
    </message>
    <message>
        <source>return %1</source>
        <extracomment>Leaves a function with the answer %1.</extracomment>
        <translation>returnera %1</translation>
    </message>
    <message>
        <source>true</source>
        <translation>sant</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falskt</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>inget värde</translation>
    </message>
    <message>
        <source>and</source>
        <translation>och</translation>
    </message>
    <message>
        <source>or</source>
        <translation>eller</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>inte %1</translation>
    </message>
    <message>
        <source>remainder of %1 ÷ %2</source>
        <translation>resten av %1 ÷ %2</translation>
    </message>
    <message>
        <source>join %1 %2</source>
        <extracomment>Puts two texts together.</extracomment>
        <translation>sätt ihop %1 %2</translation>
    </message>
    <message>
        <source>for (ms) %1</source>
        <extracomment>How long something is shown.</extracomment>
        <translation>i (ms) %1</translation>
    </message>
    <message>
        <source>Not used: a later block takes its place.</source>
        <translation>Används inte: ett senare block tar dess plats.</translation>
    </message>
    <message>
        <source>show number %1</source>
        <translation>visa tal %1</translation>
    </message>
    <message>
        <source>show leds %1</source>
        <translation>visa lysdioder %1</translation>
    </message>
    <message>
        <source>show icon %1</source>
        <translation>visa ikon %1</translation>
    </message>
    <message>
        <source>show string %1</source>
        <translation>visa text %1</translation>
    </message>
    <message>
        <source>clear screen</source>
        <translation>rensa skärmen</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>för alltid</translation>
    </message>
    <message>
        <source>pause (ms) %1</source>
        <extracomment>Waits.</extracomment>
        <translation>pausa (ms) %1</translation>
    </message>
    <message>
        <source>show arrow %1</source>
        <translation>visa pil %1</translation>
    </message>
    <message>
        <source>on button %1 pressed</source>
        <translation>när knapp %1 trycks ned</translation>
    </message>
    <message>
        <source>on %1</source>
        <extracomment>%1 is &quot;shake&quot;, &quot;tilt left&quot; or the like.</extracomment>
        <translation>vid %1</translation>
    </message>
    <message>
        <source>on pin %1 pressed</source>
        <translation>när stift %1 trycks ned</translation>
    </message>
    <message>
        <source>on pin %1 released</source>
        <translation>när stift %1 släpps</translation>
    </message>
    <message>
        <source>on logo %1</source>
        <translation>när logotypen %1</translation>
    </message>
    <message>
        <source>button %1 is pressed</source>
        <translation>knapp %1 är nedtryckt</translation>
    </message>
    <message>
        <source>pin %1 is pressed</source>
        <translation>stift %1 är nedtryckt</translation>
    </message>
    <message>
        <source>logo is pressed</source>
        <translation>logotypen är nedtryckt</translation>
    </message>
    <message>
        <source>is %1 gesture</source>
        <translation>rörelsen är %1</translation>
    </message>
    <message>
        <source>running time (ms)</source>
        <translation>tid sedan start (ms)</translation>
    </message>
    <message>
        <source>running time (micros)</source>
        <translation>tid sedan start (mikrosekunder)</translation>
    </message>
    <message>
        <source>play %1 %2</source>
        <extracomment>%1 is a tone or a melody, and %2 is &quot;until done&quot; or &quot;in background&quot;.</extracomment>
        <translation>spela %1 %2</translation>
    </message>
    <message>
        <source>tone %1 for %2</source>
        <extracomment>%2 is a length of time.</extracomment>
        <translation>ton %1 i %2</translation>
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
        <translation>håll ton (Hz) %1</translation>
    </message>
    <message>
        <source>rest for %1</source>
        <translation>var tyst i %1</translation>
    </message>
    <message>
        <source>%1 beat</source>
        <extracomment>%1 is 1, 1/2, 1/4 and so on.</extracomment>
        <translation>%1 taktslag</translation>
    </message>
    <message>
        <source>tempo (bpm)</source>
        <translation>tempo (slag/min)</translation>
    </message>
    <message>
        <source>change tempo by (bpm) %1</source>
        <translation>ändra tempo med (slag/min) %1</translation>
    </message>
    <message>
        <source>set tempo to (bpm) %1</source>
        <translation>sätt tempo till (slag/min) %1</translation>
    </message>
    <message>
        <source>set volume %1</source>
        <translation>sätt volym till %1</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>volym</translation>
    </message>
    <message>
        <source>stop all sounds</source>
        <translation>stoppa alla ljud</translation>
    </message>
    <message>
        <source>stop melody %1</source>
        <translation>stoppa melodi %1</translation>
    </message>
    <message>
        <source>play tone %1 for %2</source>
        <translation>spela ton %1 i %2</translation>
    </message>
    <message>
        <source>play melody %1 at tempo %2</source>
        <translation>spela melodi %1 i tempo %2</translation>
    </message>
    <message>
        <source>start melody %1 repeating %2</source>
        <translation>starta melodi %1 och spela %2</translation>
    </message>
    <message>
        <source>plot x %1 y %2</source>
        <extracomment>Switches an LED on.</extracomment>
        <translation>tänd x %1 y %2</translation>
    </message>
    <message>
        <source>unplot x %1 y %2</source>
        <extracomment>Switches an LED off.</extracomment>
        <translation>släck x %1 y %2</translation>
    </message>
    <message>
        <source>toggle x %1 y %2</source>
        <translation>växla x %1 y %2</translation>
    </message>
    <message>
        <source>point x %1 y %2</source>
        <extracomment>Tells whether that LED is on.</extracomment>
        <translation>x %1 y %2 lyser</translation>
    </message>
    <message>
        <source>plot x %1 y %2 brightness %3</source>
        <translation>tänd x %1 y %2 ljusstyrka %3</translation>
    </message>
    <message>
        <source>point x %1 y %2 brightness</source>
        <translation>ljusstyrka på x %1 y %2</translation>
    </message>
    <message>
        <source>plot bar graph of %1 up to %2</source>
        <translation>rita stapeldiagram för %1 upp till %2</translation>
    </message>
    <message>
        <source>brightness</source>
        <translation>ljusstyrka</translation>
    </message>
    <message>
        <source>set brightness %1</source>
        <translation>sätt ljusstyrka till %1</translation>
    </message>
    <message>
        <source>led enable %1</source>
        <translation>aktivera lysdioderna %1</translation>
    </message>
    <message>
        <source>stop animation</source>
        <translation>stoppa animationen</translation>
    </message>
    <message>
        <source>set display mode %1</source>
        <translation>sätt visningsläge till %1</translation>
    </message>
    <message>
        <source>every %1 ms</source>
        <translation>med %1 ms mellanrum</translation>
    </message>
    <message>
        <source>pick random %1 to %2</source>
        <translation>slumptal %1 till %2</translation>
    </message>
    <message>
        <source>pick random true or false</source>
        <translation>slumpa sant eller falskt</translation>
    </message>
    <message>
        <source>min of %1 and %2</source>
        <translation>det minsta av %1 och %2</translation>
    </message>
    <message>
        <source>max of %1 and %2</source>
        <translation>det största av %1 och %2</translation>
    </message>
    <message>
        <source>absolute of %1</source>
        <translation>absolutbelopp av %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>avrunda %1</translation>
    </message>
    <message>
        <source>round down %1</source>
        <translation>avrunda %1 nedåt</translation>
    </message>
    <message>
        <source>round up %1</source>
        <translation>avrunda %1 uppåt</translation>
    </message>
    <message>
        <source>whole part of %1</source>
        <translation>heltalsdelen av %1</translation>
    </message>
    <message>
        <source>square root of %1</source>
        <translation>kvadratroten ur %1</translation>
    </message>
    <message>
        <source>%1 whole ÷ %2</source>
        <extracomment>Divides, and leaves out the decimals.</extracomment>
        <translation>%1 ÷ %2 utan decimaler</translation>
    </message>
    <message>
        <source>constrain %1 between %2 and %3</source>
        <translation>håll %1 mellan %2 och %3</translation>
    </message>
    <message>
        <source>map %1 from low %2 high %3 to low %4 high %5</source>
        <translation>skala om %1 från lägst %2 högst %3 till lägst %4 högst %5</translation>
    </message>
    <message>
        <source>%1 add value %2 to end</source>
        <extracomment>%1 is a list, here and in the next labels.</extracomment>
        <translation>lägg till %2 sist i %1</translation>
    </message>
    <message>
        <source>%1 insert %2 at beginning</source>
        <translation>lägg in %2 först i %1</translation>
    </message>
    <message>
        <source>%1 insert at %2 value %3</source>
        <translation>lägg in %3 i %1 på index %2</translation>
    </message>
    <message>
        <source>get and remove last value from %1</source>
        <translation>hämta och ta bort sista värdet i %1</translation>
    </message>
    <message>
        <source>remove last value from %1</source>
        <translation>ta bort sista värdet i %1</translation>
    </message>
    <message>
        <source>get and remove first value from %1</source>
        <translation>hämta och ta bort första värdet i %1</translation>
    </message>
    <message>
        <source>remove first value from %1</source>
        <translation>ta bort första värdet i %1</translation>
    </message>
    <message>
        <source>%1 get and remove value at %2</source>
        <translation>hämta och ta bort värdet i %1 på index %2</translation>
    </message>
    <message>
        <source>%1 remove value at %2</source>
        <translation>ta bort värdet i %1 på index %2</translation>
    </message>
    <message>
        <source>%1 find index of %2</source>
        <translation>index för %2 i %1</translation>
    </message>
    <message>
        <source>reverse %1</source>
        <translation>vänd på %1</translation>
    </message>
    <message>
        <source>get random value from %1</source>
        <translation>slumpat värde ur %1</translation>
    </message>
    <message>
        <source>char from %1 at %2</source>
        <translation>tecknet i %1 på index %2</translation>
    </message>
    <message>
        <source>%1 includes %2</source>
        <translation>%1 innehåller %2</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 är tom</translation>
    </message>
    <message>
        <source>split %1 at %2</source>
        <translation>dela upp %1 vid %2</translation>
    </message>
    <message>
        <source>substring of %1 from %2 of length %3</source>
        <translation>del av %1 från index %2 med längd %3</translation>
    </message>
    <message>
        <source>parse to number %1</source>
        <translation>gör om %1 till tal</translation>
    </message>
    <message>
        <source>convert %1 to text</source>
        <translation>gör om %1 till text</translation>
    </message>
    <message>
        <source>create sprite at x %1 y %2</source>
        <translation>skapa sprajt på x %1 y %2</translation>
    </message>
    <message>
        <source>%1 move by %2</source>
        <extracomment>%1 is a sprite, here and in the next labels.</extracomment>
        <translation>flytta %1 framåt med %2</translation>
    </message>
    <message>
        <source>%1 turn %2 by (°) %3</source>
        <translation>vrid %1 åt %2 med (°) %3</translation>
    </message>
    <message>
        <source>%1 set %2 to %3</source>
        <translation>%1 sätt %2 till %3</translation>
    </message>
    <message>
        <source>%1 change %2 by %3</source>
        <translation>%1 ändra %2 med %3</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%2 is &quot;x&quot;, &quot;brightness&quot; or the like.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 if on edge, bounce</source>
        <translation>låt %1 studsa vid kanten</translation>
    </message>
    <message>
        <source>is %1 touching %2</source>
        <translation>%1 rör vid %2</translation>
    </message>
    <message>
        <source>is %1 touching edge</source>
        <translation>%1 rör vid kanten</translation>
    </message>
    <message>
        <source>is %1 deleted</source>
        <translation>%1 är borttagen</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>ta bort %1</translation>
    </message>
    <message>
        <source>score</source>
        <translation>poäng</translation>
    </message>
    <message>
        <source>set score %1</source>
        <translation>sätt poäng till %1</translation>
    </message>
    <message>
        <source>change score by %1</source>
        <translation>ändra poäng med %1</translation>
    </message>
    <message>
        <source>set life %1</source>
        <translation>sätt liv till %1</translation>
    </message>
    <message>
        <source>add life %1</source>
        <translation>lägg till %1 liv</translation>
    </message>
    <message>
        <source>remove life %1</source>
        <translation>ta bort %1 liv</translation>
    </message>
    <message>
        <source>start countdown (ms) %1</source>
        <translation>starta nedräkning (ms) %1</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>avsluta spelet</translation>
    </message>
    <message>
        <source>is game over</source>
        <translation>spelet är slut</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>spelet är igång</translation>
    </message>
    <message>
        <source>is paused</source>
        <translation>spelet är pausat</translation>
    </message>
    <message>
        <source>pause game</source>
        <translation>pausa spelet</translation>
    </message>
    <message>
        <source>resume game</source>
        <translation>fortsätt spelet</translation>
    </message>
    <message>
        <source>create image %1</source>
        <translation>skapa bild %1</translation>
    </message>
    <message>
        <source>create big image %1</source>
        <translation>skapa stor bild %1</translation>
    </message>
    <message>
        <source>icon image %1</source>
        <translation>bild av ikon %1</translation>
    </message>
    <message>
        <source>arrow image %1</source>
        <translation>bild av pil %1</translation>
    </message>
    <message>
        <source>show image %1 at offset %2</source>
        <translation>visa bild %1 med förskjutning %2</translation>
    </message>
    <message>
        <source>scroll image %1 with offset %2 and interval (ms) %3</source>
        <translation>rulla bild %1 med förskjutning %2 och väntetid (ms) %3</translation>
    </message>
    <message>
        <source>serial write line %1</source>
        <translation>skriv rad %1 seriellt</translation>
    </message>
    <message>
        <source>serial write string %1</source>
        <translation>skriv text %1 seriellt</translation>
    </message>
    <message>
        <source>serial write number %1</source>
        <translation>skriv tal %1 seriellt</translation>
    </message>
    <message>
        <source>serial write value %1 = %2</source>
        <translation>skriv värde %1 = %2 seriellt</translation>
    </message>
    <message>
        <source>print %1</source>
        <translation>skriv ut %1</translation>
    </message>
    <message>
        <source>run in background</source>
        <translation>kör i bakgrunden</translation>
    </message>
    <message>
        <source>millis (ms)</source>
        <translation>millisekunder (ms)</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>starta om</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>hjärta</translation>
    </message>
    <message>
        <source>small heart</source>
        <translation>litet hjärta</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nej</translation>
    </message>
    <message>
        <source>happy</source>
        <translation>glad</translation>
    </message>
    <message>
        <source>sad</source>
        <translation>ledsen</translation>
    </message>
    <message>
        <source>confused</source>
        <translation>förvirrad</translation>
    </message>
    <message>
        <source>angry</source>
        <translation>arg</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>sover</translation>
    </message>
    <message>
        <source>surprised</source>
        <translation>förvånad</translation>
    </message>
    <message>
        <source>silly</source>
        <translation>fånig</translation>
    </message>
    <message>
        <source>fabulous</source>
        <translation>fantastisk</translation>
    </message>
    <message>
        <source>meh</source>
        <translation>uttråkad</translation>
    </message>
    <message>
        <source>t-shirt</source>
        <translation>t-tröja</translation>
    </message>
    <message>
        <source>roller skate</source>
        <translation>rullskridsko</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>anka</translation>
    </message>
    <message>
        <source>house</source>
        <translation>hus</translation>
    </message>
    <message>
        <source>tortoise</source>
        <translation>sköldpadda</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>fjäril</translation>
    </message>
    <message>
        <source>stick figure</source>
        <translation>streckgubbe</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>spöke</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>svärd</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>giraff</translation>
    </message>
    <message>
        <source>skull</source>
        <translation>dödskalle</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraply</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>orm</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>kanin</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>ko</translation>
    </message>
    <message>
        <source>quarter note</source>
        <translation>fjärdedelsnot</translation>
    </message>
    <message>
        <source>eighth note</source>
        <translation>åttondelsnot</translation>
    </message>
    <message>
        <source>pitchfork</source>
        <translation>högaffel</translation>
    </message>
    <message>
        <source>target</source>
        <translation>måltavla</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triangel</translation>
    </message>
    <message>
        <source>left triangle</source>
        <translation>vänstertriangel</translation>
    </message>
    <message>
        <source>chess board</source>
        <translation>schackbräde</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>romb</translation>
    </message>
    <message>
        <source>small diamond</source>
        <translation>liten romb</translation>
    </message>
    <message>
        <source>square</source>
        <translation>kvadrat</translation>
    </message>
    <message>
        <source>small square</source>
        <translation>liten kvadrat</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>sax</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norr</translation>
    </message>
    <message>
        <source>north east</source>
        <translation>nordost</translation>
    </message>
    <message>
        <source>east</source>
        <translation>öster</translation>
    </message>
    <message>
        <source>south east</source>
        <translation>sydost</translation>
    </message>
    <message>
        <source>south</source>
        <translation>söder</translation>
    </message>
    <message>
        <source>south west</source>
        <translation>sydväst</translation>
    </message>
    <message>
        <source>west</source>
        <translation>väster</translation>
    </message>
    <message>
        <source>north west</source>
        <translation>nordväst</translation>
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
        <translation>ringsignal</translation>
    </message>
    <message>
        <source>birthday</source>
        <translation>födelsedag</translation>
    </message>
    <message>
        <source>wedding</source>
        <translation>bröllop</translation>
    </message>
    <message>
        <source>funeral</source>
        <translation>begravning</translation>
    </message>
    <message>
        <source>punchline</source>
        <translation>slutkläm</translation>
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
        <translation>hopp upp</translation>
    </message>
    <message>
        <source>jump down</source>
        <translation>hopp ner</translation>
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
        <translation>skakning</translation>
    </message>
    <message>
        <source>logo up</source>
        <translation>logotyp uppåt</translation>
    </message>
    <message>
        <source>logo down</source>
        <translation>logotyp nedåt</translation>
    </message>
    <message>
        <source>tilt left</source>
        <translation>lutning åt vänster</translation>
    </message>
    <message>
        <source>tilt right</source>
        <translation>lutning åt höger</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>trycks ned</translation>
    </message>
    <message>
        <source>touched</source>
        <translation>berörs</translation>
    </message>
    <message>
        <source>released</source>
        <translation>släpps</translation>
    </message>
    <message>
        <source>long pressed</source>
        <translation>trycks ned länge</translation>
    </message>
    <message>
        <source>right</source>
        <translation>höger</translation>
    </message>
    <message>
        <source>left</source>
        <translation>vänster</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>riktning</translation>
    </message>
    <message>
        <source>blink</source>
        <translation>blinkning</translation>
    </message>
    <message>
        <source>black and white</source>
        <translation>svartvitt</translation>
    </message>
    <message>
        <source>greyscale</source>
        <translation>gråskala</translation>
    </message>
    <message>
        <source>until done</source>
        <translation>tills det är klart</translation>
    </message>
    <message>
        <source>in background</source>
        <translation>i bakgrunden</translation>
    </message>
    <message>
        <source>looping in background</source>
        <translation>om och om igen i bakgrunden</translation>
    </message>
    <message>
        <source>once</source>
        <translation>en gång</translation>
    </message>
    <message>
        <source>once in background</source>
        <translation>en gång i bakgrunden</translation>
    </message>
    <message>
        <source>forever in background</source>
        <translation>för alltid i bakgrunden</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alla</translation>
    </message>
    <message>
        <source>foreground</source>
        <translation>förgrund</translation>
    </message>
    <message>
        <source>background</source>
        <translation>bakgrund</translation>
    </message>
    <message>
        <source>comment…</source>
        <extracomment>Stands on a yellow block that has no words yet.</extracomment>
        <translation>kommentar…</translation>
    </message>
    <message>
        <source>acceleration (mg) %1</source>
        <extracomment>%1 is &quot;x&quot;, &quot;y&quot;, &quot;z&quot; or &quot;strength&quot;.</extracomment>
        <translation>acceleration (mg) %1</translation>
    </message>
    <message>
        <source>rotation (°) %1</source>
        <translation>lutning (°) %1</translation>
    </message>
    <message>
        <source>light level</source>
        <translation>ljusnivå</translation>
    </message>
    <message>
        <source>temperature (°C)</source>
        <translation>temperatur (°C)</translation>
    </message>
    <message>
        <source>compass heading (°)</source>
        <translation>kompassriktning (°)</translation>
    </message>
    <message>
        <source>calibrate compass</source>
        <translation>kalibrera kompassen</translation>
    </message>
    <message>
        <source>magnetic force (µT) %1</source>
        <translation>magnetisk kraft (µT) %1</translation>
    </message>
    <message>
        <source>sound level</source>
        <translation>ljudnivå</translation>
    </message>
    <message>
        <source>on %1 sound</source>
        <extracomment>%1 is &quot;loud&quot; or &quot;quiet&quot;, here and in the next label.</extracomment>
        <translation>när ljudet blir %1</translation>
    </message>
    <message>
        <source>set %1 sound threshold to %2</source>
        <translation>sätt gränsen för %1 ljud till %2</translation>
    </message>
    <message>
        <source>sound %1</source>
        <translation>ljud %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 Hz, volume %4 to %5, %6 ms %7 %8</source>
        <extracomment>%1 is a wave&apos;s shape, %7 an effect such as vibrato, and %8 how the tone glides.</extracomment>
        <translation>%1 från %2 till %3 Hz, volym %4 till %5, %6 ms %7 %8</translation>
    </message>
    <message>
        <source>sound is playing</source>
        <translation>ljud spelas</translation>
    </message>
    <message>
        <source>music on %1</source>
        <extracomment>%1 is &quot;melody started&quot; or the like.</extracomment>
        <translation>musik: när %1</translation>
    </message>
    <message>
        <source>wait (µs) %1</source>
        <translation>vänta (µs) %1</translation>
    </message>
    <message>
        <source>digital read pin %1</source>
        <translation>läs digitalt från stift %1</translation>
    </message>
    <message>
        <source>digital write pin %1 to %2</source>
        <translation>sätt stift %1 digitalt till %2</translation>
    </message>
    <message>
        <source>analog read pin %1</source>
        <translation>läs analogt från stift %1</translation>
    </message>
    <message>
        <source>analog write pin %1 to %2</source>
        <translation>sätt stift %1 analogt till %2</translation>
    </message>
    <message>
        <source>servo write pin %1 to %2</source>
        <translation>sätt servo på stift %1 till %2</translation>
    </message>
    <message>
        <source>radio set group %1</source>
        <translation>radio: välj grupp %1</translation>
    </message>
    <message>
        <source>radio send number %1</source>
        <translation>radio: skicka tal %1</translation>
    </message>
    <message>
        <source>radio send value %1 = %2</source>
        <translation>radio: skicka värde %1 = %2</translation>
    </message>
    <message>
        <source>radio send string %1</source>
        <translation>radio: skicka text %1</translation>
    </message>
    <message>
        <source>on radio received number</source>
        <extracomment>The name of a variable follows, here and in the next two labels.</extracomment>
        <translation>när radion tar emot tal</translation>
    </message>
    <message>
        <source>on radio received value</source>
        <translation>när radion tar emot värde</translation>
    </message>
    <message>
        <source>on radio received string</source>
        <translation>när radion tar emot text</translation>
    </message>
    <message>
        <source>screen up</source>
        <translation>skärm uppåt</translation>
    </message>
    <message>
        <source>screen down</source>
        <translation>skärm nedåt</translation>
    </message>
    <message>
        <source>free fall</source>
        <translation>fritt fall</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>styrka</translation>
    </message>
    <message>
        <source>pitch</source>
        <extracomment>Leaning forwards or backwards.</extracomment>
        <translation>framåt</translation>
    </message>
    <message>
        <source>roll</source>
        <extracomment>Leaning to a side.</extracomment>
        <translation>åt sidan</translation>
    </message>
    <message>
        <source>loud</source>
        <translation>starkt</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>svagt</translation>
    </message>
    <message>
        <source>giggle</source>
        <extracomment>The names of ready-made sounds.</extracomment>
        <translation>fniss</translation>
    </message>
    <message>
        <source>hello</source>
        <translation>hej</translation>
    </message>
    <message>
        <source>mysterious</source>
        <translation>mystisk</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>glid</translation>
    </message>
    <message>
        <source>soaring</source>
        <translation>sväva</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>fjäder</translation>
    </message>
    <message>
        <source>twinkle</source>
        <translation>glitter</translation>
    </message>
    <message>
        <source>yawn</source>
        <translation>gäspning</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>sinus</translation>
    </message>
    <message>
        <source>sawtooth</source>
        <translation>sågtand</translation>
    </message>
    <message>
        <source>triangle wave</source>
        <translation>triangel</translation>
    </message>
    <message>
        <source>square wave</source>
        <translation>fyrkant</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>brus</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>ingen effekt</translation>
    </message>
    <message>
        <source>warble</source>
        <translation>drill</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linjärt</translation>
    </message>
    <message>
        <source>curve</source>
        <translation>kurva</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>logaritmiskt</translation>
    </message>
    <message>
        <source>melody note played</source>
        <translation>en not i melodin har spelats</translation>
    </message>
    <message>
        <source>melody started</source>
        <translation>melodin börjar</translation>
    </message>
    <message>
        <source>melody ended</source>
        <translation>melodin slutar</translation>
    </message>
    <message>
        <source>melody repeated</source>
        <translation>melodin upprepas</translation>
    </message>
    <message>
        <source>background melody note played</source>
        <translation>en not i bakgrunden har spelats</translation>
    </message>
    <message>
        <source>background melody started</source>
        <translation>melodin i bakgrunden börjar</translation>
    </message>
    <message>
        <source>background melody ended</source>
        <translation>melodin i bakgrunden slutar</translation>
    </message>
    <message>
        <source>background melody repeated</source>
        <translation>melodin i bakgrunden upprepas</translation>
    </message>
    <message>
        <source>background melody paused</source>
        <translation>melodin i bakgrunden pausas</translation>
    </message>
    <message>
        <source>background melody resumed</source>
        <translation>melodin i bakgrunden fortsätter</translation>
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
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gör om</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Next</source>
        <extracomment>Goes to the next step.</extracomment>
        <translation>Nästa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>Starts the program, or lets it go on. A small button: about 10 letters fit.</extracomment>
        <translation>Kör</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>Runs the program from its beginning. A small button: about 12 letters fit.</extracomment>
        <translation>Starta om</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <extracomment>A small button: about 14 letters fit.</extracomment>
        <translation>Slow motion</translation>
    </message>
    <message>
        <source>Reset code</source>
        <extracomment>Brings back the code as it was when the step began. Must differ from &quot;Restart&quot;.</extracomment>
        <translation>Återställ kod</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>Lets the app test the pupil&apos;s program.</extracomment>
        <translation>Kontrollera</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Ledtråd</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>Shows the lesson&apos;s own solution.</extracomment>
        <translation>Visa</translation>
    </message>
    <message>
        <source>Use this version</source>
        <extracomment>Replaces the pupil&apos;s program by the one that is shown.</extracomment>
        <translation>Använd den här versionen</translation>
    </message>
    <message>
        <source>Next line</source>
        <extracomment>Runs one line of the program.</extracomment>
        <translation>Nästa rad</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Föregående rad</translation>
    </message>
    <message>
        <source>Next picture</source>
        <extracomment>Runs the program until the LEDs change.</extracomment>
        <translation>Nästa bild</translation>
    </message>
    <message>
        <source>Previous picture</source>
        <translation>Föregående bild</translation>
    </message>
    <message>
        <source>Just before the crash</source>
        <extracomment>Goes back in time to the snake&apos;s last move before it crashed.</extracomment>
        <translation>Precis före krocken</translation>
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
        <translation>Ta med hem</translation>
    </message>
    <message>
        <source>Try it</source>
        <extracomment>Opens a copy of the program, to experiment on. About 12 letters fit.</extracomment>
        <translation>Prova själv</translation>
    </message>
    <message>
        <source>Play your game</source>
        <translation>Spela ditt spel</translation>
    </message>
    <message>
        <source>Blocks</source>
        <extracomment>The two sides of a switch, for how the program is shown. One short word each.</extracomment>
        <translation>Block</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>This step</source>
        <extracomment>The toolbox&apos;s drawer with the blocks that are needed now. Two short words.</extracomment>
        <translation>Detta steg</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Alla block</translation>
    </message>
    <message>
        <source>Make a variable</source>
        <translation>Skapa en variabel</translation>
    </message>
    <message>
        <source>Make a function</source>
        <translation>Skapa en funktion</translation>
    </message>
    <message>
        <source>Next block</source>
        <extracomment>Runs one block of the program.</extracomment>
        <translation>Nästa block</translation>
    </message>
    <message>
        <source>Previous block</source>
        <translation>Föregående block</translation>
    </message>
    <message>
        <source>Stop here</source>
        <extracomment>In a block&apos;s menu: the program is to pause when it comes to this block.</extracomment>
        <translation>Stanna här</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicera</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
</context>
<context>
    <name>Category</name>
    <message>
        <source>Basic</source>
        <extracomment>The drawers of the toolbox have about ten letters of room.</extracomment>
        <translation>Grunder</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Indata</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>LED</source>
        <translation>Lysdioder</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Rita</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Loopar</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variabler</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>Matematik</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktioner</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listor</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriell</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Styrning</translation>
    </message>
</context>
<context>
    <name>CheckChoices</name>
    <message>
        <source>Pictures and text</source>
        <translation>Bilder och text</translation>
    </message>
    <message>
        <source>It shows the same pictures as this step&apos;s program</source>
        <translation>Det visar samma bilder som programmet i det här steget</translation>
    </message>
    <message>
        <source>It shows the same pictures, in the same colours</source>
        <translation>Det visar samma bilder, i samma färger</translation>
    </message>
    <message>
        <source>It writes the same text as this step&apos;s program</source>
        <translation>Det skriver samma text som programmet i det här steget</translation>
    </message>
    <message>
        <source>Only the snake&apos;s head is shown</source>
        <translation>Bara ormens huvud visas</translation>
    </message>
    <message>
        <source>Only the starting snake is shown</source>
        <translation>Bara ormen visas, så som den startar</translation>
    </message>
    <message>
        <source>The border has no gap</source>
        <translation>Ramen har inga hål</translation>
    </message>
    <message>
        <source>The head has a colour of its own</source>
        <translation>Huvudet har en egen färg</translation>
    </message>
    <message>
        <source>Moving and steering</source>
        <translation>Flytta och styra</translation>
    </message>
    <message>
        <source>The snake gains a new head</source>
        <translation>Ormen får ett nytt huvud</translation>
    </message>
    <message>
        <source>The snake moves one cell</source>
        <translation>Ormen flyttar sig en ruta</translation>
    </message>
    <message>
        <source>A picture waits for a press</source>
        <translation>En bild väntar på ett tryck</translation>
    </message>
    <message>
        <source>The snake sets off and keeps moving</source>
        <translation>Ormen startar och fortsätter att flytta sig</translation>
    </message>
    <message>
        <source>The snake is not too fast</source>
        <translation>Ormen är inte för snabb</translation>
    </message>
    <message>
        <source>Button A turns the snake left</source>
        <translation>Knapp A svänger ormen åt vänster</translation>
    </message>
    <message>
        <source>Button B turns the snake right</source>
        <translation>Knapp B svänger ormen åt höger</translation>
    </message>
    <message>
        <source>The up arrow steers the snake</source>
        <translation>Pil upp styr ormen</translation>
    </message>
    <message>
        <source>All four arrows steer the snake</source>
        <translation>Alla fyra pilarna styr ormen</translation>
    </message>
    <message>
        <source>The snake cannot go backwards</source>
        <translation>Ormen kan inte gå baklänges</translation>
    </message>
    <message>
        <source>The snake can go backwards</source>
        <translation>Ormen kan gå baklänges</translation>
    </message>
    <message>
        <source>Two quick presses do not turn the snake round</source>
        <translation>Två snabba tryck vänder inte ormen</translation>
    </message>
    <message>
        <source>A short press counts</source>
        <translation>Ett kort tryck räknas</translation>
    </message>
    <message>
        <source>The snake comes back on the other side</source>
        <translation>Ormen kommer tillbaka på andra sidan</translation>
    </message>
    <message>
        <source>Other keys change nothing</source>
        <translation>Andra tangenter ändrar ingenting</translation>
    </message>
    <message>
        <source>Q ends the program</source>
        <translation>Q avslutar programmet</translation>
    </message>
    <message>
        <source>The cursor is hidden during the game</source>
        <translation>Markören är dold under spelet</translation>
    </message>
    <message>
        <source>The space bar pauses the game</source>
        <translation>Mellanslag pausar spelet</translation>
    </message>
    <message>
        <source>The end of a game</source>
        <translation>Slutet på ett spel</translation>
    </message>
    <message>
        <source>The top wall ends the game</source>
        <translation>Den övre väggen avslutar spelet</translation>
    </message>
    <message>
        <source>Each wall ends the game</source>
        <translation>Alla väggar avslutar spelet</translation>
    </message>
    <message>
        <source>The game ends when the snake bites itself</source>
        <translation>Spelet tar slut när ormen biter sig själv</translation>
    </message>
    <message>
        <source>A crash brings a text</source>
        <translation>En krock ger en text</translation>
    </message>
    <message>
        <source>The picture blinks after a crash</source>
        <translation>Bilden blinkar efter en krock</translation>
    </message>
    <message>
        <source>A crash ends the program</source>
        <translation>En krock avslutar programmet</translation>
    </message>
    <message>
        <source>A new game begins like the first</source>
        <translation>Ett nytt spel börjar som det första</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Ljud</translation>
    </message>
    <message>
        <source>Each move has a tone</source>
        <translation>Varje drag har en ton</translation>
    </message>
    <message>
        <source>A turn has a tone of its own</source>
        <translation>En sväng har en egen ton</translation>
    </message>
    <message>
        <source>The start has a tone of its own</source>
        <translation>Starten har en egen ton</translation>
    </message>
    <message>
        <source>A crash has a tone of its own</source>
        <translation>En krock har en egen ton</translation>
    </message>
    <message>
        <source>Eating has a tone of its own</source>
        <translation>Att äta har en egen ton</translation>
    </message>
    <message>
        <source>The tone rises as the snake goes up</source>
        <translation>Tonen stiger när ormen går uppåt</translation>
    </message>
    <message>
        <source>A good game ends with a fanfare</source>
        <translation>Ett bra spel slutar med en fanfar</translation>
    </message>
    <message>
        <source>Food and score</source>
        <translation>Mat och poäng</translation>
    </message>
    <message>
        <source>One piece of food appears and stays put</source>
        <translation>En matbit dyker upp och ligger kvar</translation>
    </message>
    <message>
        <source>The food has a colour of its own</source>
        <translation>Maten har en egen färg</translation>
    </message>
    <message>
        <source>Food never lands on the snake</source>
        <translation>Maten hamnar aldrig på ormen</translation>
    </message>
    <message>
        <source>Food lands in a random place</source>
        <translation>Maten hamnar på en slumpad plats</translation>
    </message>
    <message>
        <source>The snake grows when it eats</source>
        <translation>Ormen växer när den äter</translation>
    </message>
    <message>
        <source>A full playfield does not freeze the program</source>
        <translation>En full spelplan låser inte programmet</translation>
    </message>
    <message>
        <source>The food blinks</source>
        <translation>Maten blinkar</translation>
    </message>
    <message>
        <source>The food is dimmer than the snake</source>
        <translation>Maten lyser svagare än ormen</translation>
    </message>
    <message>
        <source>A second piece of food sometimes appears</source>
        <translation>Ibland dyker en matbit till upp</translation>
    </message>
    <message>
        <source>The score is shown each time the snake eats</source>
        <translation>Poängen visas varje gång ormen äter</translation>
    </message>
    <message>
        <source>The score is shown at the end</source>
        <translation>Poängen visas på slutet</translation>
    </message>
    <message>
        <source>The snake finds the food by itself</source>
        <translation>Ormen hittar maten själv</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Snabbare och snabbare</translation>
    </message>
    <message>
        <source>Eating makes the snake faster</source>
        <translation>Ormen blir snabbare av att äta</translation>
    </message>
    <message>
        <source>The snake gets faster as it moves</source>
        <translation>Ormen blir snabbare medan den flyttar sig</translation>
    </message>
    <message>
        <source>The speed has a limit</source>
        <translation>Farten har en gräns</translation>
    </message>
    <message>
        <source>A new game starts slowly again</source>
        <translation>Ett nytt spel börjar långsamt igen</translation>
    </message>
    <message>
        <source>The game starts faster than usual</source>
        <translation>Spelet börjar snabbare än vanligt</translation>
    </message>
    <message>
        <source>A text shows the speed</source>
        <translation>En text visar farten</translation>
    </message>
    <message>
        <source>What the game has by now, so that Check expects it</source>
        <translation>Det här har spelet nu, så att kontrollen räknar med det</translation>
    </message>
    <message>
        <source>A start screen</source>
        <translation>En startbild</translation>
    </message>
    <message>
        <source>Edges that the snake goes through</source>
        <translation>Kanter som ormen går igenom</translation>
    </message>
    <message>
        <source>Food on the playfield</source>
        <translation>Mat på spelplanen</translation>
    </message>
    <message>
        <source>A snake that eats</source>
        <translation>En orm som äter</translation>
    </message>
</context>
<context>
    <name>ClassFolder</name>
    <message numerus="yes">
        <source>A class can have at most %n pupil(s).</source>
        <translation>
            <numerusform>En klass kan ha högst %n elev.</numerusform>
            <numerusform>En klass kan ha högst %n elever.</numerusform>
        </translation>
    </message>
    <message>
        <source>The class in %1 has been deleted.</source>
        <translation>Klassen i %1 har tagits bort.</translation>
    </message>
    <message>
        <source>There is a class in %1 already. Choose another folder.</source>
        <translation>Det finns redan en klass i %1. Välj en annan mapp.</translation>
    </message>
    <message>
        <source>A pupil needs a name.</source>
        <translation>Eleven måste ha ett namn.</translation>
    </message>
    <message>
        <source>Another pupil is called %1 already.</source>
        <translation>En annan elev heter redan %1.</translation>
    </message>
    <message>
        <source>That pupil is no longer in the class.</source>
        <translation>Den eleven finns inte längre i klassen.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Det gick inte att ta bort %1.</translation>
    </message>
    <message>
        <source>The class in %1 lies in the bin.</source>
        <translation>Klassen i %1 ligger i papperskorgen.</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>The folder %1 cannot be reached.</source>
        <translation>Det går inte att nå mappen %1.</translation>
    </message>
    <message>
        <source>There is no class in the folder %1.</source>
        <translation>Det finns ingen klass i mappen %1.</translation>
    </message>
    <message>
        <source>The class list %1 comes from a newer Snake School.</source>
        <translation>Klasslistan %1 kommer från en nyare version av Snake School.</translation>
    </message>
    <message>
        <source>The class list %1 cannot be read. It may be damaged, or still being copied.</source>
        <translation>Klasslistan %1 går inte att läsa. Den kan vara skadad, eller så håller den på att kopieras.</translation>
    </message>
</context>
<context>
    <name>ClassQuestions</name>
    <message>
        <source>Keep</source>
        <extracomment>The answer that deletes nothing.</extracomment>
        <translation>Behåll</translation>
    </message>
    <message>
        <source>Delete the pupil</source>
        <translation>Ta bort eleven</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Ta bort klassen</translation>
    </message>
    <message>
        <source>How pupils join</source>
        <translation>Så går eleverna med</translation>
    </message>
    <message>
        <source>The class folder is %1</source>
        <translation>Klassmappen är %1</translation>
    </message>
    <message>
        <source>From the bin, you can bring it all back for %1 days. What is erased for good cannot be brought back.</source>
        <translation>Från papperskorgen kan du hämta tillbaka allt i %1 dagar. Det som raderas för gott går inte att få tillbaka.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Det går inte att ångra.</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Flytta till papperskorgen</translation>
    </message>
    <message>
        <source>Delete %1 from the class, with all their programs, results and answers? A partner keeps what they did together.</source>
        <translation>Vill du ta bort %1 från klassen, med elevens alla program, resultat och svar? Den som har jobbat i par med eleven behåller det de gjorde tillsammans.</translation>
    </message>
    <message>
        <source>Delete the class %1, with every pupil’s name, programs, results and answers?</source>
        <translation>Vill du ta bort klassen %1, med alla elevers namn, program, resultat och svar?</translation>
    </message>
    <message>
        <source>If IT has set the school’s folder, pupils click their class and their name on the first screen. Otherwise, click “Join a class” once on each laptop, and choose the class folder or the folder round it. A pupil’s work follows them to any laptop.</source>
        <translation>Om IT har ställt in skolans mapp klickar eleverna på sin klass och sitt namn på första skärmen. Annars klickar du en gång på ”Gå med i en klass” på varje dator och väljer klassmappen eller mappen som den ligger i. Elevens arbete följer med till alla datorer.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Radera för gott</translation>
    </message>
</context>
<context>
    <name>CodeTools</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Sparat som %1.</translation>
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
        <translation>vit</translation>
    </message>
    <message>
        <source>red</source>
        <translation>röd</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gul</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grön</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blå</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>lila</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the window, or saves a picture of it.</source>
        <translation>Öppnar fönstret eller sparar en bild av det.</translation>
    </message>
    <message>
        <source>Runs a program and prints its frames, tones and text.</source>
        <translation>Kör ett program och skriver ut dess bildrutor, toner och text.</translation>
    </message>
    <message>
        <source>Prints the program of a stage&apos;s last step.</source>
        <translation>Skriver ut programmet i det sista steget av en kursdel.</translation>
    </message>
    <message>
        <source>Looks for mistakes in a course, or in the built-in courses.</source>
        <translation>Letar efter fel i en kurs eller i de inbyggda kurserna.</translation>
    </message>
    <message>
        <source>Snake School teaches programming by building Snake in seven stages.</source>
        <translation>I Snake School lär du dig programmera genom att bygga Snake i sju delar.</translation>
    </message>
    <message>
        <source>Stages: %1</source>
        <translation>Delar: %1</translation>
    </message>
    <message>
        <source>Every command takes %1, with one of: %2</source>
        <translation>Alla kommandon kan användas med %1 och något av: %2</translation>
    </message>
    <message>
        <source>Exit status: 0 all is well; 1 the program or course has a fault; 2 wrong usage, unreadable input or a missing tool.</source>
        <translation>Slutstatus: 0 allt är bra; 1 programmet eller kursen har ett fel; 2 felaktig användning, oläsbara indata eller ett verktyg som saknas.</translation>
    </message>
    <message>
        <source>There is no command “%1”. %2 lists the commands.</source>
        <translation>Kommandot ”%1” finns inte. %2 visar alla kommandon.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Användning: %1</translation>
    </message>
    <message>
        <source>This command does not take “%1”.</source>
        <translation>Det här kommandot kan inte användas med ”%1”.</translation>
    </message>
    <message>
        <source>This command needs a file.</source>
        <translation>Det här kommandot behöver en fil.</translation>
    </message>
    <message>
        <source>Lets the autopilot play a game, and prints how it went.</source>
        <translation>Låter autopiloten spela en omgång och skriver ut hur det gick.</translation>
    </message>
    <message>
        <source>Plays a program and says whether it does all that a stage asks.</source>
        <translation>Provspelar ett program och visar om det gör allt som en del av kursen kräver.</translation>
    </message>
    <message>
        <source>Saves the files that run a program on the real thing.</source>
        <translation>Sparar filerna som behövs för att köra ett program på riktigt.</translation>
    </message>
    <message>
        <source>Saves the pupil&apos;s handout or the teacher&apos;s guide.</source>
        <translation>Sparar elevbladet eller lärarhandledningen.</translation>
    </message>
    <message>
        <source>Saves a class&apos;s results for a spreadsheet.</source>
        <translation>Sparar resultaten för en klass som ett kalkylblad.</translation>
    </message>
    <message>
        <source>This command needs a folder.</source>
        <translation>Det här kommandot behöver en mapp.</translation>
    </message>
    <message>
        <source>The output could not be written. Is the disk full?</source>
        <translation>Resultatet gick inte att skriva. Är disken full?</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Godkänt.</translation>
    </message>
    <message>
        <source>%1 is not a course: it has no course.json.</source>
        <translation>%1 är inte en kurs: course.json saknas.</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes in %n step(s).</source>
        <translation>
            <numerusform>Inga fel i %n steg.</numerusform>
            <numerusform>Inga fel i %n steg.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n mistake(s).</source>
        <translation>
            <numerusform>Hittade %n fel.</numerusform>
            <numerusform>Hittade %n fel.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is missing. Name a folder to save in.</source>
        <translation>%1 saknas. Ange en mapp att spara i.</translation>
    </message>
    <message>
        <source>Already there: %1. Choose another folder, or add %2 to overwrite.</source>
        <extracomment>%1 is a list of files, %2 an option of the command.</extracomment>
        <translation>Finns redan: %1. Välj en annan mapp, eller lägg till %2 för att skriva över.</translation>
    </message>
    <message>
        <source>%1 is missing. Name a PDF file to save.</source>
        <translation>%1 saknas. Ange en PDF-fil att spara i.</translation>
    </message>
    <message>
        <source>%1 is already there, and is not a PDF. Choose another name.</source>
        <translation>%1 finns redan och är inte en PDF. Välj ett annat namn.</translation>
    </message>
    <message>
        <source>Score: %1. Length: %2. Moves: %3.</source>
        <translation>Poäng: %1. Längd: %2. Drag: %3.</translation>
    </message>
    <message>
        <source>The autopilot won.</source>
        <translation>Autopiloten vann.</translation>
    </message>
    <message>
        <source>The autopilot crashed.</source>
        <translation>Autopiloten krockade.</translation>
    </message>
    <message>
        <source>The autopilot was stopped.</source>
        <translation>Autopiloten stoppades.</translation>
    </message>
    <message>
        <source>Only the autopilot can play here, so add %1. To play yourself, use %2.</source>
        <translation>Här kan bara autopiloten spela, så lägg till %1. Använd %2 om du vill spela själv.</translation>
    </message>
    <message>
        <source>%1 is missing. Name a file to save as.</source>
        <translation>%1 saknas. Ange en fil att spara i.</translation>
    </message>
    <message>
        <source>The course “%1” cannot be read from the class folder, so the work in it is left out.</source>
        <translation>Kursen ”%1” går inte att läsa från klassmappen, så arbetet i den tas inte med.</translation>
    </message>
    <message>
        <source>%1 must be a number from 0 to %2, not “%3”.</source>
        <translation>%1 måste vara ett tal från 0 till %2, inte ”%3”.</translation>
    </message>
    <message>
        <source>“%1” is not a key press. Write the time in milliseconds, a colon, and a letter or one of: %2</source>
        <translation>”%1” är inte ett tangenttryck. Skriv tiden i millisekunder, ett kolon och sedan en bokstav eller något av: %2</translation>
    </message>
    <message>
        <source>There is no screen to open the window on.</source>
        <translation>Det finns ingen skärm att öppna fönstret på.</translation>
    </message>
    <message>
        <source>(set aside)</source>
        <translation>(undanlagt)</translation>
    </message>
    <message>
        <source>%1 is already there, and is not a PNG picture. Choose another name.</source>
        <translation>%1 finns redan och är inte en PNG-bild. Välj ett annat namn.</translation>
    </message>
    <message>
        <source>This program has too many blocks for one picture.</source>
        <translation>Programmet har för många block för att få plats på en bild.</translation>
    </message>
    <message>
        <source>Shows a micro:bit program as blocks.</source>
        <translation>Visar ett program för micro:bit som block.</translation>
    </message>
    <message>
        <source>The course %1 has no blocks.</source>
        <translation>Kursen %1 har inga block.</translation>
    </message>
    <message>
        <source>The name of the picture must end with .png.</source>
        <translation>Bildens namn måste sluta på .png.</translation>
    </message>
    <message>
        <source>Saves one pupil&apos;s page, for a parent.</source>
        <translation>Sparar en elevs sida, till vårdnadshavare.</translation>
    </message>
    <message>
        <source>Choose either a stage with %1, or a lesson with %2.</source>
        <translation>Välj antingen en del med %1 eller en lektion med %2.</translation>
    </message>
    <message>
        <source>The class has no pupils.</source>
        <translation>Klassen har inga elever.</translation>
    </message>
    <message>
        <source>The course “%1” is not built in, and cannot be read from the class folder.</source>
        <translation>Kursen ”%1” är inte inbyggd och går inte att läsa från klassmappen.</translation>
    </message>
    <message>
        <source>The course “%1” has been taken back, or was never given to the class, so the work in it is left out. The work is kept, and counts again when you give the course to the class.</source>
        <translation>Kursen ”%1” har tagits tillbaka eller har aldrig getts till klassen, så arbetet i den tas inte med. Arbetet finns kvar och räknas igen när du ger kursen till klassen.</translation>
    </message>
    <message>
        <source>%1 is saved as CSV, whatever its name says. End the name with .csv, so that a spreadsheet opens it.</source>
        <translation>%1 har sparats som CSV, oavsett vad namnet säger. Låt namnet sluta på .csv, så öppnas filen som ett kalkylblad.</translation>
    </message>
    <message>
        <source>A pupil&apos;s page is a PDF, so it cannot be saved as %1. End the name with .pdf.</source>
        <translation>En elevs sida är en PDF, så den kan inte sparas som %1. Låt namnet sluta på .pdf.</translation>
    </message>
    <message>
        <source>%1 is only for games that run in a browser.</source>
        <extracomment>%1 is an option of the command.</extracomment>
        <translation>%1 är bara till för spel som körs i en webbläsare.</translation>
    </message>
    <message>
        <source>Snake %1 won.</source>
        <translation>Orm %1 vann.</translation>
    </message>
    <message>
        <source>It was a draw.</source>
        <translation>Det blev oavgjort.</translation>
    </message>
    <message>
        <source>Scores: %1 and %2. Moves: %3.</source>
        <translation>Poäng: %1 och %2. Drag: %3.</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <extracomment>%1 and %2 are options of a command.</extracomment>
        <translation>%1 fungerar bara med %2.</translation>
    </message>
    <message>
        <source>Plays the autopilot cup, and prints its table.</source>
        <translation>Spelar autopilotcupen och skriver ut tabellen.</translation>
    </message>
    <message>
        <source>This course has no autopilot challenge.</source>
        <translation>Den här kursen har ingen utmaning med autopilot.</translation>
    </message>
</context>
<context>
    <name>CourseChange</name>
    <message>
        <source>The step that you were on is no longer in the course, so you go on here.</source>
        <translation>Steget som du var på finns inte längre i kursen, så du fortsätter här.</translation>
    </message>
    <message>
        <source>Your teacher has added or changed this step.</source>
        <translation>Din lärare har lagt till eller ändrat det här steget.</translation>
    </message>
    <message>
        <source>If your code does not fit, %1 gives you the program that this step starts from.</source>
        <extracomment>%1 is the name of the button Reset code.</extracomment>
        <translation>Om din kod inte passar ger ”%1” dig programmet som det här steget börjar med.</translation>
    </message>
</context>
<context>
    <name>CourseFolders</name>
    <message>
        <source>The course in %1 is too large: it may have 1000 files and 32 MB.</source>
        <translation>Kursen i %1 är för stor: gränsen är 1000 filer och 32 MB.</translation>
    </message>
    <message>
        <source>Could not read %1.</source>
        <translation>Det gick inte att läsa %1.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Det gick inte att ta bort %1.</translation>
    </message>
</context>
<context>
    <name>CoursePictures</name>
    <message>
        <source>The picture “%1” is not in the stage&apos;s folder.</source>
        <translation>Bilden ”%1” finns inte i delens mapp.</translation>
    </message>
    <message>
        <source>“%1” is not an SVG, PNG or JPEG picture.</source>
        <translation>”%1” är inte en bild av typen SVG, PNG eller JPEG.</translation>
    </message>
    <message>
        <source>The picture “%1” is too large or too intricate. Save it as a smaller PNG file.</source>
        <translation>Bilden ”%1” är för stor eller för detaljerad. Spara den som en mindre PNG-fil.</translation>
    </message>
    <message>
        <source>The picture “%1” holds or points to other files. Save it as a PNG file.</source>
        <translation>Bilden ”%1” innehåller eller pekar på andra filer. Spara den som en PNG-fil.</translation>
    </message>
</context>
<context>
    <name>CourseReader</name>
    <message>
        <source>This course needs a newer version of Snake School.</source>
        <translation>Den här kursen kräver en nyare version av Snake School.</translation>
    </message>
    <message>
        <source>The field “%1” is missing or has a wrong value.</source>
        <translation>Fältet ”%1” saknas eller har fel värde.</translation>
    </message>
    <message>
        <source>“%1” is outside this folder.</source>
        <translation>”%1” ligger utanför den här mappen.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing or extra comma, quote or bracket.</source>
        <translation>Det här är inte giltig JSON. Se efter om det finns ett kommatecken, ett citattecken eller en parentes för mycket eller för lite.</translation>
    </message>
    <message>
        <source>There is no text in any language, such as en.md.</source>
        <translation>Det finns ingen text på något språk, till exempel en.md.</translation>
    </message>
    <message>
        <source>The course’s texts and programs are too large together.</source>
        <translation>Kursens texter och program är för stora tillsammans.</translation>
    </message>
</context>
<context>
    <name>CupGame</name>
    <message>
        <source>The snake filled the playfield.</source>
        <translation>Ormen fyllde spelplanen.</translation>
    </message>
    <message>
        <source>The snake used all its moves.</source>
        <translation>Ormen använde alla sina drag.</translation>
    </message>
    <message>
        <source>The snake crashed.</source>
        <translation>Ormen krockade.</translation>
    </message>
    <message>
        <source>The snake stopped moving.</source>
        <translation>Ormen slutade flytta sig.</translation>
    </message>
    <message>
        <source>The program took too long over its moves.</source>
        <translation>Programmet tog för lång tid på sig med dragen.</translation>
    </message>
    <message>
        <source>No snake was seen moving one cell at a time.</source>
        <translation>Det syntes ingen orm som flyttade sig en ruta i taget.</translation>
    </message>
    <message>
        <source>The playfield stopped showing the course&apos;s game: one snake that moves one cell at a time, and one piece of food.</source>
        <translation>Spelplanen slutade visa kursens spel: en orm som flyttar sig en ruta i taget, och en matbit.</translation>
    </message>
    <message>
        <source>The food came near the snake&apos;s head far more often than by chance, so no meal counts.</source>
        <translation>Maten hamnade nära ormens huvud mycket oftare än av en slump, så inga matbitar räknas.</translation>
    </message>
</context>
<context>
    <name>CupResult</name>
    <message>
        <source>The snake never turned. Does the program have an autopilot?</source>
        <translation>Ormen svängde aldrig. Har programmet en autopilot?</translation>
    </message>
    <message>
        <source>In %1 of %2 games: %3</source>
        <extracomment>%3 is a sentence that says how they ended.</extracomment>
        <translation>I %1 av %2 spel: %3</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Web page</source>
        <translation>Webbsida</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Canvas</source>
        <extracomment>The drawing area of a web page, the HTML element &lt;canvas&gt;.</extracomment>
        <translation>Rityta</translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>This “%1” is never closed. A “%2” is missing.</source>
        <extracomment>%1 is an opening bracket, %2 its closing bracket.</extracomment>
        <translation>Parentesen ”%1” stängs aldrig. Det saknas en ”%2”.</translation>
    </message>
    <message>
        <source>This “%1” has nothing to close. Is there one too many, or is a “%2” missing?</source>
        <translation>Parentesen ”%1” har inget att stänga. Är det en för mycket, eller saknas det en ”%2”?</translation>
    </message>
    <message>
        <source>This text never ends. Put a %1 after it.</source>
        <extracomment>%1 is a quotation mark.</extracomment>
        <translation>Den här texten tar aldrig slut. Skriv %1 efter den.</translation>
    </message>
    <message>
        <source>This comment never ends. Put */ after it.</source>
        <translation>Den här kommentaren tar aldrig slut. Skriv */ efter den.</translation>
    </message>
    <message>
        <source>The sign %1 only looks like %2. Delete it and type %2 instead.</source>
        <extracomment>%1 and %2 are single signs, such as a curly and a straight quotation mark.</extracomment>
        <translation>Tecknet %1 liknar %2 men är ett annat tecken. Ta bort det och skriv %2 i stället.</translation>
    </message>
    <message>
        <source>An invisible sign is hiding here. Delete it.</source>
        <translation>Här gömmer sig ett osynligt tecken. Ta bort det.</translation>
    </message>
    <message>
        <source>A “%1” is missing here.</source>
        <translation>Här saknas ”%1”.</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Is something missing just before it?</source>
        <translation>”%1” passar inte här. Saknas det något precis före?</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Det saknas något efter ”%1”.</translation>
    </message>
    <message>
        <source>The name “%1” has been made once already. Use that one, or pick another name.</source>
        <translation>Namnet ”%1” finns redan. Använd det du har, eller välj ett annat namn.</translation>
    </message>
    <message>
        <source>This program is too large. The limit is 1 MB.</source>
        <translation>Programmet är för stort. Gränsen är 1 MB.</translation>
    </message>
    <message>
        <source>Too many things are inside each other here. Split them up.</source>
        <translation>Här ligger för många saker inuti varandra. Dela upp dem.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Check the spelling.</source>
        <translation>Namnet ”%1” är okänt. Kontrollera stavningen.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. Did you mean “%2”?</source>
        <translation>Namnet ”%1” är okänt. Menade du ”%2”?</translation>
    </message>
    <message>
        <source>“%1” does not work in Snake School.</source>
        <translation>”%1” fungerar inte i Snake School.</translation>
    </message>
    <message>
        <source>Something made with “const” cannot be changed. Make it with “let” instead.</source>
        <translation>Det som har skapats med ”const” går inte att ändra. Skapa det med ”let” i stället.</translation>
    </message>
    <message>
        <source>This line uses something that has no value. Did you read past the end of a list, or forget to give a variable a value?</source>
        <translation>Den här raden använder något som saknar värde. Har du läst förbi slutet av en lista, eller glömt att ge en variabel ett värde?</translation>
    </message>
    <message>
        <source>“%1” is not a function, so it cannot be called. Check the spelling.</source>
        <translation>”%1” är ingen funktion och går därför inte att anropa. Kontrollera stavningen.</translation>
    </message>
    <message>
        <source>This line uses a name before the line that makes it has run.</source>
        <translation>Den här raden använder ett namn för tidigt. Raden som skapar namnet har inte körts än.</translation>
    </message>
    <message>
        <source>The program stopped itself and said: %1</source>
        <extracomment>%1 is the program&apos;s own text.</extracomment>
        <translation>Programmet stoppade sig självt och sa: %1</translation>
    </message>
    <message>
        <source>The program could not carry out this line.</source>
        <translation>Programmet kunde inte köra den här raden.</translation>
    </message>
    <message>
        <source>The program cannot wait here. Move the waiting into an ordinary function.</source>
        <translation>Programmet kan inte vänta här. Flytta koden som väntar till en vanlig funktion.</translation>
    </message>
    <message>
        <source>This loop never ends and never takes a pause, so nothing else can happen.</source>
        <translation>Den här loopen tar aldrig slut och tar aldrig paus, så inget annat kan hända.</translation>
    </message>
    <message>
        <source>A function keeps calling itself and never finishes.</source>
        <translation>En funktion anropar sig själv om och om igen och blir aldrig klar.</translation>
    </message>
    <message>
        <source>The program has used up its memory. Does a list or a text keep growing?</source>
        <translation>Programmet har fått slut på minne. Är det en lista eller en text som bara växer?</translation>
    </message>
    <message>
        <source>The program has started too many things at once. Is a loop starting them?</source>
        <translation>Programmet har startat för många saker samtidigt. Är det en loop som startar dem?</translation>
    </message>
    <message>
        <source>The program sends out too much text or sound at once. Add a pause, or send less.</source>
        <translation>Programmet skickar ut för mycket text eller ljud på en gång. Lägg in en paus eller skicka mindre.</translation>
    </message>
    <message>
        <source>The program took so long that it was stopped. It may still be right, so try again.</source>
        <translation>Programmet tog så lång tid att det stoppades. Det kan ändå vara rätt, så försök igen.</translation>
    </message>
    <message>
        <source>Snake School could not go on running the program. Try again.</source>
        <translation>Snake School kunde inte fortsätta köra programmet. Försök igen.</translation>
    </message>
    <message>
        <source>Snake School needs the program %1, which could not be started. Ask your teacher to install it.</source>
        <extracomment>%1 is the name of a helper program.</extracomment>
        <translation>Snake School behöver programmet %1, men det gick inte att starta. Be din lärare att installera det.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a line number in the code, %2 says what is wrong there.</extracomment>
        <translation>Rad %1: %2</translation>
    </message>
    <message>
        <source>Only a variable can be given a value with “=”. To compare two things, write “==”.</source>
        <translation>Bara en variabel kan få ett värde med ”=”. Skriv ”==” för att jämföra två saker.</translation>
    </message>
    <message>
        <source>“%1” was made inside other brackets, and is known only there. Make it outside those brackets.</source>
        <translation>”%1” skapades inuti andra parenteser och finns bara där. Skapa namnet utanför de parenteserna.</translation>
    </message>
    <message>
        <source>One “=” changes a value. To compare two things, write “==”.</source>
        <translation>Ett ensamt ”=” ändrar ett värde. Skriv ”==” för att jämföra två saker.</translation>
    </message>
    <message>
        <source>“==” only compares, so this line changes nothing. To set a value, write one “=”.</source>
        <translation>”==” jämför bara, så den här raden ändrar ingenting. Skriv ett enda ”=” för att ge en variabel ett värde.</translation>
    </message>
    <message>
        <source>This line does nothing. To call the function, write “%1()”.</source>
        <translation>Den här raden gör ingenting. Skriv ”%1()” för att anropa funktionen.</translation>
    </message>
    <message>
        <source>The function “%1” is never called, so it does nothing yet.</source>
        <translation>Funktionen ”%1” anropas aldrig, så den gör ingenting än.</translation>
    </message>
    <message>
        <source>The list has nothing at index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Listan har inget på index %1. Längden är %2, och vi räknar från 0.</translation>
    </message>
    <message>
        <source>Write “%1” without () here.</source>
        <translation>Skriv ”%1” utan () här.</translation>
    </message>
    <message>
        <source>This call has too few or too many values. It should look like this: %1</source>
        <extracomment>%1 is a call as it should be, such as led.plot(x, y).</extracomment>
        <translation>Det här anropet har för få eller för många värden. Det ska se ut så här: %1</translation>
    </message>
    <message>
        <source>“await” works only inside a function that has “async” before it.</source>
        <translation>”await” fungerar bara inuti en funktion som har ”async” framför sig.</translation>
    </message>
    <message>
        <source>“%1” needs a function to call later. Give it the name of a function, without () after the name.</source>
        <extracomment>%1 is a call such as setTimeout.</extracomment>
        <translation>”%1” behöver en funktion att anropa senare. Ge den namnet på en funktion, utan () efter namnet.</translation>
    </message>
    <message>
        <source>To run a sketch of your own, Snake School needs a C++ compiler. Ask your teacher to install the package g++.</source>
        <translation>Snake School behöver en C++-kompilator för att köra din egen skiss. Be din lärare att installera paketet g++.</translation>
    </message>
    <message>
        <source>“%1” is given too few or too many values. Count what is between its ( ).</source>
        <extracomment>%1 is the name of a function.</extracomment>
        <translation>”%1” får för få eller för många värden. Räkna hur många som står mellan ( ).</translation>
    </message>
    <message>
        <source>A value here is of the wrong kind, such as a text where a number is needed.</source>
        <translation>Ett värde här har fel typ, till exempel en text där det ska vara ett tal.</translation>
    </message>
    <message>
        <source>“%1” is a function. To call it, write “%1()”.</source>
        <translation>”%1” är en funktion. Skriv ”%1()” för att anropa den.</translation>
    </message>
    <message>
        <source>Something made with “const” cannot be changed. Remove “const” where it is made.</source>
        <translation>Det som har skapats med ”const” går inte att ändra. Ta bort ”const” där det skapas.</translation>
    </message>
    <message>
        <source>Every sketch needs a function that begins “void %1()”. This one has none.</source>
        <extracomment>%1 is setup or loop. A sketch is an Arduino program.</extracomment>
        <translation>Varje skiss behöver en funktion som börjar med ”void %1()”. Den saknas här.</translation>
    </message>
    <message>
        <source>This line must be inside a function, such as setup or loop. Is there a “}” too many above it?</source>
        <translation>Den här raden måste stå inuti en funktion, till exempel ”setup” eller ”loop”. Finns det en ”}” för mycket längre upp?</translation>
    </message>
    <message>
        <source>There are more values here than there is room for.</source>
        <translation>Här finns det fler värden än vad som får plats.</translation>
    </message>
    <message>
        <source>The length of this array must be a number, or a name made with “const”.</source>
        <translation>Längden på den här arrayen måste vara ett tal, eller ett namn som har skapats med ”const”.</translation>
    </message>
    <message>
        <source>The “case” above this one makes a variable. Put { } around its lines.</source>
        <translation>Föregående ”case” skapar en variabel. Sätt { } runt raderna som hör dit.</translation>
    </message>
    <message>
        <source>Something here is not right C++. Look closely at this line and the one before it.</source>
        <translation>Något här är inte korrekt C++. Titta noga på den här raden och raden före.</translation>
    </message>
    <message>
        <source>“%1” needs this line at the top of the sketch: #include &quot;%2&quot;</source>
        <extracomment>%1 is a name in the code, %2 a file name.</extracomment>
        <translation>”%1” behöver den här raden högst upp i skissen: #include &quot;%2&quot;</translation>
    </message>
    <message>
        <source>“%1” is made too far down. Move it up, above this line and above the first function.</source>
        <translation>”%1” skapas för långt ner. Flytta upp det, ovanför den här raden och ovanför den första funktionen.</translation>
    </message>
    <message>
        <source>“%1” is announced here, but it is never written out anywhere.</source>
        <translation>”%1” nämns här, men själva koden finns inte någonstans.</translation>
    </message>
    <message>
        <source>This sketch is too large for the board. Is an array very long?</source>
        <translation>Skissen är för stor för kortet. Är någon array väldigt lång?</translation>
    </message>
    <message>
        <source>This line goes past the end of an array. Is the array too short?</source>
        <translation>Den här raden går förbi slutet av en array. Är arrayen för kort?</translation>
    </message>
    <message>
        <source>The array has no place with index %1. Its length is %2, and counting starts at 0.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Arrayen har ingen plats med index %1. Längden är %2, och vi räknar från 0.</translation>
    </message>
    <message>
        <source>The function on line %1 has ended without giving back a value. Is a “return” missing?</source>
        <extracomment>%1 is a line number. “return” is a word of the code, and stays as it is.</extracomment>
        <translation>Funktionen på rad %1 tog slut utan att ge tillbaka något värde. Saknas det ett ”return”?</translation>
    </message>
    <message>
        <source>This line divides by 0, with “/” or “%”. That has no answer.</source>
        <translation>Den här raden delar med 0, med ”/” eller ”%”. Det går inte att räkna ut.</translation>
    </message>
    <message>
        <source>The sketch crashed here: it used memory that is not its own. Check its pointers and arrays.</source>
        <translation>Skissen kraschade här: den använde minne som inte är dess eget. Kontrollera pekare och arrayer.</translation>
    </message>
    <message>
        <source>“%1” is made with “const”, so it cannot be changed. Make it with “let” instead.</source>
        <translation>”%1” har skapats med ”const” och går därför inte att ändra. Använd ”let” i stället.</translation>
    </message>
    <message>
        <source>“%1” is made with “const”, so it cannot be changed. Remove “const” where it is made.</source>
        <translation>”%1” har skapats med ”const” och går därför inte att ändra. Ta bort ”const” där det skapas.</translation>
    </message>
    <message>
        <source>The compiler gave up, because it ran out of memory. Does something grow very large, such as a “#define” made of other ones?</source>
        <extracomment>“#define” is a word of the code, and stays as it is.</extracomment>
        <translation>Kompilatorn gav upp eftersom minnet tog slut. Är det något som blir väldigt stort, till exempel en ”#define” som är gjord av andra?</translation>
    </message>
    <message>
        <source>The compiler gave up, because the sketch took too long to compile. Try again, or make the sketch simpler.</source>
        <translation>Kompilatorn gav upp eftersom skissen tog för lång tid. Försök igen eller gör skissen enklare.</translation>
    </message>
    <message>
        <source>This draws more than Snake School can show at once, so the oldest part is left out. Draw less, or clear the canvas first.</source>
        <translation>Här ritas mer än Snake School kan visa på en gång, så det äldsta försvinner. Rita mindre eller töm ritytan först.</translation>
    </message>
    <message>
        <source>This line draws all the earlier shapes again, and now there are too many to show. Call “beginPath()” before each new shape.</source>
        <translation>Den här raden ritar alla tidigare figurer igen, och nu är de för många för att visas. Anropa ”beginPath()” före varje ny figur.</translation>
    </message>
    <message>
        <source>In code, a number has a point, not a comma. Write %2 instead of %1.</source>
        <extracomment>%1 is a number such as 0,95, and %2 the same number as 0.95.</extracomment>
        <translation>I kod skriver vi tal med punkt, inte med komma. Skriv %2 i stället för %1.</translation>
    </message>
    <message>
        <source>This looks like Python. In this course, you write %1.</source>
        <extracomment>%1 is a programming language, such as JavaScript.</extracomment>
        <translation>Det här ser ut som Python. I den här kursen skriver du %1.</translation>
    </message>
    <message>
        <source>A number is needed here, but %1 is a text. Take away the quotation marks.</source>
        <extracomment>%1 is a text in the code, with its quotation marks.</extracomment>
        <translation>Här behövs ett tal, men %1 är en text. Ta bort citattecknen.</translation>
    </message>
    <message>
        <source>This line only names something, so it does nothing. Put it in a call, like this: %1</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>På den här raden står bara ett namn, så den gör ingenting. Sätt in namnet i ett anrop, så här: %1</translation>
    </message>
    <message>
        <source>The LEDs have no picture for “%1”, so they stay dark there. They know the letters A to Z, the digits and some signs.</source>
        <extracomment>%1 is one or more letters.</extracomment>
        <translation>Lysdioderna har ingen bild för ”%1”, så där blir det mörkt. De kan bokstäverna A till Z, siffrorna och några tecken.</translation>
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
        <translation>för genomförd kurs</translation>
    </message>
</context>
<context>
    <name>EditableFiles</name>
    <message>
        <source>The whole course</source>
        <translation>Hela kursen</translation>
    </message>
    <message>
        <source>Text (%1)</source>
        <extracomment>%1 is the name of a language.</extracomment>
        <translation>Text (%1)</translation>
    </message>
    <message>
        <source>List of steps</source>
        <translation>Lista över steg</translation>
    </message>
    <message>
        <source>List of stages</source>
        <translation>Lista över delar</translation>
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
        <translation>Namn:</translation>
    </message>
    <message>
        <source>Fill in the gaps.</source>
        <translation>Fyll i luckorna.</translation>
    </message>
    <message>
        <source>(You find this code on your screen.)</source>
        <extracomment>Stands on paper in the place of an example that would give the solution away.</extracomment>
        <translation>(Den här koden hittar du på skärmen.)</translation>
    </message>
    <message>
        <source>Example</source>
        <extracomment>A heading over some code that is like what the pupil must write.</extracomment>
        <translation>Exempel</translation>
    </message>
    <message>
        <source>Before you run it</source>
        <translation>Innan du kör programmet</translation>
    </message>
    <message>
        <source>Colour in the cells, and write why.</source>
        <translation>Färglägg rutorna och skriv varför.</translation>
    </message>
    <message>
        <source>Look closely</source>
        <extracomment>A heading over a question for a pupil who watches a program run.</extracomment>
        <translation>Titta noga</translation>
    </message>
    <message>
        <source>What does the new code do? Write it in your own words.</source>
        <translation>Vad gör den nya koden? Skriv med egna ord.</translation>
    </message>
    <message>
        <source>Which one was left over, and why does it not belong?</source>
        <extracomment>About the piece of a puzzle, a line or a block, that is left over.</extracomment>
        <translation>Vilken blev över, och varför passar den inte?</translation>
    </message>
    <message>
        <source>Tick each step that you have done. A playfield shows one moment of the finished step, or the moment at which a question is asked.</source>
        <translation>Kryssa för varje steg som du har gjort. En spelplan visar ett ögonblick av det färdiga steget, eller ögonblicket då en fråga ställs.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is already a file called %1.</source>
        <translation>Det finns redan en fil som heter %1.</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>These LEDs should be lit: %1. Your program lit these: %2.</source>
        <extracomment>%1 and %2 are lists of LEDs, such as (2, 2) (2, 3).</extracomment>
        <translation>De här lysdioderna ska lysa: %1. Ditt program tände de här: %2.</translation>
    </message>
    <message>
        <source>These LEDs should be lit: %1. But the playfield was empty.</source>
        <translation>De här lysdioderna ska lysa: %1. Men spelplanen var tom.</translation>
    </message>
    <message>
        <source>The snake moved, but its old tail stayed lit. It should go dark.</source>
        <translation>Ormen flyttade sig, men den gamla svansen lyste fortfarande. Den ska släckas.</translation>
    </message>
    <message>
        <source>The snake should have moved, but it stood still.</source>
        <translation>Ormen skulle ha flyttat sig, men den stod stilla.</translation>
    </message>
    <message>
        <source>No button was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Ingen tryckte på någon knapp, så huvudet skulle ha fortsatt till %1. Det hamnade på %2.</translation>
    </message>
    <message>
        <source>The program should show a start screen and wait, but the playfield was empty.</source>
        <translation>Programmet ska visa en startbild och vänta, men spelplanen var tom.</translation>
    </message>
    <message>
        <source>The start screen should stay until a button is pressed, but the snake came by itself.</source>
        <translation>Startbilden ska synas tills någon trycker på en knapp, men ormen kom av sig själv.</translation>
    </message>
    <message>
        <source>Button %1 should start the game, but the snake did not appear.</source>
        <extracomment>%1 is A or B.</extracomment>
        <translation>Knapp %1 ska starta spelet, men ormen dök inte upp.</translation>
    </message>
    <message>
        <source>Button %1 was pressed, but the snake went straight on.</source>
        <translation>Knapp %1 trycktes ned, men ormen fortsatte rakt fram.</translation>
    </message>
    <message>
        <source>Button %1 turned the snake the wrong way. A turns left, and B turns right.</source>
        <translation>Knapp %1 fick ormen att svänga åt fel håll. A svänger åt vänster och B åt höger.</translation>
    </message>
    <message>
        <source>Button %1 was pressed twice between two moves. The snake should turn only once.</source>
        <translation>Knapp %1 trycktes ned två gånger mellan två drag. Ormen ska bara svänga en gång.</translation>
    </message>
    <message>
        <source>Your snake went through the top wall. The game should end there.</source>
        <translation>Din orm gick igenom den övre väggen. Där ska spelet ta slut.</translation>
    </message>
    <message>
        <source>Your snake went through the right wall. The game should end there.</source>
        <translation>Din orm gick igenom den högra väggen. Där ska spelet ta slut.</translation>
    </message>
    <message>
        <source>Your snake went through the bottom wall. The game should end there.</source>
        <translation>Din orm gick igenom den nedre väggen. Där ska spelet ta slut.</translation>
    </message>
    <message>
        <source>Your snake went through the left wall. The game should end there.</source>
        <translation>Din orm gick igenom den vänstra väggen. Där ska spelet ta slut.</translation>
    </message>
    <message>
        <source>Your snake went through itself. The game should end when it bites itself.</source>
        <translation>Din orm gick igenom sig själv. Spelet ska ta slut när den biter sig själv.</translation>
    </message>
    <message>
        <source>The snake crashed, but no skull appeared.</source>
        <translation>Ormen krockade, men det kom ingen dödskalle.</translation>
    </message>
    <message>
        <source>The skull should stay for about two seconds, but it was gone after %1 ms.</source>
        <translation>Dödskallen ska synas i ungefär två sekunder, men den var borta efter %1 ms.</translation>
    </message>
    <message>
        <source>After the skull, the start screen should come back. It did not.</source>
        <translation>Efter dödskallen ska startbilden komma tillbaka. Det gjorde den inte.</translation>
    </message>
    <message>
        <source>The second game should begin just like the first, but the snake had another place, length or direction.</source>
        <translation>Den andra omgången ska börja precis som den första, men ormen hade en annan plats, längd eller riktning.</translation>
    </message>
    <message>
        <source>Every move should make a sound, but the snake moved in silence.</source>
        <translation>Det ska höras ett ljud vid varje drag, men ormen flyttade sig helt tyst.</translation>
    </message>
    <message>
        <source>There should be one short sound for each move, but sounds played all the time.</source>
        <translation>Det ska bara höras ett kort ljud för varje drag, men det lät hela tiden.</translation>
    </message>
    <message>
        <source>The game should end with a tune of its own, but none played.</source>
        <translation>Spelet ska sluta med en egen melodi, men det hördes ingen.</translation>
    </message>
    <message>
        <source>Eating should have a sound of its own, but none played.</source>
        <translation>Det ska höras ett särskilt ljud när ormen äter, men det kom inget.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it jumped to %2.</source>
        <translation>Maten ska ligga kvar i ruta %1 tills den blir uppäten, men den hoppade till %2.</translation>
    </message>
    <message>
        <source>The snake reached the food, but it did not grow.</source>
        <translation>Ormen kom fram till maten, men den växte inte.</translation>
    </message>
    <message>
        <source>Eating should make the snake faster. A move took %1 ms without food, and %2 ms after eating.</source>
        <translation>Ormen ska bli snabbare av att äta. Ett drag tog %1 ms utan mat, och %2 ms när den hade ätit.</translation>
    </message>
    <message>
        <source>The snake should get a little faster with every move. A move took %1 ms at first, and %2 ms much later.</source>
        <translation>Ormen ska bli lite snabbare för varje drag. Ett drag tog %1 ms i början, och %2 ms långt senare.</translation>
    </message>
    <message>
        <source>The snake should get faster little by little, but a move went from %1 ms to %2 ms at once.</source>
        <translation>Ormen ska bli snabbare lite i taget, men tiden per drag hoppade direkt från %1 ms till %2 ms.</translation>
    </message>
    <message>
        <source>A new game should start at the first speed. A move took %1 ms in the first game, but %2 ms in the second.</source>
        <translation>En ny omgång ska börja med samma fart som den första. Ett drag tog %1 ms i den första omgången, men %2 ms i den andra.</translation>
    </message>
    <message>
        <source>The food should blink, but it was lit all the time.</source>
        <translation>Maten ska blinka, men den lyste hela tiden.</translation>
    </message>
    <message>
        <source>The snake went up, but its sound did not get higher.</source>
        <translation>Ormen gick uppåt, men tonen blev inte ljusare.</translation>
    </message>
    <message>
        <source>The food should be dimmer than the snake, but it was just as bright.</source>
        <translation>Maten ska lysa svagare än ormen, men den lyste lika starkt.</translation>
    </message>
    <message>
        <source>At the start, a move should take about %1 ms. It took %2 ms.</source>
        <translation>I början ska ett drag ta ungefär %1 ms. Det tog %2 ms.</translation>
    </message>
    <message>
        <source>After this game the score %1 should be shown, but it was not.</source>
        <translation>Efter den här omgången skulle poängen %1 ha visats, men den syntes inte.</translation>
    </message>
    <message>
        <source>A new high score should get a fanfare, and a lower score should not. Both games ended with the same sounds.</source>
        <translation>Det ska höras en fanfar vid nytt rekord, men inte vid lägre poäng. Båda omgångarna slutade med samma ljud.</translation>
    </message>
    <message>
        <source>With no buttons pressed, the snake should eat three pieces of food. It did not.</source>
        <translation>Ormen ska äta tre matbitar utan att någon trycker på knapparna. Det gjorde den inte.</translation>
    </message>
    <message>
        <source>These cells should be coloured: %1. Your program coloured these: %2.</source>
        <extracomment>%1 and %2 are lists of cells, such as (2, 2) (2, 3).</extracomment>
        <translation>De här rutorna ska ha färg: %1. Ditt program målade de här: %2.</translation>
    </message>
    <message>
        <source>These cells should be coloured: %1. But the playfield was empty.</source>
        <translation>De här rutorna ska ha färg: %1. Men spelplanen var tom.</translation>
    </message>
    <message>
        <source>The snake moved, but it left a trail. Its old tail should be wiped out.</source>
        <translation>Ormen flyttade sig, men den lämnade ett spår efter sig. Den gamla svansen ska suddas ut.</translation>
    </message>
    <message>
        <source>No key was pressed, so the head should have gone on to %1. It went to %2.</source>
        <extracomment>%1 and %2 are cells, such as (2, 1).</extracomment>
        <translation>Ingen tryckte på någon tangent, så huvudet skulle ha fortsatt till %1. Det hamnade på %2.</translation>
    </message>
    <message>
        <source>A crash should have a sound of its own, but none played.</source>
        <translation>Det ska höras ett särskilt ljud när ormen krockar, men det kom inget.</translation>
    </message>
    <message>
        <source>With no keys pressed, the snake should eat three times. It did not.</source>
        <translation>Ormen ska äta tre gånger utan att någon trycker på tangenterna. Det gjorde den inte.</translation>
    </message>
    <message>
        <source>These cells should be coloured too: %1.</source>
        <extracomment>%1 is a list of cells, such as (2, 2) (2, 3).</extracomment>
        <translation>De här rutorna ska också ha färg: %1.</translation>
    </message>
    <message>
        <source>These cells should be empty, but your program coloured them: %1.</source>
        <translation>De här rutorna ska vara tomma, men ditt program målade dem: %1.</translation>
    </message>
    <message>
        <source>Your program coloured %2. It should have coloured %1 instead.</source>
        <translation>Ditt program målade %2. Det skulle ha målat %1 i stället.</translation>
    </message>
    <message>
        <source>The cell %1 does not have the colour that the task asks for.</source>
        <translation>Rutan %1 har inte den färg som står i uppgiften.</translation>
    </message>
    <message>
        <source>The border should go all the way round. These cells are missing: %1</source>
        <translation>Ramen ska gå hela vägen runt. De här rutorna saknas: %1</translation>
    </message>
    <message>
        <source>The head should have a colour of its own, but it looked like the body.</source>
        <translation>Huvudet ska ha en egen färg, men det såg ut som kroppen.</translation>
    </message>
    <message>
        <source>The food should have a colour of its own, but it looked like the snake.</source>
        <translation>Maten ska ha en egen färg, men den såg ut som ormen.</translation>
    </message>
    <message>
        <source>%1 was pressed, but the snake went straight on.</source>
        <extracomment>%1 is an arrow, such as ↑. It is a key, or a button on the Arduino.</extracomment>
        <translation>%1 trycktes ned, men ormen fortsatte rakt fram.</translation>
    </message>
    <message>
        <source>%1 was pressed, but the snake turned another way.</source>
        <translation>%1 trycktes ned, men ormen svängde åt ett annat håll.</translation>
    </message>
    <message>
        <source>%1 was pressed, and the snake went diagonally. A turn must also stop it going the old way.</source>
        <translation>%1 trycktes ned, och ormen gick snett. När den svänger måste den också sluta gå åt det gamla hållet.</translation>
    </message>
    <message>
        <source>A short press between two moves was lost. The buttons must be read all the time.</source>
        <translation>Ett kort tryck mellan två drag missades. Knapparna måste läsas av hela tiden.</translation>
    </message>
    <message>
        <source>The arrow that points backwards was pressed. The snake should ignore it and keep going straight on.</source>
        <translation>Pilen som pekar bakåt trycktes ned. Ormen ska strunta i det och fortsätta rakt fram.</translation>
    </message>
    <message>
        <source>The arrow that points backwards was pressed. In this game the snake should turn straight back, but it did not.</source>
        <translation>Pilen som pekar bakåt trycktes ned. I det här spelet ska ormen då vända helt om, men det gjorde den inte.</translation>
    </message>
    <message>
        <source>The key %1 should do nothing, but it changed the game.</source>
        <extracomment>%1 is a key, such as 5 or X.</extracomment>
        <translation>Tangenten %1 ska inte göra något, men den påverkade spelet.</translation>
    </message>
    <message>
        <source>The space bar should do nothing during a game, but it changed the game.</source>
        <translation>Mellanslag ska inte göra något mitt i en omgång, men det påverkade spelet.</translation>
    </message>
    <message>
        <source>The snake stopped at %1, but it had not hit anything. It should have gone on.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Ormen stannade i ruta %1, men den hade inte krockat med något. Den skulle ha fortsatt.</translation>
    </message>
    <message>
        <source>From the last cell before an edge, the snake&apos;s next move should take it to the first cell on the other side. It did not.</source>
        <translation>Från den sista rutan före kanten ska ormen gå direkt till den första rutan på andra sidan. Det gjorde den inte.</translation>
    </message>
    <message>
        <source>The program should run until Q is pressed, and then end. It did not.</source>
        <translation>Programmet ska köra tills någon trycker på Q, och sedan avslutas. Det gjorde det inte.</translation>
    </message>
    <message>
        <source>The space bar should stop the snake, and then let it go on. It did not.</source>
        <translation>Mellanslag ska stoppa ormen och sedan låta den fortsätta. Så blev det inte.</translation>
    </message>
    <message>
        <source>The snake is too short to bite itself. It needs at least five cells.</source>
        <translation>Ormen är för kort för att bita sig själv. Den måste vara minst fem rutor lång.</translation>
    </message>
    <message>
        <source>The snake crashed, but it could still be steered away. The game should be over.</source>
        <translation>Ormen krockade, men det gick ändå att styra undan den. Spelet ska vara slut.</translation>
    </message>
    <message>
        <source>The snake should flash when the game ends, but it did not.</source>
        <translation>Ormen ska blinka när spelet tar slut, men det gjorde den inte.</translation>
    </message>
    <message>
        <source>The playfield should blink when the game ends, but it did not.</source>
        <translation>Spelplanen ska blinka när spelet tar slut, men det gjorde den inte.</translation>
    </message>
    <message>
        <source>The program should end after a crash, but it was still running.</source>
        <translation>Programmet ska avslutas efter en krock, men det fortsatte att köra.</translation>
    </message>
    <message>
        <source>After a crash, the button → should start a new game. It did not.</source>
        <translation>Efter en krock ska knappen → starta en ny omgång. Det gjorde den inte.</translation>
    </message>
    <message>
        <source>After a crash, the space bar should start a new game. It did not.</source>
        <translation>Efter en krock ska mellanslag starta en ny omgång. Så blev det inte.</translation>
    </message>
    <message>
        <source>A turn should have a sound of its own, but none played.</source>
        <translation>Det ska höras ett särskilt ljud när ormen svänger, men det kom inget.</translation>
    </message>
    <message>
        <source>The game should begin with a sound of its own, but none played.</source>
        <translation>Spelet ska börja med ett eget ljud, men det hördes inget.</translation>
    </message>
    <message>
        <source>The snake grew as it ate. In this game it should grow on the move after.</source>
        <translation>Ormen växte direkt när den åt. I det här spelet ska den växa vid nästa drag.</translation>
    </message>
    <message>
        <source>The food had not been eaten yet, but more appeared at %1.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Maten var inte uppäten än, men det dök upp mer i ruta %1.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, and the program froze. Is it still looking for a free cell?</source>
        <translation>Ormen fyllde hela spelplanen, och programmet hängde sig. Letar det fortfarande efter en ledig ruta?</translation>
    </message>
    <message>
        <source>The snake ate five times, but no bonus food appeared.</source>
        <translation>Ormen åt fem gånger, men det kom ingen bonusmat.</translation>
    </message>
    <message>
        <source>The program should write “%1”, but it wrote “%2”.</source>
        <translation>Programmet ska skriva ”%1”, men det skrev ”%2”.</translation>
    </message>
    <message>
        <source>The snake ate, so the score %1 should be shown. It was not.</source>
        <translation>Ormen åt, så poängen %1 skulle ha visats. Den syntes inte.</translation>
    </message>
    <message>
        <source>The line “Speed” should now show %1, but it did not.</source>
        <extracomment>&quot;Speed&quot; is a word in the pupil&apos;s program, and stays in English.</extracomment>
        <translation>Raden ”Speed” ska nu visa %1, men det gjorde den inte.</translation>
    </message>
    <message>
        <source>The snake should first be seen in its starting cells. It had already moved.</source>
        <translation>Ormen ska först synas i rutorna där den startar. Den hade redan flyttat sig.</translation>
    </message>
    <message>
        <source>The task asks for this colour: %1. The cell %3 had this colour: %2.</source>
        <extracomment>%1 and %2 are colours, such as &quot;green&quot;. %3 is a cell, such as (2, 1).</extracomment>
        <translation>I uppgiften står den här färgen: %1. Rutan %3 hade den här färgen: %2.</translation>
    </message>
    <message>
        <source>The square&apos;s x, y, width and height should be %1. They were %2.</source>
        <extracomment>%1 and %2 are four numbers each, such as 120, 150, 30, 30.</extracomment>
        <translation>Kvadratens x, y, bredd och höjd ska vara %1. De var %2.</translation>
    </message>
    <message>
        <source>The start screen should be the picture of %1, but it was another one.</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>Startbilden ska vara bilden från %1, men det var en annan bild.</translation>
    </message>
    <message>
        <source>A crash should bring the picture of %1, but it brought another one.</source>
        <translation>Efter en krock ska bilden från %1 visas, men det kom en annan bild.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, but the picture of %1 did not appear.</source>
        <translation>Ormen fyllde hela spelplanen, men bilden från %1 dök inte upp.</translation>
    </message>
    <message>
        <source>The picture should stay for about %1 ms. It stayed for %2 ms.</source>
        <translation>Bilden ska synas i ungefär %1 ms. Den syntes i %2 ms.</translation>
    </message>
    <message>
        <source>After the happy face, the start screen should come back and stay. It did not.</source>
        <translation>Efter det glada ansiktet ska startbilden komma tillbaka och stanna kvar. Det gjorde den inte.</translation>
    </message>
    <message>
        <source>The game ended before the playfield was full. One cell was still empty.</source>
        <translation>Spelet tog slut innan spelplanen var full. En ruta var fortfarande tom.</translation>
    </message>
    <message>
        <source>The game should stop at the skull, but the snake came back by itself.</source>
        <translation>Spelet ska stanna vid dödskallen, men ormen kom tillbaka av sig själv.</translation>
    </message>
    <message>
        <source>The snake should stop in front of the wall and stay as it is. But the cell %1 changed.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Ormen ska stanna framför väggen och förbli som den är. Men rutan %1 ändrades.</translation>
    </message>
    <message>
        <source>After a crash, the snake should get this colour and lose it again: %3. Times asked for: %1. Times seen: %2.</source>
        <extracomment>%1 and %2 are numbers. %3 is a colour, such as &quot;red&quot;.</extracomment>
        <translation>Efter en krock ska ormen få den här färgen och bli av med den igen: %3. Antal gånger det ska hända: %1. Antal gånger det syntes: %2.</translation>
    </message>
    <message>
        <source>Each half of a flash should last %1 ms. One lasted %2 ms.</source>
        <translation>Varje halva av en blinkning ska vara i %1 ms. En av dem varade i %2 ms.</translation>
    </message>
    <message>
        <source>The blinking should go on and on, but it did not.</source>
        <translation>Blinkandet ska fortsätta hela tiden, men det gjorde det inte.</translation>
    </message>
    <message>
        <source>The food should light up once every %1 ms. It did so every %2 ms.</source>
        <translation>Maten ska tändas en gång per %1 ms. Den tändes en gång per %2 ms.</translation>
    </message>
    <message>
        <source>The button → was pressed %1 ms after the crash. A new game should have begun then, but it did not.</source>
        <translation>Knappen → trycktes ned %1 ms efter krocken. Då skulle en ny omgång ha börjat, men det hände inte.</translation>
    </message>
    <message>
        <source>A move should take about %1 ms. It took %2 ms.</source>
        <translation>Ett drag ska ta ungefär %1 ms. Det tog %2 ms.</translation>
    </message>
    <message>
        <source>This step should have no pause yet, but a move took %1 ms.</source>
        <translation>I det här steget ska det inte finnas någon paus än, men ett drag tog %1 ms.</translation>
    </message>
    <message>
        <source>Meals so far: %3. A move should now take about %1 ms, but it took %2 ms.</source>
        <extracomment>%3 is a number.</extracomment>
        <translation>Uppätna matbitar hittills: %3. Ett drag ska nu ta ungefär %1 ms, men det tog %2 ms.</translation>
    </message>
    <message>
        <source>Each move should take %1 ms less than the one before. It took about %2 ms less.</source>
        <translation>Varje drag ska gå %1 ms fortare än det förra. Det gick ungefär %2 ms fortare.</translation>
    </message>
    <message>
        <source>A meal should make the snake only a little faster. One meal took a move from %1 ms to %2 ms.</source>
        <translation>En matbit ska bara göra ormen lite snabbare. En enda matbit ändrade tiden per drag från %1 ms till %2 ms.</translation>
    </message>
    <message>
        <source>A move should never take less than %1 ms. It got down to %2 ms.</source>
        <translation>Ett drag ska aldrig ta mindre än %1 ms. Tiden kom ned till %2 ms.</translation>
    </message>
    <message>
        <source>The snake should get faster until a move takes %1 ms. It stayed at %2 ms.</source>
        <translation>Ormen ska bli snabbare tills ett drag tar %1 ms. Tiden stannade på %2 ms.</translation>
    </message>
    <message>
        <source>“%3” should begin at this column and row: %1. It began here: %2.</source>
        <extracomment>%1 and %2 are a column and a row, such as 20, 10.</extracomment>
        <translation>”%3” ska börja i den här kolumnen och på den här raden: %1. Texten började här: %2.</translation>
    </message>
    <message>
        <source>“%3” should stand below row %1. It stood on row %2.</source>
        <translation>”%3” ska stå nedanför rad %1. Texten stod på rad %2.</translation>
    </message>
    <message>
        <source>The snake ate, so row %3 should now have the number %1. It said “%2”.</source>
        <translation>Ormen åt, så på rad %3 ska talet %1 stå nu. Det stod ”%2”.</translation>
    </message>
    <message>
        <source>After the crash, the page itself should show the score. It did not.</source>
        <translation>Efter krocken ska själva sidan visa poängen. Det gjorde den inte.</translation>
    </message>
    <message>
        <source>After this game the high score %1 should be shown, but it was not.</source>
        <translation>Efter den här omgången skulle rekordet %1 ha visats, men det syntes inte.</translation>
    </message>
    <message>
        <source>After this game the number of moves, %1, should be shown, but it was not.</source>
        <translation>Efter den här omgången skulle antalet drag, %1, ha visats, men det syntes inte.</translation>
    </message>
    <message>
        <source>Nothing should be printed before the game ends, but the program wrote “%1”.</source>
        <translation>Inget ska skrivas ut innan spelet är slut, men programmet skrev ”%1”.</translation>
    </message>
    <message>
        <source>The program wrote “%2” before the button %1 was pressed. It should wait.</source>
        <extracomment>%1 is an arrow, such as ↑.</extracomment>
        <translation>Programmet skrev ”%2” innan knappen %1 trycktes ned. Det ska vänta.</translation>
    </message>
    <message>
        <source>A move should have one tone. Tones heard in one move: %1.</source>
        <translation>Ett drag ska ha en enda ton. Antal toner som hördes under ett drag: %1.</translation>
    </message>
    <message>
        <source>The tone of a move should be short, but it lasted %1 ms.</source>
        <translation>Tonen för ett drag ska vara kort, men den varade i %1 ms.</translation>
    </message>
    <message>
        <source>An ordinary move should be silent, but there was a sound.</source>
        <translation>Ett vanligt drag ska vara tyst, men det hördes ett ljud.</translation>
    </message>
    <message>
        <source>The tone of a move should not play when the snake hits a wall, but it did.</source>
        <translation>Tonen för ett drag ska inte spelas när ormen krockar med en vägg, men den hördes ändå.</translation>
    </message>
    <message>
        <source>A crash should have a tune, with one tone after another. That was not heard.</source>
        <translation>Vid en krock ska det spelas en melodi, med en ton efter en annan. Någon sådan hördes inte.</translation>
    </message>
    <message>
        <source>The skull and the tune should come together, but one came after the other.</source>
        <translation>Dödskallen och melodin ska komma samtidigt, men de kom efter varandra.</translation>
    </message>
    <message>
        <source>Each flash should have a tone that the moves do not have. This one had none.</source>
        <translation>Varje blinkning ska ha en ton som dragen inte har. Den här hade ingen sådan ton.</translation>
    </message>
    <message>
        <source>The start should have one sound of its own. Sounds heard: %1.</source>
        <translation>Starten ska ha ett enda eget ljud. Antal ljud som hördes: %1.</translation>
    </message>
    <message>
        <source>The buzzer is on pin %1, but no tone was sent to that pin.</source>
        <translation>Summern sitter på stift %1, men ingen ton skickades till det stiftet.</translation>
    </message>
    <message>
        <source>The score %2 did not beat the high score %1, but this game ended with extra sounds.</source>
        <translation>Poängen %2 slog inte rekordet %1, men den här omgången slutade med extra ljud.</translation>
    </message>
    <message>
        <source>Extra bells that a new high score should get: %1. Extra bells heard: %2.</source>
        <translation>Antal extra pling som ett nytt rekord ska få: %1. Antal extra pling som hördes: %2.</translation>
    </message>
    <message>
        <source>The food should be able to land on any cell. Games played: %3. It always kept between %1 and %2.</source>
        <extracomment>%1 and %2 are cells, such as (2, 1). %3 is a number from 45 to 630.</extracomment>
        <translation>Maten ska kunna hamna i vilken ruta som helst. Antal spelade omgångar: %3. Den höll sig alltid mellan %1 och %2.</translation>
    </message>
    <message>
        <source>Every new game should choose a new cell for the food. It was always at %1.</source>
        <translation>Varje ny omgång ska välja en ny ruta åt maten. Den låg alltid i ruta %1.</translation>
    </message>
    <message>
        <source>Two buttons were pressed between two moves. Only the first press should count.</source>
        <translation>Två knappar trycktes ned mellan två drag. Bara det första trycket ska räknas.</translation>
    </message>
    <message>
        <source>Ctrl+C was pressed, but the program did not end.</source>
        <translation>Ctrl+C trycktes ned, men programmet avslutades inte.</translation>
    </message>
    <message>
        <source>The snake must not move diagonally, but it did.</source>
        <translation>Ormen får inte gå snett, men det gjorde den.</translation>
    </message>
    <message>
        <source>It looks right, but it must all come from a list. The check emptied your lists, and some of it was still there.</source>
        <translation>Det ser rätt ut, men allt måste komma från en lista. Kontrollen tömde dina listor, och en del fanns ändå kvar.</translation>
    </message>
    <message>
        <source>The picture is right, but the check found no loop that draws the snake cell by cell.</source>
        <translation>Bilden är rätt, men kontrollen hittade ingen loop som ritar ormen ruta för ruta.</translation>
    </message>
    <message>
        <source>It looks right, but the check found no function of your own that does this work. Write the function, and call it.</source>
        <translation>Det ser rätt ut, men kontrollen hittade ingen funktion som du har skrivit själv och som gör det här jobbet. Skriv funktionen och anropa den.</translation>
    </message>
    <message>
        <source>The picture is right, but the task asks for two functions, and both must help to draw it.</source>
        <translation>Bilden är rätt, men uppgiften kräver två funktioner, och båda måste hjälpa till att rita den.</translation>
    </message>
    <message>
        <source>The picture is right, but the check found no function of your own with the loop that draws it.</source>
        <translation>Bilden är rätt, men kontrollen hittade ingen funktion som du har skrivit själv och som innehåller loopen som ritar bilden.</translation>
    </message>
    <message>
        <source>The picture is right, but both functions need parameters, and must use them all.</source>
        <translation>Bilden är rätt, men båda funktionerna behöver parametrar och måste använda allihop.</translation>
    </message>
    <message>
        <source>The picture is right, but your function should be given the cell&apos;s x and y. It must work out the pixels itself.</source>
        <translation>Bilden är rätt, men din funktion ska få rutans x och y. Den måste räkna ut pixlarna själv.</translation>
    </message>
    <message>
        <source>The picture is right, but it should be drawn from setup, not from loop.</source>
        <extracomment>&quot;setup&quot; and &quot;loop&quot; are names in the program.</extracomment>
        <translation>Bilden är rätt, men den ska ritas från setup, inte från loop.</translation>
    </message>
    <message>
        <source>The snake moves, but it is not basic.forever that moves it.</source>
        <translation>Ormen flyttar sig, men det är inte basic.forever som flyttar den.</translation>
    </message>
    <message>
        <source>The game looks right, but two variables must decide the direction. The check found no two that turn the snake when their values are swapped.</source>
        <translation>Spelet ser rätt ut, men två variabler måste bestämma riktningen. Kontrollen hittade inte två som får ormen att svänga när deras värden byter plats.</translation>
    </message>
    <message>
        <source>The game looks right, but the clock must decide when to move. The check made the clock run faster, and the snake did not keep up with it.</source>
        <translation>Spelet ser rätt ut, men klockan måste bestämma när ormen ska flytta sig. Kontrollen lät klockan gå fortare, och ormen hängde inte med.</translation>
    </message>
    <message>
        <source>The dot moves as it should, but the check found no Point whose x and y both decide where it is drawn.</source>
        <extracomment>&quot;Point&quot; is a name in the program.</extracomment>
        <translation>Pricken flyttar sig som den ska, men kontrollen hittade ingen Point där både x och y bestämmer var pricken ritas.</translation>
    </message>
    <message>
        <source>After the move, the list should be as long as before: with the new head, and without the old tail. It was not.</source>
        <translation>Efter draget ska listan vara lika lång som förut: med det nya huvudet och utan den gamla svansen. Så var det inte.</translation>
    </message>
    <message>
        <source>After %1 ms, the list should get one new ID, and the page should show that ID. This did not happen.</source>
        <translation>Efter %1 ms ska listan få ett nytt ID, och sidan ska visa detta ID. Så blev det inte.</translation>
    </message>
    <message>
        <source>The colours change as they should, but it must be a loop that repeats them.</source>
        <translation>Färgerna växlar som de ska, men det måste vara en loop som upprepar dem.</translation>
    </message>
    <message>
        <source>The check pretended that the snake had just filled the playfield. The game should end right then, with a winning message and no new food. It did not.</source>
        <translation>Kontrollen låtsades att ormen just hade fyllt hela spelplanen. Då ska spelet ta slut direkt, med ett meddelande om vinst och utan ny mat. Så blev det inte.</translation>
    </message>
    <message>
        <source>The snake moves too fast: a move took only %1 ms. It needs to wait longer between moves.</source>
        <translation>Ormen flyttar sig för fort: ett drag tog bara %1 ms. Den behöver vänta längre mellan dragen.</translation>
    </message>
    <message>
        <source>The snake had hit nothing, but another picture took its place. Its head was moving to %1.</source>
        <translation>Ormen hade inte krockat med något, men en annan bild kom i dess ställe. Huvudet var på väg till %1.</translation>
    </message>
    <message>
        <source>Every game should work just like the first, but a later one did not. %1</source>
        <extracomment>%1 is a sentence about what went wrong.</extracomment>
        <translation>Varje omgång ska fungera precis som den första, men en senare omgång gjorde inte det. %1</translation>
    </message>
    <message>
        <source>No food could be seen on the playfield. Is it missing, outside the playfield, or hidden under the snake?</source>
        <translation>Det syntes ingen mat på spelplanen. Saknas den, ligger den utanför spelplanen eller är den gömd under ormen?</translation>
    </message>
    <message>
        <source>The snake got faster until a move took only %1 ms. It needs a speed limit that stops it sooner.</source>
        <translation>Ormen blev snabbare tills ett drag bara tog %1 ms. Den behöver en fartgräns som stoppar ökningen tidigare.</translation>
    </message>
    <message>
        <source>The check could not play your game to the end, and cannot tell why. Watch the replay, or ask your teacher.</source>
        <translation>Kontrollen kunde inte spela ditt spel till slutet och vet inte varför. Titta på reprisen eller fråga din lärare.</translation>
    </message>
    <message>
        <source>The check could not steer your snake. A move took only %1 ms, which is quicker than it can press.</source>
        <translation>Kontrollen kunde inte styra din orm. Ett drag tog bara %1 ms, och så snabbt hinner kontrollen inte trycka.</translation>
    </message>
    <message>
        <source>The check could not follow your snake. At %1 ms a move, the blinking food is dark for too long.</source>
        <translation>Kontrollen kunde inte följa din orm. Med %1 ms per drag är den blinkande maten släckt för länge.</translation>
    </message>
    <message>
        <source>The food should land on a random cell. But game after game, it kept to the same cell or the same line of cells.</source>
        <translation>Maten ska hamna i en slumpmässig ruta. Men omgång efter omgång höll den sig till samma ruta eller samma linje av rutor.</translation>
    </message>
    <message>
        <source>The cursor should be hidden during the game, but it could be seen.</source>
        <translation>Markören ska vara dold under spelet, men den syntes.</translation>
    </message>
    <message>
        <source>The program ended, but the cursor stayed hidden. It should be shown again.</source>
        <translation>Programmet avslutades, men markören var fortfarande dold. Den ska visas igen.</translation>
    </message>
    <message>
        <source>The food should stay at %1 until it is eaten, but it disappeared.</source>
        <translation>Maten ska ligga kvar i ruta %1 tills den blir uppäten, men den försvann.</translation>
    </message>
    <message>
        <source>Each move should have a short tone of its own, but the sound never stopped.</source>
        <translation>Varje drag ska ha en egen kort ton, men ljudet tystnade aldrig.</translation>
    </message>
    <message>
        <source>The game looks right, but one piece does not belong in this program.</source>
        <translation>Spelet ser rätt ut, men en rad hör inte hemma i det här programmet.</translation>
    </message>
    <message>
        <source>These LEDs should be lit too: %1.</source>
        <translation>De här lysdioderna ska också lysa: %1.</translation>
    </message>
    <message>
        <source>These LEDs should be dark, but your program lit them: %1.</source>
        <translation>De här lysdioderna ska vara släckta, men ditt program tände dem: %1.</translation>
    </message>
    <message>
        <source>Your program lit %2. It should have lit %1 instead.</source>
        <translation>Ditt program tände %2. Det skulle ha tänt %1 i stället.</translation>
    </message>
    <message>
        <source>Two arrows were pressed quickly between two moves. The snake should make the first turn, and never go backwards.</source>
        <translation>Två pilar trycktes ned snabbt mellan två drag. Ormen ska göra den första svängen och aldrig gå bakåt.</translation>
    </message>
    <message>
        <source>A new message should appear when the game ends, but none did.</source>
        <translation>Ett nytt meddelande ska visas när spelet tar slut, men det kom inget.</translation>
    </message>
    <message>
        <source>The program should write “%1”, but no text could be seen.</source>
        <translation>Programmet ska skriva ”%1”, men det syntes ingen text.</translation>
    </message>
    <message>
        <source>There should be no text now, but “%1” could still be seen.</source>
        <translation>Nu ska det inte stå någon text, men ”%1” syntes fortfarande.</translation>
    </message>
    <message>
        <source>The snake filled the playfield, but the game did not end there.</source>
        <translation>Ormen fyllde hela spelplanen, men spelet tog inte slut då.</translation>
    </message>
    <message>
        <source>The food turned up at %1, but the snake lay there when the food was due. Food must go on a free cell.</source>
        <translation>Maten dök upp i ruta %1, men där låg ormen när maten skulle läggas ut. Maten måste hamna i en ledig ruta.</translation>
    </message>
    <message>
        <source>The snake crashed, but then it moved on. The game should be over.</source>
        <translation>Ormen krockade, men sedan fortsatte den. Spelet ska vara slut.</translation>
    </message>
    <message>
        <source>The playfield was nearly full, but the game did not go on as usual. It must go on until the snake covers every cell.</source>
        <translation>Spelplanen var nästan full, men spelet fortsatte inte som vanligt. Det måste fortsätta tills ormen täcker alla rutor.</translation>
    </message>
    <message>
        <source>There was a sound, but it had the same pitch as a move. Give it a pitch of its own.</source>
        <translation>Det kom ett ljud, men det hade samma tonhöjd som ett drag. Ge det en egen tonhöjd.</translation>
    </message>
    <message>
        <source>The food should lie in one cell. It was drawn partly in %1 and partly beside it.</source>
        <extracomment>%1 is a cell, such as (2, 1).</extracomment>
        <translation>Maten ska ligga i en enda ruta. Den ritades delvis i ruta %1 och delvis bredvid.</translation>
    </message>
    <message>
        <source>The snake should move one cell at a time, but it went two cells at once.</source>
        <translation>Ormen ska flytta sig en ruta i taget, men den gick två rutor på en gång.</translation>
    </message>
    <message>
        <source>The snake ate, and then its next move did not come in time.</source>
        <translation>Ormen åt, och sedan kom inte nästa drag i tid.</translation>
    </message>
    <message>
        <source>The picture went wrong when the snake reached the food. In this step it should just pass over it: eating comes later.</source>
        <translation>Bilden blev fel när ormen kom fram till maten. I det här steget ska ormen bara gå över maten. Den lär sig äta senare.</translation>
    </message>
    <message>
        <source>This task asks you to use “%1”. The check found it in no code that ran.</source>
        <extracomment>%1 is a piece of code, such as &quot;forEach&quot;.</extracomment>
        <translation>I den här uppgiften ska du använda ”%1”. Kontrollen hittade det inte i någon kod som kördes.</translation>
    </message>
    <message>
        <source>The program works, but it has no comment yet. A comment is // and then some words.</source>
        <translation>Programmet fungerar, men det har ingen kommentar än. En kommentar är // och sedan några ord.</translation>
    </message>
    <message>
        <source>The picture is right, but variables must decide it. The check changed the numbers in your variables, and the picture did not follow.</source>
        <translation>Bilden är rätt, men det är variabler som ska bestämma den. Kontrollen ändrade talen i dina variabler, men bilden följde inte med.</translation>
    </message>
    <message>
        <source>The game looks right, but the check found no function that calls itself.</source>
        <translation>Spelet ser rätt ut, men kontrollen hittade ingen funktion som anropar sig själv.</translation>
    </message>
    <message>
        <source>The picture is right, but the task asks for two variables. Only one of yours changes the picture.</source>
        <translation>Bilden är rätt, men uppgiften ber om två variabler. Bara en av dina ändrar bilden.</translation>
    </message>
    <message>
        <source>The snake vanished when it reached the wall. It should stop in front of it.</source>
        <translation>Ormen försvann när den kom fram till väggen. Den ska stanna framför den.</translation>
    </message>
    <message>
        <source>The line “Speed” shows %2, but the snake&apos;s moves per second are about %1. The two should be the same.</source>
        <extracomment>&quot;Speed&quot; is a word in the pupil&apos;s program, and stays in English.</extracomment>
        <translation>Raden ”Speed” visar %2, men ormen gör ungefär %1 drag i sekunden. De två talen ska vara lika.</translation>
    </message>
</context>
<context>
    <name>FailureWords</name>
    <message>
        <source>The snake is not drawn in the right place.</source>
        <translation>Ormen ritas inte på rätt plats.</translation>
    </message>
    <message>
        <source>The snake does not move as it should.</source>
        <translation>Ormen flyttar sig inte som den ska.</translation>
    </message>
    <message>
        <source>The snake moves at the wrong speed.</source>
        <translation>Ormen har fel fart.</translation>
    </message>
    <message>
        <source>The picture is not the one that the task asks for.</source>
        <translation>Bilden ser inte ut som det står i uppgiften.</translation>
    </message>
    <message>
        <source>A text is missing or wrong.</source>
        <translation>En text saknas eller är fel.</translation>
    </message>
    <message>
        <source>The border has gaps.</source>
        <translation>Ramen har luckor.</translation>
    </message>
    <message>
        <source>The head or the food looks like the rest of the snake.</source>
        <translation>Huvudet eller maten ser ut som resten av ormen.</translation>
    </message>
    <message>
        <source>The game does not wait for a press before it starts.</source>
        <translation>Spelet väntar inte på ett tryck innan det startar.</translation>
    </message>
    <message>
        <source>Button A does not turn the snake left.</source>
        <translation>Knapp A får inte ormen att svänga åt vänster.</translation>
    </message>
    <message>
        <source>Button B does not turn the snake right.</source>
        <translation>Knapp B får inte ormen att svänga åt höger.</translation>
    </message>
    <message>
        <source>The arrows do not steer the snake.</source>
        <translation>Pilarna styr inte ormen.</translation>
    </message>
    <message>
        <source>The backward arrow does the wrong thing.</source>
        <translation>Pilen som pekar bakåt gör fel sak.</translation>
    </message>
    <message>
        <source>Two quick presses turn the snake twice.</source>
        <translation>Två snabba tryck får ormen att svänga två gånger.</translation>
    </message>
    <message>
        <source>A short press is lost.</source>
        <translation>Ett kort tryck missas.</translation>
    </message>
    <message>
        <source>The snake does not come back on the other side.</source>
        <translation>Ormen kommer inte tillbaka på andra sidan.</translation>
    </message>
    <message>
        <source>A key that should do nothing changes the game.</source>
        <translation>En tangent som inte ska göra något påverkar spelet.</translation>
    </message>
    <message>
        <source>The program does not end when it should.</source>
        <translation>Programmet avslutas inte när det ska.</translation>
    </message>
    <message>
        <source>The space bar does not pause the game.</source>
        <translation>Mellanslag pausar inte spelet.</translation>
    </message>
    <message>
        <source>Hitting a wall does not end the game as it should.</source>
        <translation>Spelet tar inte slut som det ska när ormen krockar med en vägg.</translation>
    </message>
    <message>
        <source>A new game does not start as it should.</source>
        <translation>En ny omgång startar inte som den ska.</translation>
    </message>
    <message>
        <source>The sound for moving or turning is missing or wrong.</source>
        <translation>Ljudet för drag eller svängar saknas eller är fel.</translation>
    </message>
    <message>
        <source>Eating makes no sound.</source>
        <translation>Det hörs inget ljud när ormen äter.</translation>
    </message>
    <message>
        <source>The food is missing, or does not stay in its place.</source>
        <translation>Maten saknas eller ligger inte kvar på sin plats.</translation>
    </message>
    <message>
        <source>The food can land on the snake.</source>
        <translation>Maten kan hamna på ormen.</translation>
    </message>
    <message>
        <source>The snake does not grow as it should when it eats.</source>
        <translation>Ormen växer inte som den ska när den äter.</translation>
    </message>
    <message>
        <source>The snake does not get faster as it should.</source>
        <translation>Ormen ökar inte farten som den ska.</translation>
    </message>
    <message>
        <source>A new game does not start at the first speed.</source>
        <translation>En ny omgång börjar inte med samma fart som den första.</translation>
    </message>
    <message>
        <source>The score is not shown as it should be.</source>
        <translation>Poängen visas inte som den ska.</translation>
    </message>
    <message>
        <source>The snake does not find the food by itself.</source>
        <translation>Ormen hittar inte maten av sig själv.</translation>
    </message>
    <message>
        <source>A typing mistake, such as a missing bracket, stops the program.</source>
        <translation>Ett skrivfel, till exempel en parentes som saknas, stoppar programmet.</translation>
    </message>
    <message>
        <source>A name in the program is misspelt or has not been made.</source>
        <translation>Ett namn i programmet är felstavat eller har inte skapats.</translation>
    </message>
    <message>
        <source>The program uses something that Snake School does not have.</source>
        <translation>Programmet använder något som inte finns i Snake School.</translation>
    </message>
    <message>
        <source>The program stops with an error.</source>
        <translation>Programmet stannar på grund av ett fel.</translation>
    </message>
    <message>
        <source>The program goes round and round without a pause.</source>
        <translation>Programmet går runt och runt utan att ta paus.</translation>
    </message>
    <message>
        <source>The program is too large, or makes too much.</source>
        <translation>Programmet är för stort eller skapar för mycket.</translation>
    </message>
    <message>
        <source>The laptop was too busy to run the program.</source>
        <translation>Datorn var för upptagen för att köra programmet.</translation>
    </message>
    <message>
        <source>The laptop lacks a tool that this course needs.</source>
        <translation>Datorn saknar ett verktyg som den här kursen behöver.</translation>
    </message>
    <message>
        <source>Biting itself does not end the game as it should.</source>
        <translation>Spelet tar inte slut som det ska när ormen biter sig själv.</translation>
    </message>
    <message>
        <source>The blinking at the end of a game is missing or wrong.</source>
        <translation>Blinkandet i slutet av en omgång saknas eller är fel.</translation>
    </message>
    <message>
        <source>The tune at the start or the end is missing or wrong.</source>
        <translation>Melodin i början eller i slutet saknas eller är fel.</translation>
    </message>
    <message>
        <source>A full playfield does not end the game as it should.</source>
        <translation>Spelet tar inte slut som det ska när spelplanen är full.</translation>
    </message>
    <message>
        <source>The food does not blink as it should.</source>
        <translation>Maten blinkar inte som den ska.</translation>
    </message>
    <message>
        <source>The speed limit is missing or wrong.</source>
        <translation>Fartgränsen saknas eller är fel.</translation>
    </message>
    <message>
        <source>The letter keys do not steer the snake.</source>
        <translation>Bokstavstangenterna styr inte ormen.</translation>
    </message>
    <message>
        <source>The food is not placed at random all over the playfield.</source>
        <translation>Maten placeras inte slumpmässigt över hela spelplanen.</translation>
    </message>
    <message>
        <source>The cursor is not hidden and shown as it should be.</source>
        <translation>Markören döljs och visas inte som den ska.</translation>
    </message>
    <message>
        <source>The score or the high score is not kept as it should be.</source>
        <translation>Programmet håller inte reda på poängen eller rekordet som det ska.</translation>
    </message>
    <message>
        <source>The code does not yet do it the way that the task asks.</source>
        <translation>Koden gör det ännu inte på det sätt som står i uppgiften.</translation>
    </message>
    <message>
        <source>The puzzle holds the piece that does not belong.</source>
        <translation>Pusslet innehåller raden som inte hör dit.</translation>
    </message>
    <message>
        <source>A real micro:bit would not accept the program.</source>
        <translation>En riktig micro:bit skulle inte godta programmet.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>”%1” är inte ett tal.</translation>
    </message>
</context>
<context>
    <name>FileWords</name>
    <message>
        <source>Programs</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Öppna ett program</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Spara programmet</translation>
    </message>
    <message>
        <source>Choose where to save your folder</source>
        <translation>Välj var du vill spara din mapp</translation>
    </message>
    <message>
        <source>“%1” is a program for another board. Open it as a new game under My games.</source>
        <translation>”%1” är ett program för en annan enhet. Öppna det som ett nytt spel under Mina spel.</translation>
    </message>
    <message>
        <source>That folder already has another “%1”. Save your game in a folder of its own.</source>
        <extracomment>%1 is the name of a picture or a sound.</extracomment>
        <translation>Den mappen har redan en annan ”%1”. Spara spelet i en egen mapp.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>Filen %1 finns inte.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 är en mapp, inte en fil.</translation>
    </message>
    <message>
        <source>Could not read %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>Det gick inte att läsa %1 (%2).</translation>
    </message>
    <message>
        <source>The file %1 is too large.</source>
        <translation>Filen %1 är för stor.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 är inte en textfil.</translation>
    </message>
    <message>
        <source>Could not save %1 (%2).</source>
        <extracomment>%1 is a file name, %2 the reason that the system gave.</extracomment>
        <translation>Det gick inte att spara %1 (%2).</translation>
    </message>
    <message>
        <source>%1 is saved in an old way, so its letters cannot be read for certain. Open it in an editor, and save it as UTF-8.</source>
        <translation>%1 är sparad på ett gammalt sätt, så bokstäverna går inte att läsa säkert. Öppna filen i ett textprogram och spara den som UTF-8.</translation>
    </message>
    <message>
        <source>another program has the file open, or you may not change it</source>
        <extracomment>The reason in &quot;Could not save %1 (%2).&quot;</extracomment>
        <translation>ett annat program har filen öppen, eller så får du inte ändra den</translation>
    </message>
</context>
<context>
    <name>Flashing</name>
    <message>
        <source>The program did not reach the micro:bit in one piece. Push the cable in at both ends, and try again. Another cable may help.</source>
        <translation>Hela programmet kom inte fram till din micro:bit. Tryck in kabeln i båda ändar och försök igen. En annan kabel kan hjälpa.</translation>
    </message>
    <message>
        <source>The micro:bit could not read the program. Try again. If that does not help, ask an adult to update the micro:bit&apos;s firmware.</source>
        <translation>Din micro:bit kunde inte läsa programmet. Försök igen. Om det inte hjälper kan du be en vuxen att uppdatera dess inbyggda programvara.</translation>
    </message>
    <message>
        <source>The micro:bit could not store the program. Unplug its cable, its battery and all else, plug only the cable in, and try again.</source>
        <translation>Din micro:bit kunde inte spara programmet. Koppla ur kabeln, batteriet och allt annat. Koppla in bara kabeln och försök igen.</translation>
    </message>
    <message>
        <source>The micro:bit did not take the program. Unplug it, plug it in, and try again.</source>
        <translation>Din micro:bit tog inte emot programmet. Koppla ur den, koppla in den och försök igen.</translation>
    </message>
    <message>
        <source>The micro:bit is in MAINTENANCE mode, and takes no programs. Unplug its cable and its battery. Then plug it in without touching the button on its back.</source>
        <extracomment>MAINTENANCE is the name of a drive.</extracomment>
        <translation>Din micro:bit är i läget MAINTENANCE och tar inte emot program. Koppla ur kabeln och batteriet. Koppla sedan in den utan att röra knappen på baksidan.</translation>
    </message>
    <message>
        <source>It says: %1</source>
        <extracomment>%1 is the micro:bit&apos;s own message, in English.</extracomment>
        <translation>Den säger: %1</translation>
    </message>
    <message>
        <source>The micro:bit has not said whether it got your game. If the game does not start, unplug it, plug it in, and try again.</source>
        <translation>Din micro:bit har inte sagt om den fick ditt spel. Om spelet inte startar kopplar du ur den, kopplar in den och försöker igen.</translation>
    </message>
    <message>
        <source>Your game is on the micro:bit.</source>
        <translation>Ditt spel finns nu på din micro:bit.</translation>
    </message>
</context>
<context>
    <name>FrameWords</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n ruta</numerusform>
            <numerusform>%n rutor</numerusform>
        </translation>
    </message>
    <message>
        <source>The playfield is empty.</source>
        <translation>Spelplanen är tom.</translation>
    </message>
    <message>
        <source>Dim</source>
        <extracomment>Said of LEDs. Their places follow, after a colon.</extracomment>
        <translation>Lyser svagt</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>Said of LEDs. Their places follow, after a colon.</extracomment>
        <translation>Lyser</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Svart</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Vit</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grå</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Röd</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grön</translation>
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
        <translation>Brun</translation>
    </message>
</context>
<context>
    <name>GameQuestions</name>
    <message>
        <source>The name of the game</source>
        <translation>Spelets namn</translation>
    </message>
    <message>
        <source>Do you want to erase “%1” for good?</source>
        <extracomment>%1 is the name of a game, a picture or a sound.</extracomment>
        <translation>Vill du radera ”%1” för gott?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Det går inte att ångra.</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>The answer that deletes nothing.</extracomment>
        <translation>Behåll</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Byt namn…</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Radera för gott</translation>
    </message>
    <message>
        <source>Your game already has other files with these names: %1. Do you want to replace them?</source>
        <extracomment>%1 is a list of the names of pictures or sounds.</extracomment>
        <translation>Ditt spel har redan andra filer med de här namnen: %1. Vill du ersätta dem?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersätt</translation>
    </message>
</context>
<context>
    <name>GardenWords</name>
    <message>
        <source>Garden</source>
        <extracomment>Our own Snake game, in free play.</extracomment>
        <translation>Trädgården</translation>
    </message>
    <message>
        <source>The lawn</source>
        <extracomment>This and the next nine are the levels of the game Garden.</extracomment>
        <translation>Gräsmattan</translation>
    </message>
    <message>
        <source>Open gates</source>
        <translation>Öppna grindar</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Stenar</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>Mullvadshögar</translation>
    </message>
    <message>
        <source>Flower beds</source>
        <translation>Rabatter</translation>
    </message>
    <message>
        <source>The meadow</source>
        <translation>Ängen</translation>
    </message>
    <message>
        <source>Two gardens</source>
        <translation>Två trädgårdar</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <translation>Fyra rum</translation>
    </message>
    <message>
        <source>Snail shell</source>
        <translation>Snäckskalet</translation>
    </message>
    <message>
        <source>The labyrinth</source>
        <translation>Labyrinten</translation>
    </message>
    <message>
        <source>One player</source>
        <extracomment>This and the next three are ways to play, on buttons of about 22 letters.</extracomment>
        <translation>En spelare</translation>
    </message>
    <message>
        <source>Two: together</source>
        <translation>Två: tillsammans</translation>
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
        <translation>Spelare %1</translation>
    </message>
    <message>
        <source>Player 1 steers with W, A, S and D, and player 2 with the arrow keys.</source>
        <translation>Spelare 1 styr med W, A, S och D, och spelare 2 med piltangenterna.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.</source>
        <translation>Styr med piltangenterna, med W, A, S och D eller genom att klicka bredvid ormen.</translation>
    </message>
    <message>
        <source>Collect points together. If one of you crashes, a meal for the other brings that snake back.</source>
        <translation>Samla poäng tillsammans. Om en av er krockar kommer ormen tillbaka när den andra äter.</translation>
    </message>
    <message>
        <source>The first to get %1 points wins. A snake that crashes loses.</source>
        <extracomment>%1 is 20.</extracomment>
        <translation>Först till %1 poäng vinner. En orm som krockar förlorar.</translation>
    </message>
    <message>
        <source>An apple gives 1 point. A golden pear gives 3, but it does not wait.</source>
        <translation>Ett äpple ger 1 poäng. Ett guldpäron ger 3, men det väntar inte.</translation>
    </message>
    <message>
        <source>You get the next star at %1 points.</source>
        <extracomment>%1 is 10, 20 or 35.</extracomment>
        <translation>Nästa stjärna får du vid %1 poäng.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Oavgjort!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du vann!</translation>
    </message>
    <message>
        <source>The autopilot won!</source>
        <translation>Autopiloten vann!</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>Spelare %1 vinner!</translation>
    </message>
    <message>
        <source>The goal of %1 points is reached.</source>
        <translation>Målet på %1 poäng är nått.</translation>
    </message>
    <message>
        <source>There is no room for another apple.</source>
        <translation>Det finns inte plats för fler äpplen.</translation>
    </message>
    <message>
        <source>The snakes met head to head.</source>
        <translation>Ormarna krockade huvud mot huvud.</translation>
    </message>
    <message>
        <source>Both snakes crashed at once.</source>
        <translation>Båda ormarna krockade samtidigt.</translation>
    </message>
    <message>
        <source>Then the points decide.</source>
        <translation>Då avgör poängen.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Ormen krockade med väggen.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Ormen bet sig själv.</translation>
    </message>
    <message>
        <source>One snake hit the wall.</source>
        <translation>Den ena ormen krockade med väggen.</translation>
    </message>
    <message>
        <source>One snake bit itself.</source>
        <translation>Den ena ormen bet sig själv.</translation>
    </message>
    <message>
        <source>One snake ran into the other.</source>
        <translation>Den ena ormen krockade med den andra.</translation>
    </message>
    <message>
        <source>Snake %1</source>
        <extracomment>What a pupil is called on the projector when no names are shown.</extracomment>
        <translation>Orm %1</translation>
    </message>
    <message>
        <source>Two: a duel</source>
        <translation>Två: duell</translation>
    </message>
</context>
<context>
    <name>GivenCourses</name>
    <message>
        <source>The class folder %1 cannot be reached.</source>
        <translation>Det går inte att nå klassmappen %1.</translation>
    </message>
</context>
<context>
    <name>GivingQuestions</name>
    <message>
        <source>The course was not given. In these steps, the program fails its checks: %1</source>
        <extracomment>%1 is a list of steps.</extracomment>
        <translation>Klassen fick inte kursen. I de här stegen klarar programmet inte kontrollerna: %1</translation>
    </message>
    <message>
        <source>Look at these steps first:</source>
        <translation>Titta på de här stegen först:</translation>
    </message>
    <message>
        <source>You have added or changed steps in: %1. Pupils who have finished such a stage may see it as begun again. Their big button then leads them to those steps.</source>
        <extracomment>%1 is a list of stages.</extracomment>
        <translation>Du har lagt till eller ändrat steg i: %1. För elever som är klara med en sådan del kan den visas som påbörjad igen. Den stora knappen leder dem då till de stegen.</translation>
    </message>
    <message>
        <source>In the original course, pupils are back at their old place, without the code and the passes from this one.</source>
        <translation>I originalkursen är eleverna tillbaka där de var, utan koden och de godkända stegen från den här kursen.</translation>
    </message>
    <message>
        <source>Take “%1” back? Pupils cannot open it, or their work in it, until you give it again.</source>
        <translation>Vill du ta tillbaka ”%1”? Eleverna kan inte öppna kursen eller sitt arbete i den förrän du ger den igen.</translation>
    </message>
    <message>
        <source>Delete “%1” for good? It is also taken back from the class, and pupils can no longer open their work in it.</source>
        <translation>Vill du ta bort ”%1” för gott? Kursen tas också tillbaka från klassen, och eleverna kan inte längre öppna sitt arbete i den.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Take the first stage yourself: open the course, choose %1, and press %2 after each step.</source>
        <extracomment>%1 and %2 are the names of buttons.</extracomment>
        <translation>Gör den första delen själv: öppna kursen, välj %1 och tryck på %2 efter varje steg.</translation>
    </message>
    <message>
        <source>Start Snake School on one of the pupils&apos; computers, and try the projector and the sound.</source>
        <translation>Starta Snake School på en av elevernas datorer, och prova projektorn och ljudet.</translation>
    </message>
    <message>
        <source>Create a class, if pupils may sit at another computer next time. Their work then follows them.</source>
        <translation>Skapa en klass om eleverna kan hamna vid en annan dator nästa gång. Då följer arbetet med dem.</translation>
    </message>
    <message>
        <source>Put the pupils in pairs. One has the keyboard, the other reads aloud, and they swap after each stage.</source>
        <translation>Dela in eleverna i par. Den ena har tangentbordet, den andra läser högt, och de byter efter varje del.</translation>
    </message>
    <message>
        <source>You do not need to know how to program. Snake School explains each step, gives hints and checks the pupils&apos; work.</source>
        <translation>Du behöver inte kunna programmera. Snake School förklarar varje steg, ger ledtrådar och kontrollerar elevernas arbete.</translation>
    </message>
    <message>
        <source>Three ways to take a step</source>
        <translation>Tre sätt att ta ett steg</translation>
    </message>
    <message>
        <source>When a pupil is stuck</source>
        <translation>När en elev kör fast</translation>
    </message>
    <message>
        <source>Ask: what did you expect, and what happened? Let them press %1 and read the message aloud, then %2. As a last resort, %3 and %4 give them a program that works, and their own is kept.</source>
        <extracomment>%1, %2, %3 and %4 are the names of buttons.</extracomment>
        <translation>Fråga: Vad trodde du skulle hända, och vad hände? Låt eleven trycka på %1, läsa meddelandet högt och sedan trycka på %2. Som sista utväg ger %3 och %4 ett program som fungerar, och elevens eget finns kvar.</translation>
    </message>
    <message>
        <source>Ask a pair to show you their game and explain one step. Choose the level that fits best in each row.</source>
        <translation>Be ett par att visa sitt spel och förklara ett steg. Välj den nivå som passar bäst på varje rad.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Uppgift</translation>
    </message>
    <message>
        <source>What to say</source>
        <extracomment>What the teacher can say to the class.</extracomment>
        <translation>Det här kan du säga</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Vanliga fel</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vad tror du?</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>Last hint</source>
        <translation>Sista ledtråden</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Fråga</translation>
    </message>
    <message>
        <source>The playfield shows it when the step runs.</source>
        <translation>Spelplanen visar svaret när steget körs.</translation>
    </message>
    <message>
        <source>Teacher&apos;s guide</source>
        <translation>Lärarhandledning</translation>
    </message>
    <message>
        <source>Before the first lesson</source>
        <translation>Före den första lektionen</translation>
    </message>
    <message>
        <source>Rubric</source>
        <extracomment>A table for judging pupils&apos; skills.</extracomment>
        <translation>Bedömningsmatris</translation>
    </message>
    <message>
        <source>Not checked</source>
        <extracomment>A heading over the part of a task that the Check button cannot judge.</extracomment>
        <translation>Kontrolleras inte</translation>
    </message>
    <message>
        <source>Choose the taster or the whole course, and read the stages of its first lesson.</source>
        <translation>Välj prova på-lektionen eller hela kursen, och läs delarna som hör till den första lektionen.</translation>
    </message>
    <message>
        <source>No real boards are needed. If you have some, bring them and their USB cables to the lessons that the plan marks.</source>
        <translation>Ni behöver inga riktiga kort. Om du har några kan du ta med dem och USB-kablarna till de lektioner som är markerade i planen.</translation>
    </message>
    <message>
        <source>Print the teacher&apos;s guide for yourself. In each plan, %1 gives the pupils a handout of at most two sheets.</source>
        <extracomment>%1 is the name of a link.</extracomment>
        <translation>Skriv ut lärarhandledningen till dig själv. I varje plan ger %1 ett elevblad på högst två papper.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Pupil&apos;s handout</source>
        <translation>Elevblad</translation>
    </message>
</context>
<context>
    <name>HexFile</name>
    <message>
        <source>This .hex file is damaged, so its program cannot be read. Download or copy it again.</source>
        <translation>Den här .hex-filen är skadad, så programmet går inte att läsa. Ladda ner eller kopiera den igen.</translation>
    </message>
    <message>
        <source>The end of this .hex file is missing. Download or copy it again.</source>
        <translation>Slutet på den här .hex-filen saknas. Ladda ner eller kopiera den igen.</translation>
    </message>
    <message>
        <source>This file is too large to be a program for the micro:bit.</source>
        <translation>Filen är för stor för att vara ett program för micro:bit.</translation>
    </message>
    <message>
        <source>The project in this .hex file has no JavaScript. Open it in MakeCode, choose JavaScript, and download it again.</source>
        <translation>Projektet i den här .hex-filen har ingen JavaScript. Öppna det i MakeCode, välj JavaScript och ladda ner det igen.</translation>
    </message>
    <message>
        <source>This .hex file is for another device than the micro:bit.</source>
        <translation>Den här .hex-filen är till en annan enhet än micro:bit.</translation>
    </message>
    <message>
        <source>This project uses extensions that Snake School does not have: %1. The lines that need them only work in MakeCode.</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>Projektet använder tillägg som Snake School inte har: %1. Raderna som behöver dem fungerar bara i MakeCode.</translation>
    </message>
    <message>
        <source>This is not a .hex file for the micro:bit.</source>
        <translation>Det här är ingen .hex-fil för micro:bit.</translation>
    </message>
    <message>
        <source>This .hex file holds a MicroPython program. Snake School can only open those that were made here or in MakeCode.</source>
        <translation>Den här .hex-filen innehåller ett program i MicroPython. Snake School kan bara öppna filer som har gjorts här eller i MakeCode.</translation>
    </message>
    <message>
        <source>This .hex file holds only machine code, and no program that people can read. Snake School can only open those that were made here or in MakeCode.</source>
        <translation>Den här .hex-filen innehåller bara maskinkod och inget program som människor kan läsa. Snake School kan bara öppna filer som har gjorts här eller i MakeCode.</translation>
    </message>
</context>
<context>
    <name>HighScores</name>
    <message>
        <source>The high scores were damaged, so the list starts afresh. The old file is kept as %1.</source>
        <translation>Rekordlistan var skadad, så du får en ny, tom lista. Den gamla filen finns kvar som %1.</translation>
    </message>
    <message>
        <source>The high scores come from a newer Snake School. They are left alone, and new ones are not saved.</source>
        <translation>Rekorden kommer från en nyare version av Snake School. De får vara som de är, och nya rekord sparas inte.</translation>
    </message>
    <message>
        <source>The high scores could not be saved in %1.</source>
        <translation>Det gick inte att spara rekorden i %1.</translation>
    </message>
</context>
<context>
    <name>HomeGuide</name>
    <message>
        <source>Save to micro:bit</source>
        <translation>Spara på micro:bit</translation>
    </message>
    <message>
        <source>Copy for MakeCode</source>
        <translation>Kopiera till MakeCode</translation>
    </message>
    <message>
        <source>Play your game on a real micro:bit</source>
        <translation>Spela ditt spel på en riktig micro:bit</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Spara som fil…</translation>
    </message>
    <message>
        <source>Plug the micro:bit into this computer with its USB cable.</source>
        <translation>Anslut din micro:bit till den här datorn med USB-kabeln.</translation>
    </message>
    <message>
        <source>Press “%1”.</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Tryck på ”%1”.</translation>
    </message>
    <message>
        <source>Wait until the yellow light on the back stops blinking. Then play!</source>
        <translation>Vänta tills den gula lampan på baksidan slutar blinka. Sedan kan du spela!</translation>
    </message>
    <message>
        <source>No micro:bit here? Save %1 and take it with you. At home, drag it onto the drive called MICROBIT.</source>
        <extracomment>%1 is a file name. MICROBIT is the name of the drive, and is not translated.</extracomment>
        <translation>Har du ingen micro:bit här? Spara %1 och ta med dig filen. Hemma drar du den till enheten som heter MICROBIT.</translation>
    </message>
    <message>
        <source>Save the folder…</source>
        <translation>Spara mappen…</translation>
    </message>
    <message>
        <source>Press “%1” and choose a place, such as a USB stick. You get a folder called %2.</source>
        <extracomment>%1 is the name of a button, %2 the name of a folder.</extracomment>
        <translation>Tryck på ”%1” och välj en plats, till exempel ett USB-minne. Du får en mapp som heter %2.</translation>
    </message>
    <message>
        <source>Play your game on a real Arduino</source>
        <translation>Spela ditt spel på en riktig Arduino</translation>
    </message>
    <message>
        <source>Open %1 in the Arduino IDE. That program is free, at arduino.cc.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>Öppna %1 i Arduino IDE. Det programmet finns gratis på arduino.cc.</translation>
    </message>
    <message>
        <source>At the top of the IDE, choose the board “%1”. Say yes if the IDE wants to install something for it.</source>
        <extracomment>%1 is the name of a kind of Arduino.</extracomment>
        <translation>Välj kortet ”%1” högst upp i Arduino IDE. Svara ja om programmet vill installera något till kortet.</translation>
    </message>
    <message>
        <source>Press the round button with the arrow → to upload your program. Then play!</source>
        <translation>Tryck på den runda knappen med pilen → för att ladda upp ditt program. Sedan kan du spela!</translation>
    </message>
    <message>
        <source>Does your game show text on the LEDs? Then first install “%1” in the IDE&apos;s Library Manager.</source>
        <extracomment>%1 is the name of a library of code. Library Manager is a part of the Arduino IDE.</extracomment>
        <translation>Visar ditt spel text med lysdioderna? Installera då först ”%1” från Library Manager i Arduino IDE.</translation>
    </message>
    <message>
        <source>Play your game in a real terminal</source>
        <translation>Spela ditt spel i en riktig terminal</translation>
    </message>
    <message>
        <source>At home, install Node.js. It is free, at nodejs.org.</source>
        <translation>Installera Node.js hemma. Det finns gratis på nodejs.org.</translation>
    </message>
    <message>
        <source>Open a terminal in your folder.</source>
        <translation>Öppna en terminal i din mapp.</translation>
    </message>
    <message>
        <source>Type “%1” and press Enter. Then play!</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>Skriv ”%1” och tryck på Enter. Sedan kan du spela!</translation>
    </message>
    <message>
        <source>Play your game in a real browser</source>
        <translation>Spela ditt spel i en riktig webbläsare</translation>
    </message>
    <message>
        <source>The game opens in your browser. You need no internet to play!</source>
        <translation>Spelet öppnas i webbläsaren. Du behöver inte internet för att spela!</translation>
    </message>
    <message>
        <source>Connect the buttons, and the piezo with its resistor, as in the lessons. Then plug in the Arduino with its USB cable.</source>
        <translation>Koppla in knapparna och piezosummern med motstånd, precis som i lektionerna. Anslut sedan Arduino-kortet med USB-kabeln.</translation>
    </message>
    <message>
        <source>Save as one file…</source>
        <translation>Spara som en enda fil…</translation>
    </message>
    <message>
        <source>The folder holds the two packages that your game needs, so you do not have to type “%1”.</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>De två paket som ditt spel behöver ligger i mappen, så du slipper skriva ”%1”.</translation>
    </message>
    <message>
        <source>Press “%1” and choose a place, such as a USB stick. The file %2 holds your whole game.</source>
        <extracomment>%1 is the name of a button, %2 a file name.</extracomment>
        <translation>Tryck på ”%1” och välj en plats, till exempel ett USB-minne. Hela ditt spel finns i filen %2.</translation>
    </message>
    <message>
        <source>Take the file home, or send it to a friend. Then double-click it.</source>
        <translation>Ta med filen hem, eller skicka den till en kompis. Dubbelklicka sedan på den.</translation>
    </message>
    <message>
        <source>Do you want to go on with the code at home? Save the folder too, and open %1 in it to play.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>Vill du fortsätta med koden hemma? Spara mappen också, och öppna %1 i den för att spela.</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>Steer by tilting</source>
        <translation>Styr genom att luta</translation>
    </message>
    <message>
        <source>Tip the micro:bit, and the snake slides that way.</source>
        <translation>Luta din micro:bit, så glider ormen åt det hållet.</translation>
    </message>
    <message>
        <source>Read the acceleration along X and along Y before each move.</source>
        <translation>Läs av accelerationen längs X och längs Y före varje drag.</translation>
    </message>
    <message>
        <source>Go the way that is tilted most. Let small tilts pass.</source>
        <translation>Gå åt det håll som lutar mest. Strunta i små lutningar.</translation>
    </message>
    <message>
        <source>Here, tilt with the arrow keys.</source>
        <translation>Här lutar du med piltangenterna.</translation>
    </message>
    <message>
        <source>A second player</source>
        <translation>En spelare till</translation>
    </message>
    <message>
        <source>Play against a friend, with a snake each.</source>
        <translation>Spela mot en kompis, med var sin orm.</translation>
    </message>
    <message>
        <source>Give the second snake a place and a direction of its own.</source>
        <translation>Ge den andra ormen en egen plats och en egen riktning.</translation>
    </message>
    <message>
        <source>Give each player two of the buttons.</source>
        <translation>Ge varje spelare två av knapparna.</translation>
    </message>
    <message>
        <source>Let W, A, S and D steer it.</source>
        <translation>Låt W, A, S och D styra den.</translation>
    </message>
    <message>
        <source>Move both snakes in the same round. What happens when they meet?</source>
        <translation>Flytta båda ormarna i samma varv. Vad händer när de möts?</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Väggar</translation>
    </message>
    <message>
        <source>Build a maze that the snake must find its way through.</source>
        <translation>Bygg en labyrint som ormen måste hitta igenom.</translation>
    </message>
    <message>
        <source>Keep the cells of the walls in a list, and draw them.</source>
        <translation>Spara väggarnas rutor i en lista och rita dem.</translation>
    </message>
    <message>
        <source>Before each move, look whether the next cell is a wall.</source>
        <translation>Testa före varje drag om nästa ruta är en vägg.</translation>
    </message>
    <message>
        <source>Make sure that food never lands in a wall.</source>
        <translation>Se till att maten aldrig hamnar i en vägg.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Nivåer</translation>
    </message>
    <message>
        <source>Make the game harder as the player gets better.</source>
        <translation>Gör spelet svårare när spelaren blir bättre.</translation>
    </message>
    <message>
        <source>Make a variable for the level, and count the meals.</source>
        <translation>Skapa en variabel för nivån och räkna matbitarna.</translation>
    </message>
    <message>
        <source>After a few meals, go up a level and show it to the player.</source>
        <translation>Gå upp en nivå efter några matbitar och visa det för spelaren.</translation>
    </message>
    <message>
        <source>Let the level decide the speed, the colours or the walls.</source>
        <translation>Låt nivån bestämma farten, färgerna eller väggarna.</translation>
    </message>
    <message>
        <source>Steer with the mouse</source>
        <translation>Styr med musen</translation>
    </message>
    <message>
        <source>Click or touch where the snake should go. Then it works on a phone too.</source>
        <translation>Klicka eller peka dit ormen ska gå. Då fungerar spelet på en mobil också.</translation>
    </message>
    <message>
        <source>Listen for clicks, and work out which cell was hit.</source>
        <translation>Lyssna efter klick och räkna ut vilken ruta som träffades.</translation>
    </message>
    <message>
        <source>Before each move, turn towards that cell.</source>
        <translation>Sväng mot den rutan före varje drag.</translation>
    </message>
    <message>
        <source>Your own pictures</source>
        <translation>Egna bilder</translation>
    </message>
    <message>
        <source>Let the snake eat something that you have drawn.</source>
        <translation>Låt ormen äta något som du har ritat.</translation>
    </message>
    <message>
        <source>Add a picture under “Pictures and sounds”.</source>
        <translation>Lägg till en bild under ”Bilder och ljud”.</translation>
    </message>
    <message>
        <source>Make an “Image”, and give it the name of the picture.</source>
        <translation>Skapa en ”Image” och ge den bildens namn.</translation>
    </message>
    <message>
        <source>Draw it with “drawImage” where the food is.</source>
        <translation>Rita den med ”drawImage” där maten är.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>%1 is missing. Choose from: %2</source>
        <translation>%1 saknas. Välj bland: %2</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Choose from: %3</source>
        <translation>%1 kan inte vara ”%2”. Välj bland: %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 0 to %2, not “%3”.</source>
        <translation>%1 måste vara ett heltal från 0 till %2, inte ”%3”.</translation>
    </message>
</context>
<context>
    <name>Judgement</name>
    <message>
        <source>Look at line %1.</source>
        <extracomment>Follows what a check found wrong. %1 is a line number in the code.</extracomment>
        <translation>Titta på rad %1.</translation>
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
        <translation>För att få plats på två papper saknar elevbladet exemplen.</translation>
    </message>
    <message>
        <source>To fit on two sheets, the handout has only the tasks.</source>
        <translation>För att få plats på två papper har elevbladet bara uppgifterna.</translation>
    </message>
    <message>
        <source>To fit on two sheets, the handout has only the names of the steps.</source>
        <translation>För att få plats på två papper har elevbladet bara stegens namn.</translation>
    </message>
    <message>
        <source>The rest is on your screen.</source>
        <translation>Resten hittar du på skärmen.</translation>
    </message>
    <message>
        <source>Press “%1” to save your game. What would you like to add to it next?</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Tryck på ”%1” för att spara ditt spel. Vad vill du lägga till härnäst?</translation>
    </message>
    <message>
        <source>An example is not the solution: it only shows the idea.</source>
        <translation>Ett exempel är inte lösningen, det visar bara idén.</translation>
    </message>
    <message>
        <source>Finished early? Take an extra:</source>
        <extracomment>Followed by the names of extra tasks.</extracomment>
        <translation>Klar tidigt? Ta en extrauppgift:</translation>
    </message>
    <message>
        <source>Choose your course’s game in the top bar, and change one of its rules. What did you change, and what happened?</source>
        <translation>Välj spelet från din kurs högst upp och ändra en av reglerna. Vad ändrade du, och vad hände?</translation>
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
        <translation>Extra: %1</translation>
    </message>
    <message>
        <source>The whole program after stage %1</source>
        <translation>Hela programmet efter del %1</translation>
    </message>
    <message>
        <source>In the code, a green line with + is new, and a line that is crossed out must go. The numbers show where each line belongs.</source>
        <translation>Gröna kodrader med + är nya, och överstrukna rader ska bort. Numren visar var varje rad hör hemma.</translation>
    </message>
    <message>
        <source>A block with + beside it is new or changed. Three dots stand for blocks that stay as they are.</source>
        <translation>Ett block med + bredvid är nytt eller ändrat. Tre punkter står för block som ska vara kvar som de är.</translation>
    </message>
    <message>
        <source>The spare piece</source>
        <extracomment>The piece of a puzzle, a line or a block, that does not belong in the program.</extracomment>
        <translation>Biten som blir över</translation>
    </message>
</context>
<context>
    <name>MediaNotes</name>
    <message>
        <source>The picture “%1” is missing, or cannot be read. Check its name, and that your game has the file.</source>
        <translation>Bilden ”%1” saknas eller går inte att läsa. Se efter att namnet stämmer och att ditt spel har filen.</translation>
    </message>
    <message>
        <source>The sound “%1” is missing, or cannot be read. Check its name, and that your game has the file.</source>
        <translation>Ljudet ”%1” saknas eller går inte att läsa. Se efter att namnet stämmer och att ditt spel har filen.</translation>
    </message>
    <message>
        <source>Your game has no file “%1”. Did you mean “%2”?</source>
        <translation>Ditt spel har ingen fil som heter ”%1”. Menade du ”%2”?</translation>
    </message>
    <message>
        <source>“%1” is on the internet, and cannot be fetched here. Save the file with your game, and write only its name.</source>
        <translation>”%1” finns på internet och kan inte hämtas här. Spara filen tillsammans med ditt spel, och skriv bara dess namn.</translation>
    </message>
    <message>
        <source>The picture “%1” is missing, or cannot be read. Here you see a crossed box, but a browser stops when it is drawn.</source>
        <translation>Bilden ”%1” saknas eller går inte att läsa. Här ser du en fyrkant med ett kryss, men en webbläsare stannar när bilden ska ritas.</translation>
    </message>
    <message>
        <source>The picture “%1” had not loaded yet, so nothing was drawn. Draw it in the picture&apos;s %2 function.</source>
        <extracomment>%2 is a word of code.</extracomment>
        <translation>Bilden ”%1” hade inte laddats än, så inget ritades. Rita den i bildens funktion %2.</translation>
    </message>
    <message>
        <source>A browser plays no sound until the player has pressed a key or clicked. Start “%1” after that.</source>
        <translation>En webbläsare spelar inget ljud förrän spelaren har tryckt på en tangent eller klickat. Starta ”%1” efter det.</translation>
    </message>
    <message>
        <source>%1 cannot go all the way to 0, so a browser stops here. Use a small number, such as %2.</source>
        <extracomment>%1 is the name of a call, %2 a number as it is written in code.</extracomment>
        <translation>%1 kan inte gå ända ner till 0, så en webbläsare stannar här. Använd ett litet tal, till exempel %2.</translation>
    </message>
</context>
<context>
    <name>MinuteWords</name>
    <message>
        <source>Estimated minutes: %1</source>
        <extracomment>%1 is such as &quot;Watch 4 · Puzzle 6 · Build 9&quot;.</extracomment>
        <translation>Uppskattad tid i minuter: %1</translation>
    </message>
</context>
<context>
    <name>Modules</name>
    <message>
        <source>The program needs the file %1, which has a mistake in line %2.</source>
        <extracomment>%1 is a file name, %2 a line number.</extracomment>
        <translation>Programmet behöver filen %1, som har ett fel på rad %2.</translation>
    </message>
    <message>
        <source>The program needs the file %1, which lies outside its folder. Move it in beside the program.</source>
        <translation>Programmet behöver filen %1, som ligger utanför mappen. Flytta in den bredvid programmet.</translation>
    </message>
</context>
<context>
    <name>MoreChanges</name>
    <message numerus="yes">
        <source>%n more new line(s)</source>
        <extracomment>On a button that scrolls to new lines of code that are out of sight.</extracomment>
        <translation>
            <numerusform>%n ny rad till</numerusform>
            <numerusform>%n nya rader till</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NameList</name>
    <message>
        <source>This is too long to be a list of names.</source>
        <translation>Det här är för långt för att vara en namnlista.</translation>
    </message>
    <message numerus="yes">
        <source>The list is too long. A class can have at most %n pupil(s).</source>
        <translation>
            <numerusform>Listan är för lång. En klass kan ha högst %n elev.</numerusform>
            <numerusform>Listan är för lång. En klass kan ha högst %n elever.</numerusform>
        </translation>
    </message>
    <message>
        <source>No names were found. Put one name on each line.</source>
        <translation>Inga namn hittades. Skriv ett namn på varje rad.</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet. Save it as CSV, or copy the names and paste them here.</source>
        <translation>%1 är ett kalkylblad. Spara det som CSV, eller kopiera namnen och klistra in dem här.</translation>
    </message>
</context>
<context>
    <name>Naming</name>
    <message>
        <source>A name must begin with a letter.</source>
        <translation>Ett namn måste börja med en bokstav.</translation>
    </message>
    <message>
        <source>A name can have only letters and digits.</source>
        <translation>Ett namn får bara innehålla bokstäver och siffror.</translation>
    </message>
    <message>
        <source>The micro:bit already uses “%1”. Choose another name.</source>
        <translation>Din micro:bit använder redan ”%1”. Välj ett annat namn.</translation>
    </message>
    <message>
        <source>Your program already has a “%1”. Choose another name.</source>
        <translation>Ditt program har redan något som heter ”%1”. Välj ett annat namn.</translation>
    </message>
</context>
<context>
    <name>OpenInBrowser</name>
    <message>
        <source>Open in the browser now</source>
        <translation>Öppna i webbläsaren nu</translation>
    </message>
    <message>
        <source>No browser could be started. Save the game as a file, and open that yourself.</source>
        <translation>Ingen webbläsare gick att starta. Spara spelet som en fil, och öppna den själv.</translation>
    </message>
</context>
<context>
    <name>OwnCourses</name>
    <message>
        <source>An id has up to 60 small letters from a to z, digits and hyphens.</source>
        <translation>Ett id kan ha upp till 60 tecken: små bokstäver från a till z, siffror och bindestreck.</translation>
    </message>
    <message>
        <source>Another course has the id “%1”.</source>
        <translation>En annan kurs har redan id ”%1”.</translation>
    </message>
</context>
<context>
    <name>OwnGames</name>
    <message>
        <source>This game was made with a newer Snake School, and cannot be used here.</source>
        <translation>Det här spelet är gjort med en nyare Snake School och går inte att använda här.</translation>
    </message>
    <message>
        <source>My game</source>
        <extracomment>The name of a new game, until the pupil gives it one.</extracomment>
        <translation>Mitt spel</translation>
    </message>
    <message>
        <source>There is room for %1 games, and you have that many. Delete one from the bin first.</source>
        <translation>Det finns plats för %1 spel, och så många har du. Radera ett från papperskorgen först.</translation>
    </message>
    <message>
        <source>Some of the game’s pictures or sounds have not come to this computer yet. Try again in a moment.</source>
        <translation>Några av spelets bilder eller ljud har inte kommit till den här datorn än. Försök igen om en stund.</translation>
    </message>
</context>
<context>
    <name>OwnRules</name>
    <message>
        <source>There is no room to turn. The width and the height must be at least %1.</source>
        <translation>Det finns inte plats att svänga. Bredden och höjden måste vara minst %1.</translation>
    </message>
    <message>
        <source>The cells would be too small to see. The width and the height can be at most %1.</source>
        <translation>Rutorna skulle bli för små för att synas. Bredden och höjden får vara högst %1.</translation>
    </message>
    <message numerus="yes">
        <source>The snake starts with %n cell(s) and needs room to move. Make the playfield larger.</source>
        <translation>
            <numerusform>Ormen är %n ruta lång från början och behöver plats att röra sig. Gör spelplanen större.</numerusform>
            <numerusform>Ormen är %n rutor lång från början och behöver plats att röra sig. Gör spelplanen större.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody can steer that fast. A move must take at least %1 ms.</source>
        <translation>Ingen kan styra så snabbt. Ett drag måste ta minst %1 ms.</translation>
    </message>
    <message>
        <source>The snake would seem to stand still. A move can take at most %1 ms.</source>
        <translation>Det skulle se ut som om ormen stod stilla. Ett drag får ta högst %1 ms.</translation>
    </message>
</context>
<context>
    <name>PageNotes</name>
    <message>
        <source>A browser&apos;s window already uses the name “%1”, so this will go wrong in a browser. Choose another name.</source>
        <translation>Webbläsarens fönster använder redan namnet ”%1”, så det här blir fel i en webbläsare. Välj ett annat namn.</translation>
    </message>
    <message>
        <source>The page has no element “%1”. Did you mean “%2”?</source>
        <translation>Sidan har inget element ”%1”. Menade du ”%2”?</translation>
    </message>
    <message>
        <source>The page has no element “%1”. Check the name, or add the element to the page.</source>
        <translation>Sidan har inget element ”%1”. Kontrollera namnet, eller lägg till elementet på sidan.</translation>
    </message>
    <message>
        <source>The script runs before the page has got to “%1”. Move the script below that element.</source>
        <translation>Skriptet körs innan sidan har kommit till ”%1”. Flytta ner skriptet under det elementet.</translation>
    </message>
    <message>
        <source>The page needs the file “%1”, which is missing. Open the page from the folder that has the file, or paste the file&apos;s text into the page.</source>
        <translation>Sidan behöver filen ”%1”, men den saknas. Öppna sidan från mappen där filen ligger, eller klistra in filens text i sidan.</translation>
    </message>
    <message>
        <source>The page uses jQuery without loading it, so a browser stops here. Put this above your script: %1</source>
        <extracomment>%1 is a line of HTML.</extracomment>
        <translation>Sidan använder jQuery utan att ladda det, så en webbläsare stannar här. Sätt det här ovanför ditt skript: %1</translation>
    </message>
    <message>
        <source>In a browser, the keys do not reach %1. Listen for them on “%2” instead.</source>
        <extracomment>%1 is an HTML tag, %2 a word of code.</extracomment>
        <translation>I en webbläsare når tangenterna inte fram till %1. Lyssna efter dem på ”%2” i stället.</translation>
    </message>
    <message>
        <source>%1 does not work here, so the page goes on without it.</source>
        <extracomment>%1 is an HTML tag.</extracomment>
        <translation>%1 fungerar inte här, så sidan fortsätter utan det.</translation>
    </message>
    <message>
        <source>The game wants to open “%1”, but only one page can be shown here.</source>
        <translation>Spelet vill öppna ”%1”, men här kan bara en sida visas.</translation>
    </message>
    <message>
        <source>The page has nothing to show. Give an element a text, or a size and a colour.</source>
        <translation>Sidan har inget att visa. Ge ett element en text, eller en storlek och en färg.</translation>
    </message>
</context>
<context>
    <name>PageWriter</name>
    <message>
        <source>The pages could not be printed. Check the printer, and try again.</source>
        <translation>Det gick inte att skriva ut sidorna. Kontrollera skrivaren och försök igen.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Sida %1 av %2</translation>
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
        <translation>Lektionstext</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Din uppgift</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Ledtråd</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prova själv</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>På riktigt</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Kontrolleras inte</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>Vad tror du?</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>En sista fråga</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Rätt svar</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Fel svar</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Förklaring</translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Det här kan du säga</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Vanliga fel</translation>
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
        <translation>Tonhöjd i Hz</translation>
    </message>
</context>
<context>
    <name>Pin</name>
    <message>
        <source>A PIN needs from %1 to %2 digits or letters.</source>
        <translation>En PIN-kod ska ha %1 till %2 siffror eller bokstäver.</translation>
    </message>
    <message>
        <source>The PIN could not be set (%1).</source>
        <translation>PIN-koden kunde inte sparas (%1).</translation>
    </message>
</context>
<context>
    <name>PinFields</name>
    <message>
        <source>The teacher’s PIN</source>
        <translation>Lärarens PIN-kod</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>En gång till</translation>
    </message>
    <message>
        <source>It keeps pupils out of the teacher’s pages. Choose one that you use nowhere else.</source>
        <translation>Den håller eleverna borta från lärarens sidor. Välj en som du inte använder någon annanstans.</translation>
    </message>
    <message>
        <source>The two PINs are not the same.</source>
        <translation>De två koderna är inte lika.</translation>
    </message>
</context>
<context>
    <name>PlanWriter</name>
    <message>
        <source>Pupils watch and solve puzzles, with hardly any typing. Quick pairs take the extras.</source>
        <translation>Eleverna tittar och löser pussel, nästan utan att skriva. Snabba par gör extrauppgifterna.</translation>
    </message>
    <message>
        <source>Pupils type their own game and take it home. A pair that falls behind catches up with puzzles.</source>
        <translation>Eleverna skriver sitt eget spel och tar med det hem. Par som hamnar efter kommer i kapp med hjälp av pussel.</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <extracomment>A school period of 45 minutes.</extracomment>
        <translation>Lektion %1</translation>
    </message>
    <message>
        <source>Time is short: show some steps on the projector.</source>
        <translation>Det är ont om tid: visa några steg på projektorn.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuter</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Vad</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Hur</translation>
    </message>
    <message>
        <source>Start up</source>
        <translation>Uppstart</translation>
    </message>
    <message>
        <source>Pairs open their work, and say what they built last time.</source>
        <translation>Paren öppnar sitt arbete och berättar vad de byggde förra gången.</translation>
    </message>
    <message>
        <source>Agree together on what the game must do.</source>
        <translation>Kom överens om vad spelet ska göra.</translation>
    </message>
    <message>
        <source>Catch up, or extras</source>
        <translation>Jobba i kapp, eller extrauppgifter</translation>
    </message>
    <message>
        <source>Own ideas</source>
        <translation>Egna idéer</translation>
    </message>
    <message>
        <source>Pairs save their game, and run it outside Snake School.</source>
        <translation>Paren sparar sina spel och kör dem utanför Snake School.</translation>
    </message>
    <message>
        <source>Pack up</source>
        <translation>Avslutning</translation>
    </message>
    <message>
        <source>One pair shows their game. Work is saved by itself.</source>
        <translation>Ett par får visa sitt spel. Arbetet sparas automatiskt.</translation>
    </message>
    <message>
        <source>Taster: one lesson</source>
        <extracomment>A plan for a single school period, to try programming.</extracomment>
        <translation>Prova på: en lektion</translation>
    </message>
    <message>
        <source>Whole course: %1</source>
        <extracomment>The name of a plan. %1 is Puzzle or Build.</extracomment>
        <translation>Hela kursen: %1</translation>
    </message>
    <message>
        <source>This plan takes %1 × 45 minutes.</source>
        <extracomment>%1 is a number of lessons.</extracomment>
        <translation>Den här planen tar %1 × 45 minuter.</translation>
    </message>
    <message>
        <source>Pupils begin the course, and then play the finished game.</source>
        <translation>Eleverna börjar på kursen och spelar sedan det färdiga spelet.</translation>
    </message>
    <message>
        <source>There is time for %1 of the %2 steps; the others are skipped.</source>
        <extracomment>%1 and %2 are numbers of steps.</extracomment>
        <translation>Tiden räcker till %1 av de %2 stegen. Resten hoppar ni över.</translation>
    </message>
    <message>
        <source>Only quick pairs have time for “%1”.</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Bara snabba par hinner med ”%1”.</translation>
    </message>
    <message>
        <source>Leave out the requirements at the start.</source>
        <translation>Hoppa över kraven i början.</translation>
    </message>
    <message>
        <source>The times are estimates, and have not been tried with a class. They assume pairs who read %1 words and type %2 characters a minute, and answer each question. Long explanations of your own come on top.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Tiderna är uppskattade och har inte prövats i en klass. De utgår från par som läser %1 ord och skriver %2 tecken i minuten och som svarar på alla frågor. Dina egna längre genomgångar tillkommer.</translation>
    </message>
    <message>
        <source>Where the course gives a step&apos;s minutes, those are used.</source>
        <translation>Där kursen anger minuter för ett steg används de.</translation>
    </message>
    <message>
        <source>Bring the boards, if you have some.</source>
        <translation>Ta med korten, om du har några.</translation>
    </message>
    <message>
        <source>Slower pairs catch up. The others experiment with the code.</source>
        <translation>Par som behöver mer tid jobbar i kapp. De andra experimenterar med koden.</translation>
    </message>
    <message>
        <source>Pairs put their game on a real board and play it. With no boards, they catch up or take extras.</source>
        <translation>Paren för över sina spel till riktiga kort och spelar. Utan kort jobbar de i kapp eller gör extrauppgifter.</translation>
    </message>
    <message>
        <source>Pairs save their game, and put it on a real board if there is one.</source>
        <translation>Paren sparar sina spel och för över dem till riktiga kort, om det finns några.</translation>
    </message>
    <message>
        <source>Diploma</source>
        <translation>Diplom</translation>
    </message>
    <message>
        <source>Pairs get their diplomas, and play each other&apos;s games.</source>
        <translation>Paren får sina diplom och provar varandras spel.</translation>
    </message>
    <message>
        <source>How it goes on</source>
        <translation>Så går det vidare</translation>
    </message>
    <message>
        <source>On the projector, run the last step of each stage that is left.</source>
        <translation>Kör det sista steget i varje återstående del på projektorn.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Fritt spel</translation>
    </message>
    <message>
        <source>Print this lesson</source>
        <extracomment>A link under the heading of a school period of 45 minutes.</extracomment>
        <translation>Skriv ut lektionen</translation>
    </message>
    <message>
        <source>Pupils build their own game from blocks and take it home. A pair that falls behind catches up with puzzles.</source>
        <translation>Eleverna bygger sitt eget spel av block och tar med det hem. Par som hamnar efter kommer i kapp med hjälp av pussel.</translation>
    </message>
    <message>
        <source>Show the finished game: in Free play, choose the course’s game in the top bar. Pairs enter their names and open the course.</source>
        <translation>Visa det färdiga spelet: välj kursens spel högst upp i Fritt spel. Paren skriver in sina namn och öppnar kursen.</translation>
    </message>
    <message>
        <source>Pairs choose the course’s game in the top bar, play it, and change its size, walls and speed.</source>
        <translation>Paren väljer kursens spel högst upp, spelar det och ändrar storlek, väggar och fart.</translation>
    </message>
</context>
<context>
    <name>PupilReport</name>
    <message>
        <source>Giving a computer exact instructions, and naming a place on the screen with numbers.</source>
        <translation>Att ge en dator exakta instruktioner och att ange en plats på skärmen med tal.</translation>
    </message>
    <message>
        <source>Making a program remember things and repeat its steps, so that a picture moves.</source>
        <translation>Att få ett program att minnas saker och upprepa sig, så att en bild rör sig.</translation>
    </message>
    <message>
        <source>Making a program respond when a key or a button is pressed.</source>
        <translation>Att få ett program att reagera när någon trycker på en tangent eller en knapp.</translation>
    </message>
    <message>
        <source>Letting a program decide: if this happens, the game ends.</source>
        <translation>Att låta ett program välja: om det här händer är spelet slut.</translation>
    </message>
    <message>
        <source>Adding sound at the right moments in a program that already works.</source>
        <translation>Att lägga till ljud vid rätt tillfällen i ett program som redan fungerar.</translation>
    </message>
    <message>
        <source>Using chance, and checking whether two things are in the same place.</source>
        <translation>Att använda slumpen och att undersöka om två saker är på samma plats.</translation>
    </message>
    <message>
        <source>Changing a number while the game runs, so that it gets harder.</source>
        <translation>Att ändra ett tal medan spelet pågår, så att det blir svårare.</translation>
    </message>
    <message>
        <source>Steps solved without hints: %1 of %2</source>
        <translation>Steg lösta utan ledtrådar: %1 av %2</translation>
    </message>
    <message>
        <source>Steps solved with hints: %1 of %2</source>
        <translation>Steg lösta med ledtrådar: %1 av %2</translation>
    </message>
    <message>
        <source>Steps watched or shown: %1 of %2</source>
        <translation>Sedda eller visade steg: %1 av %2</translation>
    </message>
    <message>
        <source>Of those solved, as puzzles: %1</source>
        <translation>Av de lösta, som pussel: %1</translation>
    </message>
    <message>
        <source>Extra tasks solved: %1</source>
        <translation>Lösta extrauppgifter: %1</translation>
    </message>
    <message>
        <source>Partly or wholly with a partner.</source>
        <translation>Helt eller delvis i par.</translation>
    </message>
    <message>
        <source>This program passed the check of the step “%1” in the stage “%2”.</source>
        <extracomment>%1 is the name of a step, %2 of a stage.</extracomment>
        <translation>Det här programmet klarade kontrollen i steget ”%1” i delen ”%2”.</translation>
    </message>
    <message>
        <source>It is the lesson&apos;s code, put together as a puzzle: the task was to fill gaps and to put given lines in order.</source>
        <translation>Det är lektionens kod, lagd som ett pussel: uppgiften var att fylla i luckor och lägga färdiga rader i rätt ordning.</translation>
    </message>
    <message>
        <source>Not finished yet.</source>
        <translation>Inte klar än.</translation>
    </message>
    <message>
        <source>No work in this course has been saved yet.</source>
        <translation>Inget arbete har sparats i den här kursen än.</translation>
    </message>
    <message>
        <source>The lesson&apos;s code, as a puzzle</source>
        <translation>Lektionens kod, som pussel</translation>
    </message>
    <message>
        <source>No program of the pupil&apos;s own has passed a check yet, so none is shown here.</source>
        <translation>Inget av elevens egna program har klarat en kontroll än, så inget program visas här.</translation>
    </message>
    <message>
        <source>Some work was shared with a partner, so parts of the program may be the partner&apos;s.</source>
        <translation>En del av arbetet delades med en kompis, så delar av programmet kan vara kompisens.</translation>
    </message>
    <message>
        <source>Classmates&apos; names are replaced by ___.</source>
        <translation>Klasskamraters namn är utbytta mot ___.</translation>
    </message>
    <message>
        <source>It follows the lessons, and may contain code that they supplied.</source>
        <translation>Det följer lektionerna och kan innehålla färdig kod från dem.</translation>
    </message>
    <message>
        <source>Steps up to here that the pupil built: %1.</source>
        <translation>Steg fram hit som eleven har byggt: %1.</translation>
    </message>
    <message>
        <source>Solved as puzzles: %1.</source>
        <translation>Lösta som pussel: %1.</translation>
    </message>
    <message>
        <source>Watched or shown: %1.</source>
        <translation>Sedda eller visade: %1.</translation>
    </message>
    <message>
        <source>Not done: %1.</source>
        <translation>Inte gjorda: %1.</translation>
    </message>
    <message>
        <source>In this course, pupils learn to program by making the game Snake in small steps. A step is watched, solved as a puzzle of given lines, or built by the pupil.</source>
        <translation>I den här kursen lär sig eleverna att programmera genom att göra spelet Snake i små steg. Eleven kan titta på ett steg, lösa det som ett pussel med färdiga rader eller bygga det själv.</translation>
    </message>
    <message>
        <source>Steps done so far: %1.</source>
        <translation>Gjorda steg hittills: %1.</translation>
    </message>
    <message>
        <source>Stages finished: %1 of %2.</source>
        <translation>Avklarade delar: %1 av %2.</translation>
    </message>
    <message>
        <source>Stages in progress: %1.</source>
        <translation>Påbörjade delar: %1.</translation>
    </message>
    <message>
        <source>The saved programs are mixed with a partner&apos;s, and it is not known which are the pupil&apos;s own, so none is shown here.</source>
        <translation>De sparade programmen är blandade med en kompis program, och det går inte att veta vilka som är elevens egna, så inget program visas här.</translation>
    </message>
</context>
<context>
    <name>PupilSheet</name>
    <message>
        <source>The teacher&apos;s comment</source>
        <translation>Lärarens kommentar</translation>
    </message>
    <message>
        <source>Levels: %1</source>
        <extracomment>%1 is a list of three levels.</extracomment>
        <translation>Nivåer: %1</translation>
    </message>
    <message>
        <source>The teacher&apos;s assessment</source>
        <translation>Lärarens bedömning</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivå</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Vad det betyder</translation>
    </message>
    <message>
        <source>Learning, stage by stage</source>
        <translation>Lärandet, del för del</translation>
    </message>
    <message>
        <source>What it teaches</source>
        <translation>Vad man lär sig</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Hur det gick</translation>
    </message>
    <message>
        <source>The game in pictures</source>
        <translation>Spelet i bilder</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Programmet</translation>
    </message>
    <message>
        <source>The program is too long to print whole. This is its beginning.</source>
        <translation>Programmet är för långt för att skrivas ut helt. Det här är början.</translation>
    </message>
</context>
<context>
    <name>PuzzleHint</name>
    <message>
        <source>This line does not belong. Leave it out:</source>
        <translation>Den här raden hör inte hit. Låt den ligga:</translation>
    </message>
    <message>
        <source>Put this in the gap at line %1:</source>
        <translation>Lägg den här i luckan på rad %1:</translation>
    </message>
    <message>
        <source>This block does not belong. Leave it out:</source>
        <translation>Det här blocket hör inte hit. Använd det inte:</translation>
    </message>
    <message>
        <source>Put this block in the marked gap:</source>
        <translation>Lägg det här blocket i den markerade luckan:</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>Okänd flagga ”%1”.</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>Okända flaggor: %1.</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>Det saknas ett värde efter ”%1”.</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>Oväntat värde efter ”%1”.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Leta i:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Fil&amp;namn:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Filtyp:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Öppna</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Spara</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Framåt</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Upp en nivå</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Skapa ny mapp</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Ny mapp</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Visa som lista</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Visa detaljer</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 finns redan.
Vill du ersätta filen?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Filen hittades inte.
Kontrollera att filnamnet är rätt.</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Mapp:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Mappar</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Välj</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Alla filer (*)</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Dator</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Storlek</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Senast ändrad</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>Permission denied</source>
        <translation>Åtkomst nekas</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Filen eller mappen finns inte</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Det finns inget utrymme kvar på enheten</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ångra</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gör om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiera</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Klistra &amp;in</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Markera allt</translation>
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
        <translation>&amp;Nej</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>Rulla hit</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Längst upp</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Längst ner</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Längst till vänster</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Längst till höger</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>En sida uppåt</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>En sida nedåt</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>En sida åt vänster</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>En sida åt höger</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Rulla uppåt</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Rulla nedåt</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Rulla åt vänster</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Rulla åt höger</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ångra</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gör om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiera</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Klistra &amp;in</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Markera allt</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Switches all the LEDs off.</source>
        <translation>Släcker alla lysdioder.</translation>
    </message>
    <message>
        <source>Calls a function again and again.</source>
        <translation>Anropar en funktion om och om igen.</translation>
    </message>
    <message>
        <source>Waits. 1000 milliseconds are one second.</source>
        <translation>Väntar. 1000 millisekunder är en sekund.</translation>
    </message>
    <message>
        <source>Shows a picture, and waits a moment.</source>
        <translation>Visar en bild och väntar en kort stund.</translation>
    </message>
    <message>
        <source>Shows a number on the LEDs.</source>
        <translation>Visar ett tal med lysdioderna.</translation>
    </message>
    <message>
        <source>Scrolls a text across the LEDs.</source>
        <translation>Rullar en text över lysdioderna.</translation>
    </message>
    <message>
        <source>Switches one LED on.</source>
        <translation>Tänder en lysdiod.</translation>
    </message>
    <message>
        <source>Switches one LED off.</source>
        <translation>Släcker en lysdiod.</translation>
    </message>
    <message>
        <source>Switches an LED on if it is off, and off if it is on.</source>
        <translation>Tänder en lysdiod om den är släckt, och släcker den om den lyser.</translation>
    </message>
    <message>
        <source>Tells whether an LED is on.</source>
        <translation>Svarar på om en lysdiod lyser.</translation>
    </message>
    <message>
        <source>Lights one LED, from 0 (off) to 255 (brightest).</source>
        <translation>Tänder en lysdiod, med ljusstyrka från 0 (släckt) till 255 (starkast).</translation>
    </message>
    <message>
        <source>Calls a function each time a button is pressed.</source>
        <translation>Anropar en funktion varje gång någon trycker på en knapp.</translation>
    </message>
    <message>
        <source>Tells whether a button is down right now.</source>
        <translation>Svarar på om en knapp är nedtryckt just nu.</translation>
    </message>
    <message>
        <source>The milliseconds since the program started.</source>
        <translation>Antalet millisekunder sedan programmet startade.</translation>
    </message>
    <message>
        <source>Plays a tone or a tune.</source>
        <translation>Spelar en ton eller en melodi.</translation>
    </message>
    <message>
        <source>Makes a tone that can be played.</source>
        <translation>Skapar en ton som kan spelas.</translation>
    </message>
    <message>
        <source>Picks a ready-made tune that can be played.</source>
        <translation>Väljer en färdig melodi som kan spelas.</translation>
    </message>
    <message>
        <source>Plays one tone, and waits until it ends.</source>
        <translation>Spelar en ton och väntar tills den är slut.</translation>
    </message>
    <message>
        <source>Makes everything quiet.</source>
        <translation>Stoppar alla ljud.</translation>
    </message>
    <message>
        <source>A random whole number. It can also be the lowest or the highest.</source>
        <translation>Ett slumpat heltal. Även det minsta och det största talet kan komma upp.</translation>
    </message>
    <message>
        <source>A number without its minus sign.</source>
        <translation>Ett tal utan sitt minustecken.</translation>
    </message>
    <message>
        <source>The bigger of two numbers.</source>
        <translation>Det största av två tal.</translation>
    </message>
    <message>
        <source>The smaller of two numbers.</source>
        <translation>Det minsta av två tal.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>Det närmaste heltalet.</translation>
    </message>
    <message>
        <source>Writes a value under the playfield.</source>
        <translation>Skriver ett värde under spelplanen.</translation>
    </message>
    <message>
        <source>How many things are in the list.</source>
        <translation>Hur många saker det finns i listan.</translation>
    </message>
    <message>
        <source>Puts something at the front of the list.</source>
        <translation>Lägger till något först i listan.</translation>
    </message>
    <message>
        <source>Puts something at the end of the list.</source>
        <translation>Lägger till något sist i listan.</translation>
    </message>
    <message>
        <source>Removes the first thing in the list.</source>
        <translation>Tar bort det som står först i listan.</translation>
    </message>
    <message>
        <source>Removes the last thing in the list.</source>
        <translation>Tar bort det som står sist i listan.</translation>
    </message>
    <message>
        <source>Where something is in the list, or -1 if it is not there.</source>
        <translation>Var något står i listan, eller -1 om det inte finns där.</translation>
    </message>
    <message>
        <source>Rounds a number down.</source>
        <translation>Avrundar ett tal nedåt.</translation>
    </message>
    <message>
        <source>A random number from 0 up to, but never, 1.</source>
        <translation>Ett slumpat tal från 0 upp till 1, men aldrig 1.</translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1, by the sign of a number.</source>
        <translation>Ger -1, 0 eller 1, beroende på talets tecken.</translation>
    </message>
    <message>
        <source>Reads a whole number from a text.</source>
        <translation>Läser ett heltal ur en text.</translation>
    </message>
    <message>
        <source>Calls a function once, after a wait.</source>
        <translation>Anropar en funktion en gång, efter en väntetid.</translation>
    </message>
    <message>
        <source>Stops a timer.</source>
        <translation>Stoppar en timer.</translation>
    </message>
    <message>
        <source>Tells whether something is in the list.</source>
        <translation>Svarar på om något finns i listan.</translation>
    </message>
    <message>
        <source>A copy of the list, or of a part of it.</source>
        <translation>En kopia av listan, eller av en del av den.</translation>
    </message>
    <message>
        <source>Removes things from the list.</source>
        <translation>Tar bort saker ur listan.</translation>
    </message>
    <message>
        <source>Cuts a text into a list of pieces.</source>
        <translation>Delar upp en text i en lista med bitar.</translation>
    </message>
    <message>
        <source>Fetches a package that others have written.</source>
        <translation>Hämtar ett paket som andra har skrivit.</translation>
    </message>
    <message>
        <source>Makes a cursor that you can move and colour.</source>
        <translation>Skapar en markör som du kan flytta och ge färg.</translation>
    </message>
    <message>
        <source>Makes the terminal tell you about each key.</source>
        <translation>Får terminalen att säga till vid varje tangenttryck.</translation>
    </message>
    <message>
        <source>Moves the cursor. The top left corner is 1, 1.</source>
        <translation>Flyttar markören. Hörnet längst upp till vänster är 1, 1.</translation>
    </message>
    <message>
        <source>Writes a text where the cursor is.</source>
        <translation>Skriver en text där markören står.</translation>
    </message>
    <message>
        <source>Hides the cursor.</source>
        <translation>Döljer markören.</translation>
    </message>
    <message>
        <source>Shows the cursor again.</source>
        <translation>Visar markören igen.</translation>
    </message>
    <message>
        <source>Rings the bell.</source>
        <translation>Plingar i ringklockan.</translation>
    </message>
    <message>
        <source>Sets the background colour of what is written next.</source>
        <translation>Väljer bakgrundsfärg för det som skrivs sedan.</translation>
    </message>
    <message>
        <source>Goes back to the usual background.</source>
        <translation>Går tillbaka till den vanliga bakgrunden.</translation>
    </message>
    <message>
        <source>Empties the terminal.</source>
        <translation>Tömmer terminalen.</translation>
    </message>
    <message>
        <source>Ends the program.</source>
        <translation>Avslutar programmet.</translation>
    </message>
    <message>
        <source>Calls a function each time a key is pressed.</source>
        <translation>Anropar en funktion varje gång någon trycker på en tangent.</translation>
    </message>
    <message>
        <source>Passes keys on at once, without waiting for Enter.</source>
        <translation>Skickar vidare tangenttryck direkt, utan att vänta på Enter.</translation>
    </message>
    <message>
        <source>Finds a part of the page by its id.</source>
        <translation>Hittar den del av sidan som har ett visst id.</translation>
    </message>
    <message>
        <source>Makes a volume control.</source>
        <translation>Skapar en volymkontroll.</translation>
    </message>
    <message>
        <source>Switches sound on. A browser allows it after a key press.</source>
        <translation>Slår på ljudet. Webbläsaren tillåter det efter ett tangenttryck.</translation>
    </message>
    <message>
        <source>Sends the sound on, as through a cable.</source>
        <translation>Skickar ljudet vidare, som genom en sladd.</translation>
    </message>
    <message>
        <source>Starts the tone.</source>
        <translation>Startar tonen.</translation>
    </message>
    <message>
        <source>Stops the tone at that time.</source>
        <translation>Stoppar tonen vid den tid du anger.</translation>
    </message>
    <message>
        <source>Gives you the pen that draws on the canvas.</source>
        <translation>Ger dig pennan som ritar på ritytan.</translation>
    </message>
    <message>
        <source>The colour that the pen fills with.</source>
        <translation>Färgen som pennan fyller med.</translation>
    </message>
    <message>
        <source>Paints a rectangle. It is measured in pixels.</source>
        <translation>Målar en rektangel. Måtten är i pixlar.</translation>
    </message>
    <message>
        <source>Rubs out a rectangle.</source>
        <translation>Suddar ut en rektangel.</translation>
    </message>
    <message>
        <source>Paints a text.</source>
        <translation>Målar en text.</translation>
    </message>
    <message>
        <source>Changes how a part of the page looks.</source>
        <translation>Ändrar hur en del av sidan ser ut.</translation>
    </message>
    <message>
        <source>Changes the text in a part of the page.</source>
        <translation>Ändrar texten i en del av sidan.</translation>
    </message>
    <message>
        <source>Starts the LED matrix. Nothing shows before this.</source>
        <translation>Startar matrisen med lysdioder. Innan dess syns ingenting.</translation>
    </message>
    <message>
        <source>Shows an array on the LEDs.</source>
        <translation>Visar en array med lysdioderna.</translation>
    </message>
    <message>
        <source>Picks the size of the letters.</source>
        <translation>Väljer storlek på bokstäverna.</translation>
    </message>
    <message>
        <source>Sets the delay between two moves of a scrolling text.</source>
        <translation>Väljer väntetiden mellan två förflyttningar av en rullande text.</translation>
    </message>
    <message>
        <source>Begins a text on the LEDs.</source>
        <translation>Påbörjar en text på lysdioderna.</translation>
    </message>
    <message>
        <source>Adds something to the text.</source>
        <translation>Lägger till något i texten.</translation>
    </message>
    <message>
        <source>Says what a pin is used for.</source>
        <translation>Talar om vad ett stift ska användas till.</translation>
    </message>
    <message>
        <source>Reads a pin. A pressed button gives LOW.</source>
        <translation>Läser av ett stift. En nedtryckt knapp ger LOW.</translation>
    </message>
    <message>
        <source>Starts a tone, and does not wait for it.</source>
        <translation>Startar en ton och väntar inte tills den är slut.</translation>
    </message>
    <message>
        <source>A random whole number from 0 up to, but never, the limit.</source>
        <translation>Ett slumpat heltal från 0 upp till gränsen, men aldrig själva gränsen.</translation>
    </message>
    <message>
        <source>Opens the line to the computer.</source>
        <translation>Öppnar förbindelsen till datorn.</translation>
    </message>
    <message>
        <source>The names of the buttons.</source>
        <translation>Namnen på knapparna.</translation>
    </message>
    <message>
        <source>The names of the ready-made pictures.</source>
        <translation>Namnen på de färdiga bilderna.</translation>
    </message>
    <message>
        <source>The names of the ready-made tunes.</source>
        <translation>Namnen på de färdiga melodierna.</translation>
    </message>
    <message>
        <source>The names of the notes.</source>
        <translation>Namnen på noterna.</translation>
    </message>
    <message>
        <source>Says whether the program waits until the sound ends.</source>
        <translation>Anger om programmet väntar tills ljudet är slut.</translation>
    </message>
    <message>
        <source>Calls a function once for each thing in the list.</source>
        <translation>Anropar en funktion en gång för varje sak i listan.</translation>
    </message>
    <message>
        <source>Stands for something that is finished later. You can wait for it.</source>
        <translation>Står för något som blir klart senare. Du kan vänta på det.</translation>
    </message>
    <message>
        <source>Holds the background colours. You pick one by its name.</source>
        <translation>Innehåller bakgrundsfärgerna. Du väljer en färg genom att skriva namnet.</translation>
    </message>
    <message>
        <source>Writes a line in the terminal.</source>
        <translation>Skriver en rad i terminalen.</translation>
    </message>
    <message>
        <source>The way in: what is typed in the terminal.</source>
        <translation>Vägen in: det som matas in i terminalen.</translation>
    </message>
    <message>
        <source>The way out: what is written in the terminal.</source>
        <translation>Vägen ut: det som skrivs ut i terminalen.</translation>
    </message>
    <message>
        <source>The name of the key that was pressed.</source>
        <translation>Namnet på tangenten som trycktes ned.</translation>
    </message>
    <message>
        <source>The text in a part of the page.</source>
        <translation>Texten i en del av sidan.</translation>
    </message>
    <message>
        <source>Makes the sound system that tones are played on.</source>
        <translation>Skapar ljudsystemet som tonerna spelas på.</translation>
    </message>
    <message>
        <source>The sound system&apos;s clock, in seconds.</source>
        <translation>Ljudsystemets klocka, i sekunder.</translation>
    </message>
    <message>
        <source>The loudspeaker.</source>
        <translation>Högtalaren.</translation>
    </message>
    <message>
        <source>How high the tone is. A bigger number is higher.</source>
        <translation>Hur ljus tonen är. Ett större tal ger en ljusare ton.</translation>
    </message>
    <message>
        <source>How loud it is on a real page, from 0 (silent) to 1.</source>
        <translation>Hur starkt det låter på en riktig sida, från 0 (tyst) till 1.</translation>
    </message>
    <message>
        <source>How far the micro:bit leans: 0 is flat, and 1023 is on its edge.</source>
        <translation>Hur mycket din micro:bit lutar: 0 är plant och 1023 är på högkant.</translation>
    </message>
    <message>
        <source>How far the micro:bit leans, in degrees.</source>
        <translation>Hur mycket din micro:bit lutar, i grader.</translation>
    </message>
    <message>
        <source>Calls a function each time the micro:bit is moved so.</source>
        <translation>Anropar en funktion varje gång din micro:bit rörs på det sättet.</translation>
    </message>
    <message>
        <source>How light it is, from 0 (dark) to 255.</source>
        <translation>Hur ljust det är, från 0 (mörkt) till 255.</translation>
    </message>
    <message>
        <source>How warm the micro:bit is, in degrees Celsius.</source>
        <translation>Hur varm din micro:bit är, i grader Celsius.</translation>
    </message>
    <message>
        <source>Where the micro:bit points: 0 is north, and 90 is east.</source>
        <translation>Vart din micro:bit pekar: 0 är norr och 90 är öster.</translation>
    </message>
    <message>
        <source>How strongly the micro:bit feels a magnet.</source>
        <translation>Hur starkt din micro:bit känner av en magnet.</translation>
    </message>
    <message>
        <source>How loud it is, from 0 (silent) to 255.</source>
        <translation>Hur starkt det låter, från 0 (tyst) till 255.</translation>
    </message>
    <message>
        <source>Calls a function each time it gets loud, or quiet.</source>
        <translation>Anropar en funktion varje gång ljudet blir starkt, eller svagt.</translation>
    </message>
    <message>
        <source>Picks a ready-made sound that can be played.</source>
        <translation>Väljer ett färdigt ljud som kan spelas.</translation>
    </message>
    <message>
        <source>Makes a sound that glides from one tone to another.</source>
        <translation>Gör ett ljud som glider från en ton till en annan.</translation>
    </message>
    <message>
        <source>Calls a function when a tune begins, goes on or ends.</source>
        <translation>Anropar en funktion när en melodi börjar, går vidare eller slutar.</translation>
    </message>
    <message>
        <source>Waits. 1000 microseconds are one millisecond.</source>
        <translation>Väntar. 1000 mikrosekunder är en millisekund.</translation>
    </message>
    <message>
        <source>Tells whether a pin is on (1) or off (0).</source>
        <translation>Talar om ifall ett stift är på (1) eller av (0).</translation>
    </message>
    <message>
        <source>Switches a pin on (1) or off (0).</source>
        <translation>Slår på (1) eller av (0) ett stift.</translation>
    </message>
    <message>
        <source>Measures a pin, from 0 (off) to 1023.</source>
        <translation>Mäter ett stift, från 0 (av) till 1023.</translation>
    </message>
    <message>
        <source>Switches a pin partly on, from 0 (off) to 1023.</source>
        <translation>Slår på ett stift delvis, från 0 (av) till 1023.</translation>
    </message>
    <message>
        <source>Picks a group. Only those in one group hear each other.</source>
        <translation>Väljer en grupp. Bara de som är i samma grupp hör varandra.</translation>
    </message>
    <message>
        <source>Sends a number by radio.</source>
        <translation>Skickar ett tal med radio.</translation>
    </message>
    <message>
        <source>Sends a short text by radio.</source>
        <translation>Skickar en kort text med radio.</translation>
    </message>
    <message>
        <source>Calls a function each time a number comes by radio.</source>
        <translation>Anropar en funktion varje gång det kommer ett tal med radio.</translation>
    </message>
    <message>
        <source>Calls a function each time a text comes by radio.</source>
        <translation>Anropar en funktion varje gång det kommer en text med radio.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A real micro:bit does not accept “%1”. Write “%2” instead.</source>
        <extracomment>%1 and %2 are words of the programming language.</extracomment>
        <translation>En riktig micro:bit godtar inte ”%1”. Skriv ”%2” i stället.</translation>
    </message>
    <message>
        <source>A real micro:bit cannot do “%1”. Try to write it another way.</source>
        <extracomment>%1 is a piece of the pupil&apos;s code.</extracomment>
        <translation>En riktig micro:bit klarar inte ”%1”. Försök att skriva det på ett annat sätt.</translation>
    </message>
    <message>
        <source>A real micro:bit does not know the name “%1”.</source>
        <translation>En riktig micro:bit känner inte till namnet ”%1”.</translation>
    </message>
    <message>
        <source>On a real micro:bit, the value before the dot has no “%1”.</source>
        <translation>På en riktig micro:bit har värdet före punkten inget som heter ”%1”.</translation>
    </message>
    <message>
        <source>On a real micro:bit, the name “%1” is already taken. Choose another name.</source>
        <translation>På en riktig micro:bit är namnet ”%1” upptaget. Välj ett annat namn.</translation>
    </message>
    <message>
        <source>On a real micro:bit, “%1” must be made before it is used. Move it further up.</source>
        <translation>På en riktig micro:bit måste ”%1” skapas innan det används. Flytta det längre upp.</translation>
    </message>
    <message>
        <source>A real micro:bit needs to know the type of “%1”. Write it after the name, such as “%2”, or “%3” for a list.</source>
        <extracomment>%1 is a name. %2 and %3 are examples of code.</extracomment>
        <translation>En riktig micro:bit måste veta vilken typ ”%1” har. Skriv typen efter namnet, till exempel ”%2”, eller ”%3” för en lista.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this class needs a constructor. Add the line “%1” to it.</source>
        <extracomment>%1 is a line of code.</extracomment>
        <translation>På en riktig micro:bit behöver den här klassen en konstruktor. Lägg till raden ”%1” i klassen.</translation>
    </message>
    <message>
        <source>A real micro:bit needs another type of value at “%1”. For example, a text cannot go where a number belongs.</source>
        <translation>En riktig micro:bit behöver en annan typ av värde vid ”%1”. En text kan till exempel inte stå där det ska vara ett tal.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept “%1”, because the two sides do not fit together.</source>
        <translation>En riktig micro:bit godtar inte ”%1”, eftersom de två sidorna inte passar ihop.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept “%1”: there are too many or too few values in the brackets.</source>
        <translation>En riktig micro:bit godtar inte ”%1”: det är för många eller för få värden i parentesen.</translation>
    </message>
    <message>
        <source>On a real micro:bit, this function must always end with “%1” and a value.</source>
        <extracomment>%1 is a word of the programming language.</extracomment>
        <translation>På en riktig micro:bit måste den här funktionen alltid sluta med ”%1” och ett värde.</translation>
    </message>
    <message>
        <source>The program is too big for a real micro:bit.</source>
        <translation>Programmet är för stort för en riktig micro:bit.</translation>
    </message>
    <message>
        <source>A real micro:bit does not accept this code (MakeCode&apos;s error %1). Try to write it another way.</source>
        <translation>En riktig micro:bit godtar inte den här koden (fel %1 i MakeCode). Försök att skriva den på ett annat sätt.</translation>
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
        <translation>Första svar</translation>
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
        <translation>Utan hjälp</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Med ledtrådar</translation>
    </message>
    <message>
        <source>Shown</source>
        <extracomment>How a pupil finished a stage: the solution was shown to them.</extracomment>
        <translation>Visad</translation>
    </message>
    <message>
        <source>Begun</source>
        <extracomment>A stage that a pupil has not finished.</extracomment>
        <translation>Påbörjad</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Inte påbörjad</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>Of a pupil&apos;s answer: correct, or not.</extracomment>
        <translation>Rätt</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fel</translation>
    </message>
    <message>
        <source>Marked cells on the playfield</source>
        <extracomment>Stands for a pupil&apos;s answer.</extracomment>
        <translation>Markerade rutor på spelplanen</translation>
    </message>
    <message>
        <source>A choice that the course no longer has</source>
        <translation>Ett alternativ som inte längre finns i kursen</translation>
    </message>
    <message>
        <source>Steps done alone</source>
        <translation>Steg utan hjälp</translation>
    </message>
    <message>
        <source>Steps with hints</source>
        <translation>Steg med ledtrådar</translation>
    </message>
    <message>
        <source>Steps shown</source>
        <translation>Visade steg</translation>
    </message>
    <message>
        <source>Extra tasks</source>
        <translation>Extrauppgifter</translation>
    </message>
    <message>
        <source>Questions answered</source>
        <translation>Besvarade frågor</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Rätt på första försöket</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read, so some work may be missing here. The first is %1.</source>
        <translation>
            <numerusform>%n fil gick inte att läsa, så en del arbete kan saknas här. Det gäller %1.</numerusform>
            <numerusform>%n filer gick inte att läsa, så en del arbete kan saknas här. Den första är %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <extracomment>How a pupil finished a stage: they watched it, as the class&apos;s plan says.</extracomment>
        <translation>Sedd</translation>
    </message>
    <message>
        <source>Steps watched</source>
        <translation>Sedda steg</translation>
    </message>
    <message>
        <source>Stages finished</source>
        <translation>Avklarade delar</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Efternamn</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Some marks may be missing, since %1 is damaged or from a newer Snake School.</source>
        <translation>Vissa bedömningar kan saknas, eftersom %1 är skadad eller kommer från ett nyare Snake School.</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Results for %1</source>
        <extracomment>%1 is the name of a class.</extracomment>
        <translation>Resultat för %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Fråga</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>Första svar</translation>
    </message>
    <message>
        <source>A stage counts as the most help that any of its steps needed. A step that was only watched, or skipped, counts as shown.</source>
        <translation>Varje del bedöms efter det steg som krävde mest hjälp. Ett steg som eleven bara har tittat på eller hoppat över räknas som visat.</translation>
    </message>
    <message>
        <source>No questions answered yet.</source>
        <translation>Inga besvarade frågor än.</translation>
    </message>
    <message>
        <source>Right first time: %1 of %2</source>
        <translation>Rätt på första försöket: %1 av %2</translation>
    </message>
    <message>
        <source>Steps that the class is meant to watch are the exception: they do not lower the result, and are counted beside %1.</source>
        <extracomment>%1 is a sign.</extracomment>
        <translation>Undantaget är steg som klassen ska titta på: de sänker inte resultatet, och antalet står bredvid %1.</translation>
    </message>
</context>
<context>
    <name>Rubric</name>
    <message>
        <source>Skill</source>
        <translation>Förmåga</translation>
    </message>
    <message>
        <source>Getting started</source>
        <extracomment>The lowest of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Har börjat</translation>
    </message>
    <message>
        <source>On the way</source>
        <extracomment>The middle of three levels of a pupil&apos;s skill.</extracomment>
        <translation>På väg</translation>
    </message>
    <message>
        <source>Confident</source>
        <extracomment>The highest of three levels of a pupil&apos;s skill.</extracomment>
        <translation>Säker</translation>
    </message>
    <message>
        <source>Reading code</source>
        <translation>Läsa kod</translation>
    </message>
    <message>
        <source>Says what the game does after running it.</source>
        <translation>Berättar vad spelet gör efter att ha kört det.</translation>
    </message>
    <message>
        <source>Points to the line that makes something happen.</source>
        <translation>Pekar ut raden som får något att hända.</translation>
    </message>
    <message>
        <source>Predicts what a change will do, and says why.</source>
        <translation>Förutsäger vad en ändring leder till och förklarar varför.</translation>
    </message>
    <message>
        <source>Writing code</source>
        <translation>Skriva kod</translation>
    </message>
    <message>
        <source>Changes a number, or copies the lines that are shown.</source>
        <translation>Ändrar ett tal eller skriver av raderna som visas.</translation>
    </message>
    <message>
        <source>Puts given lines in order, or writes them with hints.</source>
        <translation>Lägger färdiga rader i ordning eller skriver dem med ledtrådar.</translation>
    </message>
    <message>
        <source>Writes a step alone, or adds an idea of their own.</source>
        <translation>Skriver ett steg utan hjälp eller lägger till en egen idé.</translation>
    </message>
    <message>
        <source>Finding mistakes</source>
        <translation>Hitta fel</translation>
    </message>
    <message>
        <source>Notices that something is wrong, and asks for help.</source>
        <translation>Märker att något är fel och ber om hjälp.</translation>
    </message>
    <message>
        <source>Reads the message, and finds the line that it is about.</source>
        <translation>Läser meddelandet och hittar raden som det gäller.</translation>
    </message>
    <message>
        <source>Tests one idea at a time until the mistake is fixed.</source>
        <translation>Prövar en idé i taget tills felet är rättat.</translation>
    </message>
    <message>
        <source>Working together</source>
        <translation>Samarbeta</translation>
    </message>
    <message>
        <source>Takes turns when reminded.</source>
        <translation>Turas om efter påminnelse.</translation>
    </message>
    <message>
        <source>Takes turns, and listens to the partner&apos;s ideas.</source>
        <translation>Turas om och lyssnar på kompisens idéer.</translation>
    </message>
    <message>
        <source>Explains, so that both partners understand each step.</source>
        <translation>Förklarar så att båda förstår varje steg.</translation>
    </message>
</context>
<context>
    <name>ScriptNotes</name>
    <message>
        <source>There is no colour called “%1” here. Check the spelling: colours have English names, such as “%2”.</source>
        <extracomment>%2 is a colour&apos;s name in code, such as green.</extracomment>
        <translation>Här finns ingen färg som heter ”%1”. Kontrollera stavningen: färgerna har engelska namn, till exempel ”%2”.</translation>
    </message>
    <message>
        <source>“%1” is a function. To get a number from it, write “%1()”.</source>
        <extracomment>%1 is the name of a function, such as Math.random.</extracomment>
        <translation>”%1” är en funktion. Skriv ”%1()” för att få ett tal från den.</translation>
    </message>
</context>
<context>
    <name>SeatWords</name>
    <message>
        <source>Away</source>
        <extracomment>No laptop has picked this pupil&apos;s name. One short word.</extracomment>
        <translation>Borta</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>The pupil&apos;s laptop has not been heard from. About 16 letters fit.</extracomment>
        <translation>Ingen kontakt</translation>
    </message>
    <message>
        <source>Help: no. %1</source>
        <extracomment>%1 is the place in the queue for help. About 16 letters fit.</extracomment>
        <translation>Hjälp: nr %1</translation>
    </message>
    <message numerus="yes">
        <source>Stuck for %n min</source>
        <extracomment>The pupil has been on one step for so long. About 16 letters fit.</extracomment>
        <translation>
            <numerusform>Fast i %n min</numerusform>
            <numerusform>Fast i %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>First screen</source>
        <extracomment>Where in the app a pupil is.</extracomment>
        <translation>Startsidan</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Fritt spel</translation>
    </message>
    <message>
        <source>Code is broken</source>
        <extracomment>The pupil&apos;s program does not run. About 16 letters fit.</extracomment>
        <translation>Fel i koden</translation>
    </message>
    <message>
        <source>Own game</source>
        <extracomment>Where in the app a pupil is: at work on a game of their own.</extracomment>
        <translation>Eget spel</translation>
    </message>
</context>
<context>
    <name>Senses</name>
    <message>
        <source>Light level</source>
        <extracomment>The names of a micro:bit&apos;s senses have about twelve letters of room.</extracomment>
        <translation>Ljusnivå</translation>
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
        <translation>Ljudnivå</translation>
    </message>
    <message>
        <source>“%1” can be set only on the micro:bit.</source>
        <translation>”%1” kan bara ställas in på micro:bit.</translation>
    </message>
    <message>
        <source>The micro:bit has nothing called “%1” to set. It has: %2</source>
        <translation>En micro:bit har ingen inställning som heter ”%1”. Den har: %2</translation>
    </message>
    <message>
        <source>%1 must be two whole numbers from %2 to %3 with a comma between them, not “%4”.</source>
        <translation>%1 måste vara två heltal från %2 till %3 med ett komma emellan, inte ”%4”.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 måste vara ett heltal från %2 till %3, inte ”%4”.</translation>
    </message>
</context>
<context>
    <name>SketchNotes</name>
    <message>
        <source>A real Arduino already uses the name “%1” for something else. Choose another name, such as “%2”.</source>
        <translation>En riktig Arduino använder redan namnet ”%1” till något annat. Välj ett annat namn, till exempel ”%2”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “%2” uses the name “%1” itself. Move this line below the “#include” lines.</source>
        <translation>På en riktig Arduino använder ”%2” själv namnet ”%1”. Flytta den här raden så att den står under raderna med ”#include”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “#include” must be on a line of its own.</source>
        <translation>På en riktig Arduino måste ”#include” stå på en egen rad.</translation>
    </message>
    <message>
        <source>The Arduino IDE allows only the letters A to Z, digits and “_” in a name. Instead of “%1”, write for example “%2”.</source>
        <translation>Arduino IDE tillåter bara bokstäverna A till Z, siffror och ”_” i ett namn. Skriv till exempel ”%2” i stället för ”%1”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “long” and “int” are different types, and here one stands where the other is needed. Use the same type in both places. There, “int32_t” and “uint32_t” are kinds of “long”.</source>
        <translation>På en riktig Arduino är ”long” och ”int” olika typer, och här står den ena där den andra behövs. Använd samma typ på båda ställena. ”int32_t” och ”uint32_t” räknas där som ”long”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “set” needs three numbers for the colour. Write “%1”.</source>
        <translation>På en riktig Arduino behöver ”set” tre tal för färgen. Skriv ”%1”.</translation>
    </message>
    <message>
        <source>On a real Arduino, this needs a number of milliseconds. Write “%1”.</source>
        <translation>På en riktig Arduino behövs ett antal millisekunder här. Skriv ”%1”.</translation>
    </message>
    <message>
        <source>On a real Arduino, the last value here cannot be a plain number. Write one of these: %1.</source>
        <translation>På en riktig Arduino får det sista värdet här inte vara ett vanligt tal. Skriv ett av dessa: %1.</translation>
    </message>
    <message>
        <source>On a real Arduino, a number or a single character must first be made into a text. Put it inside “%1”.</source>
        <translation>På en riktig Arduino måste ett tal eller ett enda tecken först göras om till text. Sätt det inuti ”%1”.</translation>
    </message>
    <message>
        <source>A real Arduino cannot make a text of a number with 64 bits in this way. Use the type “%1”.</source>
        <translation>En riktig Arduino kan inte göra text av ett tal med 64 bitar på det här sättet. Använd typen ”%1”.</translation>
    </message>
    <message>
        <source>A real Arduino cannot tell whether this 0 is a number or a text. Write “%1”.</source>
        <translation>En riktig Arduino vet inte om 0 här är ett tal eller en text. Skriv ”%1”.</translation>
    </message>
    <message>
        <source>On a real Arduino, “write” takes only one character here. For a text, use “print”.</source>
        <translation>På en riktig Arduino tar ”write” bara ett tecken här. Använd ”print” för en text.</translation>
    </message>
    <message>
        <source>On a real Arduino, “%1” needs this line at the top: %2</source>
        <translation>På en riktig Arduino behöver ”%1” den här raden högst upp: %2</translation>
    </message>
    <message>
        <source>A real Arduino does not know the type “%1”. Write “%2”.</source>
        <translation>En riktig Arduino känner inte till typen ”%1”. Skriv ”%2”.</translation>
    </message>
    <message>
        <source>On a real Arduino, pin %1 has no interrupt, so this function would never be called. Read the button with “digitalRead”, or move it to one of these pins: %2.</source>
        <translation>På en riktig Arduino har stift %1 inget avbrott, så den här funktionen skulle aldrig anropas. Läs av knappen med ”digitalRead”, eller flytta den till ett av de här stiften: %2.</translation>
    </message>
    <message>
        <source>On a real Arduino, pins %1 and %2 share one interrupt, so they cannot have a function each. Choose among these pins: %3.</source>
        <translation>På en riktig Arduino delar stift %1 och %2 på ett avbrott, så de kan inte ha var sin funktion. Välj bland de här stiften: %3.</translation>
    </message>
    <message>
        <source>The variables of this sketch need about %2 KB or more, and a real Arduino has less than 23 KB for them. Make “%1” smaller.</source>
        <translation>Variablerna i den här skissen behöver ungefär %2 KB eller mer, och en riktig Arduino har mindre än 23 KB till dem. Gör ”%1” mindre.</translation>
    </message>
    <message>
        <source>The end of this text does not fit in the animation. Make the number in “TEXT_ANIMATION_DEFINE” at least %1.</source>
        <translation>Slutet av den här texten får inte plats i animationen. Ändra talet i ”TEXT_ANIMATION_DEFINE” till minst %1.</translation>
    </message>
    <message>
        <source>Snake School shows a moving line in place of “%1”. A real Arduino shows the real animation, which takes just as long.</source>
        <translation>Snake School visar ett streck som rör sig i stället för ”%1”. En riktig Arduino visar den riktiga animationen, som tar lika lång tid.</translation>
    </message>
    <message>
        <source>“%1” does not say where a button is. Write the line like this: %2</source>
        <translation>”%1” säger inte var en knapp sitter. Skriv raden så här: %2</translation>
    </message>
    <message>
        <source>“%1” names a pin that the Arduino does not have. Its pins are 0 to 13 and A0 to A5.</source>
        <translation>”%1” anger ett stift som inte finns på Arduino. Stiften är 0 till 13 och A0 till A5.</translation>
    </message>
    <message>
        <source>“%1” does not work: a joystick needs one of the pins A0 to A5.</source>
        <translation>”%1” fungerar inte: en styrspak behöver ett av stiften A0 till A5.</translation>
    </message>
    <message>
        <source>“%1” repeats a button or a pin of this line. Give each button one pin of its own.</source>
        <translation>”%1” upprepar en knapp eller ett stift på den här raden. Ge varje knapp ett eget stift.</translation>
    </message>
</context>
<context>
    <name>SnakeLook</name>
    <message>
        <source>Grass snake</source>
        <extracomment>This and the next seven are looks that a snake can have.</extracomment>
        <translation>Snok</translation>
    </message>
    <message>
        <source>Bumblebee</source>
        <translation>Humla</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Hjärtan</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Diamanter</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blommor</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>Stjärnhimmel</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regnbåge</translation>
    </message>
    <message>
        <source>Golden master</source>
        <translation>Guldmästare</translation>
    </message>
</context>
<context>
    <name>Snippets</name>
    <message>
        <source>Runs once, when the board starts.</source>
        <translation>Körs en gång, när kortet startar.</translation>
    </message>
    <message>
        <source>Runs again and again, after setup.</source>
        <translation>Körs om och om igen, efter setup.</translation>
    </message>
    <message>
        <source>A comment: a note for people. The computer skips it.</source>
        <translation>En kommentar: en anteckning för människor. Datorn hoppar över den.</translation>
    </message>
    <message>
        <source>What a program needs before it can use the LEDs.</source>
        <translation>Det som ett program behöver innan det kan använda lysdioderna.</translation>
    </message>
    <message>
        <source>Marks one LED as on: first the row, then the column.</source>
        <translation>Markerar en lysdiod som tänd: först raden, sedan kolumnen.</translation>
    </message>
    <message>
        <source>Repeats some lines, and counts the rounds from 0.</source>
        <translation>Upprepar några rader och räknar varven från 0.</translation>
    </message>
    <message>
        <source>Repeats some lines for each thing in a list.</source>
        <translation>Upprepar några rader för varje sak i en lista.</translation>
    </message>
    <message>
        <source>Repeats some lines for each thing in an array.</source>
        <translation>Upprepar några rader för varje sak i en array.</translation>
    </message>
    <message>
        <source>Repeats some lines as long as a condition is true.</source>
        <translation>Upprepar några rader så länge ett villkor är sant.</translation>
    </message>
    <message>
        <source>Runs some lines once, then again as long as a condition is true.</source>
        <translation>Kör några rader en gång, och sedan igen så länge ett villkor är sant.</translation>
    </message>
    <message>
        <source>Leaves the loop at once.</source>
        <translation>Lämnar loopen direkt.</translation>
    </message>
    <message>
        <source>Runs some lines only if a condition is true.</source>
        <translation>Kör några rader bara om ett villkor är sant.</translation>
    </message>
    <message>
        <source>Does one thing if a condition is true, and another if it is not.</source>
        <translation>Gör en sak om ett villkor är sant, och en annan om det är falskt.</translation>
    </message>
    <message>
        <source>True if the two are equal.</source>
        <translation>Sant om de två är lika.</translation>
    </message>
    <message>
        <source>True if the two are different.</source>
        <translation>Sant om de två är olika.</translation>
    </message>
    <message>
        <source>True if the first is smaller.</source>
        <translation>Sant om det första är mindre.</translation>
    </message>
    <message>
        <source>True if the first is bigger.</source>
        <translation>Sant om det första är större.</translation>
    </message>
    <message>
        <source>And: true if both conditions are true.</source>
        <translation>Och: sant om båda villkoren är sanna.</translation>
    </message>
    <message>
        <source>Or: true if at least one condition is true.</source>
        <translation>Eller: sant om minst ett villkor är sant.</translation>
    </message>
    <message>
        <source>Not: turns true into false, and false into true.</source>
        <translation>Inte: gör sant till falskt och falskt till sant.</translation>
    </message>
    <message>
        <source>Makes a variable that holds a number.</source>
        <translation>Skapar en variabel som innehåller ett tal.</translation>
    </message>
    <message>
        <source>Makes a variable that is true or false.</source>
        <translation>Skapar en variabel som är sann eller falsk.</translation>
    </message>
    <message>
        <source>Gives a variable a new value.</source>
        <translation>Ger en variabel ett nytt värde.</translation>
    </message>
    <message>
        <source>Adds something to a variable.</source>
        <translation>Adderar något till en variabel.</translation>
    </message>
    <message>
        <source>Gives a name to a value that never changes.</source>
        <translation>Ger namn åt ett värde som aldrig ändras.</translation>
    </message>
    <message>
        <source>Adds two numbers.</source>
        <translation>Adderar två tal.</translation>
    </message>
    <message>
        <source>Takes one number away from another.</source>
        <translation>Drar bort ett tal från ett annat.</translation>
    </message>
    <message>
        <source>Multiplies two numbers.</source>
        <translation>Multiplicerar två tal.</translation>
    </message>
    <message>
        <source>Divides one number by another.</source>
        <translation>Delar ett tal med ett annat.</translation>
    </message>
    <message>
        <source>What is left over after dividing.</source>
        <translation>Resten som blir över vid en division.</translation>
    </message>
    <message>
        <source>Makes a function: some lines with a name.</source>
        <translation>Skapar en funktion: några rader med ett namn.</translation>
    </message>
    <message>
        <source>Calls a function, so that its lines run.</source>
        <translation>Anropar en funktion, så att raderna i den körs.</translation>
    </message>
    <message>
        <source>Makes a function that takes a value and gives an answer.</source>
        <translation>Skapar en funktion som tar emot ett värde och ger ett svar.</translation>
    </message>
    <message>
        <source>Calls a function, and uses its answer.</source>
        <translation>Anropar en funktion och använder svaret.</translation>
    </message>
    <message>
        <source>Leaves the function with an answer.</source>
        <translation>Lämnar funktionen med ett svar.</translation>
    </message>
    <message>
        <source>Leaves the function at once.</source>
        <translation>Lämnar funktionen direkt.</translation>
    </message>
    <message>
        <source>Makes a list of things.</source>
        <translation>Skapar en lista med saker.</translation>
    </message>
    <message>
        <source>One thing in a list. The first has the index 0.</source>
        <translation>En sak i en lista. Den första har index 0.</translation>
    </message>
    <message>
        <source>Changes one thing in a list.</source>
        <translation>Ändrar en sak i en lista.</translation>
    </message>
    <message>
        <source>Makes an array: a list with a fixed length.</source>
        <translation>Skapar en array: en lista med fast längd.</translation>
    </message>
    <message>
        <source>One thing in an array. The first has the index 0.</source>
        <translation>En sak i en array. Den första har index 0.</translation>
    </message>
    <message>
        <source>Changes one thing in an array.</source>
        <translation>Ändrar en sak i en array.</translation>
    </message>
    <message>
        <source>A text. It stands between quotes.</source>
        <translation>En text. Den står mellan citattecken.</translation>
    </message>
    <message>
        <source>Joins a text and a value into one text.</source>
        <translation>Sätter ihop en text och ett värde till en enda text.</translation>
    </message>
</context>
<context>
    <name>StageWriting</name>
    <message>
        <source>The course has been changed elsewhere meanwhile.</source>
        <translation>Kursen har ändrats någon annanstans under tiden.</translation>
    </message>
    <message>
        <source>This is too long to be saved in a course.</source>
        <translation>Det här är för långt för att sparas i en kurs.</translation>
    </message>
</context>
<context>
    <name>StepEditor</name>
    <message>
        <source>The course no longer has this step.</source>
        <translation>Kursen har inte det här steget längre.</translation>
    </message>
    <message>
        <source>No other step checks this requirement of the course: %1</source>
        <translation>Inget annat steg kontrollerar det här kravet i kursen: %1</translation>
    </message>
    <message>
        <source>A step needs a title and a text.</source>
        <translation>Ett steg måste ha en titel och en text.</translation>
    </message>
    <message>
        <source>New step</source>
        <translation>Nytt steg</translation>
    </message>
    <message>
        <source>Tell the pupils what this step is about.</source>
        <translation>Berätta för eleverna vad det här steget handlar om.</translation>
    </message>
    <message>
        <source>A stage has no room for more steps.</source>
        <translation>Det finns inte plats för fler steg i den här delen.</translation>
    </message>
    <message>
        <source>A step stays in its stage.</source>
        <translation>Ett steg stannar i sin del.</translation>
    </message>
    <message>
        <source>A stage needs at least one step.</source>
        <translation>En del måste ha minst ett steg.</translation>
    </message>
    <message>
        <source>The course has been changed elsewhere meanwhile.</source>
        <translation>Kursen har ändrats någon annanstans under tiden.</translation>
    </message>
</context>
<context>
    <name>StepReview</name>
    <message>
        <source>Its program fails its checks.</source>
        <translation>Programmet klarar inte kontrollerna.</translation>
    </message>
    <message>
        <source>Its title or text is not written yet.</source>
        <translation>Titeln eller texten är inte skriven än.</translation>
    </message>
    <message>
        <source>Pupils pass it without doing anything.</source>
        <translation>Eleverna klarar det utan att göra något.</translation>
    </message>
    <message>
        <source>Its program cannot be tried on this computer.</source>
        <translation>Programmet går inte att prova på den här datorn.</translation>
    </message>
    <message>
        <source>Something in it may not fit your changes.</source>
        <translation>Något i det kanske inte passar dina ändringar.</translation>
    </message>
</context>
<context>
    <name>TeachingVerifier</name>
    <message>
        <source>The program needs code that no text or task has shown in an example: %1</source>
        <translation>Programmet behöver kod som ingen text eller uppgift har visat i ett exempel: %1</translation>
    </message>
    <message>
        <source>The answers to a question differ too much in length: from %1 to %2 letters.</source>
        <translation>Svaren på en fråga är för olika långa: från %1 till %2 tecken.</translation>
    </message>
    <message>
        <source>The length gives the right answer away. Closing questions: %1. It is the longest in %2, and the shortest in %3.</source>
        <translation>Längden avslöjar det rätta svaret. Avslutande frågor: %1. Det är längst i %2 och kortast i %3.</translation>
    </message>
</context>
<context>
    <name>TextLimits</name>
    <message numerus="yes">
        <source>The text under this heading is too long. It can have at most %n character(s).</source>
        <translation>
            <numerusform>Texten under den här rubriken är för lång. Den kan ha högst %n tecken.</numerusform>
            <numerusform>Texten under den här rubriken är för lång. Den kan ha högst %n tecken.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many headings here.</source>
        <translation>Det finns för många rubriker här.</translation>
    </message>
</context>
<context>
    <name>TextVerifier</name>
    <message>
        <source>The course has this language, but this stage does not.</source>
        <translation>Kursen finns på det här språket, men det gör inte den här delen.</translation>
    </message>
    <message>
        <source>The text must begin with a title, such as “# Move”.</source>
        <translation>Texten måste börja med en titel, till exempel ”# Flytta”.</translation>
    </message>
    <message>
        <source>The step “%1” has no text.</source>
        <translation>Steget ”%1” saknar text.</translation>
    </message>
    <message>
        <source>This heading names no step of the stage.</source>
        <translation>Den här rubriken hör inte till något steg i delen.</translation>
    </message>
    <message>
        <source>There is no kind of section called “%1”.</source>
        <translation>Det finns ingen typ av avsnitt som heter ”%1”.</translation>
    </message>
    <message>
        <source>There is no button called “%1”.</source>
        <translation>Det finns ingen knapp som heter ”%1”.</translation>
    </message>
    <message>
        <source>This step differs from the English one in: %1</source>
        <translation>Det här steget skiljer sig från det engelska i: %1</translation>
    </message>
    <message>
        <source>The requirement “%1” needs a heading with a gap, one right answer and a wrong one.</source>
        <translation>Kravet ”%1” behöver en rubrik med en lucka, ett rätt svar och ett felaktigt.</translation>
    </message>
    <message>
        <source>No step has all the checks of the requirement “%1”.</source>
        <translation>Inget steg har alla kontroller som hör till kravet ”%1”.</translation>
    </message>
    <message>
        <source>The section “%1” needs a sentence, and cannot show a picture.</source>
        <translation>Avsnittet ”%1” behöver en mening och kan inte visa en bild.</translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>There is no board called “%1”.</source>
        <translation>Det finns inget kort som heter ”%1”.</translation>
    </message>
    <message>
        <source>This step changes nothing.</source>
        <translation>Det här steget ändrar ingenting.</translation>
    </message>
    <message>
        <source>There is no rule set called “%1”.</source>
        <translation>Det finns inga regler som heter ”%1”.</translation>
    </message>
    <message>
        <source>There is no check or rule called “%1”.</source>
        <translation>Det finns ingen kontroll eller regel som heter ”%1”.</translation>
    </message>
    <message>
        <source>The program from before this step passes its checks too.</source>
        <translation>Även programmet från före det här steget klarar stegets kontroller.</translation>
    </message>
    <message>
        <source>A task cannot ask for “%1”, or not with this value.</source>
        <translation>En uppgift kan inte kräva ”%1”, eller inte med det här värdet.</translation>
    </message>
    <message>
        <source>The puzzle also passes with its wrong line, “%1”, in place of this one.</source>
        <translation>Pusslet klarar kontrollen även med den felaktiga raden, ”%1”, i stället för den här.</translation>
    </message>
    <message>
        <source>The playfield is blank while the prediction is asked.</source>
        <translation>Spelplanen är tom medan eleverna ska gissa.</translation>
    </message>
</context>
<context>
    <name>ViewButtons</name>
    <message numerus="yes">
        <source>%n more block(s)</source>
        <extracomment>On a button that scrolls to new blocks that are out of sight.</extracomment>
        <translation>
            <numerusform>%n block till</numerusform>
            <numerusform>%n block till</numerusform>
        </translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zooma in</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zooma ut</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Städa upp</translation>
    </message>
</context>
<context>
    <name>WorkFolder</name>
    <message>
        <source>Could not write to %1.</source>
        <translation>Det gick inte att skriva till %1.</translation>
    </message>
</context>
<context>
    <name>snake::AskPanel</name>
    <message>
        <source>Your answer has been sent. You can still change it.</source>
        <translation>Ditt svar har skickats. Du kan fortfarande ändra det.</translation>
    </message>
    <message>
        <source>Your teacher asks</source>
        <translation>Din lärare frågar</translation>
    </message>
    <message>
        <source>Send my answer</source>
        <translation>Skicka mitt svar</translation>
    </message>
</context>
<context>
    <name>snake::AssessPage</name>
    <message>
        <source>Save as PDF</source>
        <translation>Spara som PDF</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Spara som CSV</translation>
    </message>
    <message>
        <source>Delete the pupil…</source>
        <translation>Ta bort eleven…</translation>
    </message>
    <message>
        <source>Get the latest results</source>
        <translation>Hämta de senaste resultaten</translation>
    </message>
    <message>
        <source>Delete the class…</source>
        <translation>Ta bort klassen…</translation>
    </message>
    <message>
        <source>Choose a pupil to see their first answers.</source>
        <translation>Välj en elev för att se elevens första svar.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Sparat som %1.</translation>
    </message>
    <message>
        <source>The class&apos;s plan</source>
        <translation>Klassens plan</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <extracomment>Of the class&apos;s plan.</extracomment>
        <translation>Inte vald</translation>
    </message>
    <message>
        <source>Read code and mark</source>
        <translation>Läs kod och bedöm</translation>
    </message>
    <message>
        <source>CSV, one row a pupil…</source>
        <translation>CSV, en rad per elev…</translation>
    </message>
    <message>
        <source>Pages for all parents…</source>
        <translation>Sidor till alla vårdnadshavare…</translation>
    </message>
    <message>
        <source>Stop making pages</source>
        <translation>Sluta skapa sidor</translation>
    </message>
    <message>
        <source>Order of the pupils</source>
        <translation>Elevernas ordning</translation>
    </message>
    <message>
        <source>By first name</source>
        <translation>Efter förnamn</translation>
    </message>
    <message>
        <source>By family name</source>
        <translation>Efter efternamn</translation>
    </message>
    <message>
        <source>%1 by pupil</source>
        <extracomment>%1 is the name of a class and a date. It becomes the name of a file.</extracomment>
        <translation>%1 per elev</translation>
    </message>
    <message>
        <source>Choose where to save the folder of pages</source>
        <translation>Välj var mappen med sidorna ska sparas</translation>
    </message>
    <message>
        <source>Games handed in: %1</source>
        <extracomment>A button that shows them. %1 is how many there are.</extracomment>
        <translation>Inlämnade spel: %1</translation>
    </message>
</context>
<context>
    <name>snake::AttentionPanel</name>
    <message>
        <source>Nobody is waiting.</source>
        <translation>Ingen väntar.</translation>
    </message>
    <message>
        <source>Helped</source>
        <extracomment>Takes the chosen pupil out of the queue: the teacher has helped them.</extracomment>
        <translation>Har fått hjälp</translation>
    </message>
    <message>
        <source>Waiting for help</source>
        <translation>Väntar på hjälp</translation>
    </message>
    <message>
        <source>Most common problem</source>
        <translation>Vanligaste problemet</translation>
    </message>
    <message>
        <source>None right now.</source>
        <translation>Inget just nu.</translation>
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
        <translation>Se slutet</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Är du redo?</translation>
    </message>
    <message>
        <source>The space bar starts and pauses the game.</source>
        <translation>Du startar och pausar spelet med mellanslag.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausat</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nytt rekord!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spelet är slut</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spela igen</translation>
    </message>
</context>
<context>
    <name>snake::BinDialog</name>
    <message>
        <source>The bin</source>
        <translation>Papperskorgen</translation>
    </message>
    <message>
        <source>A deleted pupil lies here for %1 days, with all their work.</source>
        <translation>En borttagen elev ligger här i %1 dagar, med allt sitt arbete.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hämta tillbaka</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>%1, kept until %2</source>
        <extracomment>%1 is a deleted pupil&apos;s name, and %2 a date.</extracomment>
        <translation>%1, sparas till %2</translation>
    </message>
</context>
<context>
    <name>snake::BlockCommands</name>
    <message>
        <source>Move only this block</source>
        <translation>Flytta bara det här blocket</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Lägg undan</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiera</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Byt namn</translation>
    </message>
    <message>
        <source>Show in the text</source>
        <translation>Visa i texten</translation>
    </message>
    <message>
        <source>Add a block</source>
        <translation>Lägg till ett block</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Klistra in</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Städa upp</translation>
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
        <translation>Ditt program, som block</translation>
    </message>
    <message>
        <source>The arrow keys go through the blocks. Enter changes one, the space bar moves it, and T opens the toolbox.</source>
        <translation>Med piltangenterna går du mellan blocken. Enter ändrar ett block, mellanslag flyttar det och T öppnar verktygslådan.</translation>
    </message>
</context>
<context>
    <name>snake::BlockHand</name>
    <message>
        <source>Click a dot, or choose one with the arrow keys and press Enter.</source>
        <translation>Klicka på en prick, eller välj en med piltangenterna och tryck på Enter.</translation>
    </message>
</context>
<context>
    <name>snake::BlockInput</name>
    <message>
        <source>Click to make the program stop at this block.</source>
        <translation>Klicka för att få programmet att stanna vid det här blocket.</translation>
    </message>
    <message>
        <source>This block is set aside, so it does not run.</source>
        <translation>Det här blocket är undanlagt, så det körs inte.</translation>
    </message>
    <message>
        <source>There is no block for this code. You can change it in the text.</source>
        <translation>Det finns inget block för den här koden. Du kan ändra den i texten.</translation>
    </message>
</context>
<context>
    <name>snake::BlockPuzzleView</name>
    <message>
        <source>Blocks with gaps</source>
        <translation>Block med luckor</translation>
    </message>
    <message>
        <source>Blocks to place</source>
        <translation>Block att placera ut</translation>
    </message>
    <message>
        <source>Drag or click a block to put it in a gap.</source>
        <translation>Dra eller klicka på ett block för att lägga det i en lucka.</translation>
    </message>
    <message>
        <source>Drag or click a block to put it in a gap. One block does not belong.</source>
        <translation>Dra eller klicka på ett block för att lägga det i en lucka. Ett av blocken hör inte hit.</translation>
    </message>
</context>
<context>
    <name>snake::BlockToolbox</name>
    <message>
        <source>No block has those words.</source>
        <translation>Inget block har de orden.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Sök</translation>
    </message>
    <message>
        <source>Toolbox</source>
        <translation>Verktygslåda</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Färre</translation>
    </message>
</context>
<context>
    <name>snake::CallHelp</name>
    <message>
        <source>Example (F1)</source>
        <extracomment>On a button. F1 is a key.</extracomment>
        <translation>Exempel (F1)</translation>
    </message>
</context>
<context>
    <name>snake::Card</name>
    <message>
        <source>Hide the panel “%1”</source>
        <extracomment>%1 is the title of a panel: Lesson, Code or Playfield.</extracomment>
        <translation>Dölj panelen ”%1”</translation>
    </message>
    <message>
        <source>Show the panel “%1”</source>
        <translation>Visa panelen ”%1”</translation>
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
        <translation>Bocka för det som elevens program måste göra. Utan bock behöver det bara gå att köra.</translation>
    </message>
    <message>
        <source>The original task&apos;s details, such as its speed, pictures or code</source>
        <translation>Detaljerna i den ursprungliga uppgiften, som fart, bilder eller kod</translation>
    </message>
</context>
<context>
    <name>snake::ClassFrame</name>
    <message>
        <source>See your whole class at a glance</source>
        <translation>Få överblick över hela klassen</translation>
    </message>
    <message>
        <source>Create a class…</source>
        <translation>Skapa en klass…</translation>
    </message>
    <message>
        <source>Open a class…</source>
        <translation>Öppna en klass…</translation>
    </message>
    <message>
        <source>Close this class (nothing is deleted)</source>
        <extracomment>Takes the class off this computer&apos;s list.</extracomment>
        <translation>Stäng den här klassen (inget tas bort)</translation>
    </message>
    <message>
        <source>Choose the class folder</source>
        <translation>Välj klassmappen</translation>
    </message>
    <message>
        <source>Class %1. Choose another class</source>
        <translation>Klass %1. Välj en annan klass</translation>
    </message>
    <message>
        <source>Restore the class list</source>
        <translation>Återställ klasslistan</translation>
    </message>
    <message numerus="yes">
        <source>The class list in %1 is missing or damaged. This computer has a copy with %n pupil(s). Restoring it leaves the pupils’ work as it is.</source>
        <translation>
            <numerusform>Klasslistan i %1 saknas eller är skadad. Den här datorn har en kopia med %n elev. Elevernas arbete ändras inte när du återställer den.</numerusform>
            <numerusform>Klasslistan i %1 saknas eller är skadad. Den här datorn har en kopia med %n elever. Elevernas arbete ändras inte när du återställer den.</numerusform>
        </translation>
    </message>
    <message>
        <source>See who needs help, steer the room, and get everyone’s results. All you need is the pupils’ names and a folder that every laptop reaches. Pupils need no accounts or passwords.</source>
        <translation>Se vem som behöver hjälp, styr lektionen och få allas resultat. Allt du behöver är elevernas namn och en mapp som alla datorer når. Eleverna behöver inga konton eller lösenord.</translation>
    </message>
    <message>
        <source>This class has no PIN, so any pupil can open these pages.</source>
        <translation>Den här klassen har ingen PIN-kod, så alla elever kan öppna de här sidorna.</translation>
    </message>
    <message>
        <source>Set a PIN…</source>
        <translation>Välj en PIN-kod…</translation>
    </message>
    <message>
        <source>Change the PIN…</source>
        <translation>Ändra PIN-koden…</translation>
    </message>
    <message>
        <source>Deleted pupils…</source>
        <translation>Borttagna elever…</translation>
    </message>
    <message>
        <source>This class lies in the bin. It can be brought back until %1.</source>
        <translation>Den här klassen ligger i papperskorgen. Den kan hämtas tillbaka till och med %1.</translation>
    </message>
    <message>
        <source>Delete the class…</source>
        <translation>Ta bort klassen…</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>En annan mapp…</translation>
    </message>
</context>
<context>
    <name>snake::ClassPage</name>
    <message>
        <source>How pupils join</source>
        <translation>Så går eleverna med</translation>
    </message>
    <message>
        <source>Edit the list</source>
        <translation>Ändra listan</translation>
    </message>
    <message>
        <source>There are no names on the list yet.</source>
        <translation>Det finns inga namn på listan än.</translation>
    </message>
    <message>
        <source>Here now: %1 of %2</source>
        <extracomment>How many pupils are at a laptop, and how many the class has.</extracomment>
        <translation>Här nu: %1 av %2</translation>
    </message>
    <message>
        <source>Waiting for help: %1</source>
        <translation>Väntar på hjälp: %1</translation>
    </message>
</context>
<context>
    <name>snake::ClassPicker</name>
    <message>
        <source>Join a class</source>
        <translation>Gå med i en klass</translation>
    </message>
    <message>
        <source>Do not wait</source>
        <extracomment>While a pupil&apos;s work is being fetched from a slow class folder.</extracomment>
        <translation>Vänta inte</translation>
    </message>
    <message>
        <source>Choose the class folder</source>
        <translation>Välj klassmappen</translation>
    </message>
    <message>
        <source>Take this computer out of the class? No work is lost, but it needs the class folder to join again.</source>
        <translation>Vill du ta den här datorn ur klassen? Inget arbete försvinner, men du måste välja klassmappen på nytt för att gå med igen.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Stanna kvar</translation>
    </message>
    <message>
        <source>Pick your name</source>
        <translation>Välj ditt namn</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ditt namn</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Din kompis namn</translation>
    </message>
    <message>
        <source>No partner</source>
        <translation>Jobbar själv</translation>
    </message>
    <message>
        <source>I am not on the list</source>
        <translation>Jag står inte på listan</translation>
    </message>
    <message>
        <source>Looking for the class…</source>
        <translation>Letar efter klassen…</translation>
    </message>
    <message>
        <source>Fetching your work…</source>
        <translation>Hämtar ditt arbete…</translation>
    </message>
    <message>
        <source>Work that you did on another computer may be missing for now.</source>
        <translation>Det du har gjort på en annan dator kan saknas ett tag.</translation>
    </message>
    <message>
        <source>Some of your work in the class folder cannot be read yet. Tell your teacher.</source>
        <translation>En del av ditt arbete i klassmappen går inte att läsa än. Säg till din lärare.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Leave the class</source>
        <translation>Lämna klassen</translation>
    </message>
    <message>
        <source>Pick your class</source>
        <translation>Välj din klass</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Din klass</translation>
    </message>
    <message>
        <source>I am in none of these classes</source>
        <translation>Jag går inte i någon av klasserna</translation>
    </message>
    <message>
        <source>The school’s folder %1 cannot be reached.</source>
        <translation>Skolans mapp %1 går inte att nå.</translation>
    </message>
    <message>
        <source>Your teacher has deleted the class %1.</source>
        <translation>Din lärare har tagit bort klassen %1.</translation>
    </message>
    <message>
        <source>Your name is no longer on the class list. Ask your teacher.</source>
        <translation>Ditt namn står inte längre på klasslistan. Fråga din lärare.</translation>
    </message>
</context>
<context>
    <name>snake::ClassStrip</name>
    <message>
        <source>Time to swap! Hand the keyboard to your partner.</source>
        <translation>Dags att byta! Ge tangentbordet till din kompis.</translation>
    </message>
    <message>
        <source>More to do</source>
        <translation>Fler uppgifter</translation>
    </message>
    <message numerus="yes">
        <source>You swap in %n minute(s).</source>
        <translation>
            <numerusform>Ni byter om %n minut.</numerusform>
            <numerusform>Ni byter om %n minuter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your work from another computer has arrived. Go to Home to get it.</source>
        <translation>Ditt arbete från en annan dator har kommit. Tryck på Hem för att hämta det.</translation>
    </message>
    <message>
        <source>Your teacher wants you to wait before you go on to that stage.</source>
        <translation>Din lärare vill att du väntar innan du går vidare till den delen.</translation>
    </message>
    <message>
        <source>The class folder is out of reach or full. Your work is saved on this computer, and is copied there later.</source>
        <translation>Klassmappen är full eller går inte att nå. Ditt arbete sparas på den här datorn och kopieras dit senare.</translation>
    </message>
</context>
<context>
    <name>snake::CloseUp</name>
    <message>
        <source>Close-up of the snake</source>
        <extracomment>A button that enlarges the part of the playfield where the snake is.</extracomment>
        <translation>Närbild av ormen</translation>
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
        <translation>Tidigare versioner…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Öppna en fil…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Spara som fil…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Sök</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Större text</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Mindre text</translation>
    </message>
</context>
<context>
    <name>snake::CodeMessages</name>
    <message>
        <source>The program will run when you finish typing this. Stuck? Press %1.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Programmet körs när du har skrivit klart det här. Har du kört fast? Tryck på %1.</translation>
    </message>
    <message>
        <source>The program will run when you finish typing this.</source>
        <translation>Programmet körs när du har skrivit klart det här.</translation>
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
        <translation>Det här är en kopia av lektionens program. Inget här ändrar ditt program.</translation>
    </message>
    <message>
        <source>Back to my program</source>
        <translation>Till mitt program</translation>
    </message>
</context>
<context>
    <name>snake::CodeView</name>
    <message>
        <source>Click to make the program stop at this line.</source>
        <translation>Klicka för att programmet ska stanna på den här raden.</translation>
    </message>
</context>
<context>
    <name>snake::ContestPage</name>
    <message>
        <source>Show names on the projector</source>
        <translation>Visa namn på projektorn</translation>
    </message>
</context>
<context>
    <name>snake::ContestWindow</name>
    <message>
        <source>Close (Esc)</source>
        <translation>Stäng (Esc)</translation>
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
        <translation>Stäng av</translation>
    </message>
    <message>
        <source>Another course</source>
        <translation>En annan kurs</translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation>
            <numerusform>Med %n minuts mellanrum</numerusform>
            <numerusform>Med %n minuters mellanrum</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone to “%1”</source>
        <extracomment>%1 is a stage, such as &quot;Steer&quot;. Two lines of about 15 letters fit.</extracomment>
        <translation>Alla till ”%1”</translation>
    </message>
    <message>
        <source>Bring everyone to a step</source>
        <extracomment>Two lines of about 15 letters fit, as on the buttons beside it.</extracomment>
        <translation>Ta alla till ett steg</translation>
    </message>
    <message>
        <source>Stop after “%1”</source>
        <extracomment>Pupils may finish the stage %1, but go no further.</extracomment>
        <translation>Stanna efter ”%1”</translation>
    </message>
    <message>
        <source>Stop at a stage</source>
        <translation>Stanna vid en viss del</translation>
    </message>
    <message>
        <source>Eyes to the front</source>
        <translation>Titta på läraren</translation>
    </message>
    <message>
        <source>Mute all</source>
        <translation>Ljud av för alla</translation>
    </message>
    <message numerus="yes">
        <source>Swap in %n min</source>
        <extracomment>Partners swap places at the keyboard.</extracomment>
        <translation>
            <numerusform>Byte om %n min</numerusform>
            <numerusform>Byte om %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Partner swap timer</source>
        <translation>Timer för byte i paren</translation>
    </message>
    <message numerus="yes">
        <source>On, %n min left</source>
        <extracomment>Under a switch, which ends by itself. About 22 letters fit.</extracomment>
        <translation>
            <numerusform>På, %n min kvar</numerusform>
            <numerusform>På, %n min kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>How everyone works</source>
        <extracomment>Opens a menu of Watch, Puzzle, Build, Blocks and Text. Two lines of about 15 letters.</extracomment>
        <translation>Arbetssätt för alla</translation>
    </message>
    <message>
        <source>A question to the room</source>
        <translation>Fråga till klassen</translation>
    </message>
    <message>
        <source>Set elsewhere, %1 min</source>
        <extracomment>Under a switch that another computer has switched on. About 22 letters fit.</extracomment>
        <translation>Annan dator, %1 min</translation>
    </message>
    <message>
        <source>Lessons only</source>
        <extracomment>Closes Free play and My games. Two lines of about 15 letters.</extracomment>
        <translation>Bara lektioner</translation>
    </message>
</context>
<context>
    <name>snake::CopyDialog</name>
    <message>
        <source>Copy a course</source>
        <translation>Kopiera en kurs</translation>
    </message>
    <message>
        <source>Copy the other languages too</source>
        <translation>Kopiera de andra språken också</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Make the copy</source>
        <translation>Skapa kopian</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Utgå från</translation>
    </message>
    <message>
        <source>Title of your course</source>
        <translation>Titel på din kurs</translation>
    </message>
    <message>
        <source>Pupils who use another language will get the lessons in yours.</source>
        <translation>Elever som använder ett annat språk får lektionerna på ditt.</translation>
    </message>
</context>
<context>
    <name>snake::CourseEditor</name>
    <message>
        <source>Save</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kontrollera</translation>
    </message>
    <message>
        <source>The course&apos;s files</source>
        <translation>Kursens filer</translation>
    </message>
    <message>
        <source>The course is in use as you see it here.</source>
        <translation>Kursen används så som du ser den här.</translation>
    </message>
    <message>
        <source>Until this is mended, the last good version stays in use. Click a mistake to go to it.</source>
        <translation>Den senaste felfria versionen används tills det här är rättat. Klicka på ett fel för att gå till det.</translation>
    </message>
    <message>
        <source>The course cannot be used yet. Click a mistake to go to it.</source>
        <translation>Kursen går inte att använda än. Klicka på ett fel för att gå till det.</translation>
    </message>
    <message>
        <source>Playing every program of the course. This can take a minute…</source>
        <translation>Provspelar alla program i kursen. Det kan ta någon minut…</translation>
    </message>
    <message>
        <source>The check found no mistakes.</source>
        <translation>Kontrollen hittade inga fel.</translation>
    </message>
    <message numerus="yes">
        <source>The check found %n mistake(s). Click one to go to it.</source>
        <translation>
            <numerusform>Kontrollen hittade %n fel. Klicka på det för att gå dit.</numerusform>
            <numerusform>Kontrollen hittade %n fel. Klicka på ett av dem för att gå dit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Files</source>
        <extracomment>Shows the files that a course is made of, in place of the form.</extracomment>
        <translation>Filer</translation>
    </message>
    <message>
        <source>Your changes are saved when you leave the step.</source>
        <translation>Ändringarna sparas när du lämnar steget.</translation>
    </message>
</context>
<context>
    <name>snake::CourseGamePage</name>
    <message>
        <source>Replay of the ending</source>
        <translation>Slutet i repris</translation>
    </message>
    <message>
        <source>The blue dots are the autopilot&apos;s plan.</source>
        <translation>De blå prickarna visar autopilotens plan.</translation>
    </message>
    <message>
        <source>The autopilot won!</source>
        <translation>Autopiloten vann!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du vann!</translation>
    </message>
    <message>
        <source>The snake fills the whole playfield.</source>
        <translation>Ormen fyller hela spelplanen.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Ormen krockade med väggen.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Ormen bet sig själv.</translation>
    </message>
</context>
<context>
    <name>snake::CoursesPage</name>
    <message>
        <source>Copy a course…</source>
        <translation>Kopiera en kurs…</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Öppna mappen</translation>
    </message>
    <message>
        <source>The course&apos;s files are in %1.</source>
        <translation>Kursens filer ligger i %1.</translation>
    </message>
    <message>
        <source>Give to the class</source>
        <translation>Ge till klassen</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>Takes a course away from the class again.</extracomment>
        <translation>Ta tillbaka</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Ta bort…</translation>
    </message>
    <message>
        <source>Your courses</source>
        <translation>Dina kurser</translation>
    </message>
    <message>
        <source>Create or open a class first, on the Class page.</source>
        <translation>Skapa eller öppna en klass först, på sidan Klass.</translation>
    </message>
    <message>
        <source>Mend the mistakes before you give the course to the class.</source>
        <translation>Rätta felen innan du ger kursen till klassen.</translation>
    </message>
    <message>
        <source>Copying the course to the class folder…</source>
        <translation>Kopierar kursen till klassmappen…</translation>
    </message>
    <message>
        <source>The class does not have this course.</source>
        <translation>Klassen har inte den här kursen.</translation>
    </message>
    <message>
        <source>Delete the course</source>
        <translation>Ta bort kursen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behåll den</translation>
    </message>
    <message>
        <source>Make a course your own: copy one, then add, change, move and remove steps.
The original stays as it is.</source>
        <translation>Gör en kurs till din egen: kopiera den, och lägg till, ändra, flytta och ta bort steg.
Originalet förblir som det är.</translation>
    </message>
    <message>
        <source>The class has the course, and the pupils&apos; big button leads to it. Give it again after you change it.</source>
        <translation>Klassen har kursen, och elevernas stora knapp leder dit. Ge den igen när du har ändrat den.</translation>
    </message>
    <message>
        <source>Look at the steps with a flag: something in them may not fit your changes.</source>
        <translation>Titta på stegen med en flagga: något i dem kanske inte passar dina ändringar.</translation>
    </message>
    <message>
        <source>Trying your steps before the class gets them…</source>
        <translation>Provar dina steg innan klassen får dem …</translation>
    </message>
    <message>
        <source>The course was not given.</source>
        <translation>Klassen fick inte kursen.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Inte än</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>The class does not have the course now. Give it again, and pupils have their work in it back.</source>
        <translation>Klassen har inte kursen nu. Om du ger den igen får eleverna tillbaka sitt arbete i den.</translation>
    </message>
</context>
<context>
    <name>snake::CupBox</name>
    <message>
        <source>Count my meals</source>
        <translation>Räkna matbitarna</translation>
    </message>
    <message>
        <source>Your program plays %1 games of at most %2 moves, as in the autopilot cup. There the food lies in other places.</source>
        <translation>Ditt program spelar %1 spel på högst %2 drag, som i autopilotcupen. Där ligger maten på andra ställen.</translation>
    </message>
    <message>
        <source>The cup has another version of the program.</source>
        <translation>Cupen har en annan version av programmet.</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s own solution. Can you beat it?</source>
        <translation>Det här är lektionens egen lösning. Kan du slå den?</translation>
    </message>
    <message>
        <source>In the cup</source>
        <translation>Med i cupen</translation>
    </message>
    <message>
        <source>On its way…</source>
        <translation>På väg…</translation>
    </message>
    <message>
        <source>Taking it back…</source>
        <translation>Tar tillbaka…</translation>
    </message>
    <message>
        <source>Enter again</source>
        <translation>Anmäl igen</translation>
    </message>
    <message>
        <source>Enter the cup</source>
        <translation>Anmäl till cupen</translation>
    </message>
    <message>
        <source>This happens as soon as this computer reaches the class folder.</source>
        <translation>Det sker så snart den här datorn når klassmappen.</translation>
    </message>
    <message>
        <source>In the autopilot cup, the programs of the class race for the most meals.</source>
        <translation>I autopilotcupen tävlar klassens program om att äta flest matbitar.</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Spelade spel: %1 av %2</translation>
    </message>
    <message>
        <source>Meals: %1 = %2.</source>
        <extracomment>%1 is a sum of the games, such as 3 + 5 + 4.</extracomment>
        <translation>Matbitar: %1 = %2.</translation>
    </message>
    <message>
        <source>Enter this version instead</source>
        <translation>Anmäl den här versionen i stället</translation>
    </message>
    <message>
        <source>Leave the cup</source>
        <translation>Lämna cupen</translation>
    </message>
    <message>
        <source>On the projector you are “%1”, unless your teacher shows names.</source>
        <translation>På projektorn heter du ”%1”, om inte läraren visar namn.</translation>
    </message>
</context>
<context>
    <name>snake::CupCard</name>
    <message>
        <source>Show on the projector</source>
        <translation>Visa på projektorn</translation>
    </message>
    <message>
        <source>The autopilot cup</source>
        <translation>Autopilotcupen</translation>
    </message>
    <message>
        <source>Pupils enter their programs at the autopilot challenge. All get the same number of moves, and the most meals win.</source>
        <translation>Eleverna anmäler sina program i utmaningen med autopilot. Alla får lika många drag, och flest matbitar vinner.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Start a new cup</source>
        <translation>Starta en ny cup</translation>
    </message>
    <message>
        <source>Start the cup</source>
        <translation>Starta cupen</translation>
    </message>
    <message>
        <source>Fetching the programs…</source>
        <translation>Hämtar programmen…</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Spelade spel: %1 av %2</translation>
    </message>
    <message>
        <source>Programs entered: %1</source>
        <translation>Anmälda program: %1</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <extracomment>The number that decides where the food comes.</extracomment>
        <translation>Startvärde: %1</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s own solution.</source>
        <translation>Det här är lektionens egen lösning.</translation>
    </message>
    <message>
        <source>Entered after this cup began: %1</source>
        <extracomment>%1 is a pupil&apos;s name, or a pair&apos;s.</extracomment>
        <translation>Anmälan efter att den här cupen började: %1</translation>
    </message>
</context>
<context>
    <name>snake::CupShow</name>
    <message>
        <source>Skip to the table</source>
        <translation>Hoppa till tabellen</translation>
    </message>
    <message>
        <source>Watch the race</source>
        <translation>Se loppet</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Spel %1 av %2</translation>
    </message>
    <message>
        <source>No snake got a meal</source>
        <translation>Ingen orm fick mat</translation>
    </message>
    <message>
        <source>Programs that share first place: %1</source>
        <translation>Program på delad förstaplats: %1</translation>
    </message>
    <message>
        <source>First place: %1</source>
        <extracomment>%1 is one name or several.</extracomment>
        <translation>Första plats: %1</translation>
    </message>
    <message>
        <source>The best %1 of %2 programs</source>
        <translation>De %1 bästa av %2 program</translation>
    </message>
    <message>
        <source>Meals in %1 games of at most %2 moves</source>
        <translation>Matbitar i %1 spel på högst %2 drag</translation>
    </message>
</context>
<context>
    <name>snake::DiplomaPage</name>
    <message>
        <source>You have finished the course!</source>
        <translation>Du har klarat kursen!</translation>
    </message>
    <message>
        <source>The name on the diploma</source>
        <translation>Namnet på diplomet</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Spara som PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut…</translation>
    </message>
    <message>
        <source>Pick another course</source>
        <translation>Välj en annan kurs</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Spara som PDF</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Sparat som %1.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Skickat till skrivaren.</translation>
    </message>
</context>
<context>
    <name>snake::DoubtBar</name>
    <message>
        <source>It still fits</source>
        <translation>Det passar ändå</translation>
    </message>
    <message>
        <source>You have changed the program. Does the question at the end of the preview still fit?</source>
        <translation>Du har ändrat programmet. Passar frågan sist i förhandsvisningen fortfarande?</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>Ta bort frågan</translation>
    </message>
    <message>
        <source>You have changed: %1. Pupils still get the old wording if they use: %2.</source>
        <extracomment>%1 is a list such as &quot;Lesson text, Hint&quot;, and %2 one such as &quot;Blocks, Deutsch&quot;.</extracomment>
        <translation>Du har ändrat: %1. Eleverna får fortfarande den gamla formuleringen om de använder: %2.</translation>
    </message>
    <message>
        <source>Use my words there</source>
        <translation>Använd mina ord där</translation>
    </message>
    <message>
        <source>Another step now comes before this one. Do its text and its program still follow on from that step?</source>
        <translation>Nu kommer ett annat steg före det här. Passar texten och programmet fortfarande efter det steget?</translation>
    </message>
</context>
<context>
    <name>snake::EncodingBox</name>
    <message>
        <source>The file’s letters</source>
        <translation>Filens bokstäver</translation>
    </message>
    <message>
        <source>If some letters look wrong, try another choice here.</source>
        <translation>Om några bokstäver ser fel ut kan du prova ett annat val här.</translation>
    </message>
</context>
<context>
    <name>snake::EncodingDialog</name>
    <message>
        <source>Do the letters look right?</source>
        <translation>Ser bokstäverna rätt ut?</translation>
    </message>
    <message>
        <source>The file does not say how its letters are saved. If they look wrong below, choose another language.</source>
        <translation>Filen säger inte hur bokstäverna är sparade. Välj ett annat språk om de ser fel ut här nedanför.</translation>
    </message>
</context>
<context>
    <name>snake::ExampleDialog</name>
    <message>
        <source>Example: %1</source>
        <extracomment>The title of a window. %1 is a call, such as led.plot(x, y), or an idea for a game.</extracomment>
        <translation>Exempel: %1</translation>
    </message>
    <message>
        <source>Change the example and see what happens. Your own program stays as it is.</source>
        <translation>Ändra exemplet och se vad som händer. Ditt eget program ändras inte.</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Kör igen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>snake::EyesFrontCover</name>
    <message>
        <source>Eyes to the front</source>
        <translation>Titta på läraren</translation>
    </message>
    <message>
        <source>Your work is waiting for you.</source>
        <translation>Ditt arbete väntar på dig.</translation>
    </message>
</context>
<context>
    <name>snake::FieldEditor</name>
    <message>
        <source>Rename “%1”</source>
        <translation>Byt namn på ”%1”</translation>
    </message>
</context>
<context>
    <name>snake::FileEditor</name>
    <message>
        <source>“%1” is outside this folder.</source>
        <translation>”%1” ligger utanför den här mappen.</translation>
    </message>
</context>
<context>
    <name>snake::FilesPanel</name>
    <message>
        <source>Copy the code</source>
        <translation>Kopiera koden</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Lägg till filer…</translation>
    </message>
    <message>
        <source>Not on this computer yet</source>
        <translation>Inte på den här datorn än</translation>
    </message>
    <message>
        <source>Files: %1 of %2. Size: %3 of %4.</source>
        <extracomment>As in &quot;Files: 2 of 60. Size: 1.5 MB of 8.0 MB.&quot;</extracomment>
        <translation>Filer: %1 av %2. Storlek: %3 av %4.</translation>
    </message>
    <message>
        <source>Pictures and sounds</source>
        <translation>Bilder och ljud</translation>
    </message>
</context>
<context>
    <name>snake::FindBar</name>
    <message>
        <source>Not found</source>
        <translation>Inga träffar</translation>
    </message>
    <message>
        <source>Find the previous one</source>
        <translation>Sök föregående</translation>
    </message>
    <message>
        <source>Find the next one</source>
        <translation>Sök nästa</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Sök</translation>
    </message>
</context>
<context>
    <name>snake::FullScreen</name>
    <message>
        <source>Full screen (F11)</source>
        <extracomment>F11 is a key.</extracomment>
        <translation>Helskärm (F11)</translation>
    </message>
    <message>
        <source>Leave full screen (Esc)</source>
        <extracomment>Esc is a key.</extracomment>
        <translation>Lämna helskärm (Esc)</translation>
    </message>
</context>
<context>
    <name>snake::Gallery</name>
    <message>
        <source>Bin: %1</source>
        <extracomment>%1 is how many games lie in it.</extracomment>
        <translation>Papperskorg: %1</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>Papperskorgen är tom.</translation>
    </message>
    <message>
        <source>Here you make games of your own, with no steps and no checks. Begin with an empty program, with your finished Snake or with a file.</source>
        <translation>Här gör du egna spel, utan steg och utan kontroller. Börja med ett tomt program, med ditt färdiga Snake eller med en fil.</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Inlämnat</translation>
    </message>
    <message>
        <source>Changed since handing in</source>
        <translation>Ändrat efter inlämning</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hämta tillbaka</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Gör en kopia</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Lägg i papperskorgen</translation>
    </message>
    <message>
        <source>“%1” is in the bin. You can bring it back from there.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>”%1” ligger i papperskorgen. Du kan hämta tillbaka det därifrån.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mina spel</translation>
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
        <translation>Idéer</translation>
    </message>
    <message>
        <source>Show a friend</source>
        <translation>Visa en kompis</translation>
    </message>
    <message>
        <source>Play on the whole screen</source>
        <translation>Spela på hela skärmen</translation>
    </message>
</context>
<context>
    <name>snake::GameSession</name>
    <message>
        <source>Your game runs here as soon as you begin to make it.</source>
        <translation>Ditt spel körs här så fort du börjar göra det.</translation>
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
        <translation>Nästa nivå</translation>
    </message>
    <message>
        <source>On the projector you are “%1”, unless your teacher shows names.</source>
        <extracomment>%1 is &quot;Snake 7&quot; or the like.</extracomment>
        <translation>På projektorn heter du ”%1”, om inte läraren visar namn.</translation>
    </message>
    <message>
        <source>Your best try: %1</source>
        <translation>Ditt bästa försök: %1</translation>
    </message>
    <message>
        <source>A round for the whole class! Get your fingers ready.</source>
        <translation>En omgång för hela klassen! Gör fingrarna redo.</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Omgången är slut</translation>
    </message>
    <message>
        <source>Leave the round</source>
        <translation>Lämna omgången</translation>
    </message>
    <message>
        <source>There is still time. Press the space bar to try again.</source>
        <translation>Det finns tid kvar. Tryck på mellanslag för att försöka igen.</translation>
    </message>
    <message>
        <source>Replay of the ending</source>
        <translation>Slutet i repris</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Tid kvar: %1</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Vunna spel: %1</translation>
    </message>
</context>
<context>
    <name>snake::GardenSide</name>
    <message>
        <source>Finish a stage in your course to get a new look.</source>
        <translation>Gör klart en del av kursen, så får du ett nytt utseende.</translation>
    </message>
</context>
<context>
    <name>snake::GoalView</name>
    <message>
        <source>Your goal</source>
        <translation>Ditt mål</translation>
    </message>
</context>
<context>
    <name>snake::HandInButton</name>
    <message>
        <source>Handed in</source>
        <translation>Inlämnat</translation>
    </message>
    <message>
        <source>On its way…</source>
        <translation>På väg…</translation>
    </message>
    <message>
        <source>Hand in again</source>
        <translation>Lämna in igen</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Lämna in</translation>
    </message>
    <message>
        <source>Your teacher gets the game as soon as this computer reaches the class folder.</source>
        <translation>Läraren får spelet så fort den här datorn når klassmappen.</translation>
    </message>
    <message>
        <source>Your teacher has this version of the game.</source>
        <translation>Läraren har den här versionen av spelet.</translation>
    </message>
    <message>
        <source>Your teacher gets a copy of the game as it is now.</source>
        <translation>Läraren får en kopia av spelet som det är nu.</translation>
    </message>
    <message>
        <source>Hand in this version</source>
        <translation>Lämna in den här versionen</translation>
    </message>
    <message>
        <source>Take back what I handed in</source>
        <translation>Ta tillbaka det jag lämnade in</translation>
    </message>
</context>
<context>
    <name>snake::HandedInCard</name>
    <message>
        <source>Show on the projector</source>
        <translation>Visa på projektorn</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Hela klassen</translation>
    </message>
    <message>
        <source>Games handed in</source>
        <translation>Inlämnade spel</translation>
    </message>
    <message>
        <source>No games yet. A pupil hands one in from My games.</source>
        <translation>Inga spel än. Eleverna lämnar in från Mina spel.</translation>
    </message>
    <message>
        <source>Some of its pictures or sounds are not in the class folder yet.</source>
        <translation>Några av bilderna eller ljuden finns inte i klassmappen än.</translation>
    </message>
    <message>
        <source>What you change here is not saved.</source>
        <translation>Det du ändrar här sparas inte.</translation>
    </message>
    <message>
        <source>Nothing handed in from: %1</source>
        <extracomment>%1 is a list of pupils&apos; names.</extracomment>
        <translation>Har inte lämnat in: %1</translation>
    </message>
</context>
<context>
    <name>snake::HelpButton</name>
    <message>
        <source>Click again if you no longer need help.</source>
        <translation>Klicka igen om du inte behöver hjälp längre.</translation>
    </message>
    <message>
        <source>You are number %1</source>
        <extracomment>On the help button, so keep it short. %1 is the place in the queue for the teacher.</extracomment>
        <translation>Du är nummer %1</translation>
    </message>
    <message>
        <source>Hand is up</source>
        <extracomment>On the help button once it has been pressed, so keep it short.</extracomment>
        <translation>Handen är uppe</translation>
    </message>
    <message>
        <source>I need help</source>
        <translation>Behöver hjälp</translation>
    </message>
</context>
<context>
    <name>snake::HelpNotes</name>
    <message>
        <source>… and %1 more</source>
        <translation>… och %1 till</translation>
    </message>
    <message>
        <source>How to help</source>
        <translation>Så kan du hjälpa</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Uppgiften</translation>
    </message>
    <message>
        <source>Their next hint</source>
        <translation>Elevens nästa ledtråd</translation>
    </message>
    <message>
        <source>Ask first: what did you expect, and what happened?</source>
        <translation>Fråga först: vad väntade du dig, och vad hände?</translation>
    </message>
    <message>
        <source>Only the lesson’s program has:</source>
        <translation>Bara lektionens program har:</translation>
    </message>
    <message>
        <source>Only the pupil’s has:</source>
        <translation>Bara elevens program har:</translation>
    </message>
    <message>
        <source>Nothing: it is the same as the lesson’s program.</source>
        <translation>Inget: det är likadant som lektionens program.</translation>
    </message>
    <message>
        <source>It has the same parts as the lesson’s program, but some stand in other places.</source>
        <translation>Det har samma innehåll som lektionens program, men en del står på andra ställen.</translation>
    </message>
    <message>
        <source>Other programs can work too.</source>
        <translation>Andra program kan också fungera.</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Det som skiljer</translation>
    </message>
</context>
<context>
    <name>snake::HistoryDialog</name>
    <message>
        <source>Earlier versions</source>
        <translation>Tidigare versioner</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Nothing is here yet. Every version that passes a check is kept.</source>
        <translation>Här finns inget än. Varje version som klarar en kontroll sparas.</translation>
    </message>
    <message>
        <source>What you have now is kept too, so you can always go back.</source>
        <translation>Det du har nu sparas också, så du kan alltid gå tillbaka.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Your program in this stage</source>
        <translation>Ditt program i den här delen</translation>
    </message>
    <message>
        <source>Passed the check</source>
        <translation>Klarade kontrollen</translation>
    </message>
    <message>
        <source>Saved before a big change</source>
        <translation>Innan koden byttes ut</translation>
    </message>
    <message>
        <source>From another window, computer or partner</source>
        <translation>Från ett annat fönster, en annan dator eller en kompis</translation>
    </message>
    <message>
        <source>Nothing is here yet. A version is kept every ten minutes while you work, and before a big change.</source>
        <translation>Här finns inget än. En version sparas var tionde minut medan du arbetar, och före en stor ändring.</translation>
    </message>
</context>
<context>
    <name>snake::HomeScreen</name>
    <message>
        <source>Build your own game, one step at a time.</source>
        <translation>Bygg ditt eget spel, ett steg i taget.</translation>
    </message>
    <message>
        <source>Start building</source>
        <translation>Börja bygga</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Fortsätt: %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Fritt spel</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Lärare</translation>
    </message>
    <message>
        <source>You have built the whole game. Well done! Go back in to take it home, or pick another course below.</source>
        <translation>Du har byggt hela spelet. Bra jobbat! Öppna det igen för att ta med det hem, eller välj en annan kurs här nedanför.</translation>
    </message>
    <message>
        <source>Find your work on a USB stick, or in another folder</source>
        <translation>Hitta ditt arbete på ett USB-minne eller i en annan mapp</translation>
    </message>
    <message>
        <source>New step: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Nytt steg: %1</translation>
    </message>
    <message>
        <source>Your teacher has added or changed a step in a stage that you have been through. Do it, and then go on.</source>
        <translation>Din lärare har lagt till eller ändrat ett steg i en del som du har gått igenom. Gör det och fortsätt sedan.</translation>
    </message>
    <message>
        <source>To the round</source>
        <extracomment>Leads to the teacher&apos;s round of Snake. About 14 letters fit.</extracomment>
        <translation>Till omgången</translation>
    </message>
</context>
<context>
    <name>snake::IdeasPanel</name>
    <message>
        <source>See an example</source>
        <translation>Se ett exempel</translation>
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
        <translation>Klar</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prova själv</translation>
    </message>
    <message>
        <source>On the real thing</source>
        <translation>På riktigt</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Din uppgift</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Ledtråd %1</translation>
    </message>
    <message>
        <source>One last question</source>
        <translation>En sista fråga</translation>
    </message>
    <message>
        <source>The lesson in another language</source>
        <translation>Lektionen på ett annat språk</translation>
    </message>
</context>
<context>
    <name>snake::LessonSession</name>
    <message>
        <source>It works. Well done!</source>
        <translation>Det fungerar. Bra jobbat!</translation>
    </message>
    <message>
        <source>It works! Press %1 when you are ready.</source>
        <extracomment>%1 is the name of the Next button.</extracomment>
        <translation>Det fungerar! Tryck på %1 när du är redo.</translation>
    </message>
    <message>
        <source>You start here from the lesson&apos;s working program. Your own program is still in the stage where you wrote it.</source>
        <translation>Här börjar du med lektionens fungerande program. Ditt eget finns kvar i delen där du skrev det.</translation>
    </message>
    <message>
        <source>Your program runs here when you have solved the puzzle.</source>
        <translation>Ditt program körs här när du har löst pusslet.</translation>
    </message>
    <message>
        <source>Playing your program…</source>
        <translation>Provspelar ditt program…</translation>
    </message>
    <message>
        <source>It works! Press %1 to experiment, or %2 when you are ready.</source>
        <extracomment>%1 and %2 are the names of the buttons Try it and Next.</extracomment>
        <translation>Det fungerar! Tryck på %1 för att experimentera, eller på %2 när du vill gå vidare.</translation>
    </message>
    <message>
        <source>This step goes on from the one before, which you have not finished. %1 gives you the program that it starts from.</source>
        <extracomment>%1 is the name of the button Reset code.</extracomment>
        <translation>Det här steget bygger på det förra, som du inte är klar med. ”%1” ger dig programmet som det börjar från.</translation>
    </message>
</context>
<context>
    <name>snake::LetterBar</name>
    <message>
        <source>From your teacher: %1</source>
        <translation>Från din lärare: %1</translation>
    </message>
    <message>
        <source>Your teacher has sent you a hint for “%1”.</source>
        <translation>Din lärare har skickat en ledtråd till ”%1”.</translation>
    </message>
    <message>
        <source>Your teacher has sent you a program for “%1”. If you use it, your own is kept.</source>
        <translation>Din lärare har skickat ett program till ”%1”. Om du använder det finns ditt eget kvar.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Visa ledtråden</translation>
    </message>
    <message>
        <source>Use the program</source>
        <translation>Använd programmet</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Jag förstår</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nej tack</translation>
    </message>
    <message>
        <source>More after this: %1</source>
        <translation>Fler efter detta: %1</translation>
    </message>
</context>
<context>
    <name>snake::LevelStrip</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Stjärnor: %1 av 3</translation>
    </message>
</context>
<context>
    <name>snake::LookDialog</name>
    <message>
        <source>Colours</source>
        <translation>Färger</translation>
    </message>
    <message>
        <source>Size of text</source>
        <translation>Textstorlek</translation>
    </message>
    <message>
        <source>Help with reading</source>
        <translation>Läshjälp</translation>
    </message>
    <message>
        <source>Letters that are easier with dyslexia</source>
        <translation>Bokstäver som är lättare att läsa vid dyslexi</translation>
    </message>
    <message>
        <source>A button that reads the lesson aloud</source>
        <translation>En knapp som läser upp lektionen</translation>
    </message>
    <message>
        <source>Less movement on the screen</source>
        <translation>Mindre rörelse på skärmen</translation>
    </message>
    <message>
        <source>Also show the lesson in</source>
        <translation>Visa också lektionen på</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Text and colours</source>
        <translation>Text och färger</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A set of colours.</extracomment>
        <translation>Ljusa</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mörka</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hög kontrast</translation>
    </message>
    <message>
        <source>No other language</source>
        <translation>Inget annat språk</translation>
    </message>
    <message>
        <source>English words on the blocks</source>
        <translation>Engelska ord på blocken</translation>
    </message>
    <message>
        <source>New pupils start in blocks</source>
        <translation>Nya elever börjar med block</translation>
    </message>
</context>
<context>
    <name>snake::MainWindow</name>
    <message>
        <source>Your latest work could not be saved. If you close now, it is lost.</source>
        <translation>Det gick inte att spara det senaste du gjorde. Om du stänger nu försvinner det.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Stäng ändå</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Stanna kvar</translation>
    </message>
</context>
<context>
    <name>snake::MarkBook</name>
    <message>
        <source>The marks are not saved. Keep this window open.</source>
        <translation>Bedömningarna är inte sparade. Låt det här fönstret vara öppet.</translation>
    </message>
    <message>
        <source>The marks are kept on this computer until the class folder can take them.</source>
        <translation>Bedömningarna ligger på den här datorn tills de kan sparas i klassmappen.</translation>
    </message>
</context>
<context>
    <name>snake::MarksForm</name>
    <message>
        <source>Your comment to the parents</source>
        <translation>Kommentar till vårdnadshavarna</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Inte bedömd</translation>
    </message>
    <message>
        <source>All changes are saved in the class folder. Whoever can open that folder can read them.</source>
        <translation>Alla ändringar är sparade i klassmappen. Alla som kan öppna mappen kan läsa dem.</translation>
    </message>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Väntar på mappen…</translation>
    </message>
    <message>
        <source>The comment is too long, so its end is not saved.</source>
        <translation>Kommentaren är för lång, så slutet sparas inte.</translation>
    </message>
    <message>
        <source>Two windows changed this comment at the same time. Both texts are kept.</source>
        <translation>Två fönster ändrade den här kommentaren samtidigt. Båda texterna finns kvar.</translation>
    </message>
    <message>
        <source>These look like classmates&apos; names, and become ___ on the page: %1</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>De här orden ser ut som klasskamraters namn och blir ___ på sidan: %1</translation>
    </message>
    <message>
        <source>What the page will say</source>
        <translation>Så här står det på sidan</translation>
    </message>
    <message>
        <source>Classmates&apos; names are left out of the page.</source>
        <translation>Klasskamraters namn tas inte med på sidan.</translation>
    </message>
    <message>
        <source>If one is not a name, put it another way.</source>
        <translation>Om något av dem inte är ett namn kan du skriva på ett annat sätt.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitField</name>
    <message>
        <source>Press A and B, or the keys ← and →.</source>
        <translation>Tryck på A och B, eller på tangenterna ← och →.</translation>
    </message>
    <message>
        <source>The arrow keys tilt the micro:bit. A and B are its buttons.</source>
        <translation>Piltangenterna lutar din micro:bit. A och B är knapparna.</translation>
    </message>
</context>
<context>
    <name>snake::MicrobitLink</name>
    <message>
        <source>No micro:bit is plugged in.</source>
        <translation>Ingen micro:bit är ansluten.</translation>
    </message>
</context>
<context>
    <name>snake::MistakeList</name>
    <message>
        <source>Mistakes in the course</source>
        <translation>Fel i kursen</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a line number, and %3 what is wrong there.</extracomment>
        <translation>%1, rad %2: %3</translation>
    </message>
    <message>
        <source>The program fails “%1”. %2</source>
        <extracomment>%1 is a check, such as &quot;The food blinks&quot;, and %2 says what went wrong.</extracomment>
        <translation>Programmet klarar inte ”%1”. %2</translation>
    </message>
</context>
<context>
    <name>snake::ModeSwitch</name>
    <message>
        <source>Watch</source>
        <extracomment>The first of three ways to take a step. One short word.</extracomment>
        <translation>Titta</translation>
    </message>
    <message>
        <source>See the new lines, and play with them.</source>
        <translation>Titta på de nya raderna och lek med dem.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Pussel</translation>
    </message>
    <message>
        <source>Put the new lines in their places, with no typing.</source>
        <translation>Lägg de nya raderna på rätt plats, utan att skriva något.</translation>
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
        <translation>Se de nya blocken och lek med dem.</translation>
    </message>
    <message>
        <source>Put the new blocks in their places.</source>
        <translation>Lägg de nya blocken på rätt plats.</translation>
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
        <translation>Ditt namn</translation>
    </message>
    <message>
        <source>Your partner&apos;s name</source>
        <translation>Din kompis namn</translation>
    </message>
    <message>
        <source>Work in a pair</source>
        <translation>Vi är två</translation>
    </message>
</context>
<context>
    <name>snake::NamesDialog</name>
    <message>
        <source>Create a class</source>
        <translation>Skapa en klass</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translation>Lägg till elever</translation>
    </message>
    <message>
        <source>Create the class</source>
        <translation>Skapa klassen</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>Lägg till i klassen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Klassens namn</translation>
    </message>
    <message>
        <source>Class folder</source>
        <translation>Klassmapp</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Välj…</translation>
    </message>
    <message>
        <source>Choose a place that every laptop reaches, such as the school’s shared drive. Whoever can open the folder can read and change what is in it.</source>
        <translation>Välj en plats som alla datorer når, till exempel skolans delade enhet. Alla som kan öppna mappen kan läsa och ändra det som finns i den.</translation>
    </message>
    <message>
        <source>Choose a place for the class</source>
        <translation>Välj en plats för klassen</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Ge klassen ett namn.</translation>
    </message>
    <message>
        <source>Choose a folder for the class.</source>
        <translation>Välj en mapp för klassen.</translation>
    </message>
    <message>
        <source>Type or paste at least one name.</source>
        <translation>Skriv eller klistra in minst ett namn.</translation>
    </message>
    <message>
        <source>All of these are in the class already.</source>
        <translation>Alla dessa är redan med i klassen.</translation>
    </message>
</context>
<context>
    <name>snake::NamesForm</name>
    <message>
        <source>Paste or type the pupils’ names here</source>
        <translation>Klistra in eller skriv elevernas namn här</translation>
    </message>
    <message>
        <source>Check them, and correct any here</source>
        <translation>Kontrollera och rätta namnen här</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importera en fil…</translation>
    </message>
    <message>
        <source>One name on each line, or cells from a spreadsheet.</source>
        <translation>Ett namn på varje rad, eller celler från ett kalkylblad.</translation>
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
        <translation>Det står flera elever på varje rad</translation>
    </message>
    <message>
        <source>Those are other pupils with the same names: add them too</source>
        <translation>Det är andra elever med samma namn: lägg till dem också</translation>
    </message>
    <message>
        <source>The file does not say how its letters are saved. Choose the language of the names in the box above.</source>
        <translation>Filen säger inte hur bokstäverna är sparade. Välj namnens språk i rutan ovanför.</translation>
    </message>
    <message>
        <source>A letter that could not be read is shown as %1. Correct it in the list.</source>
        <extracomment>%1 is the sign that stands for such a letter.</extracomment>
        <translation>En bokstav som inte gick att läsa visas som %1. Rätta den i listan.</translation>
    </message>
    <message>
        <source>Passed over, since they are in the class already: %1</source>
        <translation>Hoppas över eftersom de redan är med i klassen: %1</translation>
    </message>
    <message>
        <source>Import names</source>
        <translation>Importera namn</translation>
    </message>
    <message>
        <source>Lists of names</source>
        <translation>Namnlistor</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alla filer</translation>
    </message>
</context>
<context>
    <name>snake::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Nytt spel</translation>
    </message>
    <message>
        <source>The name of the game</source>
        <translation>Spelets namn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Make the game</source>
        <translation>Skapa spelet</translation>
    </message>
    <message>
        <source>Where will your game run?</source>
        <translation>Var ska ditt spel köras?</translation>
    </message>
    <message>
        <source>What do you want to begin with?</source>
        <translation>Vad vill du börja med?</translation>
    </message>
    <message>
        <source>An empty program</source>
        <translation>Ett tomt program</translation>
    </message>
    <message>
        <source>My finished Snake</source>
        <translation>Mitt färdiga Snake</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>En fil…</translation>
    </message>
    <message>
        <source>Your game begins as a copy of %1.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Ditt spel börjar som en kopia av %1.</translation>
    </message>
    <message>
        <source>You get a copy, so your Snake in the course stays as it is.</source>
        <translation>Du får en kopia, så ditt Snake i kursen förblir som det är.</translation>
    </message>
    <message>
        <source>When you have finished this course, you can begin with your own Snake.</source>
        <translation>När du är klar med den här kursen kan du börja med ditt eget Snake.</translation>
    </message>
</context>
<context>
    <name>snake::NotesView</name>
    <message>
        <source>Your notes</source>
        <translation>Dina anteckningar</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Ungefär %n minut</numerusform>
            <numerusform>Ungefär %n minuter</numerusform>
        </translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Det här kan du säga</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Vanliga fel</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prova själv</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>This is the end of the course.</source>
        <translation>Här slutar kursen.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is the title of a step.</extracomment>
        <translation>Nästa: %1</translation>
    </message>
    <message>
        <source>Next: the program runs</source>
        <translation>Nästa: programmet körs</translation>
    </message>
    <message>
        <source>Next: a question</source>
        <translation>Nästa: en fråga</translation>
    </message>
    <message>
        <source>Next: the answer</source>
        <translation>Nästa: svaret</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Kontrolleras inte</translation>
    </message>
</context>
<context>
    <name>snake::OutcomeLabel</name>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Väntar på mappen…</translation>
    </message>
</context>
<context>
    <name>snake::OutputView</name>
    <message>
        <source>Text from the program</source>
        <translation>Text från programmet</translation>
    </message>
</context>
<context>
    <name>snake::PageSaver</name>
    <message>
        <source>Waiting for the folder…</source>
        <translation>Väntar på mappen…</translation>
    </message>
    <message>
        <source>Stopped. Not all pages were saved.</source>
        <translation>Stoppat. Alla sidor sparades inte.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Sparat som %1.</translation>
    </message>
    <message>
        <source>Making the page for pupil %1 of %2…</source>
        <translation>Skapar sidan för elev %1 av %2…</translation>
    </message>
</context>
<context>
    <name>snake::PairDialog</name>
    <message>
        <source>You both have a program</source>
        <translation>Ni har varsitt program</translation>
    </message>
    <message>
        <source>Whose program do you want to go on with?</source>
        <translation>Vems program vill ni fortsätta med?</translation>
    </message>
    <message>
        <source>Nothing is lost: the other one is kept under “Earlier versions”.</source>
        <translation>Inget försvinner: det andra finns kvar under ”Tidigare versioner”.</translation>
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
        <translation>Välj de stift som din skiss läser av. Valet sparas som en kommentar i koden.</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Knapp %1</translation>
    </message>
    <message>
        <source>Space bar</source>
        <translation>Mellanslag</translation>
    </message>
    <message>
        <source>Joystick %1</source>
        <translation>Styrspak %1</translation>
    </message>
    <message>
        <source>Which pins are the buttons on?</source>
        <translation>Vilka stift är knapparna kopplade till?</translation>
    </message>
    <message>
        <source>Pins</source>
        <extracomment>A small button on the drawn Arduino. Pins are its numbered sockets.</extracomment>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Find it in the code</source>
        <translation>Hitta det i koden</translation>
    </message>
    <message>
        <source>All other pins</source>
        <translation>Alla andra stift</translation>
    </message>
    <message>
        <source>No pin</source>
        <translation>Inget stift</translation>
    </message>
    <message>
        <source>%1, the other way round</source>
        <extracomment>%1 is a pin, such as A0. The joystick on it is mounted the other way round.</extracomment>
        <translation>%1, åt andra hållet</translation>
    </message>
    <message>
        <source>Find them in the code</source>
        <translation>Hitta dem i koden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
</context>
<context>
    <name>snake::PinDialog</name>
    <message>
        <source>Set a PIN</source>
        <translation>Välj en PIN-kod</translation>
    </message>
    <message>
        <source>A PIN does not hide the files: whoever can open the class folder can still read and change them.</source>
        <translation>En PIN-kod döljer inte filerna: den som kan öppna klassmappen kan fortfarande läsa och ändra dem.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>Spara PIN-koden</translation>
    </message>
</context>
<context>
    <name>snake::PinGate</name>
    <message>
        <source>Unlock</source>
        <extracomment>Opens the teacher&apos;s pages, when the PIN has been typed.</extracomment>
        <translation>Lås upp</translation>
    </message>
    <message>
        <source>Forgotten it? Set a new PIN…</source>
        <translation>Har du glömt den? Välj en ny PIN-kod…</translation>
    </message>
    <message>
        <source>Forgotten it? The computer on which the class was made can set a new one.</source>
        <translation>Har du glömt den? Du kan välja en ny på datorn där klassen skapades.</translation>
    </message>
    <message>
        <source>These pages are for the teacher</source>
        <translation>De här sidorna är för läraren</translation>
    </message>
    <message>
        <source>Type the PIN of the class %1.</source>
        <translation>Skriv PIN-koden för klassen %1.</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait %1 s.</source>
        <translation>För många felaktiga försök. Vänta %1 s.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Det är fel kod.</translation>
    </message>
</context>
<context>
    <name>snake::PlayPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Spelplan</translation>
    </message>
    <message>
        <source>Click the playfield to play with the keys.</source>
        <translation>Klicka på spelplanen för att spela med tangenterna.</translation>
    </message>
</context>
<context>
    <name>snake::Playfield</name>
    <message>
        <source>Playfield</source>
        <translation>Spelplan</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.</source>
        <translation>Styr med piltangenterna, med W, A, S och D eller genom att klicka bredvid ormen.</translation>
    </message>
    <message>
        <source>The playfield has the keyboard. Use the arrow keys.</source>
        <translation>Nu styr tangenterna spelplanen. Använd piltangenterna.</translation>
    </message>
    <message>
        <source>Keys and clicks go to the game. Right-click a cell to see which line changed it.</source>
        <translation>Tangenter och klick går till spelet. Högerklicka på en ruta för att se vilken rad som ändrade den.</translation>
    </message>
</context>
<context>
    <name>snake::Prediction</name>
    <message>
        <source>The playfield still shows the step before.</source>
        <translation>Spelplanen visar fortfarande förra steget.</translation>
    </message>
    <message>
        <source>The game is paused, and goes on from this picture.</source>
        <translation>Spelet är pausat och fortsätter från den här bilden.</translation>
    </message>
    <message>
        <source>This is the lesson&apos;s program. Now make yours do the same!</source>
        <translation>Det här är lektionens program. Få ditt program att göra likadant!</translation>
    </message>
    <message>
        <source>Play the game, and see for yourself.</source>
        <translation>Spela spelet och se själv.</translation>
    </message>
</context>
<context>
    <name>snake::PredictionBox</name>
    <message>
        <source>What do you think?</source>
        <translation>Vad tror du?</translation>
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
        <translation>Innehåll</translation>
    </message>
</context>
<context>
    <name>snake::PresentPage</name>
    <message>
        <source>Page Down and Page Up: next and back. Full stop: black screen. T: the text. + and −: size. Esc: stop.</source>
        <translation>Page Down och Page Up: framåt och bakåt. Punkt: svart skärm. T: texten. + och −: storlek. Esc: avsluta.</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>Visa texten</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Ändra koden</translation>
    </message>
    <message>
        <source>Black screen</source>
        <translation>Svart skärm</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Byt skärm</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Avsluta visning</translation>
    </message>
    <message>
        <source>Start presenting</source>
        <translation>Starta visning</translation>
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
            <numerusform>%n min hittills</numerusform>
            <numerusform>%n min hittills</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>snake::PresentedRoom</name>
    <message>
        <source>Stop asking</source>
        <translation>Avsluta frågan</translation>
    </message>
    <message>
        <source>Ask the room</source>
        <translation>Fråga klassen</translation>
    </message>
    <message>
        <source>Waiting for help: %1. Click to steer the room.</source>
        <translation>Väntar på hjälp: %1. Klicka för att styra lektionen.</translation>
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
        <translation>På papper</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Vad som ska skrivas ut</translation>
    </message>
    <message>
        <source>The whole course</source>
        <translation>Hela kursen</translation>
    </message>
    <message>
        <source>What to say, and all the answers.</source>
        <translation>Vad du kan säga, och alla svar.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Spara som PDF…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Spara som PDF</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Sparat som %1.</translation>
    </message>
    <message>
        <source>This computer has no printer. Save a PDF, and print it from another computer.</source>
        <translation>Den här datorn har ingen skrivare. Spara en PDF och skriv ut den från en annan dator.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Skickat till skrivaren.</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Skapar sidorna…</translation>
    </message>
    <message>
        <source>The tasks, with room to write and no solutions.</source>
        <translation>Uppgifterna, med plats att skriva och utan lösningar.</translation>
    </message>
    <message>
        <source>Each pupil needs one sheet, if you print on both sides.</source>
        <translation>Varje elev behöver ett papper om du skriver ut dubbelsidigt.</translation>
    </message>
    <message>
        <source>Each pupil needs two sheets, if you print on both sides.</source>
        <translation>Varje elev behöver två papper om du skriver ut dubbelsidigt.</translation>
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
        <translation>Tryck på Esc för att lämna koden.</translation>
    </message>
    <message>
        <source>Type your program here.</source>
        <translation>Skriv ditt program här.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramBlocks</name>
    <message>
        <source>This program is too long to be shown as blocks.</source>
        <translation>Programmet är för långt för att visas som block.</translation>
    </message>
    <message>
        <source>The text has a mistake, so it cannot be shown as blocks. Mend it, or undo.</source>
        <translation>Det finns ett fel i texten, så den kan inte visas som block. Rätta felet eller ångra.</translation>
    </message>
    <message>
        <source>That does not fit there. Nothing has been changed.</source>
        <translation>Det passar inte där. Ingenting har ändrats.</translation>
    </message>
    <message>
        <source>What was copied does not make whole blocks.</source>
        <translation>Det som kopierades går inte att göra hela block av.</translation>
    </message>
</context>
<context>
    <name>snake::ProgramBrowser</name>
    <message>
        <source>Versions</source>
        <translation>Versioner</translation>
    </message>
    <message>
        <source>This pupil has no saved program in this stage.</source>
        <translation>Eleven har inget sparat program i den här delen.</translation>
    </message>
    <message>
        <source>What is new since the version before is marked.</source>
        <translation>Det som är nytt sedan förra versionen är markerat.</translation>
    </message>
    <message>
        <source>What you change here is not saved.</source>
        <translation>Ändringar här sparas inte.</translation>
    </message>
    <message>
        <source>As it was left</source>
        <translation>Som det lämnades</translation>
    </message>
    <message>
        <source>Passed the check</source>
        <translation>Klarade kontrollen</translation>
    </message>
    <message>
        <source>Saved before a big change</source>
        <translation>Innan koden byttes ut</translation>
    </message>
    <message>
        <source>From another window, computer or partner</source>
        <translation>Från ett annat fönster, en annan dator eller en kompis</translation>
    </message>
    <message>
        <source>A partner&apos;s work</source>
        <extracomment>%1 is the names of one or two pupils.</extracomment>
        <translation>Gjord av en kompis</translation>
    </message>
    <message>
        <source>Begun from the lesson&apos;s code</source>
        <translation>Utgår från lektionens kod</translation>
    </message>
    <message>
        <source>Worked in this stage with: %1.</source>
        <extracomment>%1 is the names of pupils.</extracomment>
        <translation>Arbetade i den här delen med: %1.</translation>
    </message>
    <message>
        <source>Steps in this stage whose solution was shown: %1.</source>
        <translation>Steg i den här delen där lösningen visades: %1.</translation>
    </message>
    <message>
        <source>Not known whose: the pupil&apos;s or a partner&apos;s</source>
        <translation>Okänt vems: elevens eller en kompis</translation>
    </message>
    <message>
        <source>Made by: %1</source>
        <translation>Gjord av: %1</translation>
    </message>
    <message>
        <source>Partner: %1</source>
        <translation>Kompis: %1</translation>
    </message>
    <message>
        <source>The lesson&apos;s solution, which was shown</source>
        <translation>Lektionens lösning, som visades</translation>
    </message>
    <message>
        <source>The same as the lesson&apos;s code</source>
        <translation>Samma som lektionens kod</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>Utan ledtrådar</translation>
    </message>
    <message>
        <source>a deleted pupil</source>
        <translation>en borttagen elev</translation>
    </message>
</context>
<context>
    <name>snake::ProgramForm</name>
    <message>
        <source>Now the program can be shown as blocks again.</source>
        <translation>Nu kan programmet visas som block igen.</translation>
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
        <translation>Kör</translation>
    </message>
    <message>
        <source>Show the step&apos;s text</source>
        <translation>Visa stegets text</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Avsluta visning</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektor</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>A program from the class</source>
        <translation>Ett program från klassen</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Din uppgift</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>Ändra koden</translation>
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
        <translation>Föregående elev</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Nästa elev</translation>
    </message>
    <message>
        <source>Page for parents…</source>
        <translation>Sida till vårdnadshavare…</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Hela klassen</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Rubric and comment</source>
        <translation>Bedömningsmatris och kommentar</translation>
    </message>
</context>
<context>
    <name>snake::PupilLink</name>
    <message>
        <source>The class in %1 has been deleted.</source>
        <translation>Klassen i %1 har tagits bort.</translation>
    </message>
</context>
<context>
    <name>snake::PupilSide</name>
    <message>
        <source>Your teacher has brought everyone to this step.</source>
        <translation>Din lärare har tagit alla till det här steget.</translation>
    </message>
    <message>
        <source>Your teacher has chosen this for the class: %1. Your work is kept.</source>
        <extracomment>%1 is &quot;Build&quot;, &quot;Blocks&quot;, &quot;Puzzle, Text&quot; or the like.</extracomment>
        <translation>Din lärare har valt det här för klassen: %1. Ditt arbete finns kvar.</translation>
    </message>
    <message>
        <source>This is your teacher’s program. Undo brings your own back.</source>
        <translation>Det här är lärarens program. Med Ångra får du tillbaka ditt eget.</translation>
    </message>
    <message>
        <source>Your teacher has closed Free play and My games for now. Your work is kept.</source>
        <translation>Läraren har stängt Fritt spel och Mina spel tills vidare. Ditt arbete finns kvar.</translation>
    </message>
</context>
<context>
    <name>snake::PupilView</name>
    <message>
        <source>Show on the projector</source>
        <translation>Visa på projektorn</translation>
    </message>
    <message>
        <source>Get the latest</source>
        <extracomment>Fetches what the pupil has typed since their program was opened.</extracomment>
        <translation>Hämta senaste</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Hela klassen</translation>
    </message>
    <message>
        <source>The pupils’ names are left out.</source>
        <translation>Elevernas namn visas inte.</translation>
    </message>
    <message>
        <source>This pupil has no program open.</source>
        <translation>Den här eleven har inget program öppet.</translation>
    </message>
    <message>
        <source>This program belongs to a course that this computer does not have.</source>
        <translation>Programmet hör till en kurs som inte finns på den här datorn.</translation>
    </message>
    <message>
        <source>Your check</source>
        <translation>Din kontroll</translation>
    </message>
    <message>
        <source>Playing the program…</source>
        <translation>Provspelar programmet…</translation>
    </message>
    <message>
        <source>This program passes the step.</source>
        <translation>Det här programmet klarar steget.</translation>
    </message>
    <message>
        <source>Their last check said</source>
        <translation>Elevens senaste kontroll sa</translation>
    </message>
    <message>
        <source>Their screen says</source>
        <translation>På elevens skärm står det</translation>
    </message>
    <message>
        <source>The lesson’s program</source>
        <translation>Lektionens program</translation>
    </message>
    <message>
        <source>This pupil’s puzzle still has gaps, so there is no program yet.</source>
        <translation>Elevens pussel har fortfarande luckor, så det finns inget program än.</translation>
    </message>
    <message>
        <source>This pupil’s program is still empty.</source>
        <translation>Elevens program är fortfarande tomt.</translation>
    </message>
    <message>
        <source>This is the pupil’s own game. It runs when you click “%1”.</source>
        <translation>Det här är elevens eget spel. Det körs när du klickar på ”%1”.</translation>
    </message>
</context>
<context>
    <name>snake::PuzzleView</name>
    <message>
        <source>Drag or click a line to put it in a gap. One line does not belong.</source>
        <translation>Dra eller klicka på en rad för att lägga den i en lucka. En av raderna hör inte hit.</translation>
    </message>
    <message>
        <source>Code with gaps</source>
        <translation>Kod med luckor</translation>
    </message>
    <message>
        <source>Lines to place</source>
        <translation>Rader att placera ut</translation>
    </message>
</context>
<context>
    <name>snake::QuestionBox</name>
    <message>
        <source>Run it and see</source>
        <translation>Kör och se</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Rätt!</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Inte riktigt.</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>Inte riktigt. Rätt svar är: %1</translation>
    </message>
    <message>
        <source>The rings show your guess.</source>
        <translation>Ringarna visar din gissning.</translation>
    </message>
    <message>
        <source>Click on the playfield, or use the arrow keys and the space bar.</source>
        <translation>Klicka på spelplanen, eller använd piltangenterna och mellanslag.</translation>
    </message>
</context>
<context>
    <name>snake::ReadAloudBar</name>
    <message>
        <source>Read aloud</source>
        <translation>Läs upp</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Den här datorn har ingen röst för det här språket.</translation>
    </message>
</context>
<context>
    <name>snake::RequirementsPage</name>
    <message>
        <source>To the lesson</source>
        <translation>Till lektionen</translation>
    </message>
    <message>
        <source>What must your game do?</source>
        <translation>Vad ska ditt spel göra?</translation>
    </message>
    <message>
        <source>Programmers agree on the rules before they write any code. Each rule is called a requirement.</source>
        <translation>Programmerare kommer överens om reglerna innan de skriver någon kod. Varje regel kallas ett krav.</translation>
    </message>
    <message>
        <source>Your list is ready!</source>
        <translation>Din lista är klar!</translation>
    </message>
    <message>
        <source>A requirement gets its tick when a step proves that it works.</source>
        <translation>Ett krav bockas av när ett steg visar att det är uppfyllt.</translation>
    </message>
    <message>
        <source>A new requirement has arrived</source>
        <translation>Det har kommit ett nytt krav</translation>
    </message>
    <message>
        <source>Requirement %1 of %2</source>
        <translation>Krav %1 av %2</translation>
    </message>
    <message>
        <source>Which words belong in the gap?</source>
        <translation>Vilka ord passar i luckan?</translation>
    </message>
    <message>
        <source>In which stage will you build that?</source>
        <translation>I vilken del ska du bygga det?</translation>
    </message>
    <message>
        <source>Not quite. Try another one.</source>
        <translation>Inte riktigt. Prova ett annat svar.</translation>
    </message>
</context>
<context>
    <name>snake::ResultTable</name>
    <message>
        <source>Results</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Steps done alone: %1, with hints: %2, shown: %3</source>
        <translation>Steg utan hjälp: %1, med ledtrådar: %2, visade: %3</translation>
    </message>
    <message>
        <source>Steps watched: %1</source>
        <translation>Sedda steg: %1</translation>
    </message>
    <message>
        <source>Steps done: %1 of %2</source>
        <translation>Gjorda steg: %1 av %2</translation>
    </message>
</context>
<context>
    <name>snake::RosterDialog</name>
    <message>
        <source>The class list</source>
        <translation>Klasslistan</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Klassens namn</translation>
    </message>
    <message>
        <source>The pupil’s name</source>
        <translation>Elevens namn</translation>
    </message>
    <message>
        <source>Choose a pupil in the list</source>
        <translation>Välj en elev i listan</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Elever</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>Byt namn på klassen</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>Lägg till elever…</translation>
    </message>
    <message>
        <source>Rename the pupil</source>
        <translation>Byt namn på eleven</translation>
    </message>
    <message>
        <source>Delete the pupil…</source>
        <translation>Ta bort eleven…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Sparat.</translation>
    </message>
    <message>
        <source>Deleted pupils…</source>
        <translation>Borttagna elever…</translation>
    </message>
</context>
<context>
    <name>snake::RoundCard</name>
    <message>
        <source>Start the round</source>
        <translation>Starta omgången</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>Avsluta nu</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>Visa på projektorn</translation>
    </message>
    <message>
        <source>A round for the whole class</source>
        <translation>En omgång för hela klassen</translation>
    </message>
    <message>
        <source>Every laptop changes to Garden, with the same level and the same fruit. Pupils try as often as the time allows, and their best try counts.</source>
        <translation>Alla datorer byter till Trädgården, med samma nivå och samma frukt. Eleverna försöker så många gånger som tiden räcker, och det bästa försöket räknas.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minut</numerusform>
            <numerusform>%n minuter</numerusform>
        </translation>
    </message>
    <message>
        <source>How long the round lasts</source>
        <translation>Hur länge omgången varar</translation>
    </message>
    <message>
        <source>The table of the round</source>
        <translation>Omgångens tabell</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Tid kvar: %1</translation>
    </message>
    <message>
        <source>Computers in the round: %1 of %2</source>
        <translation>Datorer i omgången: %1 av %2</translation>
    </message>
    <message>
        <source>The last points may be missing for: %1</source>
        <extracomment>%1 is a list of pupils&apos; names.</extracomment>
        <translation>De sista poängen kan saknas för: %1</translation>
    </message>
    <message>
        <source>Computers that can take part: %1</source>
        <translation>Datorer som kan vara med: %1</translation>
    </message>
    <message>
        <source>Nobody is here yet. Pupils must pick their names first.</source>
        <translation>Ingen är här än. Eleverna måste välja sina namn först.</translation>
    </message>
    <message>
        <source>A round needs the class folder, which is out of reach.</source>
        <translation>En omgång behöver klassmappen, som inte går att nå.</translation>
    </message>
</context>
<context>
    <name>snake::RoundShow</name>
    <message>
        <source>Watch the winning game again</source>
        <translation>Se det vinnande spelet igen</translation>
    </message>
    <message>
        <source>Nobody got a point</source>
        <extracomment>%1 is one name or several.</extracomment>
        <translation>Ingen fick poäng</translation>
    </message>
    <message>
        <source>First place: %1</source>
        <translation>Första plats: %1</translation>
    </message>
    <message>
        <source>Computers that are ready: %1</source>
        <translation>Datorer som är redo: %1</translation>
    </message>
    <message>
        <source>Counting the points…</source>
        <translation>Räknar poängen…</translation>
    </message>
    <message>
        <source>Your best try counts. With equal points, the quicker game is ahead.</source>
        <translation>Det bästa försöket räknas. Vid lika poäng ligger det snabbare spelet före.</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <translation>Repris: %1</translation>
    </message>
</context>
<context>
    <name>snake::RulesForm</name>
    <message>
        <source>Usual rules</source>
        <translation>Vanliga regler</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>direkt</translation>
    </message>
    <message>
        <source>on the next move</source>
        <translation>vid nästa drag</translation>
    </message>
    <message>
        <source>never</source>
        <translation>aldrig</translation>
    </message>
    <message>
        <source>Walls at the edges</source>
        <translation>Väggar runt spelplanen</translation>
    </message>
    <message>
        <source>Faster and faster</source>
        <translation>Snabbare och snabbare</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Bredd</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höjd</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Tid per drag</translation>
    </message>
    <message>
        <source>The snake grows</source>
        <extracomment>Followed by &quot;at once&quot;, &quot;on the next move&quot; or &quot;never&quot;.</extracomment>
        <translation>Ormen växer</translation>
    </message>
</context>
<context>
    <name>snake::RunControls</name>
    <message>
        <source>Line</source>
        <extracomment>Between two arrows that step by one line of code. One short word, the same as in &quot;Next line&quot;.</extracomment>
        <translation>Rad</translation>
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
        <translation>Ingen rad har tänt den här lysdioden än.</translation>
    </message>
    <message>
        <source>No line has painted this cell yet.</source>
        <translation>Ingen rad har målat den här rutan än.</translation>
    </message>
    <message>
        <source>Line %1 painted this cell.</source>
        <translation>Rad %1 målade den här rutan.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED on.</source>
        <translation>Rad %1 tände den här lysdioden.</translation>
    </message>
    <message>
        <source>Line %1 switched this LED off.</source>
        <translation>Rad %1 släckte den här lysdioden.</translation>
    </message>
    <message>
        <source>This is what the check saw…</source>
        <translation>Det här hände under kontrollen…</translation>
    </message>
    <message>
        <source>This is where it went wrong.</source>
        <translation>Här blev det fel.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which line changed it.</source>
        <translation>Pausat. Klicka på en lysdiod för att se vilken rad som ändrade den.</translation>
    </message>
    <message>
        <source>Paused. Click a cell to see which line changed it.</source>
        <translation>Pausat. Klicka på en ruta för att se vilken rad som ändrade den.</translation>
    </message>
    <message>
        <source>The program stopped. Look under the code to see why.</source>
        <translation>Programmet stannade. Titta under koden för att se varför.</translation>
    </message>
    <message>
        <source>The program has finished. Press %1 to see it again.</source>
        <extracomment>%1 is the name of the Restart button.</extracomment>
        <translation>Programmet är klart. Tryck på %1 för att se det igen.</translation>
    </message>
    <message>
        <source>Nothing is lit now. Press %1 to see it again.</source>
        <translation>Nu lyser ingenting. Tryck på %1 för att se det igen.</translation>
    </message>
    <message>
        <source>No block has switched this LED on yet.</source>
        <translation>Inget block har tänt den här lysdioden än.</translation>
    </message>
    <message>
        <source>The lit block switched this LED on.</source>
        <translation>Blocket som lyser tände den här lysdioden.</translation>
    </message>
    <message>
        <source>The lit block switched this LED off.</source>
        <translation>Blocket som lyser släckte den här lysdioden.</translation>
    </message>
    <message>
        <source>Paused. Click an LED to see which block changed it.</source>
        <translation>Pausat. Klicka på en lysdiod för att se vilket block som ändrade den.</translation>
    </message>
    <message>
        <source>The program waits for your answer.</source>
        <translation>Programmet väntar på ditt svar.</translation>
    </message>
</context>
<context>
    <name>snake::SaveNotice</name>
    <message>
        <source>Save somewhere else…</source>
        <translation>Spara någon annanstans…</translation>
    </message>
    <message>
        <source>Choose a folder for your work, such as one on a USB stick</source>
        <translation>Välj en mapp för ditt arbete, till exempel på ett USB-minne</translation>
    </message>
    <message>
        <source>Stop using that folder</source>
        <translation>Sluta använda mappen</translation>
    </message>
    <message>
        <source>Pick your name to open any work that you have in %1. From now on, work is saved there too.</source>
        <translation>Välj ditt namn för att öppna arbete som du har i %1. Från och med nu sparas arbetet där också.</translation>
    </message>
</context>
<context>
    <name>snake::ScoreBook</name>
    <message>
        <source>The class folder is out of reach. Your record goes there when it is back.</source>
        <translation>Klassmappen går inte att nå. Ditt rekord skickas dit när den är tillbaka.</translation>
    </message>
</context>
<context>
    <name>snake::ScoreTable</name>
    <message>
        <source>No scores yet. Be the first!</source>
        <translation>Inga rekord än. Bli först på listan!</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gäst</translation>
    </message>
    <message>
        <source>Watch this game</source>
        <translation>Titta på det här spelet</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Repris: %1</translation>
    </message>
    <message>
        <source>The records of your class</source>
        <translation>Rekorden i din klass</translation>
    </message>
    <message>
        <source>The records on this computer</source>
        <translation>Rekorden på den här datorn</translation>
    </message>
</context>
<context>
    <name>snake::SeatGrid</name>
    <message>
        <source>The class at a glance</source>
        <translation>Överblick över klassen</translation>
    </message>
</context>
<context>
    <name>snake::SendBar</name>
    <message>
        <source>Send the next hint</source>
        <translation>Skicka nästa ledtråd</translation>
    </message>
    <message>
        <source>Send this program…</source>
        <translation>Skicka programmet…</translation>
    </message>
    <message>
        <source>Send the note</source>
        <translation>Skicka meddelandet</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Till %1</translation>
    </message>
    <message>
        <source>To everyone</source>
        <translation>Till alla</translation>
    </message>
    <message>
        <source>Who gets it</source>
        <translation>Vem som får det</translation>
    </message>
    <message>
        <source>A note to everyone</source>
        <translation>Ett meddelande till alla</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Ett meddelande</translation>
    </message>
    <message>
        <source>It goes to all who are on this step now.</source>
        <translation>Den går till alla som är på det här steget nu.</translation>
    </message>
    <message>
        <source>There is nobody to send it to.</source>
        <translation>Det finns ingen att skicka det till.</translation>
    </message>
    <message>
        <source>There is no program to send.</source>
        <translation>Det finns inget program att skicka.</translation>
    </message>
    <message>
        <source>Offer this program to everyone in the class?</source>
        <translation>Vill du erbjuda alla i klassen det här programmet?</translation>
    </message>
    <message>
        <source>Offer this program to %1?</source>
        <translation>Vill du erbjuda %1 det här programmet?</translation>
    </message>
    <message>
        <source>A pupil who takes it can get their own back. The step then counts as shown, unless they have passed it already.</source>
        <translation>En elev som använder det kan få tillbaka sitt eget. Steget räknas då som visat, om eleven inte redan har klarat det.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Skicka</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Sent. Seen by %1 of %2.</source>
        <extracomment>How many of the pupils who were sent something have dealt with it.</extracomment>
        <translation>Skickat. Sett av %1 av %2.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Skickar…</translation>
    </message>
    <message>
        <source>It is kept on this computer, and is sent when the class folder is back.</source>
        <translation>Det sparas på den här datorn och skickas när klassmappen är tillbaka.</translation>
    </message>
    <message>
        <source>Whoever takes it goes to “%1”, to the step “%2”.</source>
        <extracomment>%1 is the title of a course, and %2 that of a step.</extracomment>
        <translation>Den som använder det kommer till ”%1”, till steget ”%2”.</translation>
    </message>
    <message>
        <source>This program has a mistake, and does not run.</source>
        <translation>Det här programmet har ett fel och går inte att köra.</translation>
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
        <translation>Radiomeddelande %1 skickades: %2</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Tangent: %1</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>This and the next two are buttons that move the micro:bit. Keep them short.</extracomment>
        <translation>Skaka</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Vänd</translation>
    </message>
    <message>
        <source>Let it fall</source>
        <translation>Släpp</translation>
    </message>
    <message>
        <source>Touch %1</source>
        <extracomment>%1 is a pin, such as P0.</extracomment>
        <translation>Rör %1</translation>
    </message>
    <message>
        <source>Touch the logo</source>
        <translation>Rör logotypen</translation>
    </message>
    <message>
        <source>Radio message</source>
        <translation>Radiomeddelande</translation>
    </message>
    <message>
        <source>Write what another micro:bit sends: a number, a text, or a name and a number, such as x:7.</source>
        <translation>Skriv vad en annan micro:bit skickar: ett tal, en text eller ett namn och ett tal, till exempel x:7.</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Skicka</translation>
    </message>
</context>
<context>
    <name>snake::ShownChange</name>
    <message>
        <source>The lesson&apos;s version</source>
        <translation>Lektionens version</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>snake::ShownForm</name>
    <message>
        <source>This puzzle can be laid only as text.</source>
        <translation>Det här pusslet går bara att lägga som text.</translation>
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
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Egna regler</translation>
    </message>
</context>
<context>
    <name>snake::SnippetBox</name>
    <message>
        <source>Toolbox</source>
        <translation>Verktygslåda</translation>
    </message>
</context>
<context>
    <name>snake::SnippetFlyout</name>
    <message>
        <source>Search the toolbox</source>
        <translation>Sök i verktygslådan</translation>
    </message>
    <message>
        <source>Pieces of code</source>
        <translation>Kodbitar</translation>
    </message>
    <message>
        <source>Enter puts the piece in at the cursor.</source>
        <translation>Enter lägger in kodbiten vid markören.</translation>
    </message>
    <message>
        <source>Nothing was found. Try another word.</source>
        <translation>Inga träffar. Prova ett annat ord.</translation>
    </message>
    <message>
        <source>Click a piece, or drag it into your code.</source>
        <translation>Klicka på en kodbit, eller dra in den i din kod.</translation>
    </message>
</context>
<context>
    <name>snake::SoundBar</name>
    <message>
        <source>Sound off</source>
        <translation>Ljud av</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volym</translation>
    </message>
</context>
<context>
    <name>snake::StageDonePage</name>
    <message>
        <source>Try an extra task</source>
        <translation>Prova en extrauppgift</translation>
    </message>
    <message>
        <source>“%1” is done. Well done!</source>
        <extracomment>%1 is the name of a stage, such as &quot;Move&quot;.</extracomment>
        <translation>Du är klar med ”%1”. Bra jobbat!</translation>
    </message>
    <message>
        <source>Finish these stages too, and you get a diploma: %1</source>
        <translation>Gör klart de här delarna också, så får du ett diplom: %1</translation>
    </message>
    <message>
        <source>Stages done: %1 of %2</source>
        <translation>Klara delar: %1 av %2</translation>
    </message>
    <message>
        <source>Next stage: %1</source>
        <translation>Nästa del: %1</translation>
    </message>
</context>
<context>
    <name>snake::StepButtons</name>
    <message>
        <source>More to do</source>
        <translation>Fler uppgifter</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <extracomment>%1 is the step&apos;s number, %2 its title.</extracomment>
        <translation>Steg %1: %2</translation>
    </message>
    <message>
        <source>Find the bug: %1</source>
        <translation>Hitta buggen: %1</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Utmaning: %1</translation>
    </message>
    <message>
        <source>Extra task: %1</source>
        <translation>Extrauppgift: %1</translation>
    </message>
</context>
<context>
    <name>snake::StepForm</name>
    <message>
        <source>The whole program after this step, with what is new marked. Later steps keep their own programs.</source>
        <translation>Hela programmet efter det här steget, med det nya markerat. Senare steg behåller sina egna program.</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Formulering</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Trying the program…</source>
        <translation>Provar programmet …</translation>
    </message>
    <message>
        <source>This step is your own: no pass from the original course counts for it.</source>
        <translation>Det här steget är ditt eget: det eleverna har klarat i originalkursen räknas inte här.</translation>
    </message>
    <message>
        <source>Pupils who have passed this step in the original course keep their pass.</source>
        <translation>Elever som har klarat steget i originalkursen får det godkänt.</translation>
    </message>
    <message>
        <source>The program does not run. %1</source>
        <translation>Programmet går inte att köra. %1</translation>
    </message>
    <message>
        <source>The program fails “%1”. %2 Change the program, or take that tick away.</source>
        <extracomment>%1 is a check, such as &quot;The food blinks&quot;, and %2 says what went wrong.</extracomment>
        <translation>Programmet klarar inte ”%1”. %2 Ändra programmet eller ta bort den bocken.</translation>
    </message>
    <message>
        <source>The program passes, but is the same as in the step before. Change it, so that pupils have something to do.</source>
        <translation>Programmet klarar sig, men är samma som i steget före. Ändra det, så att eleverna har något att göra.</translation>
    </message>
    <message>
        <source>The program passes, but so does the one from the step before. Tick a check that only this one passes.</source>
        <translation>Programmet klarar sig, men det gör även det från steget före. Bocka för en kontroll som bara det här klarar.</translation>
    </message>
    <message>
        <source>The program passes, but it passes the next step too, so pupils have nothing to do there.</source>
        <translation>Programmet klarar sig, men det klarar även nästa steg, så eleverna har inget att göra där.</translation>
    </message>
    <message>
        <source>The program passes its checks.</source>
        <translation>Programmet klarar kontrollerna.</translation>
    </message>
</context>
<context>
    <name>snake::StepList</name>
    <message>
        <source>The course&apos;s steps</source>
        <translation>Kursens steg</translation>
    </message>
    <message>
        <source>Extra: %1</source>
        <translation>Extra: %1</translation>
    </message>
</context>
<context>
    <name>snake::StepsPanel</name>
    <message>
        <source>Add a step</source>
        <translation>Lägg till ett steg</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Flytta steget uppåt</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Flytta steget nedåt</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Ta bort steget</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Ångra den senaste ändringen</translation>
    </message>
    <message>
        <source>Remove “%1” from the course? The later steps keep their programs and texts, and pupils&apos; work is kept.</source>
        <translation>Ta bort ”%1” från kursen? De senare stegen behåller sina program och texter, och elevernas arbete finns kvar.</translation>
    </message>
    <message>
        <source>Keep the step</source>
        <translation>Behåll steget</translation>
    </message>
</context>
<context>
    <name>snake::TakeHomeDialog</name>
    <message>
        <source>Your game is on its way. It starts when the yellow light stops blinking.</source>
        <translation>Ditt spel är på väg. Det startar när den gula lampan slutar blinka.</translation>
    </message>
    <message>
        <source>Copied. Start a new project at %1, choose JavaScript, and paste over the code that is there.</source>
        <extracomment>%1 is a web address. JavaScript is the name of a button there.</extracomment>
        <translation>Kopierat. Starta ett nytt projekt på %1, välj JavaScript och klistra in över koden som står där.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Getting your program ready…</source>
        <translation>Förbereder ditt program…</translation>
    </message>
    <message>
        <source>Your program is ready to go.</source>
        <translation>Ditt program är klart att ta med.</translation>
    </message>
    <message>
        <source>Fix this first, and then try again.</source>
        <translation>Rätta det här först och försök sedan igen.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Sparat som %1.</translation>
    </message>
    <message>
        <source>Saved in the folder %1.</source>
        <translation>Sparat i mappen %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Sparar…</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Ingenting sparades.</translation>
    </message>
    <message>
        <source>This is already there. If you replace it, what was saved before is lost.</source>
        <translation>Det här finns redan. Om du ersätter det försvinner det som sparades förut.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersätt</translation>
    </message>
    <message>
        <source>Keep what is there</source>
        <translation>Behåll det gamla</translation>
    </message>
    <message>
        <source>No micro:bit is plugged in.</source>
        <translation>Ingen micro:bit är ansluten.</translation>
    </message>
    <message>
        <source>Your game opens in the browser.</source>
        <translation>Ditt spel öppnas i webbläsaren.</translation>
    </message>
    <message>
        <source>You can take your program home, but this went wrong when it ran here:</source>
        <translation>Du kan ta med programmet hem, men det här gick fel när det kördes här:</translation>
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
        <translation>Mappen %1 svarar inte. Snake School fortsätter att försöka.</translation>
    </message>
    <message>
        <source>This is too long to send. It may have %1 characters.</source>
        <translation>Det här är för långt för att skickas. Det får ha högst %1 tecken.</translation>
    </message>
</context>
<context>
    <name>snake::TeacherScreen</name>
    <message>
        <source>Prepare</source>
        <extracomment>A tab: the teacher gets ready for the lessons. One short word.</extracomment>
        <translation>Förbered</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentera</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Kurser</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>A tab: the pupils at a glance. One short word.</extracomment>
        <translation>Klass</translation>
    </message>
    <message>
        <source>Assess</source>
        <extracomment>A tab: the pupils&apos; results. One short word.</extracomment>
        <translation>Bedöm</translation>
    </message>
    <message>
        <source>Lock the teacher’s pages</source>
        <translation>Lås lärarens sidor</translation>
    </message>
    <message>
        <source>Contest</source>
        <extracomment>A tab: a round of Snake for the whole class, and the autopilot cup. One short word.</extracomment>
        <translation>Tävling</translation>
    </message>
</context>
<context>
    <name>snake::TextEditor</name>
    <message>
        <source>The file&apos;s text</source>
        <translation>Filens text</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Förhandsvisning</translation>
    </message>
</context>
<context>
    <name>snake::TiltPad</name>
    <message>
        <source>Tilt</source>
        <translation>Lutning</translation>
    </message>
    <message>
        <source>Drag the ball to tilt the micro:bit.</source>
        <translation>Dra kulan för att luta din micro:bit.</translation>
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
        <translation>Dra för att gå tillbaka i tiden.</translation>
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
        <translation>Hem</translation>
    </message>
</context>
<context>
    <name>snake::VariablesView</name>
    <message>
        <source>No variables yet.</source>
        <translation>Inga variabler än.</translation>
    </message>
    <message>
        <source>Only in here:</source>
        <extracomment>Stands before the local variables of the running function or loop.</extracomment>
        <translation>Bara här inne:</translation>
    </message>
    <message>
        <source>The program is too long for its variables to be shown.</source>
        <translation>Programmet är för långt för att variablerna ska kunna visas.</translation>
    </message>
</context>
<context>
    <name>snake::WordsForm</name>
    <message>
        <source>Preview</source>
        <translation>Förhandsvisning</translation>
    </message>
</context>
<context>
    <name>snake::WorkStore</name>
    <message>
        <source>Your work cannot be saved in %1 just now. Snake School keeps trying. Tell your teacher, or save your program as a file.</source>
        <translation>Det går inte att spara ditt arbete i %1 just nu. Snake School fortsätter att försöka. Säg till din lärare, eller spara programmet som en fil.</translation>
    </message>
    <message>
        <source>Some of your work is from a newer Snake School and cannot be opened here. It is safe in %1.</source>
        <translation>En del av ditt arbete kommer från en nyare version av Snake School och går inte att öppna här. Det finns kvar i %1.</translation>
    </message>
    <message>
        <source>Some of your saved work could not be read. The file %1 has been left as it is. Tell your teacher.</source>
        <translation>En del av ditt sparade arbete gick inte att läsa. Filen %1 har inte ändrats. Säg till din lärare.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken är full.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be used just now, so work that is only there may be missing. New work is saved on this computer.</source>
        <translation>Mappen %1 går inte att använda just nu, så arbete som bara finns där kan saknas. Nytt arbete sparas på den här datorn.</translation>
    </message>
</context>
</TS>
