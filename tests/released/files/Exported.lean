import Geoint.Library
open Geoint

set_option linter.unusedVariables false
set_option maxRecDepth 100000
set_option maxHeartbeats 0

theorem Solution1.chord (O A B M : Point)
    (hB : B ∈ circle O A)
    (hM : Midpoint M A B)
    (ab : dist A B = 6)
    (om : dist O M = 2) :
    dist O A = √13 := by
  have step1 : dist O B = dist O A := Geoint.Unfold.radii hB
  let number1 : Nat := 52000000000014267788271267
  have part1 := Linear.first [dist O A, 1, dist A M, √13, dist B O]
  have part2 := Linear.next part1
  have part3 := Linear.next part2
  have part4 := Linear.next part3
  have part5 := Linear.next part4
  have part6 := Linear.layout number1 5 (Linear.next part5) rfl
  have part7 := Linear.atom number1 5 part1
  have step2 : dist O A = dist O B := Linear.same part6 part7 (Linear.left step1 part7) ?_
  have part8 := Linear.atom number1 5 part2
  have part9 := Linear.numeral part8 0
  have part10 := Linear.start part6
  have part11 := Linear.weaken part10
  have step3 : 0 < dist O M :=
    Linear.lt part6 1 rfl (Linear.plus_lt Linear.slack part9 part8 2 rfl part11) part9 (Linear.left om (Linear.numeral part8 2)) ?_
  have step4 : O ≠ M := Geoint.Side.distinct.of_length step3
  have part12 := Linear.left ab (Linear.numeral part8 6)
  have step5 : 0 < dist A B :=
    Linear.lt part6 1 rfl (Linear.plus_lt Linear.slack part9 part8 6 rfl part11) part9 part12 ?_
  have step6 : A ≠ B := Geoint.Side.distinct.of_length step5
  have perp : line O M ⟂ line A B := Geoint.Theorem.isosceles_median hM step2 step4 step6
  have step7 : dist A B = 2 * dist A M := Geoint.Unfold.middle.whole hM
  have part13 := Linear.atom number1 5 part3
  have am : dist A M = 3 :=
    Linear.eq part6 2 rfl (Linear.minus_eq step7 part12 (Linear.mul (Linear.whole 2) part13) 1 part10) part13 (Linear.numeral part8 3) ?_
  have step8 : 0 ≤ dist B O := Geoint.Bound.dist_nonneg
  have part14 := Linear.numeral part8 13
  have step9 : (0 : ℝ) < 13 :=
    Linear.lt part6 1 rfl (Linear.plus_lt Linear.slack part9 part8 13 rfl part11) part9 part14 ?_
  have step10 : 0 < √13 := Geoint.Arith.sqrt_pos step9
  have part15 := Linear.atom number1 5 part4
  have step11 : 0 ≤ √13 :=
    Linear.le part6 1 rfl (Linear.plus_le (Linear.relax step10) part9 part15 1 part11) part9 part15 ?_
  have part16 := Linear.relax Linear.slack
  have step12 : (0 : ℝ) ≤ 13 :=
    Linear.le part6 1 rfl (Linear.plus_le part16 part9 part8 13 part11) part9 part14 ?_
  have step13 : √13 * √13 = 13 := Geoint.Arith.sqrt_square step12
  have part17 := Linear.div 1000000000000 rfl (Linear.numeral part8 3605551275463)
  have part18 := Linear.left step13 part14
  have step14 : 3605551275463 / 1000000000000 * (3605551275463 / 1000000000000) < √13 * √13 :=
    Linear.lt part6 1 rfl (Linear.plus_lt Linear.slack part9 part8 7133894135631 rfl part11) (Linear.mul (Linear.fraction 3605551275463 1000000000000 rfl) part17) (Linear.scale 1000000000000000000000000 rfl part18) ?_
  have step15 : 3605551275463 / 1000000000000 < √13 := Geoint.Arith.lt_of_squares step11 step14
  have part19 := Linear.div 125000000000 rfl (Linear.numeral part8 450693909433)
  have step16 : (0 : ℝ) ≤ 450693909433 / 125000000000 :=
    Linear.le part6 1 rfl (Linear.plus_le part16 part9 part8 450693909433 part11) (Linear.scale 125000000000 rfl part9) part19 ?_
  have step17 : √13 * √13 < 450693909433 / 125000000000 * (450693909433 / 125000000000) :=
    Linear.lt part6 1 rfl (Linear.plus_lt Linear.slack part9 part8 1206381489 rfl part11) (Linear.scale 15625000000000000000000 rfl part18) (Linear.mul (Linear.fraction 450693909433 125000000000 rfl) part19) ?_
  have step18 : √13 < 450693909433 / 125000000000 := Geoint.Arith.lt_of_squares step16 step17
  have part20 := Linear.atom number1 5 part5
  have part21 :=
    Linear.plus_lt step18 (Linear.scale 125000000000 rfl part15) part19 3605551275463 rfl (Linear.plus_le (Linear.relax step15) part17 (Linear.scale 1000000000000 rfl part15) 450693909433 (Linear.plus_le step8 part9 part20 125000000000 part11))
  have step19 : 0 < dist B O + √13 :=
    Linear.lt part6 125000000000 rfl part21 part9 (Linear.add part20 part15) ?_
  have step20 : dist B O + √13 ≠ 0 := Geoint.Arith.ne_of_pos step19
  have step21 : Collinear A M B := Geoint.Unfold.middle.collinear hM
  have step22 : Midpoint M B A := Geoint.Symmetry.middle hM
  have step23 : B ≠ A := Geoint.Symmetry.distinct step6
  have step24 : Between B M A := Geoint.Side.between.of_midpoint step22 step23
  have step25 : Between A M B := Geoint.Symmetry.between step24
  have step26 : A ≠ M := Geoint.Side.distinct.between step25
  have step27 : line A M ∥ line A B := Geoint.Routine.collinear.same_line step21 step26 step6
  have step28 : line A B ∥ line A M := Geoint.Symmetry.parallel.sides step27
  have step29 : line O M ⟂ line A M := Geoint.Routine.perpendicular_parallel perp step28
  have step30 : line M O ⟂ line A M := Geoint.Symmetry.perpendicular.first step29
  have step31 : line M O ⟂ line M A := Geoint.Symmetry.perpendicular.second step30
  have step32 : dist O A ^ 2 = dist M O ^ 2 + dist M A ^ 2 := Geoint.Theorem.pythagoras step31
  have step33 : dist O A = dist A O := Geoint.Symmetry.distance
  have step34 : dist O B = dist B O := Geoint.Symmetry.distance
  have step35 : dist A M = dist M A := Geoint.Symmetry.distance
  have step36 : dist O M = dist M O := Geoint.Symmetry.distance
  let number2 : Nat :=
    642707088957067315596996575689417012981627467295765905408150477175081383071272567052334794402264354419697891961089143983403406451871378179860558773906189946012144254682827117821394925563944960
  let atoms1 : List ℝ :=
    [dist M A, dist A B, dist M O, dist O M, dist A M, dist A O, dist B O, dist O B, dist O A, √13]
  have part22 := Polynomial.layout 367 29 4 10 22 number2 atoms1 rfl
  let number3 : Nat :=
    498853685468297517667409632199206930413561400598568502775441167783126486057555089511410819256552303021574842516704678699807716582130042933312678902161175438697260897826645641017515058172391339238792596743956673201208394954107082511622355941901706747536530609449869998521
  have part23 := Linear.first atoms1
  have part24 := Linear.next part23
  have part25 := Linear.next part24
  have part26 := Linear.next part25
  have part27 := Linear.next part26
  have part28 := Linear.next part27
  have part29 := Linear.next part28
  have part30 := Linear.next part29
  have part31 := Linear.next part30
  have part32 := Linear.next part31
  have part33 := Linear.layout 4 10 (Linear.next part32) rfl
  have part34 := Polynomial.atom 367 29 4 10 part32
  have part35 := Polynomial.atom 367 29 4 10 part25
  have part36 := Polynomial.numeral 367 29 4 10 atoms1 2
  have part37 := Polynomial.add part35 part36
  have part38 :=
    Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part37 (Polynomial.atom 367 29 4 10 part26))
  have part39 := Polynomial.atom 367 29 4 10 part23
  have part40 := Polynomial.add part39 (Polynomial.numeral 367 29 4 10 atoms1 3)
  have part41 := Polynomial.atom 367 29 4 10 part27
  have part42 := Polynomial.atom 367 29 4 10 part28
  have part43 := Polynomial.atom 367 29 4 10 part29
  have part44 := Polynomial.add part42 part43
  have part45 :=
    Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part44 (Polynomial.atom 367 29 4 10 part30))
  have part46 := Polynomial.atom 367 29 4 10 part31
  have part47 := Polynomial.sub part43 part46
  have part48 :=
    Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part40 (Polynomial.atom 367 29 4 10 part24))
  have part49 :=
    Linear.plus_eq (Polynomial.times (dist M A + 3) ab) part48 (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part40 (Polynomial.numeral 367 29 4 10 atoms1 6))) 1 (Linear.start part22)
  have part50 :=
    Linear.minus_eq (Polynomial.times (dist M A + 3) step7) part48 (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part40 (Polynomial.mul part36 part41))) 1 (Linear.plus_eq (Polynomial.times (dist M O + 2) om) part38 (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part37 part36)) 2 part49)
  have part51 :=
    Linear.plus_eq step32 (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.pow 2 part46)) (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.add (Polynomial.pow 2 part35) (Polynomial.pow 2 part39))) 2 (Linear.plus_eq (Polynomial.times (dist A O + dist B O) step1) part45 (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part44 part46)) 2 part50)
  have part52 :=
    Linear.plus_eq (Polynomial.times (dist B O - dist O A) step33) (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part47 part46)) (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part47 part42)) 2 part51
  have part53 :=
    Linear.minus_eq (Polynomial.times (dist M A + 3) step35) (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part40 part41)) (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part40 part39)) 2 (Linear.minus_eq (Polynomial.times (dist A O + dist B O) step34) part45 (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part44 part43)) 2 part52)
  have part54 :=
    Linear.minus_eq step13 (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part34 part34)) (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.numeral 367 29 4 10 atoms1 13)) 2 (Linear.minus_eq (Polynomial.times (dist M O + 2) step36) part38 (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul part37 part35)) 2 part53)
  have part55 :=
    Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.mul (Polynomial.add part43 part34) (Polynomial.add part43 (Polynomial.mul (Polynomial.neg (Polynomial.numeral 367 29 4 10 atoms1 1)) part34)))
  have step37 : (dist B O + √13) * (dist B O + -1 * √13) = 0 :=
    Linear.eq part22 2 rfl part54 part55 (Polynomial.expand 22 number2 number3 part33 rfl (Polynomial.numeral 367 29 4 10 atoms1 0)) ?_
  have step38 : dist B O + -1 * √13 = 0 := Geoint.Arith.cancel step20 step37
  let number4 : Nat := 27639523320004608
  let atoms2 : List ℝ := [dist O B, dist O A, dist B O, √13]
  have part56 := Polynomial.layout 31 11 2 4 5 number4 atoms2 rfl
  let number5 : Nat :=
    1320112587480980804694548146418752156292368574223902370534333036452154228149623217886410118791168
  have part57 := Linear.first atoms2
  have part58 := Linear.next part57
  have part59 := Linear.next part58
  have part60 := Linear.next part59
  have part61 := Linear.layout 2 4 (Linear.next part60) rfl
  have part62 :=
    Polynomial.expand 5 number4 number5 part61 rfl (Polynomial.atom 31 11 2 4 part57)
  have part63 := Polynomial.atom 31 11 2 4 part59
  have part64 := Polynomial.atom 31 11 2 4 part60
  have part65 :=
    Polynomial.expand 5 number4 number5 part61 rfl (Polynomial.atom 31 11 2 4 part58)
  have part66 :=
    Linear.plus_eq step38 (Polynomial.expand 5 number4 number5 part61 rfl (Polynomial.add part63 (Polynomial.mul (Polynomial.neg (Polynomial.numeral 31 11 2 4 atoms2 1)) part64))) (Polynomial.expand 5 number4 number5 part61 rfl (Polynomial.numeral 31 11 2 4 atoms2 0)) 1 (Linear.minus_eq step1 part62 part65 1 (Linear.start part56))
  have goal : dist O A = √13 :=
    Linear.eq part56 1 rfl (Linear.plus_eq step34 part62 (Polynomial.expand 5 number4 number5 part61 rfl part63) 1 part66) part65 (Polynomial.expand 5 number4 number5 part61 rfl part64) ?_
  exact goal
  all_goals decide +kernel

