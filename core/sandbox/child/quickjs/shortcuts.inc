// Goes before QuickJS's interpreter, which makes a call for each of these, even in the usual case.
// On Windows a call copies each value to memory, too.

static force_inline void JS_FreeValue(JSContext *ctx, JSValue value);

static force_inline JSValue snake_get_property(JSContext *ctx, JSValueConst object, JSAtom name)
{
    JSObject *owner = JS_IsObject(object) && !__JS_AtomIsTaggedInt(name) ? JS_VALUE_GET_OBJ(object) : NULL;
    for (; owner; owner = owner->shape->proto) {
        JSProperty *property;
        const JSShapeProperty *found = find_own_property(&property, owner, name);
        if (found && !(found->flags & JS_PROP_TMASK))
            return JS_DupValue(ctx, property->u.value);
        if (found || (owner->is_exotic && owner->class_id != JS_CLASS_ARRAY))
            break;
    }
    return JS_GetProperty(ctx, object, name);
}

static force_inline int snake_set_property(JSContext *ctx, JSValueConst object, JSAtom name, JSValue value,
                                           JSValueConst receiver, int flags)
{
    JSProperty *property;
    const JSShapeProperty *found =
        JS_IsObject(object) ? find_own_property(&property, JS_VALUE_GET_OBJ(object), name) : NULL;
    if (!found || (found->flags & (JS_PROP_TMASK | JS_PROP_WRITABLE | JS_PROP_LENGTH)) != JS_PROP_WRITABLE)
        return JS_SetPropertyInternal(ctx, object, name, value, receiver, flags);
    set_value(ctx, &property->u.value, value);
    return TRUE;
}

static force_inline BOOL snake_holds(JSValueConst list, int class_id, JSValueConst index)
{
    return JS_IsObject(list) && JS_VALUE_GET_TAG(index) == JS_TAG_INT && JS_VALUE_GET_OBJ(list)->class_id == class_id
           && (uint32_t)JS_VALUE_GET_INT(index) < JS_VALUE_GET_OBJ(list)->u.array.count;
}

static force_inline JSValue snake_get_item(JSContext *ctx, JSValueConst list, JSValue index)
{
    if (snake_holds(list, JS_CLASS_ARRAY, index))
        return JS_DupValue(ctx, JS_VALUE_GET_OBJ(list)->u.array.u.values[JS_VALUE_GET_INT(index)]);
    return JS_GetPropertyValue(ctx, list, index);
}

/// Each statement writes its mark to an Int32Array.
static force_inline int snake_set_item(JSContext *ctx, JSValueConst list, JSValue index, JSValue value, int flags)
{
    if (!snake_holds(list, JS_CLASS_INT32_ARRAY, index) || JS_VALUE_GET_TAG(value) != JS_TAG_INT)
        return JS_SetPropertyValue(ctx, list, index, value, flags);
    JS_VALUE_GET_OBJ(list)->u.array.u.int32_ptr[JS_VALUE_GET_INT(index)] = JS_VALUE_GET_INT(value);
    return TRUE;
}

static force_inline double snake_number(JSValueConst number)
{
    return JS_VALUE_GET_TAG(number) == JS_TAG_INT ? JS_VALUE_GET_INT(number) : JS_VALUE_GET_FLOAT64(number);
}
