sudoku_layer(core)
