# snake_install_manual(<destination> [further install() arguments])
# Installs LICENSE, README.md, docs and `licences`. The last is gathered at install time, so that a
# build downloads nothing for it. docs/third-party.md describes it.
function(snake_install_manual destination)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH source)
    install(FILES ${source}/LICENSE ${source}/README.md DESTINATION ${destination} ${ARGN})
    install(DIRECTORY ${source}/docs DESTINATION ${destination} ${ARGN})
    install(CODE "
        set(MANUAL [[${destination}]])
        set(SNAKE_VERSION [[${PROJECT_VERSION}]])
        set(SNAKE_DEPS_DIR [[${SNAKE_DEPS_DIR}]])
        set(FOR_WINDOWS [[${WIN32}]])
        set(WINDOWS_CACHE [[$ENV{SNAKE_WINDOWS_CACHE}]])
        include([[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/licences/Install.cmake]])" ${ARGN})
endfunction()
