# Changes quickjs.c so that it calls hooks.inc and shortcuts.inc.
/^JSValue JS_NewError\(/i\
static const char *snake_message(JSContext *ctx, const char *message);\
static JSValue snake_throw_not_a(JSContext *ctx, const char *kind, JSValueConst value);

/^static JSValue JS_ThrowError2\(/,/^}/ {
    s/^    vsnprintf.*/& const char *worded = snake_message(ctx, buf);/
    s/JS_NewString\(ctx, buf\)/JS_NewString(ctx, worded)/
}
s/JS_ThrowTypeError\(caller_ctx, "not a function"\)/snake_throw_not_a(caller_ctx, "function", func_obj)/
/^static JSValue JS_CallConstructorInternal\(.*[^;]$/,/^}/ {
    s/JS_ThrowTypeError\(ctx, "not a (function|constructor)"\)/snake_throw_not_a(ctx, "constructor", func_obj)/
}
s/JS_ThrowInternalError(\((s->)?ctx, "(stack overflow|string too long)"\))/JS_ThrowRangeError\1/

# A script's top level keeps its text, as a function does.
s/^    fd->eval_type = eval_type;/& if (!fd->strip_source) fd->source = js_strndup(ctx, input, fd->source_len = input_len);/

# Mends `for (x of yield list)`, which a micro:bit's loop over a call becomes: the loop has no
# iterator to close until that expression has its value.
s/break_entry.has_iterator = (is_for_of = TRUE;)/\1/
/close the scope after having evaluated the expression/i\
    break_entry.has_iterator = is_for_of;

# The interpreter takes the ways of shortcuts.inc.
/^static JSValue JS_CallInternal\(.*/ {
    N;N
    /;$/! s/^/#include "shortcuts.inc"\n/
}
/^        CASE\(OP_(get_length|get_field2?|put_field|get_array_el2?|put_array_el)\):/,/BREAK;/ {
    s/JS_GetProperty\(/snake_get_property(/
    s/JS_SetPropertyInternal\(/snake_set_property(/
    s/JS_GetPropertyValue\(/snake_get_item(/
    s/JS_SetPropertyValue\(/snake_set_item(/
}
/^#define OP_CMP\(/,/BREAK/ s/\} else \{/} else if (JS_IsNumber(op1) \&\& JS_IsNumber(op2)) { sp[-2] = JS_NewBool(ctx, snake_number(op1) binary_op snake_number(op2)); sp--; &/

$a\
#include "hooks.inc"
