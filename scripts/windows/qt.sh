# Recipes for Qt. docs/packaging.md gives the reason for each departure from its defaults.

qt_module() {
    cmake_install -DQT_UNITY_BUILD=ON -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" \
        -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DQT_GENERATE_SBOM=OFF "$@"
}

# MinGW frees a thread's variables before it calls their destructors.
destroy_no_thread_locals() {
    sed -i -E 's/(Q_CONSTINIT )?((static )?thread_local) (std::unique_ptr<.*>) (\w+);/\2 auto \&\5 = *new \4;/' "$@"
}

recipe_mingw-w64() {
    install -D -t "$prefix/include/uiautomation" mingw-w64-headers/include/uiautomation*.h
}

recipe_qt6-base() {
    destroy_no_thread_locals src/corelib/{text/qregularexpression,animation/qabstractanimation}.cpp
    sed -i 's/SHARE_INFO_1 \*BufPtr/& = nullptr/' src/corelib/io/qfilesystemengine_win.cpp
    qt_module -DCMAKE_CXX_FLAGS="-I$prefix/include/uiautomation" -DINPUT_opengl=no \
        -DFEATURE_{tabletevent,stack_clash_protection,stack_protector,direct2d1_1}=OFF \
        -DFEATURE_{opengl,dynamicgl,vulkan,sql,dbus,network,xml,concurrent,pkg_config,icu,zstd}=OFF \
        -DFEATURE_{mimetype_database,textodfwriter,mdiarea,wizard,lcdnumber}=OFF \
        -DFEATURE_{undoview,columnview,datawidgetmapper,printpreviewwidget,androiddeployqt}=OFF \
        -DFEATURE_{systemtrayicon,style_windowsvista,style_windows11}=OFF
    # Debian's copyright file leaves this part out.
    cp src/3rdparty/D3D12MemoryAllocator/LICENSE.txt "$prefix/licences/qt6-base/D3D12MemoryAllocator.txt"
}

recipe_qt6-svg() {
    qt_module
}

recipe_qt6-multimedia() {
    destroy_no_thread_locals src/multimedia/windows/qcominitializer.cpp
    sed -i -E '/add_subdirectory\((resonance-audio|multimediawidgets|plugins|multimediatestlib)\)/d' \
        src/CMakeLists.txt
    sed -i -E -e '/qsamplecache_p|qsoundeffect|Qt::Network/d' \
        -e 's|^find_package\(Qt6 COMPONENTS ShaderTools\)|find_package(Qt6ShaderToolsTools REQUIRED PATHS ${QT_HOST_PATH}/lib/cmake NO_CMAKE_FIND_ROOT_PATH)|' \
        src/multimedia/CMakeLists.txt
    sed -i '/No QtMultimedia backends found/d' src/multimedia/platform/qplatformmediaintegration.cpp
    sed -i 's/\b128;/18;/' src/multimedia/windows/qwindowsaudiodevice.cpp
    qt_module -DFEATURE_{spatialaudio,ffmpeg,gstreamer}=OFF
}

recipe_qt6-speech() {
    sed -i -e '/EnumValues failed/{n;s/continue/break/}' \
        -e 's/m_voices.insert(vLocale, voice);/if (!vAttr.isEmpty()) &/' src/plugins/tts/sapi/qtexttospeech_sapi.cpp
    qt_module
}