theorem Solution2.median_inequality (X Y Z M : Point)
    (tri : Triangle X Y Z)
    (hM : Midpoint M Y Z) :
    2 * dist X M < dist X Y + dist X Z := by
  let W : Point := reflect X M
  have step1 : dist Y M = dist M Z := Geoint.Unfold.middle.halves hM
  have step2 : dist Z M = dist M Z := Geoint.Symmetry.distance
  have part1 :=
    Linear.first [dist M Z, ∠ Y M W, ∠ Z M X, ∠ W M Z, 1°, dist M W, dist W Y, dist W X, dist Y X, dist X M, dist X Y]
  have part2 := Linear.next part1
  have part3 := Linear.next part2
  have part4 := Linear.next part3
  have part5 := Linear.next part4
  have part6 := Linear.next part5
  have part7 := Linear.next part6
  have part8 := Linear.next part7
  have part9 := Linear.next part8
  have part10 := Linear.next part9
  have part11 := Linear.next part10
  have part12 := Linear.layout 741 11 (Linear.next part11) rfl
  have part13 := Linear.atom 741 11 part1
  have step3 : dist Y M = dist Z M :=
    Linear.same part12 (Linear.left step1 part13) (Linear.left step2 part13) ?_
  have step4 : W = reflect X M := Geoint.Logic.same_point
  have step5 : Midpoint M X W := Geoint.Unfold.construction.of_reflect step4
  have step6 : Collinear Y M Z := Geoint.Unfold.middle.collinear hM
  have step7 : Collinear M Y Z := Geoint.Symmetry.collinear.swap step6
  have step8 : Collinear Y Z M := Geoint.Symmetry.collinear.turn step7
  have step9 : Triangle Y Z X := Geoint.Symmetry.triangle.turn tri
  have step10 : X ≠ M := Geoint.Side.distinct.off_line step8 step9
  have step11 : X ≠ W := Geoint.Side.distinct.halves step5 step10
  have step12 : Midpoint M W X := Geoint.Symmetry.middle step5
  have step13 : W ≠ X := Geoint.Symmetry.distinct step11
  have step14 : Between W M X := Geoint.Side.between.of_midpoint step12 step13
  have step15 : Between X M W := Geoint.Symmetry.between step14
  have step16 : Triangle Z Y X := Geoint.Symmetry.triangle.swap step9
  have step17 : Z ≠ Y := Geoint.Side.distinct.vertices step16
  have step18 : Y ≠ Z := Geoint.Symmetry.distinct step17
  have step19 : Between Y M Z := Geoint.Side.between.of_midpoint hM step18
  have step20 : Between Z M Y := Geoint.Symmetry.between step19
  have step21 : Z ≠ M := Geoint.Side.distinct.between step20
  have step22 : M ≠ Z := Geoint.Symmetry.distinct step21
  have step23 : ∠ X M Z + ∠ Z M W = 180° := Geoint.Routine.linear_pair step15 step22
  have step24 : W ≠ M := Geoint.Side.distinct.between step14
  have step25 : M ≠ W := Geoint.Symmetry.distinct step24
  have step26 : ∠ Y M W + ∠ W M Z = 180° := Geoint.Routine.linear_pair step19 step25
  have step27 : ∠ Z M W = ∠ W M Z := Geoint.Symmetry.arms
  have step28 : ∠ X M Z = ∠ Z M X := Geoint.Symmetry.arms
  have part14 := Linear.atom 741 11 part2
  have part15 := Linear.atom 741 11 part4
  have part16 := Linear.angle (Linear.atom 741 11 part5) (Linear.whole 180)
  have part17 := Linear.atom 741 11 part3
  have part18 := Linear.start part12
  have part19 :=
    Linear.plus_eq step26 (Linear.add part14 part15) part16 1 (Linear.minus_eq step23 (Linear.add (Linear.left step28 part17) (Linear.left step27 part15)) part16 1 part18)
  have step29 : ∠ Y M W = ∠ Z M X := Linear.eq part12 1 rfl part19 part14 part17 ?_
  have step30 : dist X M = dist M W := Geoint.Unfold.middle.halves step5
  have step31 : dist X M = dist M X := Geoint.Symmetry.distance
  have part20 := Linear.atom 741 11 part6
  have step32 : dist M W = dist M X :=
    Linear.same part12 part20 (Linear.right step31 (Linear.left step30 part20)) ?_
  have step33 : Collinear X M W := Geoint.Unfold.middle.collinear step5
  have step34 : Y ≠ M := Geoint.Side.distinct.between step19
  have step35 : Triangle Y M X := Geoint.Side.triangle.along_side step8 step9 step34
  have step36 : Collinear M X W := Geoint.Symmetry.collinear.swap step33
  have step37 : Triangle M X Y := Geoint.Symmetry.triangle.turn step35
  have step38 : Triangle M W Y := Geoint.Side.triangle.along_side step36 step37 step25
  have step39 : Triangle W Y M := Geoint.Symmetry.triangle.turn step38
  have step40 : Triangle Y M W := Geoint.Symmetry.triangle.turn step39
  have step41 : △ Y M W ≅ △ Z M X := Geoint.Theorem.sas step3 step29 step32 step40
  have step42 : △ Z M X ≅ △ Y M W := Geoint.Symmetry.congruent.sides step41
  have step43 : △ M X Z ≅ △ M W Y := Geoint.Symmetry.congruent.turn step42
  have same : △ X M Z ≅ △ W M Y := Geoint.Symmetry.congruent.swap step43
  have step44 : △ X Z M ≅ △ W Y M := Geoint.Symmetry.congruent.turn step43
  have step45 : dist X Z = dist W Y := Geoint.Unfold.corresponding_parts.sides step44
  have step46 : dist Y W = dist W Y := Geoint.Symmetry.distance
  have part21 := Linear.atom 741 11 part7
  have part22 := Linear.left step46 part21
  have part23 := Linear.left step45 part21
  have moved : dist Y W = dist X Z := Linear.same part12 part22 part23 ?_
  have step47 : Triangle X M Y := Geoint.Symmetry.triangle.swap step37
  have step48 : Triangle X W Y := Geoint.Side.triangle.along_side step33 step47 step11
  have step49 : Triangle W Y X := Geoint.Symmetry.triangle.turn step48
  have step50 : dist W X < dist W Y + dist Y X := Geoint.Theorem.triangle_inequality step49
  have step51 : dist X Y = dist Y X := Geoint.Symmetry.distance
  have step52 : dist X W = dist W X := Geoint.Symmetry.distance
  have part24 := Linear.atom 741 11 part8
  have part25 := Linear.atom 741 11 part9
  have part26 := Linear.weaken part18
  have sides : dist X W < dist X Y + dist Y W :=
    Linear.lt part12 1 rfl (Linear.plus_lt step50 part24 (Linear.add part21 part25) 1 rfl part26) (Linear.left step52 part24) (Linear.add (Linear.left step51 part25) part22) ?_
  have step53 : dist X W = 2 * dist X M := Geoint.Unfold.middle.whole step5
  have part27 := Linear.mul (Linear.whole 2) (Linear.atom 741 11 part10)
  have part28 := Linear.atom 741 11 part11
  have goal : 2 * dist X M < dist X Y + dist X Z :=
    Linear.lt part12 1 rfl (Linear.plus_lt sides (Linear.left step53 part27) (Linear.add part28 part22) 1 rfl part26) part27 (Linear.add part28 part23) ?_
  exact goal
  all_goals decide +kernel

