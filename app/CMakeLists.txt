snake_library(app PUBLIC snake_check snake_classroom snake_export snake_progress snake_shelf Qt6::Widgets Qt6::PrintSupport PRIVATE Qt6::Svg Qt6::Multimedia Qt6::TextToSpeech)
set_target_properties(snake_app PROPERTIES AUTOMOC ON)
target_precompile_headers(snake_app PRIVATE <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton>)
target_compile_definitions(snake_app PRIVATE SNAKE_VERSION="${PROJECT_VERSION}")

file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} pictures/*.svg)
qt_add_resources(snake_app app PREFIX / FILES ${pictures} common/theme.qss)

add_executable(snake-school main.cpp)
target_link_libraries(snake-school PRIVATE snake_app)
add_dependencies(snake-school sketches snake-school-sandbox)
add_dependencies(snake-school snake-school-makecode)
snake_warnings(snake-school)
