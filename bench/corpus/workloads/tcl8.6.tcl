# Everyday scripting: text statistics, reports, markup and some arithmetic.

proc contents {name} {
    set file [open [file join [lindex $::argv 0] $name]]
    try {return [read -nonewline $file]} finally {close $file}
}

proc frequencies {text} {
    foreach line [split $text \n] {
        foreach word [regexp -all -inline {[a-z]+} [string tolower $line]] {incr count($word)}
    }
    foreach {word n} [lrange [lsort -stride 2 -index 1 -integer -decreasing [array get count]] 0 999] {
        puts [format "%-16s %6d" [string totitle $word] $n]
    }
}

oo::class create Ledger {
    variable sales
    method add {name price} {dict lappend sales $name $price}
    method report {} {
        foreach name [lsort -dictionary [dict keys $sales]] {
            set prices [dict get $sales $name]
            puts "$name [expr {round([tcl::mathop::+ {*}$prices] / [llength $prices])}]"
        }
    }
}

proc sales {table} {
    Ledger create ledger
    foreach line [split $table \n] {
        lassign [split $line ,] id name price
        if {[string is double -strict $price] && $id % 7} {ledger add $name $price}
    }
    ledger report
}

proc outline {document} {
    set open {}
    foreach piece [split $document <] {
        set end [string first > $piece]
        set tag [string range $piece 0 $end-1]
        switch -glob -- $tag {
            {} - !* - {\?*} - */ {}
            /* {set open [lreplace $open end end]}
            default {lappend open [scan $tag %s]}
        }
        set text [string trim [string range $piece $end+1 end]]
        if {$text ne ""} {puts "[join $open /]: [string map {&amp; & &lt; <} $text]"}
    }
}

proc distance {from to} {
    for {set j 0} {$j <= [string length $to]} {incr j} {lappend row $j}
    foreach a [split $from {}] {
        set next [list [expr {[lindex $row 0] + 1}]]
        set j 0
        foreach b [split $to {}] {
            lappend next [expr {min([lindex $row $j] + ($a ne $b),
                                    [lindex $row [incr j]] + 1, [lindex $next end] + 1)}]
        }
        set row $next
    }
    lindex $row end
}

frequencies [contents text.txt]
sales [contents records.csv]
outline [contents records.xml]
foreach word [lsearch -all -inline [split [contents words.txt] \n] re*] {
    if {[distance recieve $word] < 3} {puts $word}
}
puts [regsub -all -line {[ \t]+$|/\*.*\*/} [contents code.c] {}]
puts [binary encode base64 -maxlen 76 [encoding convertto utf-8 [contents page.html]]]
for {set day 0} {$day < 1000} {incr day} {
    puts [clock format [expr {$day * 86400}] -gmt 1 -format {%a %d %b %Y}]
}