theorem Solution3.pyramid (P A B C D E : Point3)
    (base : Parallelogram A B C D)
    (apex : ¬ Coplanar P A B C)
    (hE : Midpoint E P A) :
    line P C ∥ plane B D E := by
  let O : Point3 := inter (line A C) (line B D)
  have step1 : O = inter (line A C) (line B D) := Geoint.Logic.same_point
  have step2 : Collinear A C O := Geoint.Unfold.construction.inter_first step1
  have step3 : Coplanar C C B P := Geoint.Side.coplanar.repeated
  have step4 : Coplanar C B P C := Geoint.Symmetry.coplanar.turn step3
  have step5 : ¬ Coplanar P A C B := Geoint.Symmetry.solid.last apex
  have step6 : ¬ Coplanar A C B P := Geoint.Symmetry.solid.turn step5
  have step7 : ¬ Coplanar C B P A := Geoint.Symmetry.solid.turn step6
  have step8 : A ≠ C := Geoint.Side.distinct.off_plane step7 step4
  have step9 : line A B ∥ line D C := Geoint.Unfold.parallelogram.parallel base
  have step10 : line A B ∥ line C D := Geoint.Symmetry.parallel.second step9
  have step11 : Coplanar A B C D := Geoint.Side.coplanar.of_parallel step10
  have step12 : Coplanar A C B D := Geoint.Symmetry.coplanar.middle step11
  have step13 : ¬ line A C ∥ line B D := Geoint.Side.crossing.parallelogram base
  have step14 : Collinear B D O :=
    Geoint.Unfold.construction.inter_second step1 step8 step12 step13
  have step15 : Collinear C A O := Geoint.Symmetry.collinear.swap step2
  have step16 : Collinear A O C := Geoint.Symmetry.collinear.turn step15
  have step17 : Collinear D B O := Geoint.Symmetry.collinear.swap step14
  have step18 : Collinear B O D := Geoint.Symmetry.collinear.turn step17
  have hO : Midpoint O A C := Geoint.Theorem.parallelogram_diagonals base step16 step18
  have step19 : Coplanar C C B A := Geoint.Side.coplanar.repeated
  have step20 : Coplanar C B A C := Geoint.Symmetry.coplanar.turn step19
  have step21 : ¬ Coplanar A P B C := Geoint.Symmetry.solid.swap apex
  have step22 : ¬ Coplanar A P C B := Geoint.Symmetry.solid.last step21
  have step23 : ¬ Coplanar P C B A := Geoint.Symmetry.solid.turn step22
  have step24 : ¬ Coplanar C B A P := Geoint.Symmetry.solid.turn step23
  have step25 : P ≠ C := Geoint.Side.distinct.off_plane step24 step20
  have step26 : Midpoint E A P := Geoint.Symmetry.middle hE
  have step27 : line E O ∥ line P C := Geoint.Theorem.midline step26 hO step25
  have mid : line O E ∥ line P C := Geoint.Symmetry.parallel.first step27
  have step28 : Coplanar B D O E := Geoint.Side.coplanar.of_collinear step14
  have step29 : Coplanar B D E O := Geoint.Symmetry.coplanar.last step28
  have step30 : Coplanar E E B D := Geoint.Side.coplanar.repeated
  have step31 : Coplanar E B D E := Geoint.Symmetry.coplanar.turn step30
  have step32 : Coplanar B D E E := Geoint.Symmetry.coplanar.turn step31
  have step33 : Collinear P E A := Geoint.Unfold.middle.collinear hE
  have step34 : Parallelogram B C D A := Geoint.Symmetry.parallelogram.turn base
  have step35 : Parallelogram C D A B := Geoint.Symmetry.parallelogram.turn step34
  have step36 : Parallelogram D A B C := Geoint.Symmetry.parallelogram.turn step35
  have step37 : Triangle D A B := Geoint.Side.triangle.of_parallelogram step36
  have step38 : ¬ Coplanar P B A C := Geoint.Symmetry.solid.middle apex
  have step39 : ¬ Coplanar B A C P := Geoint.Symmetry.solid.turn step38
  have step40 : Coplanar B A C D := Geoint.Symmetry.coplanar.swap step11
  have step41 : Triangle A B D := Geoint.Symmetry.triangle.turn step37
  have step42 : Triangle B A D := Geoint.Symmetry.triangle.swap step41
  have step43 : ¬ Coplanar B A D P := Geoint.Side.solid.within_face step39 step40 step42
  have step44 : Between A O C := Geoint.Side.between.of_midpoint hO step8
  have step45 : ¬ Coplanar A C P B := Geoint.Symmetry.solid.middle step22
  have step46 : ¬ Coplanar C A P B := Geoint.Symmetry.solid.swap step45
  have step47 : Triangle C A P := Geoint.Side.triangle.of_solid step46
  have step48 : line O E ∥ line C P := Geoint.Symmetry.parallel.second mid
  have step49 : Collinear E A P := Geoint.Symmetry.collinear.turn step33
  have step50 : Collinear A E P := Geoint.Symmetry.collinear.swap step49
  have step51 : Triangle A C P := Geoint.Symmetry.triangle.swap step47
  have step52 : Between A E P := Geoint.Side.between.projected step48 step50 step44 step51
  have step53 : Between P E A := Geoint.Symmetry.between step52
  have step54 : P ≠ E := Geoint.Side.distinct.between step53
  have step55 : Collinear E P A := Geoint.Symmetry.collinear.swap step33
  have step56 : Collinear P A E := Geoint.Symmetry.collinear.turn step55
  have step57 : ¬ Coplanar B A P D := Geoint.Symmetry.solid.last step43
  have step58 : ¬ Coplanar B P A D := Geoint.Symmetry.solid.middle step57
  have step59 : ¬ Coplanar P A D B := Geoint.Symmetry.solid.turn step58
  have step60 : ¬ Coplanar P E D B := Geoint.Side.solid.along_edge step56 step59 step54
  have step61 : ¬ Coplanar E P D B := Geoint.Symmetry.solid.swap step60
  have step62 : ¬ Coplanar E P B D := Geoint.Symmetry.solid.last step61
  have step63 : ¬ Coplanar P B D E := Geoint.Symmetry.solid.turn step62
  have step64 : ¬ Coplanar B D E P := Geoint.Symmetry.solid.turn step63
  have step65 : line P C ∥ line O E := Geoint.Symmetry.parallel.sides mid
  have goal : line P C ∥ plane B D E :=
    Geoint.Theorem.line_parallel_plane step65 step29 step32 step64
  exact goal

