set(catalogues)
foreach(language en nb pl sv de lv)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/snake-school_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/snake-school_${language}.qm)
    add_custom_command(OUTPUT ${catalogue}
        COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue} DEPENDS ${source} VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()

snake_resources(translations ${CMAKE_CURRENT_BINARY_DIR} ${catalogues})
