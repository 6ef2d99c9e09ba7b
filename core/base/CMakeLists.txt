snake_library(base PUBLIC Qt6::Core PRIVATE snake_translations)
