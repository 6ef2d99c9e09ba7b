file(GLOB_RECURSE files CONFIGURE_DEPENDS *.json *.md *.svg *.ts)
snake_resources(lessons ${CMAKE_CURRENT_SOURCE_DIR} ${files})