theorem Solution4.either_side (A B C : Point)
    (row : Collinear A B C)
    (ab : dist A B = 3)
    (ac : dist A C = 8) :
    dist B C = 5 ∨ dist B C = 11 := by
  have step1 : Collinear B A C := Geoint.Symmetry.collinear.swap row
  have step2 : Collinear A C B := Geoint.Symmetry.collinear.turn step1
  have part1 := Linear.first [1, dist B C]
  have part2 := Linear.next part1
  have part3 := Linear.layout 49 2 (Linear.next part2) rfl
  have part4 := Linear.atom 49 2 part1
  have part5 := Linear.numeral part4 0
  have part6 := Linear.start part3
  have part7 := Linear.weaken part6
  have part8 := Linear.left ab (Linear.numeral part4 3)
  have step3 : 0 < dist A B :=
    Linear.lt part3 1 rfl (Linear.plus_lt Linear.slack part5 part4 3 rfl part7) part5 part8 (by decide +kernel)
  have part9 := Linear.left ac (Linear.numeral part4 8)
  have step4 : dist A B < dist A C :=
    Linear.lt part3 1 rfl (Linear.plus_lt Linear.slack part5 part4 5 rfl part7) part8 part9 (by decide +kernel)
  have order : Between A B C ∨ Between B A C := Geoint.Cases.nearer step2 step3 step4
  have step9 : Between A B C → dist B C = 5 ∨ dist B C = 11 := by
      intro supposed1
      have step5 : dist A B + dist B C = dist A C := Geoint.Routine.segment_addition supposed1
      have part10 := Linear.atom 49 2 part2
      have step6 : dist B C = 5 :=
        Linear.eq part3 1 rfl (Linear.plus_eq step5 (Linear.add part8 part10) part9 1 part6) part10 (Linear.numeral part4 5) (by decide +kernel)
      have step7 : dist B C = 5 ∨ dist B C = 11 := Geoint.Logic.or_left step6
      have step8 : dist B C = 5 ∨ dist B C = 11 := Geoint.Cases.after step6 step7
      exact step8
  have step17 : Between B A C → dist B C = 5 ∨ dist B C = 11 := by
      intro supposed2
      have step10 : dist B C = dist C B := Geoint.Symmetry.distance
      have step11 : Between C A B := Geoint.Symmetry.between supposed2
      have step12 : dist C A + dist A B = dist C B := Geoint.Routine.segment_addition step11
      have step13 : dist A C = dist C A := Geoint.Symmetry.distance
      have step14 : dist B C = 11 :=
        Linear.same part3 (Linear.left step10 (Linear.right step12 (Linear.add (Linear.right step13 part9) part8))) (Linear.numeral part4 11) (by decide +kernel)
      have step15 : dist B C = 5 ∨ dist B C = 11 := Geoint.Logic.or_right step14
      have step16 : dist B C = 5 ∨ dist B C = 11 := Geoint.Cases.after step14 step15
      exact step16
  have goal : dist B C = 5 ∨ dist B C = 11 := Geoint.Cases.both order step9 step17
  exact goal

