<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="cardlaw" tests="11" time="0.522" failures="4" errors="1">
 <testsuite name="cardlaw" tests="11" time="0.522" failures="4" errors="1" skipped="5" timestamp="2026-12-29T22:50:03">
  <properties>
   <property name="engine" value="house 1 (python:house:unfilled)" />
   <property name="kit.version" value="0.1.0" />
   <property name="suite.hash" value="5598e3297ae952058272c3b564ec8d8a007da55e00b6be4106393ff8b7c3c357" />
   <property name="ruling.unloading" value="full_stash" />
   <property name="ruling.fifth_card" value="illegal" />
   <property name="ruling.tie" value="all" />
   <property name="ruling.full_tie" value="nobody" />
   <property name="ruling.match" value="last_standing" />
