# cmake -DINPUT=file -DOUTPUT=file.c -DNAME=symbol -P Embed.cmake
# Writes a text file as a C string, for the sandbox, which has no Qt resources.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE ${OUTPUT} "static const unsigned char bytes[] = {${bytes}0};\n"
    "const char *const ${NAME} = (const char *)bytes;\n")
