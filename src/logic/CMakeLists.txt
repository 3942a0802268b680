sudoku_layer(logic sudoku::core)
