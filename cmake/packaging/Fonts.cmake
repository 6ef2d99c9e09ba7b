# Sets `fonts` to the font files that a package carries where it cannot depend on Debian's.
file(GLOB_RECURSE fonts /usr/share/fonts/*)
list(FILTER fonts INCLUDE REGEX
    "/(Lato-(Regular|Bold|Italic)|Quicksand-Bold|NotoColorEmoji|DejaVu(Sans|SansMono|Serif)(-Bold)?|OpenDyslexic-(Regular|Bold))\\.[ot]tf$")
