# Code for one system is in a folder named after it.
if(WIN32)
    set(own_system windows)
    set(other_system posix)
else()
    set(own_system posix)
    set(other_system windows)
endif()

function(snake_warnings target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow=local -Wno-missing-field-initializers
        $<$<BOOL:${SNAKE_WERROR}>:-Werror>)
endfunction()

# The library snake_<name>, from the sources in the current folder. A header can be included only
# where its folder is linked, which is how the build keeps the folders depending one way.
function(snake_library name)
    cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/${other_system}/[^/]*$")
    add_library(snake_${name} STATIC ${sources})
    target_include_directories(snake_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(snake_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    snake_warnings(snake_${name})
endfunction()

# The object library snake_<name>, which gives whoever links it the files under `:/<name>/`.
function(snake_resources name base)
    add_library(snake_${name} OBJECT)
    target_link_libraries(snake_${name} PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:snake_${name}>)
    qt_add_resources(snake_${name} ${name} PREFIX /${name} BASE ${base} FILES ${ARGN})
endfunction()
