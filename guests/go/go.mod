module callboard

go 1.24
