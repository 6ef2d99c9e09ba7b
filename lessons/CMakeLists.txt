file(GLOB_RECURSE files CONFIGURE_DEPENDS *.json *.md *.svg *.ts *.js *.ino)
snake_resources(lessons ${CMAKE_CURRENT_SOURCE_DIR} ${files})
