sudoku_layer(generate sudoku::core)
