set(folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/makecode)
file(COPY
    ${PXT_CORE_DIR}/pxtcompiler/ext-typescript/lib/typescript.js
    ${PXT_CORE_DIR}/built/pxtlib.js
    ${PXT_CORE_DIR}/built/pxtcompiler.js
    ${PXT_MICROBIT_DIR}/built/target.js
    ${PXT_MICROBIT_DIR}/built/hexcache
    ${LZMA_DIR}/src/lzma_worker.js
    DESTINATION ${folder})

file(GLOB scripts CONFIGURE_DEPENDS *.ts)
add_custom_command(OUTPUT ${folder}/service.js
    COMMAND ${ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/service.ts --bundle --global-name=service
        --log-level=warning --outfile=${folder}/service.js
    DEPENDS ${scripts} VERBATIM)

add_executable(snake-school-makecode main.cpp ${folder}/service.js)
target_link_libraries(snake-school-makecode PRIVATE snake_engine)
snake_warnings(snake-school-makecode)
