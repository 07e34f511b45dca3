package Batang;
# $g = new_game($n); to_move($g); moves($g); play($g, $move); view($g)
# Seats count from 0. Over when $g->{winner} is defined. play() dies on a bad move.
# Cards: G(ood), E(vil), N(eutral) plus value. The draw is automatic.
# Moves: "stash", "abacus" (the drawn card); "move G7", "done" (out of the stash).
use v5.36;
use List::Util qw(shuffle min max any first);

sub new_game($n) {
    die "Batang takes 2 to 5 players\n" unless $n =~ /\A[2-5]\z/;
    my $g = { n => $n, alive => [0 .. $n - 1], starter => int rand $n, round => 0, news => [] };
    start_round($g);
    return $g;
}

# Surviving seats after $p, wrapping round to $p last.
sub after($g, $p) { (grep { $_ > $p } $g->{alive}->@*), (grep { $_ <= $p } $g->{alive}->@*) }

sub start_round($g) {
    $g->{deck} = [shuffle map { my $s = $_; map { $s . (2 * $_ + 1) } 0 .. 6 } qw(G E N)];
    $g->{$_} = [map { [] } 1 .. $g->{n}] for qw(stash abacus);
    $g->{coin} = undef;
    $g->{round}++;
    begin_turn($g, $g->{starter});
}

sub begin_turn($g, $p) {
    $g->{turn} = $p;
    my $c = $g->{drawn} = shift $g->{deck}->@*;
    $g->{phase} = $c ? 'place' : 'fill';
    $g->{coin}  = $c if $c && $c !~ /^N/;
}

sub to_move($g) { $g->{turn} }

sub moves($g) {
    return if $g->{phase} eq 'over';
    my @stash = $g->{stash}[$g->{turn}]->@*;
    return ('abacus', @stash < 3 ? 'stash' : ()) if $g->{phase} eq 'place';
    return ((map { "move $_" } @stash), $g->{phase} eq 'unload' ? 'done' : ());
}

sub play($g, $move) {
    die "Illegal move\n" unless any { $_ eq $move } moves($g);
    my $p = $g->{turn};
    my ($stash, $row) = ($g->{stash}[$p], $g->{abacus}[$p]);
    $g->{news} = [];
    if ($move eq 'stash') { push @$stash, delete $g->{drawn} }
    elsif ($move eq 'abacus') {
        push @$row, delete $g->{drawn};
        if (@$stash == 3 && @$row < 4) { $g->{phase} = 'unload'; return }
    }
    elsif ($move =~ /^move (\w+)/) {
        my $c = $1;
        @$stash = grep { $_ ne $c } @$stash;
        push @$row, $c;
        return if @$stash && @$row < 4;
    }
    my $next = first { $g->{abacus}[$_]->@* < 4 && ($g->{deck}->@* || $g->{stash}[$_]->@*) } after($g, $p);
    defined $next ? begin_turn($g, $next) : settle($g);
    return;
}

sub score($row) {
    my $t = 0;
    for (@$row) {
        my ($s, $v) = /^(.)(\d+)/;
        $t = $s eq 'G' ? $t + $v : $s eq 'E' ? $t - $v : $t * $v;
    }
    return $t;
}

sub settle($g) {
    my @all = $g->{alive}->@*;
    my %t   = map { $_ => score($g->{abacus}[$_]) } @all;
    my $bad = $g->{coin} =~ /^G/ ? min(values %t) : max(values %t);
    my @in  = grep { $t{$_} != $bad } @all;
    push $g->{news}->@*, "Coin on $g->{coin}; " . join ', ', map { "P$_=$t{$_}" } @all;
    if (@in) {
        $g->{alive} = \@in;
        push $g->{news}->@*, map { "Player $_ is out" } grep { $t{$_} == $bad } @all;
    }
    else { push $g->{news}->@*, 'All tied, nobody is out' }
    if (@in == 1) {
        @$g{qw(phase winner turn)} = ('over', $in[0], undef);
        push $g->{news}->@*, "Player $in[0] wins";
        return;
    }
    ($g->{starter}) = after($g, $g->{starter});
    start_round($g);
}

sub view($g, $ = undef) {
    my @l = ($g->{news}->@*, "Round $g->{round}; deck " . $g->{deck}->@* . '; coin ' . ($g->{coin} // '-'));
    push @l, "P$_ abacus [@{$g->{abacus}[$_]}] = " . score($g->{abacus}[$_]) . ", stash [@{$g->{stash}[$_]}]"
        for $g->{alive}->@*;
    push @l, "Player $g->{turn} to $g->{phase} " . ($g->{drawn} // 'from the stash') if defined $g->{turn};
    return join "\n", @l;
}

1;
