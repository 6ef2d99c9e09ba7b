snake_sandbox(toy-sandbox ../toy)
add_dependencies(app-tests toy-sandbox)
