# `cmake --install`, and CPack's two packages: a .deb, and a portable folder as a .tar.gz.
include(GNUInstallDirs)

set(packaging ${CMAKE_CURRENT_LIST_DIR}/packaging)
set(application_id org.snake_school.SnakeSchool)

# The program finds its children and their files beside itself.
function(snake_install_program folder manual)
    install(TARGETS snake-school snake-school-sandbox snake-school-sketch snake-school-makecode
        DESTINATION ${folder} ${ARGN})
    install(DIRECTORY ${PROJECT_BINARY_DIR}/makecode ${PROJECT_BINARY_DIR}/sketches
        DESTINATION ${folder} ${ARGN})
    snake_install_manual(${manual} ${ARGN})
endfunction()

set(private ${CMAKE_INSTALL_LIBEXECDIR}/snake-school)
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/snake-school)
snake_install_program(${private} ${manual} COMPONENT system)
install(FILES LICENSE DESTINATION ${manual} RENAME copyright COMPONENT system)
file(RELATIVE_PATH target /${CMAKE_INSTALL_BINDIR} /${private}/snake-school)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/link)
file(CREATE_LINK ${target} ${PROJECT_BINARY_DIR}/link/snake-school SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/link/snake-school TYPE BIN COMPONENT system)
install(FILES ${packaging}/${application_id}.desktop
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT system)
install(FILES ${packaging}/${application_id}.metainfo.xml
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo COMPONENT system)
install(FILES app/pictures/app.svg RENAME ${application_id}.svg
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps COMPONENT system)

set(portable COMPONENT portable EXCLUDE_FROM_ALL)
snake_install_program(program manual ${portable})
install(PROGRAMS ${packaging}/snake-school DESTINATION . ${portable})
install(FILES ${packaging}/qt.conf ${packaging}/fonts.conf DESTINATION program ${portable})
install(DIRECTORY DESTINATION data ${portable})
install(CODE "
    set(QT_PLUGINS [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}]])
    set(QT_TRANSLATIONS [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}]])
    set(ESBUILD [[${ESBUILD}]])" ${portable})
install(SCRIPT ${packaging}/Bundle.cmake ${portable})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${packaging}/PerGenerator.cmake)
set(CPACK_PACKAGE_NAME snake-school)
set(CPACK_PACKAGE_CONTACT "Snake School maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "learn to program by building Snake in seven stages")
set(CPACK_PACKAGE_DESCRIPTION "Pupils aged 10 to 16 build Snake with the lesson, the code and the running
game side by side. It has five courses, six languages and tools for teachers,
and works offline with no accounts.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or started at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "esbuild, fonts-dejavu-core, fonts-lato, fonts-noto-color-emoji, fonts-opendyslexic, fonts-quicksand, libqt6svg6, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++ (>= 4:12), qt6-speech-speechd-plugin, qt6-wayland")
include(CPack)
