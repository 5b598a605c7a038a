# Everyday scripting: text statistics, reports, parsing and a graph search.
use strict;
use warnings;

my $inputs = shift;

sub lines {
    open my $file, '<', "$inputs/$_[0]" or die "$_[0]: $!";
    chomp(my @lines = <$file>);
    return @lines;
}

my (%count, %follows, $previous);
for my $line (lines 'text.txt') {
    for my $word (map lc, $line =~ /([A-Za-z]+(?:'[a-z]+)?)/g) {
        $count{$word}++;
        $follows{$previous}{$word}++ if defined $previous;
        $previous = $word;
    }
}
for my $word ((sort { $count{$b} <=> $count{$a} or $a cmp $b } keys %count)[0 .. 499]) {
    printf "%-16s %6d %5d\n", ucfirst $word, $count{$word}, scalar keys %{ $follows{$word} };
}

my %distance = (the => 0);
my @queue = 'the';
while (defined(my $word = shift @queue)) {
    for my $next (grep { !exists $distance{$_} } sort keys %{ $follows{$word} || {} }) {
        $distance{$next} = $distance{$word} + 1;
        push @queue, $next;
    }
}

package Account {
    sub new { my ($class, %fields) = @_; return bless { sales => [], %fields }, $class }
    sub add { push @{ $_[0]{sales} }, $_[1]; return $_[0] }

    sub mean {
        my ($self, $sum) = (shift, 0);
        $sum += $_ for @{ $self->{sales} };
        return $sum / @{ $self->{sales} };
    }
}

my %accounts;
for (lines 'records.csv') {
    my (undef, $name, $price, undef, $note) = split /,/, $_, 5;
    $note =~ s/""/"/g if $note =~ s/^"(.*)"$/$1/;
    ($accounts{$name} ||= Account->new(name => $name, note => $note))->add($price);
}
print join("\t", $_->{name}, sprintf('%.2f', $_->mean), substr $_->{note}, 0, 20), "\n"
    for @accounts{ sort keys %accounts };

sub json_value {
    /\G[\s,:]*/gc;
    return $1 if /\G"((?:[^"\\]+|\\.)*)"/gc;
    return $1 + 0 if /\G(-?\d[\d.e+-]*)/gc;
    return $1 eq 'true' if /\G(true|false|null)/gc;
    /\G([[{])/gc or die 'bad JSON at ' . pos;
    my ($open, @items) = $1;
    push @items, scalar json_value() until /\G\s*[]}]/gc;
    return $open eq '[' ? \@items : {@items};
}
for (join "\n", lines 'records.json') {
    print "$_->{id}: @{ $_->{tags} }\n" for grep { $_->{active} } @{ json_value() };
}

my %anagrams;
push @{ $anagrams{ join '', sort split // } }, $_ for lines 'words.txt';
print "@$_\n" for grep { @$_ > 3 } @anagrams{ sort keys %anagrams };

my $code = join "\n", lines 'code.c';
$code =~ s{/\*.*?\*/}{ }gs;
$code =~ s/\b([A-Z][a-z]+)_?([A-Z]\w*)\s*(?=\()/\L$1_$2/g;
$code =~ s/^(\t+)/'  ' x length $1/gme;
print $code;

(my $genome = join '', grep !/^>/, lines 'genome.fa') =~ tr/ACGT/TGCA/;
my %codons;
$codons{$_}++ for unpack '(A3)*', reverse $genome;
print map "$_ $codons{$_}\n", sort keys %codons;
