#pragma once

// What scripts/windows/libraries.sh makes QuickJS call as it makes an error. This file is C too.

#include <stddef.h> // NOLINT(modernize-deprecated-headers)

#ifdef __cplusplus
extern "C" {
#endif

/// Where a program stands.
struct SnakeSite
{
    /// The text of its innermost function; null if none is kept.
    const char *source;
    size_t length;
    /// The name, dot or bracket that was reached last.
    size_t offset;
    /// Whether that function has called a built-in, which is what fails.
    int isInBuiltIn;
};

/// Gives the error's message, which must last until the next call.
const char *snakeErrorMessage(const char *message, const struct SnakeSite *site);

#ifdef __cplusplus
}
#endif
