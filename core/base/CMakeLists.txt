pkg_check_modules(Uchardet REQUIRED IMPORTED_TARGET uchardet)

snake_library(base PUBLIC Qt6::Core PRIVATE snake_translations PkgConfig::Uchardet)