theorem Solution5.transversal_ratio (A B C D E F : Point)
    (abc : Triangle A B C)
    (hD : Midpoint D B C)
    (hE : Between C E A)
    (ratio : dist E A = 2 * dist C E)
    (hF : Collinear A F B)
    (cut : Collinear D E F) :
    dist A F = 2 * dist F B := by
  have part1 := Linear.first [1, dist F B]
  have part2 := Linear.next part1
  have part3 := Linear.layout 13 2 (Linear.next part2) rfl
  have part4 := Linear.atom 13 2 part1
  have part5 := Linear.numeral part4 0
  have step1 : (0 : ℝ) < 1 :=
    Linear.lt part3 1 rfl (Linear.plus_lt Linear.slack part5 part4 1 rfl (Linear.weaken (Linear.start part3))) part5 part4 ?_
  have step2 : Triangle B C A := Geoint.Symmetry.triangle.turn abc
  have step3 : Triangle C B A := Geoint.Symmetry.triangle.swap step2
  have step4 : C ≠ B := Geoint.Side.distinct.vertices step3
  have step5 : B ≠ C := Geoint.Symmetry.distinct step4
  have step6 : Between B D C := Geoint.Side.between.of_midpoint hD step5
  have step7 : Between C D B := Geoint.Symmetry.between step6
  have step8 : C ≠ D := Geoint.Side.distinct.between step7
  have step9 : D ≠ C := Geoint.Symmetry.distinct step8
  have step10 : 0 < dist D C := Geoint.Bound.dist_pos step9
  have step11 : 0 < 1 * dist D C := Geoint.Arith.mul_pos step1 step10
  have step12 : B ≠ D := Geoint.Side.distinct.between step6
  have step13 : D ≠ B := Geoint.Symmetry.distinct step12
  have step14 : 0 < dist D B := Geoint.Bound.dist_pos step13
  have step15 : 0 < 1 * dist D C * dist D B := Geoint.Arith.mul_pos step11 step14
  have step16 : C ≠ E := Geoint.Side.distinct.between hE
  have step17 : E ≠ C := Geoint.Symmetry.distinct step16
  have step18 : 0 < dist E C := Geoint.Bound.dist_pos step17
  have step19 : 0 < 1 * dist D C * dist D B * dist E C := Geoint.Arith.mul_pos step15 step18
  have step20 : Between A E C := Geoint.Symmetry.between hE
  have step21 : A ≠ E := Geoint.Side.distinct.between step20
  have step22 : E ≠ A := Geoint.Symmetry.distinct step21
  have step23 : 0 < dist E A := Geoint.Bound.dist_pos step22
  have step24 : 0 < 1 * dist D C * dist D B * dist E C * dist E A :=
    Geoint.Arith.mul_pos step19 step23
  have step25 : 1 * dist D C * dist D B * dist E C * dist E A ≠ 0 :=
    Geoint.Arith.ne_of_pos step24
  have step26 : Collinear F B A := Geoint.Symmetry.collinear.turn hF
  have step27 : Collinear B F A := Geoint.Symmetry.collinear.swap step26
  have step28 : Collinear C E A := Geoint.Directed.chase.of_between hE
  have step29 : Collinear E A C := Geoint.Symmetry.collinear.turn step28
  have step30 : Collinear A E C := Geoint.Symmetry.collinear.swap step29
  have step31 : Midpoint D B C := Geoint.Logic.restate hD
  have step32 : Collinear D B C := Geoint.Directed.chase.middle_on_line step31
  have step33 : Collinear B C D := Geoint.Symmetry.collinear.turn step32
  have step34 : Collinear C D B := Geoint.Symmetry.collinear.turn step33
  have step35 : Collinear E F D := Geoint.Symmetry.collinear.turn cut
  have step36 : Collinear F E D := Geoint.Symmetry.collinear.swap step35
  have step37 : dist B F * dist A E * dist C D = dist F A * dist E C * dist D B :=
    Geoint.Directed.menelaus step27 step30 step34 step36 step3
  have step38 : dist D B = dist D C := Geoint.Directed.chase.halves step31
  have step39 : dist C E = dist E C := Geoint.Symmetry.distance
  have step40 : dist C D = dist D C := Geoint.Symmetry.distance
  have step41 : dist A E = dist E A := Geoint.Symmetry.distance
  have step42 : dist B F = dist F B := Geoint.Symmetry.distance
  let number1 : Nat :=
    100874677089293026014314888389510805895298809241518824724649086097461726249576524322216449271154904936091621369309331465
  let atoms1 : List ℝ :=
    [dist E A, dist D B, dist B F, dist A E, dist C D, dist F A, dist E C, dist D C, dist F B, dist C E]
  have part6 := Polynomial.layout 65 13 8 10 33 number1 atoms1 rfl
  let number2 : Nat :=
    24351779049744164677654885306810906070789027922869752352356129007068627938789561231574403339081513294312890904836537
  have part7 := Linear.first atoms1
  have part8 := Linear.next part7
  have part9 := Linear.next part8
  have part10 := Linear.next part9
  have part11 := Linear.next part10
  have part12 := Linear.next part11
  have part13 := Linear.next part12
  have part14 := Linear.next part13
  have part15 := Linear.next part14
  have part16 := Linear.next part15
  have part17 := Linear.layout 8 10 (Linear.next part16) rfl
  have part18 := Polynomial.atom 65 13 8 10 part7
  have part19 := Polynomial.atom 65 13 8 10 part8
  have part20 := Polynomial.atom 65 13 8 10 part14
  have part21 := Polynomial.mul part19 part20
  have part22 := Polynomial.mul (Polynomial.mul part18 part18) part21
  have part23 := Polynomial.atom 65 13 8 10 part9
  have part24 := Polynomial.atom 65 13 8 10 part15
  have part25 := Polynomial.mul (Polynomial.mul part23 part18) part21
  have part26 := Polynomial.atom 65 13 8 10 part10
  have part27 := Polynomial.mul part18 part19
  have part28 := Polynomial.mul (Polynomial.mul part26 part23) part27
  have part29 := Polynomial.atom 65 13 8 10 part11
  have part30 := Polynomial.mul (Polynomial.mul part24 part18) part21
  have part31 := Polynomial.atom 65 13 8 10 part16
  have part32 := Polynomial.atom 65 13 8 10 part13
  have part33 := Polynomial.numeral 65 13 8 10 atoms1 2
  have part34 := Polynomial.atom 65 13 8 10 part12
  have part35 := Polynomial.mul (Polynomial.mul part34 part18) (Polynomial.mul part32 part19)
  have part36 :=
    Linear.minus_eq (Polynomial.times (dist E A * dist D B) step37) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part27 (Polynomial.mul (Polynomial.mul part23 part26) part29))) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part27 (Polynomial.mul (Polynomial.mul part34 part32) part19))) 1 (Linear.start part6)
  have part37 :=
    Linear.minus_eq (Polynomial.times (dist F A * dist E A * (dist E C * dist D B)) step38) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part35 part19)) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part35 part20)) 1 part36
  have part38 :=
    Linear.plus_eq (Polynomial.times (dist F B * dist E A * (dist D B * dist D C)) ratio) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part30 part18)) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part30 (Polynomial.mul part33 part31))) 1 part37
  have part39 :=
    Linear.plus_eq (Polynomial.times (dist F B * dist E A * (dist D B * dist D C)) step39) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part30 part31)) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part30 part32)) 2 part38
  have part40 :=
    Linear.plus_eq (Polynomial.times (dist A E * dist B F * (dist E A * dist D B)) step40) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part28 part29)) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part28 part20)) 1 part39
  have part41 :=
    Linear.plus_eq (Polynomial.times (dist B F * dist E A * (dist D B * dist D C)) step41) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part25 part26)) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part25 part18)) 1 part40
  have part42 :=
    Linear.plus_eq (Polynomial.times (dist E A * dist E A * (dist D B * dist D C)) step42) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part22 part23)) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.mul part22 part24)) 1 part41
  have part43 :=
    Polynomial.mul (Polynomial.mul (Polynomial.mul (Polynomial.mul (Polynomial.mul (Polynomial.numeral 65 13 8 10 atoms1 1) part20) part19) part32) part18) (Polynomial.add (Polynomial.mul (Polynomial.neg part33) part24) part34)
  have step43 : 1 * dist D C * dist D B * dist E C * dist E A * (-2 * dist F B + dist F A) = 0 :=
    Linear.eq part6 1 rfl part42 (Polynomial.expand 33 number1 number2 part17 rfl part43) (Polynomial.expand 33 number1 number2 part17 rfl (Polynomial.numeral 65 13 8 10 atoms1 0)) ?_
  have step44 : -2 * dist F B + dist F A = 0 := Geoint.Arith.cancel step25 step43
  have step45 : dist A F = dist F A := Geoint.Symmetry.distance
  let number3 : Nat := 27639523320004608
  let atoms2 : List ℝ := [dist F B, dist F A, dist A F, dist B F]
  have part44 := Polynomial.layout 41 11 2 4 5 number3 atoms2 rfl
  let number4 : Nat :=
    1320112587480980804694548146418752156292368574223902370534333036452154228149623217886410118791168
  have part45 := Linear.first atoms2
  have part46 := Linear.next part45
  have part47 := Linear.next part46
  have part48 := Linear.next part47
  have part49 := Linear.layout 2 4 (Linear.next part48) rfl
  have part50 := Polynomial.atom 41 11 2 4 part48
  have part51 := Polynomial.atom 41 11 2 4 part45
  have part52 :=
    Polynomial.expand 5 number3 number4 part49 rfl (Polynomial.atom 41 11 2 4 part47)
  have part53 := Polynomial.atom 41 11 2 4 part46
  have part54 := Polynomial.numeral 41 11 2 4 atoms2 2
  have part55 :=
    Linear.minus_eq step44 (Polynomial.expand 5 number3 number4 part49 rfl (Polynomial.add (Polynomial.mul (Polynomial.neg part54) part51) part53)) (Polynomial.expand 5 number3 number4 part49 rfl (Polynomial.numeral 41 11 2 4 atoms2 0)) 1 (Linear.start part44)
  have part56 :=
    Linear.plus_eq step42 (Polynomial.expand 5 number3 number4 part49 rfl part50) (Polynomial.expand 5 number3 number4 part49 rfl part51) 2 (Linear.minus_eq step45 part52 (Polynomial.expand 5 number3 number4 part49 rfl part53) 1 part55)
  have step46 : 2 * dist B F = dist A F :=
    Linear.eq part44 1 rfl part56 (Polynomial.expand 5 number3 number4 part49 rfl (Polynomial.mul part54 part50)) part52 ?_
  have part57 := Linear.whole 2
  have part58 := Linear.atom 13 2 part2
  have goal : dist A F = 2 * dist F B :=
    Linear.same part3 (Linear.right step46 (Linear.mul part57 (Linear.left step42 part58))) (Linear.mul part57 part58) ?_
  exact goal
  all_goals decide +kernel

open Solution1 Solution2 Solution3 Solution4 Solution5
