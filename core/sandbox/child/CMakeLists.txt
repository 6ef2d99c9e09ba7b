pkg_check_modules(JavaScriptCore REQUIRED IMPORTED_TARGET javascriptcoregtk-4.1)
pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)

# What the child executables share. They go without sanitizers, whose runtimes need system calls
# that a child gives up.
file(GLOB system_sources CONFIGURE_DEPENDS linux/*.cpp)
add_library(snake_child STATIC parentline.cpp ${system_sources})
target_include_directories(snake_child PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(snake_child PRIVATE PkgConfig::Seccomp)
target_compile_options(snake_child PUBLIC -fno-sanitize=all)
target_link_options(snake_child INTERFACE -fno-sanitize=all)
snake_warnings(snake_child)

add_library(snake_engine STATIC engine.cpp)
target_link_libraries(snake_engine PUBLIC snake_child PRIVATE PkgConfig::JavaScriptCore)
snake_warnings(snake_engine)
