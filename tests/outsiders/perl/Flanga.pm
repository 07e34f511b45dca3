package Flanga;
# $g = new_game($n); to_move($g); moves($g); play($g, $move); view($g, $seat)
# Seats count from 0. Over when $g->{winner} is defined. play() dies on a bad move.
# Moves: "open 10S", "play 7H L", "play KD M 9C" (zones L, M, R).
use v5.36;
use List::Util qw(shuffle sum0 max any);

my @ZONES = qw(L M R);
my %NEXT  = (L => ['M'], M => ['L', 'R'], R => ['M']);
my %SUIT  = (S => 4, D => 3, H => 2, C => 1);
my %PIC   = (K => 3, Q => 2, J => 1);

sub rank($c)  { substr $c, 0, -1 }
sub suit($c)  { substr $c, -1 }
sub value($c) { my $r = rank($c); $PIC{$r} ? 0 : $r eq 'A' ? 1 : $r }
sub power($c) { value($c) * 100 + $SUIT{suit($c)} * 10 + ($PIC{rank($c)} // 0) }

sub new_game($n) {
    die "Flanga takes 2 to 7 players\n" unless $n =~ /\A[2-7]\z/;
    my $g = { n => $n, alive => [0 .. $n - 1], battle => 0, news => [] };
    my @deck = shuffle map { my $s = $_; map { "$_$s" } 'A', 2 .. 10, qw(J Q K) } qw(S D H C);
    push $g->{reserve}[$_ % $n]->@*, $deck[$_] for 0 .. $#deck;
    start_battle($g);
    return $g;
}

sub start_battle($g) {
    my @in;
    for my $p ($g->{alive}->@*) {
        if ($g->{reserve}[$p]->@* >= 7) { push @in, $p }
        else { $g->{reserve}[$p] = []; push $g->{news}->@*, "Player $p is out" }
    }
    $g->{alive} = \@in;
    $g->{zone}  = { map { $_ => [] } @ZONES };
    if (@in == 1) {
        @$g{qw(phase winner turn)} = ('over', $in[0], undef);
        push $g->{news}->@*, "Player $in[0] wins";
        return;
    }
    $g->{hand}[$_] = [splice $g->{reserve}[$_]->@*, 0, 7] for @in;
    @$g{qw(phase turn opening)} = ('open', $in[0], []);
    $g->{battle}++;
}

sub to_move($g) { $g->{turn} }

sub moves($g) {
    return if $g->{phase} eq 'over';
    my $p = $g->{turn};
    return map { "open $_" } $g->{hand}[$p]->@* if $g->{phase} eq 'open';
    my @m;
    for my $c ($g->{hand}[$p]->@*) {
        for my $z (@ZONES) {
            my @t = rank($c) eq 'K' ? grep { $_->{up} && $_->{by} != $p } $g->{zone}{$z}->@* : ();
            push @m, @t ? map { "play $c $z $_->{card}" } @t : "play $c $z";
        }
    }
    return @m;
}

sub play($g, $move) {
    die "Illegal move\n" unless any { $_ eq $move } moves($g);
    my (undef, $c, $z, $target) = split ' ', $move;
    my $p = $g->{turn};
    $g->{news} = [];
    $g->{hand}[$p] = [grep { $_ ne $c } $g->{hand}[$p]->@*];
    $g->{turn} = (grep { $_ > $p } $g->{alive}->@*)[0] // $g->{alive}[0];
    my $e = { card => $c, by => $p, up => 1 };

    if ($g->{phase} eq 'open') {
        push $g->{opening}->@*, $e;
        return if $g->{opening}->@* < $g->{alive}->@*;
        my ($best) = sort { power($b->{card}) <=> power($a->{card}) } $g->{opening}->@*;
        $g->{zone}{M} = delete $g->{opening};
        @$g{qw(phase turn)} = ('play', $best->{by});
        return;
    }

    my $zone = $g->{zone}{$z};
    push @$zone, $e;
    if (rank($c) eq 'Q') { $_->{up} = 0 for @$zone }
    elsif (rank($c) eq 'K') {
        $e->{up} = 0;
        $_->{up} = 0 for grep { $_->{card} eq ($target // '') } @$zone;
    }
    settle($g) unless $g->{hand}[$g->{turn}]->@*;
    return;
}

sub live($g, $z, $p) { map { $_->{card} } grep { $_->{up} && $_->{by} == $p } $g->{zone}{$z}->@* }

sub total($g, $z, $p) {
    my @cards = live($g, $z, $p);
    my $jacks = grep { rank($_) eq 'J' } @cards;
    my ($sum, %seen, @plain) = (0);
    for my $c (sort { value($b) <=> value($a) } grep { value($_) } @cards) {
        if ($seen{suit($c)}++) { $sum += 2 * value($c) }
        else                   { unshift @plain, value($c) }
    }
    $sum += $_ * ($jacks-- > 0 ? 2 : 1) for @plain;

    return $sum if any { $_->{up} && $_->{by} != $p && rank($_->{card}) eq 'J' } $g->{zone}{$z}->@*;
    for my $from ($NEXT{$z}->@*) {
        next if any { $_->{by} != $p } $g->{zone}{$from}->@*;
        $sum += sum0 map { value($_) } live($g, $from, $p);
    }
    return $sum;
}

sub settle($g) {
    for my $z (@ZONES) {
        my @pile = $g->{zone}{$z}->@* or next;
        my %t    = map { $_->{by} => total($g, $z, $_->{by}) } @pile;
        my $top  = max values %t;
        my @best = grep { $t{$_} == $top } keys %t;
        push $g->{reserve}[@best == 1 ? $best[0] : $_->{by}]->@*, $_->{card} for @pile;
        push $g->{news}->@*, "$z: " . join(', ', map { "P$_=$t{$_}" } sort keys %t)
            . (@best == 1 ? " - player $best[0] takes it" : ' - tie');
    }
    @$_ = shuffle @$_ for $g->{reserve}->@*;
    start_battle($g);
}

sub view($g, $seat) {
    my @l = ($g->{news}->@*, "Battle $g->{battle}; reserves: "
        . join(' ', map { "P$_=" . $g->{reserve}[$_]->@* } $g->{alive}->@*));
    for my $z (@ZONES) {
        push @l, "$z: " . join ' ', map { "P$_->{by}:" . ($_->{up} ? $_->{card} : '##') } $g->{zone}{$z}->@*;
    }
    push @l, "Hand: @{ $g->{hand}[$seat] // [] }";
    push @l, "Player $g->{turn} to $g->{phase}" if defined $g->{turn};
    return join "\n", @l;
}

1;
