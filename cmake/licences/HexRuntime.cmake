# pxt-microbit has no notices for its ready-built runtimes, so they come from packages that hold the
# same code. hex-runtime.txt says which text covers what.
if(NOT PXT_MICROBIT_DIR MATCHES "/pxt-microbit-9\\.1\\.1/")
    message(FATAL_ERROR "cmake/licences/hex-runtime.txt describes another version of pxt-microbit.")
endif()
licence_copy(hex-runtime ${CMAKE_CURRENT_LIST_DIR}/hex-runtime.txt)

licence_from_archive(hex-runtime/firmware-microbit-micropython firmware-microbit-micropython)
debian_source_tarball(modules firmware-microbit-micropython
    firmware-microbit-micropython_1.0.1.orig-yotta-modules.tar.xz
    2c757537b26fb4ab5085986483a3e45ffa48e6d693e568cb7a3ae455518637ab)
foreach(text microbit-dal/LICENSE ble/LICENSE nrf51-sdk/LICENSE nrf51-sdk/BSD-3clause-Nordic.txt
        ble-nrf51822/LICENSE ble-nrf51822/softdevice_nrf51822_licence_agreement.txt)
    cmake_path(GET text PARENT_PATH module)
    licence_copy(hex-runtime/${module} ${modules}/yotta_modules/${text})
endforeach()

licence_from_archive(hex-runtime/newlib libnewlib-dev)

snake_npm_package(NORDIC_DIR pc-ble-driver-js 2.8.2
    2dfe762b26d0a46210abc07da6d14e76a26e200e2f2ac66b8b200609ae4c3232)
licence_copy(hex-runtime/nordic ${NORDIC_DIR}/LICENSE)
