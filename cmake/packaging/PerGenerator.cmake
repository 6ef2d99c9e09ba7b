# CPack reads this once for each generator. Its projects are lists of folder, name, component, path.
list(REMOVE_AT CPACK_INSTALL_CMAKE_PROJECTS 2)
if(CPACK_GENERATOR STREQUAL DEB)
    list(INSERT CPACK_INSTALL_CMAKE_PROJECTS 2 system)
else()
    list(INSERT CPACK_INSTALL_CMAKE_PROJECTS 2 portable)
    set(CPACK_PACKAGE_FILE_NAME snake-school-${CPACK_PACKAGE_VERSION}-portable)
endif()
