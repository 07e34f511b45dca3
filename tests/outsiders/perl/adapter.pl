#!/usr/bin/perl
# cardlaw adapter for Flanga.pm and Batang.pm. It only translates; keys that begin
# with "_" in a game are the adapter's own notes, which the engine never reads.
use v5.36;
use FindBin;
use lib $FindBin::Bin;
use JSON::PP;
use Storable qw(dclone);
use List::Util qw(any);
use Flanga;
use Batang;

# Chance: the engine's shuffle follows %ORDER, if there is one.
our %ORDER;
sub stacked(@c) { %ORDER ? sort { $ORDER{$a} <=> $ORDER{$b} } @c : @c }
sub with_order($deck, $cards, $code) {
    return 0 unless "@{[sort @$deck]}" eq "@{[sort @$cards]}";
    local %ORDER = map { $cards->[$_] => $_ } 0 .. $#$cards;
    $code->();
    return 1;
}

# Hooks: the engine runs on as usual, and we note how things stood as it passed.
{
    no warnings qw(redefine prototype once);
    *Flanga::shuffle = *Batang::shuffle = \&stacked;
    my ($battle, $round, $turn) = (\&Flanga::start_battle, \&Batang::start_round, \&Batang::begin_turn);
    *Flanga::start_battle = sub ($g) { $g->{_undrawn} = dclone $g->{reserve}; $g->{_wait} = 'shuffle'; $battle->($g);
        $g->{_aside}[$_] //= $g->{_undrawn}[$_] for out($g) };
    *Batang::start_round = sub ($g) { $g->{_wait} = 'shuffle'; $round->($g) };
    *Batang::begin_turn  = sub ($g, $p) { $g->{_penny} = $g->{coin}; $g->{_turns}++; $turn->($g, $p) };
}

sub seats($g) { 0 .. $g->{n} - 1 }
sub others($n, $list) { grep { my $p = $_; !any { $_ == $p } @$list } 0 .. $n - 1 }
sub out($g)   { others($g->{n}, $g->{alive}) }
sub num($x)   { defined $x ? 0 + $x : undef }
sub phase($g) { $g->{phase} eq 'over' ? 'over' : $g->{_wait} // $g->{phase} }
sub accepted($play, $g, $move) {
    return 1 if eval { $play->($g, $move); 1 };
    return 0 if $@ eq "Illegal move\n";
    die $@;
}

# ---- Flanga
my %Z     = (left => 'L', center => 'M', right => 'R');
my %NAME  = reverse %Z;
my @FDECK = map { my $s = $_; map { "$_$s" } 'A', 2 .. 10, qw(J Q K) } qw(S D H C);

sub f_load($pos) {
    my $n = $pos->{hands}->@*;
    my $g = { n => $n, alive => [others($n, $pos->{out})], battle => 1, news => [], turn => $pos->{to_move},
        phase => $pos->{phase} eq 'bid' ? 'open' : $pos->{phase}, reserve => $pos->{reserves}, hand => $pos->{hands} };
    ($g->{_aside}[$_], $g->{reserve}[$_]) = ($g->{reserve}[$_], []) for out($g);
    $g->{opening} = [map { +{ card => $pos->{bids}[$_], by => $_, up => 1 } } grep { $pos->{bids}[$_] } seats($g)];
    for my $z (keys %Z) {
        $g->{zone}{$Z{$z}} = [];
        for my $side (qw(down up)) {
            for my $p (seats($g)) {
                push $g->{zone}{$Z{$z}}->@*, map { +{ card => $_, by => $p, up => $side eq 'up' } } $pos->{$side}{$z}[$p]->@*;
            }
        }
    }
    return $g;
}

sub f_report($g) {
    my $phase = phase($g);
    my $live  = $phase eq 'open' || $phase eq 'play';
    my $piles = $g->{_wait} ? $g->{_undrawn} : $g->{reserve};
    my %pos   = (phase => $phase eq 'open' ? 'bid' : $phase, to_move => $live ? num(Flanga::to_move($g)) : undef,
        out => [out($g)], reserves => [map { [($g->{_aside}[$_] // $piles->[$_])->@*] } seats($g)],
        hands => [map { [$live ? ($g->{hand}[$_] // [])->@* : ()] } seats($g)], bids => [(undef) x $g->{n}]);
    $pos{bids}[$_->{by}] = $_->{card} for ($g->{opening} // [])->@*;
    my %scores;
    for my $z (keys %Z) {
        $pos{$_}{$z} = [map { [] } seats($g)] for qw(up down);
        push $pos{$_->{up} ? 'up' : 'down'}{$z}[$_->{by}]->@*, $_->{card} for $g->{zone}{$Z{$z}}->@*;
        $scores{$z} = [map { num(Flanga::total($g, $Z{$z}, $_)) } seats($g)];
    }
    my @legal = map { s/^open/bid/r =~ s/ ([LMR])\b/ $NAME{$1}/r } $live ? Flanga::moves($g) : ();
    return { position => \%pos, legal => \@legal, scores => \%scores };
}

sub f_apply($g, $verb, @w) {
    if ($verb eq 'deal' || $verb eq 'shuffle') {
        return 0 unless phase($g) eq $verb;
        return with_order(\@FDECK, \@w, sub { %$g = Flanga::new_game($g->{n})->%* }) if $verb eq 'deal';
        # The engine shuffles and draws at the end of settle(); the zones are empty by now.
        return with_order(\@FDECK, \@w, sub {
            if ($g->{_wait}) { $g->{reserve}[$_] = $g->{_undrawn}[$_] for $g->{alive}->@* }
            Flanga::settle($g);
            delete $g->{_wait};
        });
    }
    return 0 if phase($g) eq 'deal' || phase($g) eq 'shuffle';
    return accepted(\&Flanga::play, $g, join ' ', $verb eq 'bid' ? 'open' : $verb, map { $Z{$_} // $_ } @w);
}

# ---- Batang
my @BDECK = map { my $s = $_; map { $s . (2 * $_ + 1) } 0 .. 6 } qw(G E N);

sub b_load($pos) {
    my $n = $pos->{stashes}->@*;
    my $g = { n => $n, alive => [others($n, $pos->{out})], starter => $pos->{starter}, round => 1, news => [],
        phase => $pos->{phase}, deck => $pos->{deck}, stash => $pos->{stashes}, abacus => $pos->{abacuses},
        coin => $pos->{penny}, _penny => $pos->{penny} };
    Batang::begin_turn($g, $pos->{to_move}) if defined $pos->{to_move};
    return $g;
}

sub same_turn($g, $turns) { $g->{phase} ne 'over' && $g->{_turns} == $turns }

# Every way through the engine's own moves to the end of the turn.
sub b_lines($g, @words) {
    map {
        my $h = dclone $g;
        Batang::play($h, $_);
        my @w = (@words, /^move (\w+)/ ? $1 : $_ eq 'done' ? () : ($_, $g->{drawn}));
        same_turn($h, $g->{_turns}) ? b_lines($h, @w) : "@w";
    } Batang::moves($g);
}

sub b_report($g) {
    my $phase = phase($g);
    my $live  = $phase eq 'place' || $phase eq 'fill';
    return {
        position => { phase => $phase eq 'place' ? 'play' : $phase, to_move => $live ? num(Batang::to_move($g)) : undef,
            starter => num($g->{starter}), out => [out($g)], penny => $phase eq 'over' ? $g->{coin} : $g->{_penny},
            deck => [$g->{drawn} // (), $g->{deck}->@*], stashes => dclone($g->{stash}), abacuses => dclone($g->{abacus}) },
        legal  => [$live ? b_lines($g, $phase eq 'fill' ? 'fill' : ()) : ()],
        scores => [map { num(Batang::score($_)) } $g->{abacus}->@*],
    };
}

sub b_apply($g, $verb, @w) {
    if ($verb eq 'shuffle') {
        return phase($g) eq 'shuffle' && with_order(\@BDECK, \@w, sub { Batang::start_round($g); delete $g->{_wait} });
    }
    return 0 if phase($g) eq 'shuffle';
    my @calls;
    if ($verb ne 'fill') {    # the engine's move does not name the drawn card
        return 0 unless @w && shift(@w) eq ($g->{drawn} // '');
        @calls = $verb;
    }
    push @calls, map { "move $_" } @w;
    my ($saved, $turns, $made) = (dclone($g), $g->{_turns}, 0);
    while (!$made || same_turn($g, $turns)) {
        my $before = dclone $g;
        if (!accepted(\&Batang::play, $g, shift(@calls) // 'done')) {
            %$g = %$saved if $made && encoded($g) eq encoded($before);    # undo accepted calls only
            return 0;
        }
        $made++;
    }
    %$g = %$saved if @calls;    # the engine ended the turn with words left over
    return !@calls;
}

# ---- Protocol
my $JSON = JSON::PP->new->utf8->canonical;
sub encoded($x) { $JSON->encode($x) }
my %GAME = (flanga => [\&f_load, \&f_report, \&f_apply], batang => [\&b_load, \&b_report, \&b_apply]);

sub answer($req) {
    return { name => 'e4-perl', games => { flanga => { players => [2 .. 7] }, batang => { players => [2 .. 5] } } }
        if $req->{op} eq 'hello';
    my ($load, $report, $apply) = $GAME{$req->{game}}->@*;
    my $g       = $load->($req->{position});
    my @reports = $report->($g);
    for my $action ($req->{actions}->@*) {
        my $ok = $apply->($g, split ' ', $action);
        push @reports, { $report->($g)->%*, rejected => $ok ? \0 : \1 };
    }
    return { reports => \@reports };
}

$| = 1;
while (my $line = <STDIN>) {
    next unless $line =~ /\S/;
    my $req;
    my $ans = eval { $req = $JSON->decode($line); answer($req) } // { error => "$@" };
    say encoded({ %$ans, id => ref $req eq 'HASH' ? $req->{id} : undef });
}
