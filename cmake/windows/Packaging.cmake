# `cmake --install` lays out the folder that scripts/windows/package makes a .zip and an .msi of.
install(TARGETS snake-school snake-school-console snake-school-app snake-school-sandbox
    snake-school-sketch snake-school-makecode RUNTIME DESTINATION program ARCHIVE EXCLUDE_FROM_ALL)
install(TARGETS snake-school-launcher DESTINATION .)
foreach(folder compiler fonts makecode plugins sketches translations)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/${folder} DESTINATION program)
endforeach()
get_property(files GLOBAL PROPERTY SNAKE_FILES_BESIDE)
install(FILES ${files} DESTINATION program)
snake_install_manual(manual)

configure_file(${CMAKE_CURRENT_LIST_DIR}/installer.wxs installer.wxs @ONLY)
file(WRITE ${PROJECT_BINARY_DIR}/version.txt ${PROJECT_VERSION})
