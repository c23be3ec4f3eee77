/** Shape Shifter's initiative, attack, critical and bleeding, as a DM would define them. */
export const SHAPE_SHIFTER_DEFINED = `game blank
stat str default=0
stat dex default=0
stat ac default=0
stat weapon kind=dice default=1d4
stat range default=1
define round order="each round" skill=dex tie-break=dex surprise=none
define attack skill="if(range > 1, dex, str)" against=10+target.ac
define band test=attack when="natural at least" value=20 outcome=critical confirmed
define band test=attack when="natural at most" value=1 outcome=failure
define harm damage="weapon+if(range > 1, 0, str)" least=1 critical=whole
define condition attended
define distances reach=range
define health dead-at=-10 down-turns=off bleeds=1 stopped-by=attended`;
