# Changes quickjs.c so that it calls hooks.inc.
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

$a\
#include "hooks.inc"
