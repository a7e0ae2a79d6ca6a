<?xml version="1.0"?>
<!-- An arm of four hinges with a gripper. It stands straight up with every joint at 0. -->
<robot name="arm">
  <material name="orange"><color rgba="0.9 0.5 0.1 1"/></material>
  <link name="foot">
    <collision><origin xyz="0 0 0.04"/><geometry><cylinder radius="0.08" length="0.08"/></geometry></collision>
  </link>

  <joint name="waist" type="revolute">
    <parent link="foot"/><child link="turret"/><origin xyz="0 0 0.08"/><axis xyz="0 0 1"/>
    <limit lower="-3" upper="3" effort="50" velocity="3"/>
  </joint>
  <link name="turret">
    <inertial>
      <origin xyz="0 0 0.035"/><mass value="2"/>
      <inertia ixx="0.00248" iyy="0.00248" izz="0.00333" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.035"/><geometry><box size="0.1 0.1 0.07"/></geometry><material name="orange"/></visual>
    <collision><origin xyz="0 0 0.035"/><geometry><box size="0.1 0.1 0.07"/></geometry></collision>
  </link>

  <joint name="shoulder" type="revolute">
    <parent link="turret"/><child link="upper_arm"/><origin xyz="0 0 0.07"/><axis xyz="0 1 0"/>
    <limit lower="-2" upper="2" effort="50" velocity="3"/>
  </joint>
  <link name="upper_arm">
    <inertial>
      <origin xyz="0 0 0.15"/><mass value="1.5"/>
      <inertia ixx="0.0116" iyy="0.0116" izz="0.000625" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.15"/><geometry><box size="0.05 0.05 0.3"/></geometry><material name="orange"/></visual>
    <collision><origin xyz="0 0 0.15"/><geometry><box size="0.05 0.05 0.3"/></geometry></collision>
  </link>

  <joint name="elbow" type="revolute">
    <parent link="upper_arm"/><child link="forearm"/><origin xyz="0 0 0.3"/><axis xyz="0 1 0"/>
    <limit lower="0" upper="2.7" effort="30" velocity="3"/>
  </joint>
  <link name="forearm">
    <inertial>
      <origin xyz="0 0 0.15"/><mass value="1"/>
      <inertia ixx="0.00763" iyy="0.00763" izz="0.000267" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.15"/><geometry><box size="0.04 0.04 0.3"/></geometry><material name="orange"/></visual>
    <collision><origin xyz="0 0 0.15"/><geometry><box size="0.04 0.04 0.3"/></geometry></collision>
  </link>

  <joint name="wrist" type="revolute">
    <parent link="forearm"/><child link="palm"/><origin xyz="0 0 0.3"/><axis xyz="0 1 0"/>
    <limit lower="-2.5" upper="2.5" effort="10" velocity="3"/>
  </joint>
  <link name="palm">
    <inertial>
      <origin xyz="0 0 0.02"/><mass value="0.5"/>
      <inertia ixx="0.000483" iyy="0.000133" izz="0.000483" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.02"/><geometry><box size="0.04 0.1 0.04"/></geometry><material name="orange"/></visual>
    <collision><origin xyz="0 0 0.02"/><geometry><box size="0.04 0.1 0.04"/></geometry></collision>
  </link>

  <joint name="grip" type="prismatic">
    <parent link="palm"/><child link="left_finger"/><origin xyz="0 0.04 0.04"/><axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.035" effort="20" velocity="0.1"/>
  </joint>
  <link name="left_finger">
    <inertial>
      <origin xyz="0 0 0.03"/><mass value="0.05"/>
      <inertia ixx="1.54e-05" iyy="1.76e-05" izz="3.02e-06" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.03"/><geometry><box size="0.025 0.01 0.06"/></geometry><material name="orange"/></visual>
    <collision><origin xyz="0 0 0.03"/><geometry><box size="0.025 0.01 0.06"/></geometry></collision>
  </link>

  <joint name="grip_too" type="prismatic">
    <parent link="palm"/><child link="right_finger"/><origin xyz="0 -0.04 0.04"/><axis xyz="0 1 0"/>
    <limit lower="0" upper="0.035" effort="20" velocity="0.1"/>
    <mimic joint="grip"/>
  </joint>
  <link name="right_finger">
    <inertial>
      <origin xyz="0 0 0.03"/><mass value="0.05"/>
      <inertia ixx="1.54e-05" iyy="1.76e-05" izz="3.02e-06" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.03"/><geometry><box size="0.025 0.01 0.06"/></geometry><material name="orange"/></visual>
    <collision><origin xyz="0 0 0.03"/><geometry><box size="0.025 0.01 0.06"/></geometry></collision>
  </link>

  <joint name="tool_mount" type="fixed"><parent link="palm"/><child link="tool"/><origin xyz="0 0 0.085"/></joint>
  <link name="tool"/>
</robot>
