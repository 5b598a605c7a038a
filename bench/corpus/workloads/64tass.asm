; Draw a plasma from tables and unrolled code that the assembler computes.
        * = $0801
screen  = $0400
pointer = $fb

store   .macro value, address
        lda #<\value
        sta \address
        lda #>\value
        sta \address+1
        .endm

wave    .function phase, height
        .endf int(height + height * sin(rad(phase * 360.0 / 256)))

start   #store screen, pointer
frame   .for row := 0, row < 25, row += 1
        .block
        ldx rows+row
        .for column in range(40)
        lda sine+(column*5+row*3)%128,x
        .if column & 1
        adc sine+column,y
        .else
        eor #column ^ row
        .fi
        bcc +
        ror a
+       sta screen+row*40+column
        .next
        .bend
        .next
        iny
        jmp frame

sine    .for i in range(512)
        .byte wave(i, 63) + wave(i * 3, 31)
        .next
rows    .byte range(25) * 7
squares .word range(256) ** 2
        .enc "screen"
        .for name in ["red", "green", "blue"] x 20
        .null format("%-8s %02x", name, len(name))
        .next
