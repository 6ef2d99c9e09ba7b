# Changes quickjs.h so that a value is 8 bytes, as on a 32-bit system. Windows passes 16 bytes
# through memory. An address there has 47 bits, and the tags become the negative NaNs above them.
s/^#ifndef JS_PTR64$/#if 1/
s/^#define JS_LIMB_BITS 64/#define JS_LIMB_BITS 32/
/^typedef uint64_t JSValue;/,/^#else/ {
    s/(<<|>>) 32/\1 47/
    s/\(int\)\(\(v\) >>/(int)((int64_t)(v) >>/
    s/\(intptr_t\)\(v\)$/(intptr_t)((v) << 17 >> 17)/
    s/\(0x7ff80000 - JS_TAG_FIRST \+ 1\).*/(0x1ffe1 - JS_TAG_FIRST)/
    s/return tag == \(JS_NAN.*/return v == JS_NAN;/
}
