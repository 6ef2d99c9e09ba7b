pkg_check_modules(TreeSitter REQUIRED IMPORTED_TARGET tree-sitter)

set(grammar ${TYPESCRIPT_GRAMMAR_DIR}/typescript/src)
add_library(typescript_grammar STATIC ${grammar}/parser.c ${grammar}/scanner.c)
target_include_directories(typescript_grammar PRIVATE ${grammar})
target_compile_options(typescript_grammar PRIVATE -O1)
set_target_properties(typescript_grammar PROPERTIES UNITY_BUILD OFF)

snake_library(program PUBLIC snake_base PRIVATE PkgConfig::TreeSitter typescript_grammar)
