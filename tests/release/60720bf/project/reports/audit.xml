<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="cardlaw" tests="36" time="0.030" failures="2" errors="0">
 <testsuite name="cardlaw" tests="36" time="0.030" failures="2" errors="0" skipped="10" timestamp="2026-12-29T22:50:03">
  <properties>
   <property name="logs" value="house.jsonl, logs/wrong/noisy.log, logs/right/flanga-onlooker.jsonl" />
   <property name="kit.version" value="0.1.0" />
   <property name="ruling.unloading" value="full_stash" />
   <property name="ruling.fifth_card" value="illegal" />
   <property name="ruling.loot_mixing" value="whole_reserve" />
   <property name="ruling.bid_timing" value="each_battle" />
   <property name="ruling.play_order" value="by_seat" />
