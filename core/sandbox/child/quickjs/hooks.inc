// Becomes the end of quickjs.c, whose private types it reads. See hooks.h.

#include "hooks.h"

/// QuickJS counts columns in code points.
static size_t snake_offset(JSContext *ctx, JSFunctionBytecode *code, uint32_t pc)
{
    int column, wanted_column;
    int line = find_line_num(ctx, code, -1, &column);
    const int wanted_line = find_line_num(ctx, code, pc, &wanted_column);
    size_t offset = 0;
    for (; offset < code->debug.source_len; ++offset) {
        const uint8_t byte = code->debug.source[offset];
        if ((byte & 0xc0) == 0x80)
            continue;
        if (line == wanted_line && column == wanted_column)
            break;
        line += byte == '\n';
        column = byte == '\n' ? 1 : column + 1;
    }
    return offset;
}

static const char *snake_message(JSContext *ctx, const char *message)
{
    struct SnakeSite site = {0};
    for (JSStackFrame *frame = ctx->rt->current_stack_frame; frame; frame = frame->prev_frame) {
        JSFunctionBytecode *code = JS_GetFunctionBytecode(frame->cur_func);
        if (!code) {
            site.isInBuiltIn = 1;
            continue;
        }
        if (code->has_debug && code->debug.source) {
            site.source = code->debug.source;
            site.length = code->debug.source_len;
            site.offset = snake_offset(ctx, code, frame->cur_pc - code->byte_code_buf - 1);
        }
        break;
    }
    return snakeErrorMessage(message, &site);
}

/// Throws "not a KIND: VALUE".
static JSValue snake_throw_not_a(JSContext *ctx, const char *kind, JSValueConst value)
{
    if (JS_IsObject(value) || JS_IsSymbol(value)) {
        char name[ATOM_GET_STR_BUF_SIZE];
        if (JS_IsFunction(ctx, value))
            return JS_ThrowTypeError(ctx, "not a %s: function", kind);
        const int class_id = JS_IsObject(value) ? JS_VALUE_GET_OBJ(value)->class_id : JS_CLASS_SYMBOL;
        return JS_ThrowTypeError(
            ctx, "not a %s: an instance of %s", kind,
            JS_AtomGetStr(ctx, name, sizeof name, ctx->rt->class_array[class_id].class_name));
    }
    const char *quote = JS_IsString(value) ? "\"" : "";
    const char *text = JS_ToCString(ctx, value);
    JS_ThrowTypeError(ctx, "not a %s: %s%.100s%s", kind, quote, text ? text : "", quote);
    JS_FreeCString(ctx, text);
    return JS_EXCEPTION;
}
