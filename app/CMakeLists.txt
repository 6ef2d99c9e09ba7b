snake_library(app PUBLIC snake_session snake_shelf Qt6::Widgets Qt6::PrintSupport PRIVATE Qt6::Svg Qt6::Multimedia)
if(TARGET Qt6::TextToSpeech)
    target_link_libraries(snake_app PRIVATE Qt6::TextToSpeech)
endif()
set_target_properties(snake_app PROPERTIES AUTOMOC ON)
target_precompile_headers(snake_app PRIVATE <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton>)
target_compile_definitions(snake_app PRIVATE SNAKE_VERSION="${PROJECT_VERSION}")

file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} pictures/*.svg)
qt_add_resources(snake_app app PREFIX / FILES ${pictures} common/theme.qss)

add_executable(snake-school main.cpp)
if(WIN32)
    snake_windows_programs()
else()
    target_link_libraries(snake-school PRIVATE snake_app)
endif()
add_dependencies(snake-school sketches snake-school-sandbox)
add_dependencies(snake-school snake-school-makecode)
snake_warnings(snake-school)

# Each folder includes only from those before it. One library builds and lints quicker than twenty.
set(order "common sound playfield editor blocks puzzle inspect print takehome reward garden freeplay lesson games classroom home \
    teacher/present teacher/prepare teacher/class teacher/assess teacher/contest teacher/courses teacher . cli")
set(order_script ${PROJECT_SOURCE_DIR}/cmake/FolderOrder.cmake)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_custom_command(OUTPUT folders-in-order
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -DORDER=${order} -P ${order_script}
    COMMAND ${CMAKE_COMMAND} -E touch folders-in-order
    DEPENDS ${sources} ${order_script} VERBATIM)
target_sources(snake-school PRIVATE folders-in-order)
